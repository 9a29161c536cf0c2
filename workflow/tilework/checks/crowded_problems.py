"""Problems with more tiles than a card has workgroups, for kernels that take tile after tile.

Only then does a persistent workgroup start a second tile, and ping-pong's second team any.
The tiles are nearly empty, so the reference stays cheap.
"""

from tilework.checks.convolution_problems import small_convolution
from tilework.checks.steps import steps_of
from tilework.model.instance import Instance

# Over three for each of an H100's 132 processors, and no whole number of waves.
_TILES = 421


def crowded_problems(instance: Instance) -> list[str]:
    # Without padding every tile would be full, and the reference would take a minute.
    if instance.hopper is None or not instance.persistent or instance.padding != "mnk":
        return []
    steps = steps_of(instance)
    m, n, k = steps.m.at_least(3), steps.n.at_least(1), steps.k.over_a_tile
    if instance.family == "gemm":
        return [f"m={m} n={n} k={k} batch={_TILES}"]
    if instance.family == "grouped_gemm":
        # Unequal depths shift each tile's place in the ring of stages.
        depths = (steps.k.at_least(1 + group % 3 * steps.k.tile) for group in range(_TILES))
        return [f"m={m} n={n} k={':'.join(map(str, depths))}"]
    if instance.family == "contraction":
        a = "mk" if instance.a_layout == "row" else "km"
        b = "nk" if instance.b_layout == "col" else "kn"
        return [f"expr=z{a},z{b}->zmn z={_TILES} m={m} n={n} k={k}"]
    return [small_convolution(instance, _TILES)]
