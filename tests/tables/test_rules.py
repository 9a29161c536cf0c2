import json
import re

import pytest

from tilework.tables.api import lint, resolve

CK = (
    "block_size=256 instr_m=32 instr_n=32 repeat_m=2 repeat_n=2 a_k1=8 b_k1=8 a_layout=row "
    "a_cluster=4x64x1 a_vector_axis=2 a_load_width=8 a_store_width=8 "
    "shuffle_repeat_m=1 shuffle_repeat_n=1 out_cluster=32x8 out_width=8"
)
FORWARD = "family=conv_fwd template=DeviceGroupedConvFwdMultiple"
TWO_STAGE = "family=conv_bwd_weight template=DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle"

# (row, rule, advice)
ERRORS = [
    (f"{CK} tile_m=120", "tile-multiple", "tile_m is 128"),
    (f"{CK} repeat_n=3", "tile-multiple", "tile_n is 96"),
    (f"{CK} block_size=128", "block-size", "block_size is 256"),
    ("block_size=100", "block-size", "block_size is 128"),
    ("tile_m=256 instr_m=16 repeat_m=1 repeat_n=2", "block-size", "repeat_m is 4"),
    ("a_type=f64 instr_m=32", "instruction", "instr_n is 16x16"),
    ("instr_m=32 instr_n=16", "instruction", "instr_n is 32x32"),
    ("instr_m=32 template=DeviceGemmWmma_CShuffle", "instruction", "instr_n is 16x16"),
    ("a_type=s32", "instruction", "compute_type is s8"),
    ("tile_k=24 a_k1=16", "k1-multiple", "a_k1 is 4"),
    ("tile_k=16 b_k1=8 instr_m=16", "k-pack", "b_k1 is 4"),
    ("tile_k=12", "k-pack", "tile_k is 16"),
    (f"{CK} tile_k=256", "lds-size", "tile_k is 128"),
    ("tile_k=96 pipeline=double_buffer", "lds-size", "tile_k is 64"),
    (
        "tile_m=256 instr_m=32 repeat_m=4 repeat_n=2 shuffle_repeat_m=4 shuffle_repeat_n=2",
        "lds-size",
        "shuffle_repeat_m is 2",
    ),
    (f"{CK} a_cluster=4x48x1", "copy-cluster", "a_cluster is 4x32x1"),
    (f"{CK} a_cluster=4x128x1", "copy-threads", "a_cluster is 4x64x1"),
    ("b_arrange_order=1x1x2", "copy-axes", "b_arrange_order is 1x2x0"),
    ("a_cluster=4x64", "copy-axes", "a_cluster is 4x64x1"),
    ("a_cluster=4x64x1 template=DeviceGemmXdlSplitKCShuffle", "copy-axes", "a_cluster is 1x4x64x1"),
    (f"{CK} a_load_width=16", "copy-width", "a_load_width is 8"),
    (f"{CK} a_store_width=16", "copy-width", "a_store_width is 8"),
    ("a_load_width=3", "width", "a_load_width is 2"),
    ("b_k1=6", "width", "b_k1 is 4"),
    ("out_width=32", "width", "out_width is 16"),
    ("family=conv_fwd transpose_load_width=5", "width", "transpose_load_width is 4"),
    (f"{CK} a_layout=col", "vector-axis", "a_vector_axis is 1"),
    ("family=contraction b_vector_axis=0", "vector-axis", "b_vector_axis is 2"),
    ("family=conv_bwd_data b_vector_axis=2 b_load_width=8", "vector-axis", "b_vector_axis is 1"),
    (f"{CK} shuffle_repeat_m=3", "shuffle-repeat", "shuffle_repeat_m is 2"),
    (f"{CK} out_cluster=24x8", "out-cluster", "out_cluster is 16x8"),
    (f"{CK} out_cluster=2x32x1x8", "out-cluster", "out_cluster is 32x8"),
    (f"{CK} out_cluster=64x8", "out-threads", "out_cluster is 32x8"),
    (f"{CK} out_cluster=16x16", "out-width", "out_width is 4"),
    ("prefetch_stages=3", "prefetch-stages", "prefetch_stages is 2"),
    ("pipeline=lds_prefetch scheduler=interwave", "scheduler", "scheduler is intrawave"),
    ("split_k=2 out_type=f64", "split-k", "out_type is f32"),
    ("split_k=2 a_type=s8 shuffle_type=s8", "combination", "shuffle_type is s32"),
    ("split_k=2 out_op=relu", "combination", "out_op is identity"),
    ("out_layout=col out_width=4", "combination", "out_width is 1"),
    ("persistent=true", "combination", "persistent is false"),
    ("family=grouped_gemm out_op=bias", "combination", "out_op is identity"),
    ("family=conv_fwd conv_layout=ngchw out_op=residual", "combination", "out_op is identity"),
    ("family=conv_fwd conv_layout=gnhwc merged_groups=2", "combination", "conv_layout is nhwgc"),
    ("family=conv_fwd merged_groups=2 b_load_width=2", "merged-groups", "b_load_width is 1"),
    (
        "family=conv_fwd specialization=filter3x3 a_load_width=2",
        "merged-groups",
        "a_load_width is 1",
    ),
    (
        "family=conv_fwd merged_groups=2 specialization=filter1x1_pad0 padding=none",
        "combination",
        "padding is mnk",
    ),
    ("family=conv_fwd merged_groups=0", "range", "merged_groups is 1"),
    ("family=conv_fwd spatial_dims=4", "range", "spatial_dims is 3"),
    ("family=contraction modes_k=7", "range", "modes_k is 6"),
    ("tile_n=0", "range", "tile_n is 16"),
    ("spatial_dims=2", "family", "spatial_dims is 0"),
    ("family=conv_fwd b_layout=row", "family", "b_layout is col"),
    ("family=conv_bwd_data specialization=filter3x3", "family", "specialization is default"),
    ("family=conv_fwd specialization=filter3x3 padding=mn", "combination", "padding is mnk"),
    ("b_type=s8", "types", "b_type is f16"),
    ("acc_type=f16", "types", "acc_type is f32"),
    ("lds_stages=3", "unused-column", "pipeline is warp_specialized"),
    ("direct_load=true b_type=f32", "direct-load", "b_type is f16"),
    ("direct_load=true a_load_width=4", "direct-load", "a_load_width is 2"),
    ("direct_load=true a_lds_padding=1", "direct-load", "a_lds_padding is 0"),
    ("direct_load=true b_lds_swizzle=true", "direct-load", "b_lds_swizzle is false"),
    ("direct_load=true a_layout=col", "direct-load", "direct_load is false"),
    (f"{FORWARD}ABD_Xdl_CShuffle_V3 out_op=bias", "ck-template", "out_op is identity"),
    (f"{FORWARD}D_Xdl_CShuffle_Large_Tensor out_op=bias", "ck-template", "out_op is identity"),
    (f"{TWO_STAGE} a_op=scale", "ck-template", "a_op is identity"),
    (
        "family=conv_bwd_data spatial_dims=1 template=DeviceGroupedConvBwdData",
        "ck-template",
        "spatial_dims is 2",
    ),
]


