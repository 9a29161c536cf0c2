// The table of instances. It shows what the address says, and its controls change the address.

const PAGE_ROWS = 50;
const DEFAULT_SORT = "status";
const SEVERITY = [
  "failed", "build_failed", "invalid", "missing", "slower", "not_run", "inconclusive", "faster", "new", "passed",
  "same", "unsupported",
];

const numberColumn = (key, title, show = figure) => ({ key, title, className: "number", show: (row) => show(row[key]) });
const columns = [
  { key: "instance", title: "Instance", className: "clip", show: instanceLink },
  { key: "arch", title: "Architecture", className: "tight", show: (row) => [row.arch, " ", tags(row)] },
  { key: "status", title: "Status", show: (row) => state(row.spared || row.status), order: SEVERITY },
  { key: "verdict", title: "Gate", show: (row) => state(row.verdict), order: SEVERITY },
  { key: "code", title: "Code", show: (row) => (row.code === "changed" ? link(baselineAddress(row), "", row.code) : muted(row.code)) },
  numberColumn("vgprs", "VGPRs"),
  numberColumn("agprs", "AGPRs"),
  numberColumn("lds_bytes", "LDS bytes"),
  numberColumn("occupancy", "Waves", amount),
  numberColumn("spills", "Spills", (spills) => (spills ? element("span", "warn", figure(spills)) : spills)),
  numberColumn("compile_cpu_s", "Build s", (seconds) => figure(seconds, 2)),
  numberColumn("tflops", summary.has_finals ? "Screening TFLOP/s" : "TFLOP/s", measure),
  numberColumn("wins", "Wins", (wins) => wins || ""),
];
const headings = new Map([
  ...columns.map(({ title, key }) => [title.toLowerCase(), key]), ["tflop/s", "tflops"], ["name", "instance"],
]);
const shownColumns = columns.filter(({ key }) => key === "spills" || instances.some((row) => row[key]));

const filters = document.getElementById("filters");
const table = document.getElementById("instance-table");
const selects = [...filters.querySelectorAll("select")];
const TABLE_KEYS = ["filter", ...selects.map(({ name }) => name), "sort", "page"];
let tableView;

function sorted(rows, column, descending) {
  const collator = new Intl.Collator("en", { numeric: true });
  const value = (row) => (column.key === "instance" && row.title) || row[column.key];
  const absent = (cell) => cell == null || cell === "";
  return rows.sort((one, other) => {
    const [a, b] = [value(one), value(other)];
    if (absent(a) || absent(b)) return absent(a) - absent(b);
    const { order } = column;
    const rising = order ? order.indexOf(a) - order.indexOf(b) : typeof a === "number" ? a - b : collator.compare(a, b);
    return descending ? -rising : rising;
  });
}

function showTable(parts) {
  const view = Object.fromEntries(TABLE_KEYS.map((key) => [key, parts[key] ?? ""]));
  // Rows that stay in place keep the focus, which a closing panel hands back to them.
  if (tableView && address(view) === address(tableView)) return;
  tableView = view;
  for (const control of [filters.filter, ...selects]) control.value = view[control.name];

  const terms = splitTerms(view.filter, headings).map(parseTerm);
  const chosen = selects.filter(({ name }) => view[name]);
  const rows = instances.filter((row) => chosen.every(({ name }) => row[name] === view[name]) && terms.every((term) => term.holds(row)));
  const sort = view.sort || DEFAULT_SORT;
  const sortColumn = columns.find(({ key }) => key === sort.replace(/^-/, ""));
  for (const column of shownColumns) {
    column.header.ariaSort = column !== sortColumn ? null : sort.startsWith("-") ? "descending" : "ascending";
  }
  showPage(sortColumn ? sorted(rows, sortColumn, sort.startsWith("-")) : rows, parseInt(view.page) || 1);
  const hints = instances.length ? filterHints(terms, rows.length, headings) : [];
  document.getElementById("hints").replaceChildren(...hints.map(({ sentence, better, query }) =>
    element("p", "", sentence, better && [" Did you mean ", link(address({ ...view, filter: query }), "", better), "?"])));
}

function showPage(rows, wanted) {
  const pages = Math.ceil(rows.length / PAGE_ROWS);
  const page = Math.max(Math.min(wanted, pages), 1);
  const first = (page - 1) * PAGE_ROWS;
  const shown = rows.slice(first, first + PAGE_ROWS);
  table.tBodies[0].replaceChildren(...shown.map((row) =>
    element("tr", "", shownColumns.map((column) => element("td", column.className, column.show(row))))));
  document.getElementById("shown").textContent = shown.length
    ? `${figure(first + 1)} to ${figure(first + shown.length)} of ${figure(rows.length)}`
    : "No instance matches";
  for (const [id, to] of [["previous", page - 1], ["next", page + 1]]) {
    const button = document.getElementById(id);
    // A button that is really disabled would drop the keyboard's focus.
    button.ariaDisabled = to < 1 || to > pages;
    button.onclick = () => to >= 1 && to <= pages && changeTable({ page: to > 1 ? String(to) : "" });
  }
}

// One spell of typing is one step for Back.
function changeTable(changes, typing = false) {
  showTable({ ...tableView, page: "", ...changes });
  const stated = address(tableView);
  history[typing && history.state?.typing ? "replaceState" : "pushState"]({ typing }, "", stated === "#" ? "#instances" : stated);
}

for (const column of shownColumns) {
  const button = element("button", "", column.title);
  column.header = element("th", column.className, button);
  column.header.dataset.key = column.key;
  button.onclick = () => {
    const { ariaSort } = column.header;
    const descending = ariaSort ? ariaSort === "ascending" : column.className === "number";
    changeTable({ sort: (descending ? "-" : "") + column.key });
  };
  table.tHead.rows[0].append(column.header);
}
for (const select of selects) {
  const values = [...new Set(instances.map((row) => row[select.name]))].filter(Boolean).sort();
  select.append(...values.map((value) => new Option(value, value)));
  select.hidden = values.length < (select.name === "backend" ? 2 : 1);
}
filters.oninput = ({ target }) => changeTable({ [target.name]: target.value }, target === filters.filter);
filters.onsubmit = (event) => event.preventDefault();
table.tBodies[0].onclick = ({ target }) => target.closest("a") || target.closest("tr").querySelector("a").click();
