"""The files that `tilework select` writes."""

import json
from typing import Any

from tilework.results.records import Results, parse_words
from tilework.results.winners import winner
from tilework.selection.keep import Selection, deciding_results
from tilework.support.outputs import Mark
from tilework.support.spreadsheet import csv_text

FORMAT = "tilework-selection"
FORMAT_VERSION = 1
MARKS = {
    "best.csv": Mark.opening("a table of winners", "arch,problem,instance,basis,stand_in,"),
    "best.json": Mark.json("a selection", FORMAT),
    "best.hpp": Mark.opening("a header of winners", "// .* written by `tilework select`"),
    # Each row's source is the name of an instance, which ends in a digest.
    "keep.csv": Mark.opening(
        "a table of kept rows", r"archs,source\n\Z|.*archs,source\n.*,\w+_[0-9a-f]{6,}\n"
    ),
}

_HEADER = """\
// The best instance for each problem and architecture, written by `tilework select`.
#pragma once

#include <array>
#include <string_view>

namespace tilework {{

struct BestInstance {{
  std::string_view arch;
  std::string_view card;
  std::string_view problem;
  std::string_view family;
  std::string_view dtype;
  std::string_view shape;
  std::string_view instance;
  std::string_view spec;
  // "measured": the fastest on `card`. "counted": the fewest instructions on the emulator.
  std::string_view basis;
  bool stand_in;
  // Zero unless measured.
  double time_us;
}};

inline constexpr std::array<BestInstance, {count}> kBestInstances = {{{{
{entries}}}}};

// The first entry for the problem, or nullptr. Name the card if the results hold several.
constexpr const BestInstance* find_best_instance(std::string_view arch, std::string_view problem,
                                                 std::string_view card = {{}}) {{
  for (const BestInstance& best : kBestInstances) {{
    if (best.arch == arch && best.problem == problem && (card.empty() || best.card == card)) {{
      return &best;
    }}
  }}
  return nullptr;
}}

}}  // namespace tilework
"""
_HEADER_TEXTS = ("arch", "card", "problem", "family", "dtype", "shape", "instance", "spec", "basis")


def selection_files(results: Results, selection: Selection) -> dict[str, str]:
    best = _best_rows(results)
    document = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "commit": results.provenance.commit,
        "best": best,
        "keep": {
            "within_percent": selection.within_percent,
            "worst_loss_percent": selection.worst_loss_percent,
            "weighted_loss_percent": selection.weighted_loss_percent,
            "proven_smallest": selection.proven_smallest,
            "instances": {
                row: [{"arch": s.arch, "basis": s.basis, "problem": p} for s, p in served]
                for row, served in selection.kept.items()
            },
        },
    }
    return {
        "best.csv": csv_text(list(best[0]), (row.values() for row in best)),
        "best.json": json.dumps(document, indent=1, ensure_ascii=False) + "\n",
        "best.hpp": _HEADER.format(count=len(best), entries="".join(map(_header_entry, best))),
        "keep.csv": _kept_table(results, selection),
    }


def _best_rows(results: Results) -> list[dict[str, Any]]:
    problems = {problem.name: problem for problem in results.problems}
    instances = {(record.instance, record.arch): record for record in results.instances}
    rows = []
    for (setup, name), entries in sorted(deciding_results(results).items()):
        best, problem = winner(entries), problems.get(name)
        instance = instances.get((best.instance, best.arch))
        rows.append(
            {
                "arch": setup.arch,
                "problem": name,
                "instance": best.instance,
                "basis": setup.basis,
                "stand_in": setup.stand_in,
                "card": setup.card,
                "time_us": best.time_us,
                "tflops": best.tflops,
                "peer": best.peer,
                "peer_time_us": best.peer_time_us,
                "instructions": best.counters.get("instructions"),
                "family": problem.family if problem else "",
                "dtype": problem.dtype if problem else "",
                "shape": problem.text if problem else "",
                "spec": instance.spec if instance else "",
            }
        )
    return rows


def _kept_table(results: Results, selection: Selection) -> str:
    """The kept rows as an instance table that the workflow runs as it is."""
    stated = {record.instance: record for record in results.instances}
    rows = []
    for name, served in selection.kept.items():
        cells = parse_words(stated[name].stated) if name in stated else {}
        archs = " ".join(sorted({setup.arch for setup, _ in served}))
        rows.append({**cells, "archs": archs, "source": name})
    last = ["archs", "source"]
    columns = [c for c in dict.fromkeys(c for row in rows for c in row) if c not in last] + last
    return csv_text(columns, (map(row.get, columns) for row in rows))


def _header_entry(row: dict[str, Any]) -> str:
    texts = ", ".join(cpp_string(row[column]) for column in _HEADER_TEXTS)
    return f"    {{{texts}, {str(row['stand_in']).lower()}, {float(row['time_us'] or 0)!r}}},\n"


def cpp_string(text: str) -> str:
    """Octal escapes, since a hexadecimal one would swallow the digits after it."""
    plain = (
        chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in text.encode()
    )
    return f'"{"".join(plain)}"'
