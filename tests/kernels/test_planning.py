"""What the planner accepts, how it lays tensors out, and why it refuses. No device is needed."""

import itertools

import pytest

from tilework.checks.problems import exact_problems, random_problems
from tilework.runtime.host import Plan, Refused
from tilework.support import paths
from tilework.tables.api import load_rows, resolve

CONV = {"family": "conv_fwd"}
IMAGE = "n=2 g=3 c=8 k=16 input=5x7 filter=3x3"
CONTRACTION = {"family": "contraction", "modes_m": 1}
GROUPED = {"family": "grouped_gemm"}


@pytest.mark.parametrize(
    ("columns", "problem", "reason"),
    [
        ({}, "m=0 n=8 k=8", "m=0 must be at least 1"),
        ({}, "m=8 n=-8 k=8", "n=-8 must be at least 1"),
        ({}, "m=8 n=8", "k is missing"),
        ({}, "m=8 n=8 k=8.5", "k=8.5 is not a whole number"),
        ({}, "m=8 n=8 k=8 k=16", "k is given twice"),
        ({}, "m=8 n=8 k=8 ldc=8", "ldc is not a field"),
        ({}, "m=8 n=8 k=16 lda=8", "lda=8 is less than k=16"),
        ({}, "m=8 n=8 k=8 a=col", "a=col, but the instance has a_layout=row"),
        ({}, "m=8 n=8 k=12", "12 along k, which is not a multiple of a_load_width=8"),
        ({}, "m=8 n=8 k=8 ldb=12", "12, which is not a multiple of b_load_width=8"),
        ({}, "m=8 n=8 k=8 alpha=2", "alpha=2 has no effect under out_op=identity"),
        ({"out_op": "scale"}, "m=8 n=8 k=8 alpha=nan", "alpha=nan is not a finite number"),
        ({}, "m=99999999999999999999 n=8 k=8", "m=99999999999999999999 overflows"),
        ({}, "m=4294967304 n=8 k=8", "m=4294967304 overflows"),
        ({}, f"m={2**40} n=8 k={2**40}", "m x lda overflows"),
        ({}, "m=65536 n=8 k=32768", "a takes 4294967296 bytes.*large_tensor"),
        ({"large_tensor": True}, f"m={2**30} n={2**30} k=8", "m x n x batch needs .* workgroups"),
        ({"padding": "mn"}, "m=8 n=8 k=40", "k=40 is not a multiple of tile_k=32"),
        ({"padding": "none"}, "m=65 n=64 k=32", "m=65 is not a multiple of tile_m=64"),
        (GROUPED, "m=8:8:8 n=8:8 k=8", "n has 2 entries where 3"),
        (GROUPED, "m=8:-1 n=8 k=8", "m=-1 must be at least 0"),
        (GROUPED, "m=8: n=8 k=8", "m= is not a whole number"),
        (CONTRACTION, "expr=ak,bk->ab a=8 k=8", "b is missing"),
        (CONTRACTION, "expr=ak,bk->ab a=0 b=8 k=8", "a=0 must be at least 1"),
        (CONTRACTION, "expr=akk,bk->ab a=8 b=8 k=8", "repeats k"),
        (CONTRACTION, "expr=ak,bk->abc a=8 b=8 c=8 k=8", "c in one tensor only"),
        (CONTRACTION, "expr=ak,bk a=8 b=8 k=8", "is not like"),
        (CONTRACTION, "expr=ak,bk->ab a=8 b=8 k=8 a_strides=8", "a_strides has 1 entries"),
        (CONTRACTION, "expr=ak,bk->ab a=8 b=16 k=8 out_strides=8x1", "out_strides .* overlap"),
        (CONTRACTION, "expr=ack,bk->cab a=2 b=8 c=2 k=8", "2 modes in m, .* modes_m=1"),
        (CONTRACTION, f"expr=ak,bk->ab a={2**40} b=8 k={2**40}", r"size of a \(a=.*overflows"),
        (CONV, IMAGE.replace("c=8", "c=0"), "c=0 must be at least 1"),
        (CONV, f"{IMAGE} stride=0", "stride=0 must be at least 1"),
        (CONV, f"{IMAGE} pad=-1", "pad=-1 must be at least 0"),
        (CONV, f"{IMAGE} pad={2**31}", "input . pad = .* overflows"),
        (CONV, f"{IMAGE} dilation=3", "filter reaches over 7 pixels, but the padded input has 5"),
        (CONV, f"{IMAGE} stride=1x1x1", "stride has 3 entries where 2"),
        (CONV, f"{IMAGE} layout=gnhwc", "conv_layout=nhwgc"),
        ({**CONV, "spatial_dims": 3}, IMAGE, "input is 2-D"),
        ({**CONV, "specialization": "filter1x1_pad0"}, IMAGE, "needs filter=1"),
        ({**CONV, "merged_groups": 2}, IMAGE, "g=3 is not a multiple of merged_groups=2"),
        (
            {**CONV, "conv_layout": "ngchw", "transpose_load_width": 2},
            IMAGE,
            "pixel count of a is 35",
        ),
        ({"family": "epilogue"}, "m=8 n=16 ldo=8", "ldo=8 is less than n=16"),
    ],
)
def test_refusal_names_the_field(instance_of, columns, problem, reason):
    with pytest.raises(Refused, match=reason):
        Plan(instance_of(**columns), problem)


