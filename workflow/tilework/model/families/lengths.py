"""The lengths of M, N and K that an instance accepts, and the ones worth testing."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from tilework.model.elementwise import OPS_WITHOUT_TENSORS
from tilework.model.instance import Instance


@dataclass(frozen=True)
class AxisSteps:
    tile: int
    vector: int  # The widest access along the axis.
    padded: bool

    @property
    def step(self) -> int:
        return self.vector if self.padded else math.lcm(self.vector, self.tile)

    def at_least(self, length: int) -> int:
        return round_up(length, self.step)

    @property
    def under_a_tile(self) -> int:
        return self.at_least(self.tile - self.step)

    @property
    def over_a_tile(self) -> int:
        return self.at_least(self.tile + 1)

    @property
    def odd(self) -> int:
        return self.tile + 3 if self.padded else self.over_a_tile


class Steps(NamedTuple):
    m: AxisSteps
    n: AxisSteps
    k: AxisSteps


def round_up(length: int, step: int) -> int:
    return max(1, -(-length // step)) * step


def steps_of(instance: Instance) -> Steps:
    a, b = instance.a_load_width, instance.b_load_width
    a_rows, b_rows = instance.a_vector_axis == 1, instance.b_vector_axis == 1
    padding = "" if instance.padding == "none" else instance.padding
    return Steps(
        AxisSteps(instance.tile_m, a if a_rows else 1, "m" in padding),
        AxisSteps(instance.tile_n, max(b if b_rows else 1, instance.out_width), "n" in padding),
        AxisSteps(instance.tile_k, max(1 if a_rows else a, 1 if b_rows else b), "k" in padding),
    )


def pipeline_depth(instance: Instance) -> int:
    """The K at which every stage of every split has been filled twice, but for one vector."""
    stages = max(instance.lds_stages, instance.prefetch_stages)
    k = steps_of(instance).k
    return k.at_least(instance.tile_k * (stages + 1) * instance.split_k - k.vector)


def edge_shapes(instance: Instance) -> list[tuple[int, int, int]]:
    """(m, n, k): one tile, one vector less, one more, and two awkward depths."""
    m, n, k = steps_of(instance)
    return [
        (m.tile, n.tile, k.tile),
        (m.under_a_tile, n.under_a_tile, k.at_least(1)),
        (m.over_a_tile, n.over_a_tile, k.at_least(3)),
        (m.at_least(1), n.at_least(1), k.at_least(133)),
        (m.under_a_tile, n.at_least(n.tile // 2 + 1), pipeline_depth(instance)),
    ]


def is_plain(instance: Instance) -> bool:
    """Whether repacking lets it take any output. A bias or residual has to be aligned as given."""
    reads_nothing = instance.out_op in OPS_WITHOUT_TENSORS
    is_split = instance.split_k > 1 or instance.two_stage
    return reads_nothing and not is_split and instance.padding == "mnk"


def unaligned_shape(instance: Instance) -> tuple[int, int, int]:
    """(m, n, k) just over one tile, and odd wherever repacking lets the instance take that."""
    m, n, k = steps_of(instance)
    return m.odd, n.odd if is_plain(instance) else round_up(n.over_a_tile, 16), k.odd


def thin_shape(instance: Instance) -> tuple[int, int, int]:
    """(m, n, k) of a nearly empty tile that takes two trips of the main loop."""
    m, n, k = steps_of(instance)
    return m.at_least(3), n.at_least(1), k.over_a_tile
