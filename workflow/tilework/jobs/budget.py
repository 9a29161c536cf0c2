"""A seeded sample of a run's instances that covers each template, type and architecture."""

import heapq
from collections import Counter
from collections.abc import Mapping, Sequence

from tilework.jobs.instances import Key
from tilework.support.digest import digest_of

_TRAITS_SHOWN = 8


def sample(traits: Mapping[Key, Sequence[str]], budget: int, seed: int) -> set[Key]:
    """First each trait somewhere, then each trait on each architecture, and then any."""
    # Ranked by a digest rather than shuffled, so that one more instance changes few choices.
    ranked = sorted(traits, key=lambda key: digest_of(seed, key))
    chosen: set[Key] = set()
    anywhere = {key: {key[0], *traits[key]} for key in ranked}
    on_each = {key: {f"{trait} on {key[0]}" for trait in traits[key]} for key in ranked}
    for features in (anywhere, on_each):
        _cover(features, chosen, budget)
    rest = [key for key in ranked if key not in chosen]
    return chosen.union(rest[: budget - len(chosen)])


def _cover(features: Mapping[Key, set[str]], chosen: set[Key], budget: int) -> None:
    """Greedily, each time with the instance that adds the most."""
    covered = {feature for key in chosen for feature in features[key]}
    queue = [(-len(own - covered), rank, key) for rank, (key, own) in enumerate(features.items())]
    heapq.heapify(queue)
    while queue and len(chosen) < budget:
        promised, rank, key = heapq.heappop(queue)
        gain = len(features[key] - covered)
        if gain and gain == -promised:
            chosen.add(key)
            covered |= features[key]
        elif gain:
            heapq.heappush(queue, (-gain, rank, key))


def describe_left_out(traits: Mapping[Key, Sequence[str]], chosen: set[Key], seed: int) -> str:
    left_out = traits.keys() - chosen
    archs = Counter(arch for arch, _ in sorted(left_out))
    kinds = Counter(traits[key][0] for key in sorted(left_out) if traits[key])
    text = (
        f"The budget took {len(chosen):,} of {len(traits):,} instances (seed {seed}). "
        f"Not built or checked: {_listed(archs)}; by kind, {_listed(kinds)}."
    )
    covered = {trait for key in chosen for trait in (key[0], *traits[key])}
    if missed := sorted({trait for key in left_out for trait in (key[0], *traits[key])} - covered):
        text += f" It is too small to cover {_shortened(missed)}."
    return text


def _listed(counts: Counter[str]) -> str:
    return _shortened([f"{count:,} of {name}" for name, count in counts.most_common()])


def _shortened(items: Sequence[str]) -> str:
    more = len(items) - _TRAITS_SHOWN
    return ", ".join(items[:_TRAITS_SHOWN]) + (f" and {more} more" if more > 0 else "")
