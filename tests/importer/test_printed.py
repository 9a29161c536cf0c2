"""Instances as CK and ckProfiler print them."""

import pytest

from tilework.importer.api import import_sources

UNIVERSAL = (
    "DeviceGemmXdlUniversal<KPadding, CRR> BlkSize: 128, BlkTile: 64x128x32, WaveTile: 16x16, "
    "WaveMap: 4x4, VmemReadVec: 4x2, BlkGemmPipelineScheduler: Interwave, "
    "BlkGemmPipelineVersion: v2, BlkGemmPipelinePrefetchStages: 3"
)
SHUFFLE = (
    "DeviceGemm_Xdl_CShuffle<MNPadding, 64, 32, 64, 32, 8, 4, 32, 32, 1, 2, 8, 4, 1, 1> "
    "LoopScheduler: Default, PipelineVersion: v2"
)
FORWARD = (
    "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<64, 64, 32, 32, OddC, 32, 32, 2, 1, 1, 1, 4, 1, 1"
)


@pytest.fixture
def printed(tmp_path):
    def run(text, **bindings):
        (tmp_path / "output.log").write_text(text)
        return import_sources([tmp_path / "output.log"], bindings)

    return run


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            f"Perf: 1.5 ms, 2 TFlops, 3 GB/s, {UNIVERSAL}, KBatch 4",
            "template=DeviceGemm_Xdl_CShuffleV3 a_type=$ADataType a_layout=col b_layout=row "
            "padding=k block_size=128 tile_n=128 instr_m=16 repeat_m=4 b_load_width=2 "
            "pipeline=deep_prefetch prefetch_stages=3 scheduler=interwave split_k=",
        ),
        (
            "Best Perf for datatype = bf16 ALayout =  RowMajor BLayout =  ColumnMajor M = 8 N = 8 "
            f"K = 8 : 1 ms, 1 TFlops, 1 GB/s, {SHUFFLE}",
            "out_type=bf16 a_layout=row b_layout=col out_layout=row padding=mn tile_m=32 b_k1=4 "
            "repeat_n=2 pipeline=eager",
        ),
        (f"name: {FORWARD}>", "specialization=odd_c spatial_dims=$NDimSpatial out_width=4"),
        (f"{FORWARD}, 8>", "family=conv_fwd merged_groups=8 conv_layout=$ALayout"),
    ],
)
def test_a_type_string_gives_what_it_states(printed, line, expected):
    [row] = printed(f"found 1 instance\n{line}\n").rows
    wanted = dict(pair.split("=") for pair in expected.split())
    assert {column: row.cells().get(column, "") for column in wanted} == wanted
    assert row.line == 2


def test_what_a_type_string_omits_can_be_bound(printed):
    [row] = printed(UNIVERSAL, ADataType="f16", BDataType="f16", CDataType="f32").rows
    assert (row.unknown, row.values["out_type"]) == ((), "f32")


def test_an_instance_string_gives_the_row_of_its_cpp(printed, cells, gemm):
    copy = "Seq(4,64,1),Seq(1,0,2),Seq(1,0,2),2,8,8,true"
    [row] = printed(
        "DeviceGemm_Xdl_CShuffle<RowMajor,ColumnMajor,RowMajor,fp16,fp16,fp16,fp32,fp16,"
        "PassThrough,PassThrough,PassThrough,MNKPadding,1,256,128,128,32,8,8,32,32,2,2,"
        f"{copy},{copy},1,1,Seq(1,32,1,8),8,Default,v1>"
    ).rows
    [written] = cells(f"using x = {gemm()};")
    assert row.cells() | {"source": ""} == written | {"source": ""}


@pytest.mark.parametrize("line", [UNIVERSAL[:90], FORWARD, "DeviceSoftmax<256, 8, 32, 1, 8>"])
def test_a_line_cut_short_or_of_another_kernel_is_counted(printed, line):
    result = printed(f"{SHUFFLE}\n{line}")
    assert (len(result.rows), [each.line for each in result.skipped]) == (1, [2])
