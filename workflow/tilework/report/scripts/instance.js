// The panel of one instance.

const RESOURCES = [
  ["vgprs", "VGPRs"], ["agprs", "AGPRs"], ["sgprs", "SGPRs"], ["lds_bytes", "LDS bytes"], ["spills", "Spills"],
  ["scratch_bytes", "Scratch bytes"], ["occupancy", "Waves per SIMD"], ["code_bytes", "Code bytes"],
  ["compile_cpu_s", "Build CPU s"],
];
const SUGGESTIONS = 200;

const subject = (row) => [state(row.spared || row.status), element("b", "", row.arch), place(row) && muted(place(row)), tags(row)];
const counterTitle = (name) => name.replaceAll("_", " ");

// Final and screening times come from different loads, so they never share a column.
const stageHeadings = () => (summary.has_finals ? ["Final µs", "Screening µs"] : ["µs"]).map(numeric);
const stageCells = (result) => (summary.has_finals ? [result.final, result.screening] : [result.screening]).map(timeWithSpread);

function behindCell(result) {
  const stage = summary.has_finals && result.screening && (result.final ? "final" : "screening");
  const remark = result.as_stated ? stage : "does other work";
  return [result.won ? element("b", "", "best") : percent(result.behind), remark && element("small", "", remark)];
}

function winnerBeside(result) {
  const { owner, problem, device } = result;
  return details.results.get(problem).find((other) =>
    other.won && other.device === device && ["arch", "card", "stand_in"].every((key) => other.owner[key] === owner[key]));
}

function compareForm(row) {
  const input = Object.assign(element("input"), { name: "other", placeholder: "Another instance's name", autocomplete: "off" });
  const suggestions = Object.assign(element("datalist"), { id: "suggestions" });
  input.ariaLabel = "Compare with";
  input.setAttribute("list", suggestions.id);
  const candidates = () => {
    const typed = input.value.trim().toLowerCase();
    const found = instances.filter((other) => other !== row && `${other.instance} ${other.title}`.toLowerCase().includes(typed));
    const distance = (other) => 4 * (other.instance.toLowerCase() !== typed) + 2 * (other.arch !== row.arch) + (other.family !== row.family);
    return found.sort((a, b) => distance(a) - distance(b));
  };
  input.onfocus = input.oninput = () => {
    const titles = new Map(candidates().slice(0, SUGGESTIONS).map((other) => [other.instance, other.title]));
    suggestions.replaceChildren(...[...titles].map(([name, title]) => new Option(title, name)));
    input.setCustomValidity(titles.size ? "" : "No other instance has this in its name");
  };
  const form = element("form", "compare", row.before && link(baselineAddress(row), "action", "Compare with the baseline"),
    Object.assign(input, { required: true }), suggestions, element("button", "action", "Compare"));
  form.onsubmit = (event) => {
    event.preventDefault();
    go(comparisonAddress(row, candidates()[0]));
  };
  return form;
}

function resultsPart(row) {
  const timed = basisOf(row) === "measured";
  const counters = [...details.counters.keys()].filter((at) => row.results.some((result) => result.counts?.[at]));
  const figures = timed ? [...stageHeadings(), numeric("Vendor µs")] : counters.map((at) => numeric(counterTitle(details.counters[at])));
  const rows = row.results.toSorted((a, b) => b.won - a.won || a.behind - b.behind).map((result) => {
    const best = winnerBeside(result);
    return [
      problemLink(result.problem),
      best && !result.won ? link(comparisonAddress(best.owner, row), "", behindCell(result)) : behindCell(result),
      ...(timed ? [...stageCells(result), timeWithSpread(result.peer_time)] : counters.map((at) => figure(result.counts?.[at]))),
    ];
  });
  const cut = rows.length < row.problems && `${rows.length} of ${row.problems}; benchmarks.csv has them all`;
  return row.problems > 0 && [
    heading("Problems", timed ? "median, and the range of the rounds" : "counts, not speeds", cut),
    dataTable("results", ["Problem", numeric("Over the best"), ...figures], rows),
  ];
}

function refusedPart(row) {
  const number = instances.indexOf(row);
  const rows = details.problems.flatMap(({ name, setups }) => setups.flatMap(({ refusals }) =>
    refusals.filter((refusal) => refusal.rows.includes(number)).map(({ status, reason }) => [problemLink(name), state(status), reason])));
  return rows.length > 0 && folded(`No result on ${plural(rows.length, "problem")}`, () => dataTable("", ["Problem", "Status", "Why"], rows));
}

function traitsPart(row) {
  const stated = wordPairs(row.stated);
  const csv = (cells) => [...cells].map((cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",");
  const traits = [...wordPairs(row.traits)].map(([name, value]) =>
    element("div", stated.has(name) ? "stated" : "", element("dt", "", name), element("dd", "", value)));
  return [
    traits.length > 0 && [heading("Traits", "bold where the row states them, else derived"), element("dl", "traits", traits)],
    stated.size > 0 && [heading("As a table row"), element("pre", "", `${csv(stated.keys())}\n${csv(stated.values())}`)],
  ];
}

function instancePanel(row) {
  const others = instancesByName.get(row.instance).filter((other) => other !== row);
  const line = row.table + (row.line ? `:${row.line}` : "");
  const findings = row.findings.map(([verdict, basis, problem, message]) => [state(verdict), tag(basis), problem && problemLink(problem), message]);
  return [row.title || row.instance, [
    element("p", "subject", subject(row)),
    definitions("fields", [
      ["Name", row.title && element("code", "", row.instance)],
      ["Row", line && sourceLink(line)],
      ["Source", row.source && row.source !== line && sourceLink(row.source)],
      ["Also on", others.map((other) => [link(address(instanceParts(other)), "", other.arch === row.arch ? place(other) ?? other.arch : other.arch), " "])],
      ["Reason", row.reason],
      ["First wrong element", row.first_wrong_element && element("code", "", row.first_wrong_element)],
      ["Failed cases", row.failed_cases && element("pre", "", row.failed_cases)],
      ["Reproduce", row.reproduce && command(row.reproduce)],
      ["Log", row.log && element("pre", "", row.log)],
    ]),
    compareForm(row),
    findings.length > 0 && [heading("Gate"), dataTable("findings", ["Verdict", "Basis", "Problem", "What changed"], findings)],
    row.vgprs != null && [
      heading("Resources", tag("built"), row.compiler),
      definitions("facts", RESOURCES.map(([key, title]) => [title, amount(row[key])])),
    ],
    row.loop && folded(`Main loop: ${describeLoop(row.loop)}`, () => element("pre", "loop", row.loop)),
    resultsPart(row),
    refusedPart(row),
    traitsPart(row),
  ]];
}
