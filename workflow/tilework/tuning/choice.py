"""Each problem's winner among the instances that were built and passed."""

from dataclasses import dataclass
from typing import Literal

from tilework.problems.api import Problem
from tilework.results.records import FAILING_STATUSES, InstanceRecord, Results
from tilework.results.winners import winner
from tilework.tuning.proposals import Offer
from tilework.tuning.shortlist import Ranking


@dataclass(frozen=True, slots=True)
class Choice:
    problem: Problem
    arch: str
    record: InstanceRecord | None = None
    offer: Offer | None = None
    basis: Literal["measured", "modelled", ""] = ""
    time_us: float | None = None
    modelled_us: float | None = None
    peer_time_us: float | None = None
    # Whether its output was compared on this very problem, beside the checks on small ones.
    verified: bool = False
    # Why there is no record.
    reason: str = ""


def choose(ranking: Ranking, results: Results) -> Choice:
    """By measured time where there is one. Else by the model, as counts are no guide to speed."""
    problem, arch = ranking.problem, ranking.arch
    modelled = {each.offer.name: each.modelled_us for each in ranking.candidates}
    offers = {each.offer.name: each.offer for each in ranking.candidates}
    tried = [r for r in results.instances if r.arch == arch and r.instance in modelled]
    benchmarks = [r for r in results.benchmarks if r.arch == arch]
    wrong = {r.instance for r in benchmarks if r.status in FAILING_STATUSES}
    sound = {r.instance: r for r in tried if r.status == "passed" and r.instance not in wrong}
    if not sound:
        return Choice(problem, arch, reason=ranking.reason or _why_none_passed(tried))

    runs = {r.instance: r for r in benchmarks if r.problem == problem.name and r.instance in sound}
    # One of CK's can refuse a problem only once it is built.
    refusals = {name: run.reason for name, run in runs.items() if run.status == "unsupported"}
    sound = {name: record for name, record in sound.items() if name not in refusals}
    if not sound:
        reason = "every candidate refused it, such as {}: {}".format(*refusals.popitem())
        return Choice(problem, arch, reason=reason)
    if timed := [record for record in runs.values() if record.timed]:
        best = winner(timed)
        return Choice(
            problem,
            arch,
            sound[best.instance],
            offers[best.instance],
            "measured",
            time_us=best.time_us,
            peer_time_us=best.peer_time_us,
            verified=best.verified,
        )
    # The model knows nothing of spills, which only a build shows.
    name = min(sound, key=lambda each: (bool(sound[each].spills), modelled[each], each))
    verified = name in runs and runs[name].verified
    time_us = round(modelled[name], 1)
    return Choice(
        problem, arch, sound[name], offers[name], "modelled", modelled_us=time_us, verified=verified
    )


def _why_none_passed(tried: list[InstanceRecord]) -> str:
    if not tried:
        return "the budget left no build for it"
    cause = tried[0].reason or "a benchmark failed"
    return f"no candidate passed, such as {tried[0].instance}: {cause}"
