"""The two blocks of data in the page. The second is unpacked when a panel first opens."""

from collections.abc import Sequence

from markupsafe import Markup

from tilework.gate.verdicts import Gate
from tilework.history.database import PastRun
from tilework.report import instance_data, problem_data
from tilework.report.embedding import columns, script_element
from tilework.report.machine_code.assembly import CLASSES
from tilework.report.machine_code.changes import code_states
from tilework.report.machine_code.loops import loop_key
from tilework.report.pairs import Pair
from tilework.report.speed import Entries, listed_problems
from tilework.results.records import Results
from tilework.results.winners import by_problem

_BASELINE_ROWS = 5000


def data_blocks(
    results: Results,
    baseline: Results,
    pairs: Sequence[Pair],
    entries: Entries,
    gate: Gate,
    past: Sequence[PastRun],
    links: dict[str, str],
) -> Markup:
    states = code_states(pairs, results, baseline)
    rows = problem_data.RowNumbers(results.instances)
    runs = (*results.benchmarks, *baseline.benchmarks)
    counters = sorted({name for names in {tuple(run.counters) for run in runs} for name in names})
    table = {
        "instances": instance_data.table_rows(results.instances, entries, gate, states),
        "has_finals": any(run.finalist for run in results.benchmarks),
    }
    details = {
        "instances": instance_data.detail_rows(results.instances, gate, results.main_loops),
        "results": problem_data.result_rows(entries, rows, counters),
        "problems": problem_data.problem_rows(results, listed_problems(results), rows, past),
        "baseline": _baseline(results, baseline, pairs, states, gate, counters),
        "counters": counters,
        "instruction_classes": CLASSES,
        "links": links,
    }
    return script_element("table-data", table) + script_element("panel-data", details)


def _baseline(
    results: Results,
    baseline: Results,
    pairs: Sequence[Pair],
    states: Sequence[str],
    gate: Gate,
    counters: Sequence[str],
) -> dict[str, object]:
    """Of a large baseline, the instances that moved come first."""
    moved = {(f.instance, f.arch) for f in gate.findings if f.verdict not in ("same", "new")}
    paired = [(row, pair.before) for row, pair in enumerate(pairs) if pair.before]
    paired.sort(key=lambda p: ((p[1].instance, p[1].arch) not in moved, states[p[0]] != "changed"))
    records = [record for _, record in paired[:_BASELINE_ROWS]]
    rows = instance_data.plain_rows(records)
    for row, (number, record) in zip(rows, paired, strict=False):
        row.update(row=number, loop=baseline.main_loops.get(loop_key(record), ""))
    # A problem that was redefined under its old name is another problem.
    same = {(p.name, p.meaning) for p in results.problems}
    same &= {(p.name, p.meaning) for p in baseline.problems}
    names = {name for name, _ in same}
    kept = {(record.instance, record.arch, record.compiler) for record in records}
    entries = by_problem(
        run
        for run in baseline.benchmarks
        if run.problem in names and (run.instance, run.arch, run.compiler) in kept
    )
    return {
        "instances": columns(rows),
        "results": problem_data.result_rows(entries, problem_data.RowNumbers(records), counters),
    }
