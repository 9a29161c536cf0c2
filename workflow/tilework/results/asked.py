"""The problems that a run was asked about."""

from tilework.results.records import ProblemRecord, Results


def asked_problems(results: Results) -> list[ProblemRecord]:
    """Without those of the families that a filter left out, which nobody asked about."""
    present = {record.family for record in results.instances}
    benchmarked = {record.problem for record in results.benchmarks}
    asked = set(benchmarked)
    family_of = {problem.name: problem.family for problem in results.problems}
    for part in results.parts():
        filters = part.scope.filters
        families = present | set(filters.get("families", "").split(","))
        asked.update(n for n in part.problems if not filters or family_of.get(n) in families)
    return [problem for problem in results.problems if problem.name in asked]
