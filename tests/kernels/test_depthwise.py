"""The depthwise pipeline, on the emulator."""

import pytest

from tilework.checks.problems import exact_problems
from tilework.checks.random_check import check_random
from tilework.runtime.host import Plan, Refused
from tilework.tables.api import resolve, row_from_cells

ROW = {"pipeline": "depthwise", "tile_m": 3, "tile_n": 16, "tile_k": 3, "block_size": 64}
# More pieces of filter than a workgroup has slots, and more strips than one round takes.
WIDE = "n=9 g=20 c=1 k=1 input=12x13 filter=9x8 pad=4"


@pytest.mark.parametrize(
    ("arch", "columns"),
    [
        ("gfx942", {"family": "conv_fwd"}),
        ("gfx1100", {"family": "conv_bwd_data", "a_type": "bf16"}),
        ("gfx90a", {"family": "conv_bwd_weight"}),
        ("gfx90a", {"family": "conv_bwd_data", "conv_layout": "ngchw"}),
        ("gfx942", {"family": "conv_bwd_data", "a_type": "f64", "spatial_dims": 3, "repeat_n": 1}),
        ("gfx942", {"family": "conv_bwd_weight", "spatial_dims": 1, "conv_layout": "ngchw"}),
    ],
    ids=str,
)
def test_results_match_float64(arch, columns, instance_of, emulated):
    kernel = emulated(instance_of(arch, **ROW | columns))
    wide = [WIDE] if kernel.instance.spatial_dims == 2 else []
    for problem in [*exact_problems(kernel.instance), *wide]:
        assert check_random(kernel, problem) <= 1


@pytest.mark.parametrize(
    ("arch", "columns"),
    [
        ("gfx942", {"family": "conv_fwd", "tile_k": 5}),
        ("gfx1100", {"family": "conv_fwd", "tile_k": 2, "conv_layout": "ngchw"}),
        ("gfx90a", {"family": "conv_bwd_data", "a_type": "bf16", "repeat_n": 4}),
        ("gfx1201", {"family": "conv_bwd_weight", "a_type": "f32"}),
        ("gfx942", {"family": "conv_bwd_weight", "tile_k": 4, "repeat_n": 1}),
    ],
    ids=str,
)
def test_results_with_a_halo_match_float64(arch, columns, instance_of, emulated):
    kernel = emulated(instance_of(arch, **ROW | {"halo": "true"} | columns))
    for problem in exact_problems(kernel.instance):
        assert check_random(kernel, problem) <= 1


@pytest.mark.parametrize(
    ("family", "window", "reason"),
    [
        ("conv_fwd", "filter=3x5", "a filter of 3x3"),
        ("conv_bwd_data", "filter=3 stride=2", "backward data a stride of 1"),
        ("conv_fwd", "filter=3 dilation=2", "dilation 1"),
        ("conv_bwd_weight", "filter=3 stride=1x2", "along both axes"),
        ("conv_fwd", "filter=3 stride=3", "a stride of 1 or 2"),
    ],
)
def test_a_halo_refuses_other_windows(family, window, reason, instance_of):
    instance = instance_of(family=family, halo="true", **ROW)
    with pytest.raises(Refused, match=reason):
        Plan(instance, f"n=1 g=4 c=1 k=1 input=9x9 {window}")


@pytest.mark.parametrize(
    ("problem", "reason"),
    [
        ("n=1 g=4 c=2 k=1 input=8x8 filter=3", "c = k = 1"),
        ("n=1 g=6 c=1 k=1 input=8x8 filter=3", "multiple of repeat_n=4"),
        ("n=1 g=4 c=1 k=1 input=16x16 filter=13", "169 taps"),
    ],
)
def test_refusals_name_the_cause(problem, reason, instance_of):
    with pytest.raises(Refused, match=reason):
        Plan(instance_of(family="conv_fwd", **ROW), problem)


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"family": "gemm"}, "cannot have family gemm"),
        ({"ping_pong": "true"}, "ping_pong has no effect"),
    ],
)
def test_rows_outside_the_pipeline_are_invalid(cells, reason):
    cells = {"family": "conv_fwd", "a_type": "f16", **ROW, **cells}
    row = row_from_cells({column: str(value) for column, value in cells.items()})
    assert reason in resolve(row, "gfx942").reason
