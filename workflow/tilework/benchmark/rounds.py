"""Timing in rounds. A card's clock drifts under load, so all that is compared takes turns."""

import math
import random
import statistics
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from tilework.benchmark.timer import Graph, Timer
from tilework.runtime.host import DeviceError

# The gate's rank test needs this many.
LEAST_ROUNDS = 10
# The standard error at which more rounds stop, as a share of the time.
TARGET_NOISE = 0.005
# The standard error of a median, in median absolute deviations over the root of the count.
_MEDIAN_ERROR = 1.253 * 1.483

Key = TypeVar("Key")


class Pace(NamedTuple):
    """How long one sample lasts at least, how long to warm up, and when to give up on the noise."""

    sample_us: float
    warm_up_us: float
    limit_us: float


class Paces(NamedTuple):
    screening: Pace = Pace(sample_us=300, warm_up_us=150e3, limit_us=0)
    shortlist: Pace = Pace(sample_us=1000, warm_up_us=150e3, limit_us=0)
    final: Pace = Pace(sample_us=2000, warm_up_us=150e3, limit_us=1e6)


BRIEF_PACES = Paces(
    screening=Pace(sample_us=150, warm_up_us=10e3, limit_us=0),
    shortlist=Pace(sample_us=400, warm_up_us=10e3, limit_us=0),
    final=Pace(sample_us=1000, warm_up_us=30e3, limit_us=100e3),
)


def launches_per_sample(time_us: float, copies: int, pace: Pace) -> int:
    """Whole rotations, so that no copy of the inputs comes round again early."""
    return copies * math.ceil(pace.sample_us / (copies * max(time_us, 1)))


def run_rounds(timer: Timer, graphs: Mapping[Key, Graph], pace: Pace) -> dict[Key, list[float]]:
    """For each graph, its microseconds per launch in every round."""
    if not graphs:
        return {}
    spent_us = 0.0
    while spent_us < pace.warm_up_us:
        spent_us += sum(_time(timer, graphs.values()))

    samples: dict[Key, list[float]] = {key: [] for key in graphs}
    # In a new order each round, so that nobody always inherits the same neighbour's heat.
    shuffler, spent_us, rounds = random.Random(0), 0.0, 0
    while True:
        order = shuffler.sample(list(graphs), len(graphs))
        times = _time(timer, (graphs[key] for key in order))
        for key, time_us in zip(order, times, strict=True):
            samples[key].append(round(time_us / graphs[key].launches, 3))
        spent_us, rounds = spent_us + sum(times), rounds + 1
        if rounds >= LEAST_ROUNDS and (
            spent_us >= pace.limit_us or max(map(noise, samples.values())) <= TARGET_NOISE
        ):
            return samples


def noise(samples: Sequence[float]) -> float:
    """The standard error of the median, as a share of it."""
    median = statistics.median(samples)
    deviation = statistics.median(abs(sample - median) for sample in samples)
    return _MEDIAN_ERROR * deviation / math.sqrt(len(samples)) / median


def _time(timer: Timer, graphs: Iterable[Graph]) -> list[float]:
    times = timer.time([graph.replay for graph in graphs])
    if not all(time_us > 0 for time_us in times):
        raise DeviceError("the card's events measured a time of zero")
    return times
