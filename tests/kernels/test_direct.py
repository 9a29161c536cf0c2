"""The direct pipeline, on the emulator."""

import random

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


def drawn_problem(draw, dims):
    def per_axis(*choices):
        return "x".join(str(draw.choice(choices)) for _ in range(dims))

    c, k = draw.sample([draw.randint(1, 4), draw.choice((1, 4, 8, 21, 70))], 2)
    return (
        f"n={draw.randint(1, 3)} g={draw.choice((1, 1, 3))} c={c} k={k} input={per_axis(7, 8, 11)} "
        f"filter={per_axis(1, 2, 3, 4)} stride={per_axis(1, 1, 2, 3)} dilation={per_axis(1, 1, 2)} "
        f"pad={per_axis(0, 1, 4)} pad_end={per_axis(0, 2)}"
    )


@pytest.mark.parametrize("layout", ["nhwgc", "ngchw"])
@pytest.mark.parametrize("family", ["conv_fwd", "conv_bwd_data"])
def test_drawn_windows_and_channels_match_float64(family, layout, instance_of, emulated):
    columns = {"family": family, "a_type": "f32", "conv_layout": layout, "tile_n": 32}
    kernel, draw = emulated(instance_of("gfx942", **ROW | columns)), random.Random(1)
    for _ in range(12):
        assert check_random(kernel, drawn_problem(draw, 2)) <= 1


@pytest.mark.parametrize("layout", ["nhwgc", "ngchw", "gnhwc"])
def test_every_layout_is_read_in_place_by_one_launch(layout, instance_of):
    instance = instance_of(family="conv_fwd", conv_layout=layout, **ROW)
    plan = Plan(instance, "n=2 g=1 c=3 k=21 input=9x9 filter=3 pad=1")
    assert len(plan.launches) == 1
    assert "workspace" not in {tensor.role for tensor in plan.tensors}


def test_weights_past_the_room_in_lds_are_refused(instance_of):
    instance = instance_of(family="conv_bwd_data", **ROW)
    Plan(instance, "n=1 g=1 c=3 k=256 input=8x8 filter=2")
    with pytest.raises(Refused, match=r"sum of 1028 products.* of 1024"):
        Plan(instance, "n=1 g=1 c=3 k=257 input=8x8 filter=2")


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"family": "conv_bwd_weight"}, "the direct pipeline cannot have family conv_bwd_weight"),
        ({"halo": "true"}, "the direct pipeline cannot have halo true"),
        ({"a_type": "f64", "tile_n": 64}, "131072 bytes of LDS"),
    ],
)
def test_rows_outside_the_pipeline_are_invalid(cells, reason):
    cells = {"family": "conv_fwd", "a_type": "f16", **ROW, **cells}
    row = row_from_cells({column: str(value) for column, value in cells.items()})
    assert reason in resolve(row, "gfx942").reason
