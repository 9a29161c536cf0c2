// Main loops: their instructions by class, and the difference between two.

const CONTEXT_LINES = 3;
const REGISTERS = /\b(?:[vsa](?:\d+|\[\d+:\d+\])|U?[RP]\d+)/g;

function classCounts(loop) {
  const patterns = Object.entries(details.instruction_classes).map(([name, start]) => [name, new RegExp(`^(?:@\\S+ )?(?:${start})`)]);
  const counts = new Map(patterns.map(([name]) => [name, 0]));
  for (const line of loop.split("\n").filter((text) => !/^;|:$/.test(text))) {
    const [name] = patterns.find(([, pattern]) => pattern.test(line));
    counts.set(name, counts.get(name) + 1);
  }
  return counts;
}

const describeLoop = (loop) => [...classCounts(loop)].filter(([, count]) => count).map(([name, count]) => `${figure(count)} ${name}`).join(", ");

// The longest common subsequence. Registers are ignored: one new value renumbers most of them.
function alignLines(olds, news) {
  const shapes = new Map();
  const shape = (line) => {
    const text = line.replace(REGISTERS, "r");
    return shapes.get(text) ?? shapes.set(text, shapes.size).get(text);
  };
  const [a, b] = [olds.map(shape), news.map(shape)];
  const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const lines = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    if (a[i] === b[j]) lines.push({ kind: olds[i++] === news[j] ? "same" : "renamed", text: news[j++] });
    else if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) lines.push({ kind: "del", text: olds[i++] });
    else lines.push({ kind: "ins", text: news[j++] });
  }
  return lines;
}

function loopDifference(before, after) {
  if (before === after) return element("p", "note", "The main loops are the same, line for line.");
  const lines = alignLines(before.split("\n"), after.split("\n"));
  const count = (kind) => figure(lines.filter((line) => line.kind === kind).length);
  const differs = ({ kind }) => kind === "ins" || kind === "del";
  const worthShowing = lines.some(differs) ? differs : ({ kind }) => kind === "renamed";
  const shown = lines.map((_, at) => lines.slice(Math.max(at - CONTEXT_LINES, 0), at + CONTEXT_LINES + 1).some(worthShowing));
  const listing = lines.map(({ kind, text }, at) => {
    if (!shown[at]) return (at === 0 || shown[at - 1]) && element("span", "gap", "⋯\n");
    const mark = { del: "−", ins: "+", renamed: "~", same: " " }[kind];
    return element(differs({ kind }) ? kind : "span", "", `${mark} ${text}\n`);
  });
  return [
    element("p", "muted", `${count("del")} only in the first (−), ${count("ins")} only in the second (+), ${count("renamed")} with other registers (~)`),
    element("pre", "loop difference", listing),
  ];
}
