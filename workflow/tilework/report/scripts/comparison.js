// The panel of two instances side by side, or of one beside its baseline.

function changeCell(a, b) {
  if (a == null || b == null || a === b) return "";
  return element("b", "", a ? percent(b / a - 1) : `+${amount(b)}`);
}

// Each row is [name, first figure, second figure].
function figureTable(className, title, sides, rows, show = amount) {
  const known = rows.filter(([, a, b]) => a || b);
  return dataTable(`sides ${className}`, [title, ...[...sides, "Change"].map(numeric)],
    known.map(([name, a, b]) => [name, show(a), show(b), changeCell(a, b)]));
}

function sharedResults(one, other) {
  // Figures from two cards, or from a card and the emulator, say nothing of the instances.
  if (one.card !== other.card) return [];
  const others = new Map(other.results.map((result) => [`${result.device} ${result.problem}`, result]));
  return one.results.map((result) => [result, others.get(`${result.device} ${result.problem}`)]).filter(([, twin]) => twin);
}

function timesPart(pairs, sides, where) {
  const rows = pairs.filter(([a]) => a.device === "gpu").map(([a, b]) => {
    const stage = a.final && b.final ? "final" : "screening";
    return [[problemLink(a.problem), summary.has_finals && element("small", "", stage)], a[stage]?.[0], b[stage]?.[0]];
  });
  return rows.length > 0 && [heading("Times in µs", tag("measured"), where), figureTable("times", "Problem", sides, rows, measure)];
}

function countsPart(pairs, sides) {
  const parts = pairs.filter(([a, b]) => a.counts && b.counts).map(([a, b]) => {
    const rows = details.counters.map((name, at) => [counterTitle(name), a.counts[at], b.counts[at]]);
    const [, from, to] = rows[details.counters.indexOf("instructions")];
    const title = [element("b", "", a.problem), `: ${figure(from)} → ${figure(to)} instructions`];
    return folded(title, () => figureTable("counts", "Counter", sides, rows));
  });
  parts[0]?.firstChild.click();
  return parts.length > 0 && [heading("Executed, by class", tag("counted"), "counts, not speeds"), parts];
}

function loopsPart(one, other, sides) {
  const title = heading("Main loop", tag("built"));
  if (!one.loop || !other.loop) {
    const missing = one.loop ? sides[1] : other.loop ? sides[0] : "";
    return [title, element("p", "note", `These results hold no machine code for ${missing ? `the side "${missing}"` : "either side"}.`)];
  }
  const [first, second] = [classCounts(one.loop), classCounts(other.loop)];
  const rows = [...first].map(([name, count]) => [name, count, second.get(name)]);
  return [title, figureTable("classes", "Instructions", sides, rows), loopDifference(one.loop, other.loop)];
}

function comparisonPanel(one, other) {
  const withBaseline = one === other.before;
  const sides = withBaseline ? ["Baseline", "This run"] : ["First", "Second"];
  // A stored baseline keeps no traits, since an instance's name stands for them.
  const traits = one.traits && other.traits ? differingTraits(one, other) : [];
  const pairs = sharedResults(one, other);
  const side = (row) => [row !== other.before && instanceLink(row), element("p", "subject", subject(row), muted(row.compiler))];
  return [withBaseline ? "Beside the baseline" : "Side by side", [
    definitions("fields", [[sides[0], side(one)], [sides[1], side(other)]]),
    heading("Traits", traits.length ? `${figure(traits.length)} differ` : "none differs"),
    dataTable("sides differing", ["Trait", ...sides.map(numeric)], traits.map(([name, a, b]) => [name, a ?? "–", b ?? "–"])),
    (one.vgprs ?? other.vgprs) != null && [
      heading("Resources", tag("built")),
      figureTable("resources", "Resource", sides, RESOURCES.map(([key, title]) => [title, one[key], other[key]])),
    ],
    loopsPart(one, other, sides),
    timesPart(pairs, sides, place(one)),
    countsPart(pairs, sides),
  ]];
}
