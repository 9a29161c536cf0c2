// Unpacks the blocks that embedding.py writes.

async function readBlock(id) {
  const { type, textContent } = document.getElementById(id);
  if (type === "application/json") return JSON.parse(textContent);
  const text = atob(textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function unpack({ length, columns }, rows = Array.from({ length }, () => ({}))) {
  for (const [name, { texts, values }] of Object.entries(columns)) {
    values.forEach((value, at) => (rows[at][name] = texts ? texts[value] : value));
  }
  return rows;
}

const basisOf = ({ device }) => ({ gpu: "measured", emulator: "counted" })[device] ?? "";

function wordPairs(lines) {
  return new Map(lines.split("\n").filter(Boolean).map((line) => {
    const at = line.indexOf("=");
    return [line.slice(0, at), line.slice(at + 1)];
  }));
}

// As [name, one's value, the other's value].
function differingTraits(one, other) {
  const [ones, others] = [wordPairs(one.traits), wordPairs(other.traits)];
  return [...new Set([...ones.keys(), ...others.keys()])]
    .map((name) => [name, ones.get(name), others.get(name)])
    .filter(([, a, b]) => a !== b);
}

function attachResults(packed, owners) {
  for (const owner of owners) owner.results = [];
  const results = unpack(packed);
  for (const result of results) {
    result.owner = owners[result.row];
    result.owner.results.push(result);
  }
  return results;
}

async function readDetails() {
  const block = await readBlock("panel-data");
  unpack(block.instances, instances);
  const earlier = unpack(block.baseline.instances);
  attachResults(block.baseline.results, earlier);
  for (const before of earlier) instances[before.row].before = before;
  return { ...block, results: Map.groupBy(attachResults(block.results, instances), (result) => result.problem) };
}

const summary = await readBlock("table-data");
const instances = unpack(summary.instances);
const instancesByName = Map.groupBy(instances, (row) => row.instance);

// What only the panels need is unpacked when the first of them opens.
let details, pendingDetails;
const loadDetails = async () => (details = await (pendingDetails ??= readDetails()));
