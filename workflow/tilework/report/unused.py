"""Rows that never win, and problems that no row supports."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from tilework.report.overview import Excerpt
from tilework.results.records import InstanceRecord, ProblemRecord, Results
from tilework.results.setups import Setup
from tilework.results.winners import excess, winner
from tilework.selection.keep import deciding_contests

_SHOWN = 300


@dataclass(frozen=True, slots=True)
class IdleRow:
    record: InstanceRecord
    compile_cpu_s: float
    # Its nearest miss as (share behind the best, problem, setup); None if it ran no problem.
    closest: tuple[float, str, Setup] | None


@dataclass(frozen=True, slots=True)
class UnservedProblem:
    problem: ProblemRecord
    archs: list[str]
    reason: str


@dataclass(frozen=True, slots=True)
class Unused:
    rows: Excerpt[IdleRow]
    rows_passed: int
    compile_cpu_s: float
    problems: Excerpt[UnservedProblem]


def unused(results: Results) -> Unused:
    winning = set()
    closest: dict[str, tuple[float, str, Setup]] = {}
    for (setup, problem), entries in deciding_contests(results).items():
        best = winner(entries)
        winning.add(best.instance)
        for record in entries:
            miss = (excess(record, best), problem, setup)
            closest[record.instance] = min(miss, closest.get(record.instance, miss))

    passed = {r.instance: r for r in reversed(results.instances) if r.status == "passed"}
    cpu_s: dict[str, float] = defaultdict(float)
    for instance in results.instances:
        cpu_s[instance.instance] += instance.compile_cpu_s or 0
    # A benchmark that was skipped or broke says nothing against its row.
    untried = {r.instance for r in results.benchmarks if r.status in ("not_run", "failed")}
    idle = [
        IdleRow(record, cpu_s[name], closest.get(name))
        for name, record in passed.items()
        if winning and name not in winning and (name in closest or name not in untried)
    ]
    idle.sort(key=lambda row: (not row.closest, -row.closest[0] if row.closest else 0))
    problems = _unserved(results)
    return Unused(
        rows=Excerpt(idle[:_SHOWN], len(idle)),
        rows_passed=len(passed),
        compile_cpu_s=sum(row.compile_cpu_s for row in idle),
        problems=Excerpt(problems[:_SHOWN], len(problems)),
    )


def _unserved(results: Results) -> list[UnservedProblem]:
    ran = {record.arch for record in results.instances if record.status == "passed"}
    served = set()
    refusals: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for record in results.benchmarks:
        if record.status == "unsupported":
            refusals[record.problem, record.arch][record.reason] += 1
        else:
            served.add((record.problem, record.arch))
    asked: dict[str, set[str]] = defaultdict(set)
    for part in results.parts():
        for name in part.problems:
            asked[name].update(part.scope.archs or ran)
    unserved = []
    for problem in results.problems:
        archs = sorted(a for a in ran & asked[problem.name] if (problem.name, a) not in served)
        if archs:
            reasons = sum((refusals[problem.name, arch] for arch in archs), Counter[str]())
            fallback = f"no {problem.dtype} {problem.family} row passed"
            reason = reasons.most_common(1)[0][0] if reasons else fallback
            unserved.append(UnservedProblem(problem, archs, reason[:300]))
    return unserved
