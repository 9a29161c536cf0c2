// Every view has an address, such as #problem=NAME or #filter=spills>0&sort=-vgprs.

const readAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function address(parts) {
  const stated = Object.entries(parts).filter(([, value]) => value);
  return "#" + stated.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
}

// Merged results can hold one instance on one architecture several times.
const PLACE_KEYS = ["arch", "device", "card", "compiler"];

function instanceParts(row, prefix = "") {
  const twins = instancesByName.get(row.instance).filter((other) => other.arch === row.arch);
  const keys = PLACE_KEYS.filter((key) => key === "arch" || twins.some((other) => other[key] !== row[key]));
  return Object.fromEntries(["instance", ...keys].map((key) => [prefix + key, row[key]]));
}

// A part of the address that matches nothing is passed over, so that an old link still opens.
function findInstance(parts, prefix = "") {
  let found = instancesByName.get(parts[`${prefix}instance`]) ?? [];
  for (const key of PLACE_KEYS) {
    const narrower = found.filter((row) => row[key] === (parts[prefix + key] ?? parts[key]));
    if (narrower.length) found = narrower;
  }
  return found.find((row) => row.status !== "unsupported") ?? found[0];
}

const comparisonAddress = (one, other) => address({ ...instanceParts(one), ...instanceParts(other, "other_") });
const baselineAddress = (row) => address({ ...instanceParts(row), other: "baseline" });
