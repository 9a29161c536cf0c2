"""The problems that a run was asked about, and that no row supports."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from tilework.results.asked import asked_problems
from tilework.results.records import ProblemRecord, Results


@dataclass(frozen=True, slots=True)
class Unserved:
    problem: ProblemRecord
    archs: list[str]
    reason: str


def unserved(results: Results) -> list[Unserved]:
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
    found = []
    for problem in asked_problems(results):
        archs = sorted(a for a in ran & asked[problem.name] if (problem.name, a) not in served)
        if archs:
            reasons = sum((refusals[problem.name, arch] for arch in archs), Counter[str]())
            fallback = f"no {problem.dtype} {problem.family} row passed"
            reason = reasons.most_common(1)[0][0] if reasons else fallback
            found.append(Unserved(problem, archs, reason[:300]))
    return found
