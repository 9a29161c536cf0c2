"""The warp-specialized planner, as far as it can be checked without a card."""

import subprocess
from pathlib import Path

import pytest

from tilework.build import native
from tilework.build.native_compile import Binary, Sources, build_binary
from tilework.checks.problems import exact_problems, many_tile_problems, random_problems
from tilework.problems.api import load_problems
from tilework.runtime.host import Plan, Refused
from tilework.support import paths
from tilework.tables.api import load_rows, resolve

HERE = Path(__file__).parent

SAME = "n=3 c=72 k=16 input=9x6 filter=3x3 pad=1"
STRIDED = "n=2 g=2 c=16 k=8 input=9x11 filter=3x2 stride=2x3 dilation=1x2 pad=2x1 pad_end=0x2"
FIVE = "n=2 g=1 c=24 k=16 input=13x11 filter=5x5 pad=2"
UNPADDED = "n=5 c=8 k=8 input=7x10 filter=3x3"
ONE_IMAGE = "n=1 g=2 c=64 k=64 input=4x5 filter=2x2 dilation=2x1 pad=1"
TALL = "n=2 g=2 c=8 k=16 input=3x10x5 filter=2x3x2 stride=1x1x2 pad=1x1x0"
PERMUTED = "expr=akl,blk->ab a=5 b=8 k=3 l=7"
MODELLED = {
    "gemm 64x48x128 cluster_m=2": ["m=130 n=56 k=136 lda=144", "m=9 n=8 k=8 batch=3"],
    "gemm 64x64x64 a_layout=col b_layout=row stream_k=true": ["m=200 n=72 k=520", "m=8 n=8 k=1999"],
    "gemm 64x80x64 b_layout=row": ["m=9 n=200 k=72"],
    "gemm 64x64x32 a_type=f32 compute_type=f64 a_layout=col": ["m=68 n=12 k=44"],
    "gemm 64x16x64 split_k=3 two_stage=true persistent=false": ["m=70 n=24 k=264"],
    "grouped_gemm 64x64x64 cluster_n=2": ["m=70:3:20 n=8:136:16 k=8:72:0"],
    "grouped_gemm 64x64x64 stream_k=true": ["m=70:3:20 n=72 k=520", "m=70:3 n=72 k=520:8"],
    "gemm 64x64x96": ["m=70 n=72 k=200"],
    "gemm 64x64x48 a_layout=col b_layout=row": ["m=72 n=72 k=200"],
    "contraction 64x64x32 a_layout=col b_layout=row": [
        "expr=kalb,kcld->acbd a=3 b=8 c=2 d=8 k=5 l=3"
    ],
    "conv_bwd_data 64x16x64 lds_stages=4": [
        f"n=25 c=8 k=8 input=8x8 filter=1x{taps}" for taps in (1, 2, 3, 4)
    ],
    "conv_fwd 64x16x64 lds_stages=2": ["n=9 g=4 c=8 k=8 input=8x8 filter=1x2"],
    "conv_fwd 128x64x96": [SAME, STRIDED],
    "conv_fwd 64x64x80 fetch=im2col": [SAME, ONE_IMAGE],
    "conv_fwd 64x32x288 wide_halo=true": [SAME],
    "conv_fwd 64x32x400 wide_halo=true": [FIVE],
    "conv_fwd 128x64x192 halo=true spatial_dims=1": ["n=3 g=2 c=24 k=8 input=70 filter=3 pad=1"],
    "conv_bwd_data 64x64x224 halo=true spatial_dims=1": ["n=2 g=1 c=8 k=40 input=90 filter=7"],
    "conv_bwd_data 64x64x160 halo=true": [FIVE],
    "conv_fwd 128x96x224 halo=true": [FIVE.replace("5x5", "7x2")],
    "conv_bwd_data 64x64x48 halo=true": [SAME, UNPADDED],
    "conv_bwd_data 64x128x160": [SAME, STRIDED],
    "contraction 64x64x64": ["expr=zakbl,zckdl->zacbd z=2 a=5 b=6 c=3 d=8 k=3 l=16"],
    "contraction 64x64x16 a_type=f64 a_layout=col b_layout=row": [
        "expr=kalb,kcld->acbd a=3 b=6 c=2 d=4 k=5 l=3"
    ],
    "conv_fwd 128x64x64": [SAME, STRIDED, UNPADDED],
    "conv_fwd 64x64x64 fetch=im2col": [SAME, ONE_IMAGE, STRIDED.replace("g=2", "g=1")],
    "conv_fwd 128x64x192 halo=true": [SAME, UNPADDED],
    "conv_fwd 64x64x192 halo=true spatial_dims=3": [TALL],
    "conv_fwd 64x32x576 wide_halo=true": [SAME, UNPADDED],
    "conv_bwd_data 64x64x576 wide_halo=true": [UNPADDED],
    "conv_bwd_weight 64x576x64 wide_halo=true stream_k=true": [SAME, UNPADDED],
    "conv_bwd_data 64x64x64": [SAME, STRIDED],
    "conv_bwd_data 64x48x64": [SAME],
    "conv_bwd_data 64x64x64 fetch=im2col": [SAME, ONE_IMAGE],
    "conv_bwd_data 64x64x192 halo=true": [SAME],
    "conv_bwd_weight 64x128x64 stream_k=true": [SAME, STRIDED],
    "conv_bwd_weight 64x64x128 fetch=im2col": [SAME, ONE_IMAGE],
    "conv_bwd_weight 64x192x64 halo=true spatial_dims=3": [TALL],
}


