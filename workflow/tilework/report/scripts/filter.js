// The filter above the instances: its terms, and what to say when one of them matches nothing.

const COMPARISONS = { ">": (a, b) => a > b, ">=": (a, b) => a >= b, "<": (a, b) => a < b, "<=": (a, b) => a <= b };
const SEARCHED = [
  "instance", "title", "family", "arch", "backend", "status", "verdict", "reason", "compiler", "table", "source", "traits",
];
const VALUES_SHOWN = 8;

let knownTraits;
const traitNames = () => (knownTraits ??= new Set(
  (summary.instances.columns.traits?.texts ?? []).flatMap((text) => text.toLowerCase().match(/^[^=\n]+/gm) ?? []),
));
const isColumn = (key) => Object.hasOwn(summary.instances.columns, key);
const asNumber = (text) => (/^-?[\d,]*\.?\d+$/.test(text) ? Number(text.replaceAll(",", "")) : NaN);

function valueOf(row, key) {
  if (isColumn(key)) return row[key];
  row.lowerTraits ??= `\n${row.traits.toLowerCase()}\n`;
  const start = row.lowerTraits.indexOf(`\n${key}=`) + 1;
  return start ? row.lowerTraits.slice(start + key.length + 1, row.lowerTraits.indexOf("\n", start)) : null;
}

// `headings` maps each heading of the table to its column.
function splitTerms(query, headings) {
  let text = query.toLowerCase().replace(/\s*(>=|<=|!=|==|[<>=])\s*/g, (_, sign) => (sign === "==" ? "=" : sign));
  for (const [title, key] of headings) text = text.replace(new RegExp(`(?<![^\\s,;-])${title}(?=[<>=!:])`, "g"), key);
  // A comma inside a value belongs to it, as in tile_m=64,128 and lds_bytes>16,384.
  return text.split(/[\s;]+|,(?=[^,\s]*[<>=])/)
    .flatMap((term) => (/[<>=:]/.test(term) ? term.replace(/^,+|,+$/g, "") : term.split(",")))
    .filter(Boolean);
}

function parseTerm(text) {
  const negated = text.length > 1 && text.startsWith("-");
  const word = negated ? text.slice(1) : text;
  const [, before, value] = word.match(/^(\w+):(.+)$/) ?? [];
  const stated = isColumn(before) || (before && traitNames().has(before)) ? `${before}=${value}` : word;
  const [, key, sign, wanted] = stated.match(/^([^<>=!]+)(>=|<=|!=|[<>=])(.*)$/) ?? [];
  // A title such as Gemm<256 is a word to find, though it looks like a comparison.
  const compares = key && (isColumn(key) || traitNames().has(key));
  const test = compares ? comparisonTest(key, sign, wanted) : wordTest(word);
  return { text, word, key, sign, wanted, compares, test, holds: negated ? (row) => !test(row) : test };
}

function wordTest(word) {
  return (row) => {
    row.haystack ??= [...SEARCHED.map((name) => row[name]), `${row.table}:${row.line}`, basisOf(row), row.stand_in ? "stand-in" : ""]
      .join(" ").toLowerCase();
    return row.haystack.includes(word);
  };
}

function comparisonTest(key, sign, wanted) {
  const choices = [wanted, ...wanted.split(",")];
  const equals = (value) => choices.some((choice) => choice === value || asNumber(choice) === asNumber(value));
  return (row) => {
    const value = String(valueOf(row, key) ?? "").toLowerCase();
    if (sign in COMPARISONS) return COMPARISONS[sign](asNumber(value), asNumber(wanted));
    return equals(value) === (sign === "=");
  };
}

function editDistance(one, other) {
  let above = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (const [at, letter] of [...one].entries()) {
    const row = [at + 1];
    for (let to = 0; to < other.length; to++) {
      row.push(Math.min(row[to] + 1, above[to + 1] + 1, above[to] + (letter !== other[to])));
    }
    above = row;
  }
  return above.at(-1);
}

function nearest(word, names) {
  const distances = names.map((name) => [editDistance(word, name), name]).sort(([a], [b]) => a - b);
  return distances[0]?.[0] <= Math.max(2, word.length / 3) ? distances[0][1] : names.find((name) => name.includes(word));
}

function valuesOf(key) {
  const values = [...new Set(instances.map((row) => String(valueOf(row, key) ?? "")))].filter(Boolean);
  if (values.length > VALUES_SHOWN && values.every((value) => !isNaN(value))) {
    values.sort((a, b) => a - b);
    return `${values[0]} to ${values.at(-1)}`;
  }
  const shown = values.sort(new Intl.Collator("en", { numeric: true }).compare).slice(0, VALUES_SHOWN);
  return shown.join(", ").slice(0, 300) + (values.length > shown.length ? " and more" : "") || "empty";
}

// A sentence, and a term to offer in its place if there is one.
function hintFor({ text, word, key, sign, wanted, compares }, headings) {
  const names = [...Object.keys(summary.instances.columns), ...traitNames()];
  if (compares) return [`No instance has ${word}. Here ${key} is ${valuesOf(key)}.`];
  if (key) {
    const meant = nearest(key, [...names, ...headings.keys()]);
    return [`There is no trait or column ${key}.`, meant && text.replace(word, (headings.get(meant) ?? meant) + sign + wanted)];
  }
  const column = isColumn(word) ? word : [...headings].find(([title]) => title.split(" ")[0] === word)?.[1];
  if (column) return [`${word} is a column: give it a value, as in ${column}=… or ${column}>…. Here it is ${valuesOf(column)}.`];
  const values = ["family", "arch", "status", "verdict"].flatMap((name) => summary.instances.columns[name].texts);
  const meant = nearest(word, [...values, ...traitNames()].filter(Boolean));
  return [`No instance has ${word}.`, meant && text.replace(word, meant)];
}

function filterHints(terms, matches, headings) {
  const empty = terms.filter((term) => !instances.some(term.test) && (!matches || (term.key && !term.compares)));
  const hints = empty.map((term) => {
    const [sentence, better] = hintFor(term, headings);
    return { sentence, better, query: terms.map((each) => (each === term ? better : each.text)).join(" ") };
  });
  if (hints.length || matches || !terms.length) return hints;
  const counts = terms.map((term) => `${term.text} matches ${figure(instances.filter(term.holds).length)}`);
  return [{ sentence: `No instance meets every condition: on its own, ${counts.join(", ")}.` }];
}