@pytest.mark.parametrize(
    ("columns", "problem", "strides"),
    [
        ({}, "m=3 n=8 k=16 lda=24", {"a": [72, 24, 1], "b": [128, 1, 16], "out": [24, 8, 1]}),
        (
            {"a_layout": "col", "b_layout": "row"},
            "m=8 n=16 k=3",
            {"a": [24, 1, 8], "b": [48, 16, 1]},
        ),
        (CONTRACTION, "expr=ak,bk->ab a=2 b=8 k=8 a_strides=16x1", {"a": [16, 1], "out": [8, 1]}),
        (
            CONV,
            IMAGE,
            {"a": [840, 8, 1, 168, 24], "b": [1152, 72, 1, 24, 8], "out": [720, 16, 1, 240, 48]},
        ),
        ({**CONV, "conv_layout": "gnhwc"}, IMAGE, {"a": [280, 560, 1, 56, 8]}),
        ({**CONV, "conv_layout": "ngchw"}, IMAGE, {"a": [840, 280, 35, 7, 1]}),
        ({**CONV, "out_op": "bias"}, IMAGE, {"bias": [16, 1]}),
    ],
)
def test_tensors_lie_as_the_problem_says(instance_of, columns, problem, strides):
    planned = {t.name: t.strides for t in Plan(instance_of(**columns), problem).tensors}
    assert {name: planned[name] for name in strides} == strides


def test_neighbouring_modes_are_joined(instance_of):
    instance = instance_of(family="contraction", modes_m=1, modes_n=1, modes_k=1)
    plan = Plan(instance, "expr=abkl,cdkl->abcd a=2 b=64 c=4 d=48 k=3 l=8")
    assert [launch.workgroups for launch in plan.launches] == [2 * 3]


def test_convolution_needs_no_buffer_of_its_own(instance_of):
    for family in ("conv_fwd", "conv_bwd_data", "conv_bwd_weight"):
        tensors = Plan(instance_of(family=family), IMAGE).tensors
        assert [tensor.name for tensor in tensors] == ["a", "b", "out"]


def test_shipped_rows_accept_all_their_test_problems():
    """A refused size is passed over by the checks, so here none may be refused."""
    rows = load_rows(sorted(paths.INSTANCE_TABLES.glob("*.csv")))
    instances = [resolve(row, "gfx90a").instance for row in rows if row.is_for("gfx90a")]
    assert len({instance.name for instance in instances if instance}) >= 300
    for instance in filter(None, instances):
        for problem in exact_problems(instance) + random_problems(instance):
            assert Plan(instance, problem).launches


@pytest.mark.parametrize("family", ["conv_fwd", "conv_bwd_data", "conv_bwd_weight"])
def test_a_networks_awkward_layers_find_a_shipped_row(family, takes):
    rows = load_rows([paths.INSTANCE_TABLES])
    shipped = [resolve(row, "gfx942").instance for row in rows if row.family == family]
    layers = ("c=3 k=64 input=32x32 filter=7x7 stride=2", "g=24 c=1 k=1 input=5x5x5 filter=3x3x3")
    types, layouts = ("f16", "bf16", "f32"), ("nhwgc", "ngchw")
    for layer, dtype, layout in itertools.product(layers, types, layouts):
        problem = f"n=2 {layer} layout={layout}"
        fitting = [one for one in shipped if one and one.a_type == dtype]
        assert any(takes(one, problem) for one in fitting), f"{dtype} {problem}"