@pytest.fixture(scope="module")
def tma_model():
    flags = ["-std=c++17", "-O1", "-I", str(paths.KERNELS)]
    library = native.host_library()
    model = Sources(HERE, [HERE / "tma_model.cpp"], flags)
    link_flags = [str(library), "-Xlinker", "-rpath", "-Xlinker", str(library.parent)]
    return build_binary(Binary("tma_model", [model], link_flags)).file


@pytest.mark.parametrize(("row", "problems"), MODELLED.items(), ids=list(MODELLED))
def test_maps_and_schedule_give_the_product(tma_model, hopper_row, row, problems):
    command = [tma_model, hopper_row(row).instance.spec(), "6", *problems]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert lines == [f"right: {problem}" for problem in problems]


@pytest.fixture(scope="module")
def shipped():
    rows = load_rows(sorted(paths.INSTANCE_TABLES.glob("sm_90*.csv")))
    return [resolve(row, "sm_90").instance for row in rows]


def test_every_shipped_row_takes_its_test_problems(shipped, takes):
    for instance in shipped:
        for problem in [
            *exact_problems(instance),
            *random_problems(instance),
            *many_tile_problems(instance),
        ]:
            assert takes(instance, problem), (instance.name, problem)


def test_every_large_problem_has_a_tuned_row(shipped, takes):
    for problem in load_problems([paths.INSTANCE_TABLES / "problems/large.csv"]):
        fitting = (i for i in shipped if (i.family, i.a_type) == (problem.family, problem.dtype))
        assert any(takes(instance, problem.text) for instance in fitting), problem.name


@pytest.mark.parametrize(
    ("row", "problem", "reason"),
    [
        ("conv_fwd 64x64x192 halo=true", f"{UNPADDED} stride=2", "stride and dilation 1"),
        ("conv_fwd 64x64x320 halo=true", UNPADDED, "a filter of 5 rows"),
        ("conv_fwd 64x32x576 wide_halo=true", f"{UNPADDED} stride=1x2", "1 across the image"),
        ("conv_fwd 64x64x64 packed_groups=4", SAME, "c = k = 16"),
        (
            "conv_fwd 64x64x64 packed_groups=16",
            "n=1 g=6 c=4 k=4 input=4x4 filter=1",
            "multiple of 4",
        ),
        ("contraction 64x64x64 fetch=shifted repack=false", PERMUTED, "one mode each"),
        ("conv_fwd 64x64x64 fetch=im2col", STRIDED, "multiple of 64 channels"),
        ("conv_bwd_data 64x64x64 fetch=im2col repack=false", f"{UNPADDED} stride=2", "evenly"),
        ("gemm 64x16x64 large_tensor=true", "m=1000000 n=1000000 k=8", "more than 4194304 tiles"),
    ],
)
def test_refusals_name_the_cause(hopper_row, row, problem, reason):
    with pytest.raises(Refused, match=reason):
        Plan(hopper_row(row).instance, problem)


@pytest.mark.parametrize(
    ("row", "problem", "packed"),
    [
        ("gemm 64x64x64 a_layout=col direct_store=true", "m=5 n=7 k=9 batch=3", []),
        ("gemm 64x64x64", "m=5 n=7 k=9", ["out"]),
        ("gemm 64x64x128 a_type=s8 b_layout=row", "m=5 n=8 k=9", ["b"]),
        ("contraction 64x64x64", "expr=akl,bkl->ab a=5 b=8 k=3 l=7", []),
        ("contraction 64x64x64", PERMUTED, ["a"]),
    ],
)
def test_a_shifted_fetch_copies_only_what_lies_the_wrong_way(hopper_row, row, problem, packed):
    plan = Plan(hopper_row(f"{row} fetch=shifted").instance, problem)
    copies = [t.name.removeprefix("packed_") for t in plan.tensors if "packed_" in t.name]
    assert copies == packed


