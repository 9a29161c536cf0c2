"""The direct pipeline, on the emulator."""

import pytest

from tilework.checks.problems import exact_problems
from tilework.checks.random_check import check_random
from tilework.runtime.host import Plan, Refused
from tilework.tables.api import resolve, row_from_cells

ROW = {"pipeline": "direct", "tile_m": 3, "tile_n": 16, "tile_k": 3, "block_size": 64}


@pytest.mark.parametrize(
    ("arch", "columns"),
    [
        ("gfx942", {"family": "conv_fwd"}),
        ("gfx1100", {"family": "conv_fwd", "a_type": "f32", "conv_layout": "ngchw", "repeat_n": 8}),
        ("gfx1201", {"family": "conv_bwd_data", "a_type": "bf16", "repeat_n": 2}),
        ("gfx90a", {"family": "conv_bwd_data", "conv_layout": "ngchw", "repeat_n": 1}),
        ("gfx942", {"family": "conv_bwd_data", "a_type": "f64", "spatial_dims": 3}),
        ("gfx90a", {"family": "conv_fwd", "spatial_dims": 1, "conv_layout": "gnhwc"}),
    ],
    ids=str,
)
def test_results_match_float64(arch, columns, instance_of, emulated):
    kernel = emulated(instance_of(arch, **ROW | columns))
    for problem in exact_problems(kernel.instance):
        assert check_random(kernel, problem) <= 1
