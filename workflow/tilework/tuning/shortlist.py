"""Which of the proposed rows are worth a build."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from tilework.backends.engines import resolve
from tilework.benchmark.candidate import computes_as_stated
from tilework.model.instance import Instance
from tilework.problems.api import Problem
from tilework.runtime.host import Refused
from tilework.tuning.prediction import modelled_us
from tilework.tuning.proposals import Offer

_resolve = cache(resolve)
# A candidate that is modelled as so many times slower than the first hardly ever wins.
PROMISING = 1.5


class Candidate(NamedTuple):
    modelled_us: float
    offer: Offer
    # As the model saw it.
    instance: Instance


@dataclass(frozen=True, slots=True)
class Ranking:
    problem: Problem
    arch: str
    # The most promising first.
    candidates: list[Candidate]
    # Why there is none.
    reason: str = ""

    def promising(self) -> "Ranking":
        limit_us = PROMISING * min((each.modelled_us for each in self.candidates), default=0)
        return replace(self, candidates=[c for c in self.candidates if c.modelled_us <= limit_us])


def rank(problem: Problem, arch: str, offers: Sequence[Offer]) -> Ranking:
    """One of CK's rows is judged by our own kernel with the same columns."""
    if not offers:
        return Ranking(problem, arch, [], "there is no instance of its kind")
    resolved = ((each, _resolve(each.modelled_as or each.row, arch)) for each in offers)
    instances = [(offer, found.instance) for offer, found in resolved if found.instance]
    candidates: dict[tuple[float, str, str], Candidate] = {}
    refusals: Counter[str] = Counter()
    for offer, instance in instances:
        if not computes_as_stated(instance, problem):
            continue
        try:
            time_us = modelled_us(instance, problem)
        except Refused as refusal:
            refusals[str(refusal)] += 1
        else:
            key = (time_us, _main_kernel(instance), offer.row.template + offer.row.ck_extra)
            candidates.setdefault(key, Candidate(time_us, offer, instance))
    if candidates:
        return Ranking(problem, arch, [candidates[key] for key in sorted(candidates)])
    if refusals:
        return Ranking(problem, arch, [], refusals.most_common(1)[0][0])
    if not instances:
        return Ranking(problem, arch, [], _resolve(offers[0].row, arch).reason)
    return Ranking(problem, arch, [], "no row computes just this, with nothing fused")


def _main_kernel(instance: Instance) -> str:
    """Two rows may spell one kernel, or differ by a repacking that the problem does not need."""
    return instance.spec().replace(instance.name, "").replace(" repack=true", "")


def builds_of(rankings: Iterable[Ranking]) -> int:
    """To try every candidate. Problems of one kind share most of theirs."""
    return len({each.offer.name for ranking in rankings for each in ranking.candidates})


def shortlist(rankings: Iterable[Ranking], budget: int) -> list[Offer]:
    """Every problem's first choice, then every second one, and so on; the costliest go first."""
    served = [each for each in rankings if each.candidates]
    served.sort(key=lambda each: -each.problem.weight * each.candidates[0].modelled_us)
    by_place = sorted(
        (pair for each in served for pair in enumerate(each.candidates)),
        key=lambda pair: pair[0],
    )
    return list({each.offer.name: each.offer for _, each in by_place}.values())[:budget]
