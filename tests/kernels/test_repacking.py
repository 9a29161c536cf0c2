"""Tensors that pass through workspaces, on the emulator."""

import math

import pytest

from tilework.checks.problems import exact_problems
from tilework.checks.random_check import check_random
from tilework.runtime.host import Plan, Refused

STEM = "n=2 c=3 k=16 input=19x21 filter=7x7 stride=2 pad=3"
SMALL_TILE = {"tile_m": 32, "tile_n": 32, "tile_k": 32, "repack": True}


def kernels_of(plan):
    return [launch.kernel.removeprefix("tilework_") for launch in plan.launches]


@pytest.mark.parametrize(
    "columns",
    [
        {},
        {"a_type": "s8", "a_layout": "col", "b_layout": "row", "tile_k": 64},
        {"family": "grouped_gemm"},
        {"family": "contraction", "a_type": "f64", "a_layout": "col"},
        {"family": "conv_fwd", "spatial_dims": 3, "conv_layout": "ngchw"},
        {"family": "conv_bwd_data", "a_type": "f32", "spatial_dims": 1},
        {"family": "conv_bwd_weight", "a_type": "bf16"},
    ],
    ids=str,
)
def test_the_checks_reach_the_repacking_kernels(columns, instance_of, emulated):
    kernel = emulated(instance_of(**SMALL_TILE | columns))
    repacked = [
        problem
        for problem in exact_problems(kernel.instance)
        if "pack" in kernels_of(kernel.plan(problem))
    ]
    assert any("unpack" in kernels_of(kernel.plan(problem)) for problem in repacked)
    for problem in repacked:
        assert check_random(kernel, problem) <= 1


@pytest.mark.parametrize("a_type", ["s8", "f16", "f32", "f64"])
def test_tensors_are_turned_in_several_tiles_each_way(a_type, instance_of, emulated):
    columns = SMALL_TILE | {"family": "contraction", "a_type": a_type, "tile_k": 64}
    kernel = emulated(instance_of(**columns))
    # No tensor is contiguous along an axis that the row loads or stores, whichever side it takes.
    for sizes in ("m=3 n=5 k=277 z=70", "m=2 n=275 k=3 z=41", "m=9 n=33 k=35 z=43"):
        problem = f"expr=mkz,nkz->mnz {sizes}"
        assert kernels_of(kernel.plan(problem)) == ["pack", "main", "unpack"]
        assert check_random(kernel, problem) <= 1


def test_a_single_long_line_is_shared_by_whole_workgroups(instance_of):
    # The output is one run of memory, of which a workgroup's 256 threads take 8 elements each.
    unpack = Plan(instance_of(**SMALL_TILE), "m=8000 n=199 k=32").launches[-1]
    assert unpack.workgroups == math.ceil(8000 * 199 / (256 * 8))


def test_only_what_is_unaligned_is_repacked(instance_of):
    instance = instance_of(b_layout="row", **SMALL_TILE)

    def workspaces(problem):
        return [t.name for t in Plan(instance, problem).tensors if t.name.startswith("packed_")]

    assert workspaces("m=33 n=40 k=48") == []
    assert workspaces("m=33 n=40 k=47") == ["packed_a"]
    assert workspaces("m=33 n=41 k=48") == ["packed_b", "packed_out"]
    with pytest.raises(Refused, match="a_load_width"):
        Plan(instance_of(), "m=33 n=40 k=47")


@pytest.mark.parametrize(
    "problem",
    [
        "n=2 c=3 k=8 input=19x21 filter=7x7 stride=2 pad=3",
        "n=1 g=2 c=1 k=8 input=29x40 filter=2x5 stride=3x1 pad=2x0 pad_end=0x1",
    ],
)
def test_backward_data_fills_its_tile_with_patches(problem, instance_of, emulated):
    kernel = emulated(instance_of(family="conv_bwd_data", **SMALL_TILE))
    image = next(t for t in kernel.plan(problem).tensors if t.name == "packed_out")
    assert image.shape[image.labels.index("c")] > SMALL_TILE["tile_n"] / 2
    assert check_random(kernel, problem) <= 1


@pytest.mark.parametrize(
    ("columns", "sizes"),
    [
        ({}, "input=9x7 filter=4x3 stride=1x2 dilation=2x1 pad=3x1 pad_end=1x0"),
        ({"conv_layout": "ngchw"}, "input=6x19 filter=4x2 pad=1"),
        ({"spatial_dims": 1}, "input=21 filter=4 pad=5 pad_end=0"),
        ({"spatial_dims": 3}, "input=4x5x3 filter=2x4x2 stride=2x1x1 pad=1"),
    ],
    ids=str,
)
def test_a_gradient_of_few_channels_is_folded(columns, sizes, instance_of, emulated):
    kernel = emulated(instance_of(family="conv_bwd_data", **SMALL_TILE | columns))
    problem = f"n=2 g=2 c=37 k=6 {sizes}"
    gradient = next(t for t in kernel.plan(problem).tensors if t.name == "packed_a")
    assert gradient.shape[gradient.labels.index("k")] == 4 * 6
    assert check_random(kernel, problem) <= 1


def test_a_contraction_changes_sides_rather_than_copy(instance_of, emulated):
    kernel = emulated(instance_of(family="contraction", b_layout="row", **SMALL_TILE))
    problem = "expr=kn,mk->mn m=35 n=40 k=48"
    assert kernels_of(kernel.plan(problem)) == ["main"]
    assert check_random(kernel, problem) <= 1


@pytest.mark.parametrize("family", ["conv_fwd", "conv_bwd_weight"])
def test_a_fold_copies_less_than_im2col(family, instance_of, emulated):
    kernel = emulated(instance_of(family=family, **SMALL_TILE))
    image = next(t for t in kernel.plan(STEM).tensors if "H" in t.labels and "packed" in t.name)
    im2col_bytes = 2 * 10 * 11 * 147 * 2
    assert image.bytes < im2col_bytes / 2
    assert check_random(kernel, STEM) <= 1


def test_a_second_stage_refuses_an_output_whose_lines_are_padded(instance_of, takes):
    instance = instance_of(repack=True, two_stage=True)
    assert takes(instance, "m=67 n=72 k=51") and not takes(instance, "m=67 n=67 k=51")
