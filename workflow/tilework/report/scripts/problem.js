// The panel of one problem: for each card or emulator, its ranking and who refused it.

const RANKS_SHOWN = 10;
const TRAITS_SHOWN = 6;

function differences(best, row) {
  // What a row states comes first, since the other traits follow from it.
  const stated = new Set([...wordPairs(best.stated).keys(), ...wordPairs(row.stated).keys()]);
  const traits = differingTraits(best, row).sort(([a], [b]) => stated.has(b) - stated.has(a));
  const shown = traits.slice(0, TRAITS_SHOWN).map(([name, from, to]) =>
    [element("span", "trait", `${name} ${from ?? "–"} → `, element("b", "", to ?? "–")), " "]);
  const rest = traits.length - shown.length;
  return element("div", "differences", shown, link(comparisonAddress(best, row), "", rest ? `${rest} more, side by side` : "side by side"));
}

function rankingTable(results, best, timed) {
  const instructions = details.counters.indexOf("instructions");
  return dataTable(
    "ranking",
    ["Instance, and how it differs from the best", numeric("Over the best"), ...(timed ? stageHeadings() : [numeric("Instructions")])],
    results.map((result) => [
      [instanceLink(result.owner), result !== best && differences(best.owner, result.owner)],
      behindCell(result),
      ...(timed ? stageCells(result) : [figure(result.counts[instructions])]),
    ]),
  );
}

function limitFacts({ floor, flops, min_bytes }, best) {
  const time = (best?.final ?? best?.screening)?.[0];
  const ratio = time && best.peer_time && best.peer_time[0] / time;
  return definitions("facts", [
    ["Best µs", time && [measure(time), flops && element("small", "", `${measure(flops / time / 1e6)} TFLOP/s`)]],
    [`Vendor µs${best?.peer ? `, ${best.peer}` : ""}`, timeWithSpread(best?.peer_time)],
    ["Speed against vendor", ratio && element("span", ratio < 0.995 ? "loss" : "", `${figure(ratio, 2)}×`)],
    ["Overlapping launches µs", best?.chained && [measure(best.chained), best.peer_chained && element("small", "", `vendor ${measure(best.peer_chained)}`)]],
    [["Floor µs ", tag("modelled")], floor && [measure(floor.time_us), element("small", "", `${floor.bound}, ${floor.card} data sheet`)]],
    ["MFLOP", flops && measure(flops / 1e6)],
    ["MB to move", min_bytes && measure(min_bytes / 1e6)],
  ]);
}

function refusalsPart({ status, reason, count, rows }) {
  const verb = { unsupported: "refused", failed: "failed" }[status] ?? "not run";
  const title = [element("b", status === "failed" ? "loss" : "", `${figure(count)} ${verb}`), reason && `: ${reason}`];
  return folded(title, () => element("ul", "members",
    rows.map((row) => row != null && element("li", "", instanceLink(instances[row]))),
    count > rows.length && element("li", "muted", `${figure(count - rows.length)} more are in benchmarks.csv`)));
}

function historyPart({ history }, timed) {
  const rows = history.toReversed().map(([created, commit, cost, instance]) =>
    [created.slice(0, 16).replace("T", " "), element("code", "", commit.slice(0, 8)), amount(cost), element("code", "", instance)]);
  return rows.length > 1 && folded(`The best of ${plural(rows.length, "run")}`, () =>
    dataTable("", ["Date (UTC)", "Commit", numeric(timed ? "µs" : "Instructions"), "Instance"], rows));
}

function setupPart(problem, setup) {
  const results = (details.results.get(problem.name) ?? []).filter(({ owner, device }) =>
    device === setup.device && owner.arch === setup.arch && owner.stand_in === setup.stand_in && (!setup.card || owner.card === setup.card));
  const [best, timed] = [results[0], basisOf(setup) === "measured"];
  const rest = results.slice(RANKS_SHOWN);
  return element("div", "setup",
    heading([setup.arch, " ", place(setup)], tags(setup), !best ? "no instance gave a result" : !timed && "counts, not speeds"),
    limitFacts(setup, best),
    best?.note && element("p", "qualifier", element("b", "", "Note: "), best.note),
    best?.final && element("p", "muted", "All were screened; the finalists were then timed again under a longer load. Each is compared with the best at its own stage."),
    rankingTable(results.slice(0, RANKS_SHOWN), best, timed),
    rest.length > 0 && folded(`${figure(rest.length)} more that ran`, () => rankingTable(rest, best, timed)),
    setup.ranked > results.length && element("p", "muted", `benchmarks.csv has the other ${figure(setup.ranked - results.length)}.`),
    setup.refusals.map(refusalsPart),
    historyPart(setup, timed));
}

function problemPanel(problem) {
  const sizes = problem.text.split(" ").filter((word) => word.includes("="));
  return [problem.name, [
    element("p", "subject", element("b", "", problem.family), problem.dtype, problem.file && muted("from ", problem.file)),
    definitions("facts sizes", [...wordPairs(sizes.join("\n")), ["weight", problem.weight !== 1 && amount(problem.weight)]]),
    !sizes.length && element("p", "", problem.text),
    problem.setups.map((setup) => setupPart(problem, setup)),
    !problem.setups.length && element("p", "note", `No ${problem.dtype} ${problem.family} instance was offered this problem.`),
  ]];
}
