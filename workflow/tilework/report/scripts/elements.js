// Elements are built from text, so that no name or log is ever read as markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...present(children));
  return made;
}

const formats = [0, 1, 2].map(
  (digits) => new Intl.NumberFormat("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }),
);
const figure = (value, digits = 0) => (value == null ? "" : formats[digits].format(value));
const measure = (value) => figure(value, value >= 1000 ? 0 : value >= 10 ? 1 : 2);
const amount = (value) => (Number.isInteger(value) ? figure(value) : measure(value));
const percent = (share) => `${share < 0 ? "−" : "+"}${figure(Math.abs(100 * share), 1)}%`;
const plural = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

const muted = (...children) => element("span", "muted", children);
const state = (name) => name && element("span", `state ${name}`, name.replace("_", " "));
const tag = (name) => name && element("span", `tag ${name}`, name);
const tags = (row) => [tag(basisOf(row)), row.stand_in ? [" ", tag("stand-in")] : []];
const place = (row) => ({ gpu: `on ${row.card || "an unnamed card"}`, emulator: "on the emulator" })[row.device];

const link = (href, className, ...children) => Object.assign(element("a", className, children), { href });
const problemLink = (name) => link(address({ problem: name }), "", name);

function instanceLink(row) {
  const made = link(address(instanceParts(row)), "name", row.title || row.instance);
  made.title = [row.title, row.instance, row.reason].filter(Boolean).join("\n");
  return made;
}

// `where` is a file, or a file and a line as in gemm.csv:12.
function sourceLink(where) {
  const [, file, line] = where.match(/^(.*?)(?::(\d+))?$/s);
  return Object.hasOwn(details.links, file) ? link(details.links[file] + (line ? `#L${line}` : ""), "", where) : where;
}

function heading(title, ...remarks) {
  return element("h3", "", title, present(remarks).map((remark) => (remark.nodeType ? remark : muted(remark))));
}

function definitions(className, pairs) {
  const known = pairs.filter(([, ...value]) => present(value).length);
  return known.length > 0 && element("dl", className, known.map(([term, ...value]) =>
    element("div", "", element("dt", "", term), element("dd", "", value))));
}

// A heading is a text, or `numeric(text)` for a column of numbers.
function dataTable(className, headings, rows) {
  const line = (cellTag, cells) =>
    element("tr", "", cells.map((cell, at) => element(cellTag, headings[at].number ? "number" : "", cell.number ?? cell)));
  const head = element("thead", "", line("th", headings));
  const body = element("tbody", "", rows.map((cells) => line("td", cells.map((cell) => [cell]))));
  return rows.length > 0 && element("div", "scroll", element("table", className, head, body));
}

const numeric = (title) => ({ number: title });

// The content is made when it is first opened, since it can be thousands of elements.
function folded(title, content) {
  const made = element("details", "", element("summary", "", element("span", "", title)));
  made.firstChild.addEventListener("click", () => made.append(...present([content()])), { once: true });
  return made;
}

const command = (text) => element("div", "command", element("code", "", text), element("button", "action copy", "Copy"));

// A time in µs as [median, fastest round, slowest round].
function timeWithSpread(time) {
  if (!time) return "";
  const [median, fastest, slowest] = time;
  return [measure(median), slowest != null && element("small", "", `${measure(fastest)} to ${measure(slowest)}`)];
}
