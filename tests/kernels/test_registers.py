"""The shipped rows that come nearest to spilling."""

import pytest

from tilework.build.api import build_instance

ANY_SIZE = {"a_load_width": 1, "b_load_width": 1, "out_width": 1}
DEPTHWISE = {"pipeline": "depthwise", "family": "conv_fwd", "a_type": "f32"}
STRIP_OF_7 = {"tile_m": 7, "tile_k": 7}


@pytest.mark.parametrize(
    ("arch", "columns"),
    [
        ("gfx950", {"family": "contraction", "a_type": "s8", "tile_n": 64, **ANY_SIZE}),
        ("gfx1201", {"family": "conv_bwd_data", "spatial_dims": 3, "tile_k": 16, **ANY_SIZE}),
        ("gfx1201", {**DEPTHWISE, "tile_m": 7, "tile_k": 5}),
        ("gfx90a", {**DEPTHWISE, "family": "conv_bwd_weight", "a_type": "bf16", **STRIP_OF_7}),
        ("gfx90a", {**DEPTHWISE, "pipeline": "direct", "spatial_dims": 3, **STRIP_OF_7}),
    ],
)
def test_many_modes_or_taps_fit_the_registers(arch, columns, instance_of):
    built = build_instance(instance_of(arch, **{"tile_n": 32} | columns), "clang")
    assert (built.resources.spills, built.resources.scratch_bytes) == (0, 0)