@pytest.mark.parametrize(
    ("row", "problem", "packed"),
    [
        # Lines of 40 channels end within a sector. A copy pays for what is read often.
        ("conv_fwd 256x64x64", "n=64 g=1 c=40 k=64 input=64x64 filter=5x5", {"a": 48, "b": 48}),
        ("conv_fwd 256x64x64", "n=64 g=1 c=40 k=64 input=64x64 filter=3 stride=2 pad=1", {"b": 48}),
        ("conv_fwd 256x64x64", "n=64 g=1 c=48 k=64 input=64x64 filter=5x5", {}),
        # These stay in the ring, so their cost is paid once.
        ("conv_fwd 256x64x64 lds_stages=4", "n=64 g=1 c=40 k=64 input=64x64 filter=1x1", {}),
        ("gemm 64x64x64", "m=64 n=64 k=67", {"a": 80, "b": 80}),
        ("gemm 64x64x64 fetch=gather", "m=64 n=64 k=67", {"a": 72, "b": 72}),
    ],
)
def test_tma_reads_repacked_lines_in_whole_sectors(hopper_row, row, problem, packed):
    """Such a workspace is flat, and ends with the padding of its last line."""
    plan = Plan(hopper_row(row).instance, problem)
    copies = {t.name.removeprefix("packed_"): t for t in plan.tensors if "packed_" in t.name}
    pitch = 64 if "conv" in row else 128
    assert {name: copy.shape[0] % pitch for name, copy in copies.items()} == packed


def test_a_packed_weight_gradient_keeps_only_its_squares(hopper_row):
    instance = hopper_row("conv_bwd_weight 64x192x64 packed_groups=4").instance
    plan = Plan(instance, "n=1 g=4 c=16 k=16 input=8x8 filter=3x3 pad=1")
    partials = next(tensor for tensor in plan.tensors if tensor.name == "partials")
    assert partials.shape == [4 * 16 * 16 * 9]


def test_packed_groups_are_turned_without_padding_between_them(hopper_row):
    instance = hopper_row("conv_fwd 64x64x64 packed_groups=16 conv_layout=ngchw").instance
    plan = Plan(instance, "n=8 g=20 c=4 k=4 input=55x55 filter=3x3 layout=ngchw")
    image = next(tensor for tensor in plan.tensors if tensor.name == "packed_a")
    assert image.strides[image.labels.index("g")] == 4


@pytest.mark.parametrize(
    ("problem", "counts"),
    [
        ("expr=ak,ck->ac a=65 c=64 k=136", (2, 6, False)),
        # Each of the three runs of N is boxed to a tile of its own.
        ("expr=ak,dck->acd a=64 c=3 d=8 k=64", (3, 3, False)),
        ("expr=zak,zck->acz a=64 c=64 k=64 z=3", (3, 3, True)),
    ],
)
def test_a_plan_tells_the_model_its_tiles_steps_and_stores(hopper_row, problem, counts):
    row = hopper_row("contraction 64x64x64 direct_store=true repack=false")
    [main] = Plan(row.instance, problem).launches
    assert (main.tiles, main.steps, main.scatters) == counts


def test_a_column_that_ends_within_16_bytes_is_not_stored_by_tma(hopper_row):
    plan = Plan(hopper_row("gemm 64x64x64 out_layout=col").instance, "m=63 n=8 k=8 ldo=64")
    assert plan.launches[-1].kernel == "tilework_unpack"


@pytest.mark.parametrize(
    ("columns", "shapes"),
    [
        ("scaling=row swap_operands=true", [[1, 130], [1, 257]]),
        ("scaling=block", [[1, 2, 130], [1, 3, 2]]),
    ],
)
def test_scales_keep_the_callers_shapes_through_repacking(hopper_row, columns, shapes):
    plan = Plan(hopper_row(f"gemm 64x64x128 a_type=f8 {columns}").instance, "m=130 n=257 k=255")
    assert plan.launches[0].kernel == "tilework_pack"
    assert [tensor.shape for tensor in plan.tensors if tensor.name.endswith("_scales")] == shapes


def test_helper_kernels_are_part_of_the_plan(hopper_row):
    def kernels(row, problem):
        return [launch.kernel for launch in Plan(hopper_row(row).instance, problem).launches]

    narrow = "n=1 g=16 c=4 k=4 input=8x8 filter=3x3"
    assert kernels("conv_fwd 64x64x64 packed_groups=16", narrow) == [
        "tilework_widen_weights",
        "tilework_main",
    ]
    assert kernels("conv_bwd_weight 64x64x64 packed_groups=16", narrow) == [
        "tilework_main",
        "tilework_reduce_partials",
    ]


def test_a_large_output_is_copied_rather_than_scattered(hopper_row):
    row = hopper_row("contraction 128x64x16 a_type=f64 a_layout=col direct_store=true")
    plan = Plan(row.instance, "expr=degb,gfac->abcdef a=24 b=16 c=16 d=24 e=16 f=16 g=24")
    assert not any(launch.scatters for launch in plan.launches)
