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
    [({"family": "gemm"}, "cannot have family gemm"), ({"halo": "true"}, "halo has no effect")],
)
def test_rows_outside_the_pipeline_are_invalid(cells, reason):
    cells = {"family": "conv_fwd", "a_type": "f16", **ROW, **cells}
    row = row_from_cells({column: str(value) for column, value in cells.items()})
    assert reason in resolve(row, "gfx942").reason
