"""Spend the budget in rounds, each of which learns from the times of those before it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tilework.results.records import Results
from tilework.results.winners import screening_cost
from tilework.tuning.proposals import Offer
from tilework.tuning.refinement import hoped_us
from tilework.tuning.shortlist import Ranking, builds_of, shortlist

# Both are by architecture.
Offers = Mapping[str, Sequence[Offer]]
Rankings = Mapping[str, Sequence[Ranking]]


def all_promising(rankings: Rankings, budget: int) -> Rankings | None:
    """Where the budget covers them all, a second round would have nothing to find."""
    promising = {arch: [each.promising() for each in own] for arch, own in rankings.items()}
    return promising if max(map(builds_of, promising.values())) <= budget else None


def search(
    rankings: Rankings, budget: int, rounds: int, run: Callable[[Offers], Results]
) -> Results:
    """Each run has the offers of those before it too, so the last one times all side by side."""
    tried: dict[str, list[Offer]] = {arch: [] for arch in rankings}
    results = Results()
    for number in range(1, rounds + 1):
        allowed = math.ceil(budget * number / rounds)
        added = {
            arch: shortlist(
                [refined(each, tried[arch], results) for each in own], allowed - len(tried[arch])
            )
            for arch, own in rankings.items()
        }
        if any(added.values()):
            tried = {arch: [*tried[arch], *added[arch]] for arch in rankings}
            results = run(tried)
    return results


def refined(ranking: Ranking, tried: Sequence[Offer], results: Results) -> Ranking:
    """The candidates that are left, in the order that the measured ones suggest."""
    candidates = ranking.candidates
    place_of = {each.offer.name: place for place, each in enumerate(candidates)}
    measured = {
        place_of[record.instance]: time_us
        for record in results.benchmarks
        if (record.arch, record.problem) == (ranking.arch, ranking.problem.name)
        and record.timed
        and record.instance in place_of
        and (time_us := screening_cost(record))
    }
    if measured:
        modelled = [each.modelled_us for each in candidates]
        hoped = hoped_us(modelled, [each.instance.parameters() for each in candidates], measured)
        candidates = [candidates[place] for place in hoped.argsort(kind="stable")]
    names = {offer.name for offer in tried}
    return replace(ranking, candidates=[c for c in candidates if c.offer.name not in names])