def rules(row, arch="gfx90a"):
    return {finding.rule for finding in lint([row], [arch])}


@pytest.mark.parametrize(("words", "rule", "advice"), ERRORS, ids=[case[1] for case in ERRORS])
def test_error_names_a_value_that_satisfies_the_rule(make_row, words, rule, advice):
    resolution = resolve(make_row(words), "gfx90a")
    finding = next(one for one in resolution.findings if one.rule == rule)
    assert (resolution.status, resolution.instance, finding.severity) == ("invalid", None, "error")
    assert finding.message.endswith(advice)
    column, value = advice.split(" is ")
    if column == "instr_n":
        side = value.partition("x")[0]
        assert rule not in rules(make_row(f"{words} instr_m={side} instr_n={side}"))
    else:
        assert rule not in rules(make_row(f"{words} {column}={value}"))


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("tile_m=256 tile_n=256 block_size=64", "registers"),
        ("block_size=512", "launch-bound"),
        ("family=epilogue a_load_width=4", "unused-column"),
        (f"{TWO_STAGE} conv_layout=gnhwc", "ck-template"),
        (f"{TWO_STAGE} merged_groups=256", "ck-template"),
    ],
)
def test_warnings_leave_the_row_valid(make_row, words, rule):
    resolution = resolve(make_row(words), "gfx90a")
    assert resolution.status == "valid"
    assert [(one.severity, one.rule) for one in resolution.findings] == [("warning", rule)]


@pytest.mark.parametrize(
    ("words", "arch", "reason"),
    [
        ("a_type=f64", "gfx908", "no matrix instruction for f64"),
        ("a_type=f32", "sm_90", "no matrix instruction for f32"),
        (CK, "gfx1100", "no 32x32"),
        ("instr_m=16 instr_n=64", "gfx90a", "do not use the 16x64"),
        ("instr_m=16 repeat_m=4 repeat_n=4 block_size=256", "gfx1100", "suits gfx908"),
        ("a_type=s8 tile_k=16 instr_m=16", "gfx942", "multiple of 32"),
        ("tile_k=16 a_k1=8", "gfx928", "suits gfx908"),
        ("direct_load=true", "gfx908", "straight into LDS"),
        ("direct_load=true b_load_width=8", "gfx942", "16 bytes straight into LDS"),
        ("scheduler=intrawave", "sm_90", "scheduler"),
        ("pipeline=warp_specialized tile_k=64", "gfx942", "needs sm_90"),
        ("archs=gfx942", "gfx90a", "the row is for gfx942"),
        ("a_type=ck:f8_t", "gfx942", "no counterpart of ck:f8_t"),
        (f"{CK} a_type=$ADataType", "gfx90a", "unbound $ADataType"),
        ("acc_type=f16 template=DeviceGemmWmma_CShuffle", "gfx1100", "acc_type f16"),
    ],
)
def test_unsupported_is_no_error(make_row, words, arch, reason):
    resolution = resolve(make_row(words), arch)
    assert (resolution.status, resolution.instance) == ("unsupported", None)
    assert reason in resolution.reason
    assert lint([make_row(words)]) == []


def test_other_wave_size_is_no_excuse_outside_the_rows_architectures(make_row):
    row = make_row("instr_m=16 repeat_m=4 repeat_n=4 block_size=128 archs=gfx908,gfx90a")
    assert rules(row) == {"block-size"}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("a_type=$T a_cluster=4x48x1", {"copy-cluster"}),
        ("a_type=$T tile_k=512", {"lds-size"}),
        ("a_type=$T tile_k=128", set()),
        ("a_type=$T b_type=s8", set()),
        ("tile_m=$M a_cluster=4x48x1", set()),
        ("tile_m=$M tile_n=100", {"tile-multiple"}),
        ("a_layout=$L a_vector_axis=1 a_load_width=2", set()),
        ("pipeline=$P prefetch_stages=4 out_width=16", {"out-width"}),
    ],
)
def test_lint_checks_what_does_not_depend_on_a_placeholder(make_row, words, expected):
    assert rules(make_row(f"{CK} {words}")) == expected


def test_finding_names_its_architectures_unless_it_holds_on_all(make_row):
    (finding,) = lint([make_row("tile_k=192")], ["gfx90a", "gfx1100", "sm_90"])
    assert re.match(r"on gfx90a, gfx1100: .* 98304 bytes .* 65536", finding.message)


def test_rows_are_judged_alike_alone_and_together(make_row):
    rows = [make_row(words) for words, *_ in ERRORS]
    for change in ("direct_load=true", "scheduler=intrawave", "archs=sm_90", "a_type=bf16", ""):
        rows += [make_row(f"tile_k=4 {change}"), make_row(f"tile_k=1024 {change}")]
    together = [finding for finding in lint(rows) if finding.rule != "duplicate"]
    assert together == [finding for row in rows for finding in lint([row])]


def test_duplicates_name_their_twin(cli, table):
    path = table(
        "family,a_type,tile_m,tile_n,tile_k,archs,condition\n"
        "gemm,f16,64,64,32,gfx90a\n"
        "gemm,f16,64,64,32,gfx942\n"
        "gemm,f16,64,64,32,gfx90a,defined(X)\n"
        "GEMM,half,64.0,64,32,gfx942 gfx1100\n"
    )
    status, output, _ = cli("lint", path, "--json")
    assert status == 0
    assert json.loads(output) == [
        {
            **{"file": str(path), "line": 5, "severity": "warning", "rule": "duplicate"},
            "message": "the same instance as line 3",
        }
    ]


def test_exit_status(cli, table):
    path = table("family,a_type,tile_m,tile_n,tile_k\ngemm,$T,128,128,128\n")
    assert cli("lint", path)[:2] == (0, "1 row (1 unsupported): 0 errors, 0 warnings\n")
    status, output, _ = cli("lint", path, "--set", "T=f32")
    assert (status, output.startswith(f"{path}:2: error: ")) == (1, True)
    status, _, error = cli("lint", path, "--archs", "gfx110")
    assert (status, "the nearest known one is gfx1100" in error) == (2, True)
