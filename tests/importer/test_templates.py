"""What the arguments of each covered template become."""

import pytest

from tilework.importer.api import import_rows
from tilework.importer.signatures import templates
from tilework.tables.api import lint, resolve


@pytest.fixture(scope="module")
def rows(every_template):
    return {row.template: row for row in import_rows([every_template], {"DataType": "f16"})}


def test_the_sample_has_a_row_of_every_template(rows):
    assert set(rows) == {*templates(), "DefaultEpilogueTensorOp"}


def test_sound_rows_are_valid_where_their_template_runs(rows):
    assert lint(list(rows.values()), ["gfx908", "gfx90a", "gfx942", "gfx1100"]) == []
    for row in rows.values():
        for arch in row.archs or ["gfx90a", "gfx928"]:
            assert resolve(row, arch).status == "valid", (row.template, arch)


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("DeviceGemm_Xdl_CShuffle", "pipeline=minimal prefetch_stages=2 scheduler=interwave"),
        ("DeviceGemm_Xdl_CShuffleV3", "a_type=bf16 pipeline=lds_prefetch prefetch_stages=2"),
        ("DeviceGemmMultipleD_Xdl_CShuffle", "a_layout=col out_op=bilinear pipeline=eager"),
        ("DeviceGemmXdlSplitKCShuffle", "tile_k=32 a_cluster=1x4x16x1 a_vector_axis=3"),
        ("DeviceGemmWmma_CShuffle", "a_type=s8 tile_k=32 b_k1=8 archs=gfx1100"),
        ("DeviceGemm_Wmma_CShuffleV3", "pipeline=lds_prefetch padding=mnk instr_m=16 repeat_n=4"),
        ("DeviceGroupedConvFwd_Mmac_CShuffle", "archs=gfx928 out_cluster=16x4 prefetch_stages=2"),
        ("DeviceGroupedConvFwd_mmac_v2_cshuffle", "tile_k=32 a_cluster=4x16x1 b_cluster=4x8x2"),
        ("DeviceGroupedConvBwdData_Mmac", "family=conv_bwd_data tile_k=32 conv_layout=nhwgc"),
        ("DeviceGroupedGemmMultipleDXdlCShuffleTileLoop", "persistent=true out_width=4"),
        ("DeviceContractionMultipleD_Xdl_CShuffle", "a_type=f32 compute_type=f16 b_layout=row"),
        ("DeviceBatchedContractionMultipleD_Xdl_CShuffle", "modes_n=3 modes_k=1 out_op=residual"),
        ("DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle", "a_type=f16 a_op=scale_add"),
        ("DeviceGroupedConvFwdMultipleD_Xdl_CShuffle", "conv_layout=gnhwc out_op=bias_relu"),
        ("DeviceGroupedConvFwdMultipleD_Wmma_CShuffle", "specialization=filter1x1_pad0"),
        ("DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor", "large_tensor=true"),
        ("DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1", "out_type=f32 conv_layout=nhwgc"),
        ("DeviceGroupedConvBwdDataMultipleD_Wmma_CShuffleV3", "padding=mk"),
        ("DeviceGroupedConvBwdWeight_Xdl_CShuffle", "a_type=bf16 out_type=f32 tile_k=32"),
        ("DeviceGroupedConvBwdWeightMultipleD_Xdl_CShuffle", "out_op=bilinear d_type=f16"),
        # 32 KiB in flight, over four workgroups with slabs of 8 KiB, needs only the least stages.
        ("DeviceGroupedConvBwdWeight_Xdl_CShuffleV3", "pipeline=deep_prefetch prefetch_stages=2"),
        (
            "DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle",
            "two_stage=true merged_groups=4 transpose_load_width=2 transpose_store_width=4",
        ),
        ("BlockwisGemmXdlTraits", "a_type=f16 instr_m=16 repeat_m=2 repeat_n=1 b_k1=8"),
        ("TestCkTileGroupedGemm", "a_layout=col b_layout=row a_type=bf16 persistent=true"),
        ("DefaultEpilogueTensorOp", "tile_n=64 repeat_m=1 repeat_n=2 out_width=4 out_type=f16"),
    ],
)
def test_cells(rows, template, expected):
    wanted = dict(word.split("=") for word in expected.split())
    assert {column: rows[template].cells().get(column) for column in wanted} == wanted


def test_every_argument_of_a_gemm_lands_in_its_column(cells, gemm):
    row = gemm(
        block=128,
        tile="64, 96, 48, 4, 2",
        waves="32, 16, 1, 3",
        a_copy="S<2, 8, 1>, S<1, 0, 2>, S<2, 0, 1>, 2, 4, 1, 3",
        b_copy="S<3, 6, 2>, S<0, 2, 1>, S<0, 1, 2>, 1, 8, 2, false",
        shuffle="5, 7, S<1, 9, 1, 11>",
        width=13,
    )
    (found,) = cells(f"using x = {row};")
    del found["source"]
    expected = """family=gemm a_type=f16 b_type=f16 out_type=f16 acc_type=f32 shuffle_type=f16
        a_layout=row b_layout=col out_layout=row a_op=identity b_op=identity out_op=identity
        padding=mnk pipeline=minimal prefetch_stages=1 scheduler=default block_size=128
        tile_m=64 tile_n=96 tile_k=48 a_k1=4 b_k1=2 instr_m=32 instr_n=16 repeat_m=1 repeat_n=3
        a_cluster=2x8x1 a_arrange_order=1x0x2 a_access_order=2x0x1 a_vector_axis=2 a_load_width=4
        a_store_width=1 a_lds_padding=3 b_cluster=3x6x2 b_arrange_order=0x2x1 b_access_order=0x1x2
        b_vector_axis=1 b_load_width=8 b_store_width=2 b_lds_padding=0 shuffle_repeat_m=5
        shuffle_repeat_n=7 out_cluster=9x11 out_width=13 archs=gfx908+gfx90a+gfx942
        template=DeviceGemm_Xdl_CShuffle"""
    assert found == dict(word.replace("+", " ").split("=") for word in expected.split())


def test_deep_prefetch_takes_its_stages_from_the_tile(cells, gemm):
    tail = "BlockGemmPipelineScheduler::Intrawave, BlockGemmPipelineVersion::v2"
    row = gemm("DeviceGemm_Xdl_CShuffleV3", stages="", tile="32, 32, 64, 8, 8", tail=tail)
    assert cells(f"using x = {row};")[0]["prefetch_stages"] == "4"


def test_an_older_parameter_order_is_told_by_the_arguments(cells, gemm):
    wmma = {"template": "DeviceGemmWmma_CShuffle", "waves": "16, 16, 4, 2"}
    new = gemm(**wmma, stages=2, tile="128, 128, 32, 8")
    old = gemm(**wmma, stages="", tile="128, 128, 4, 8", tail=2)
    first, second = cells(f"using x = std::tuple<{new}, {old}>;")
    assert first == second
    assert (first["tile_k"], first["prefetch_stages"]) == ("32", "2")


@pytest.mark.parametrize(
    ("changes", "column", "cell"),
    [
        ({"a_type": "ck::f8_t"}, "a_type", "ck:f8_t"),
        ({"ops": "PassThrough, PassThrough, element_wise::TanH"}, "out_op", "ck:TanH"),
        ({"ops": "PassThrough, PassThrough, Mine"}, "out_op", "ck:Mine"),
        ({"ops": "ScaleAdd, PassThrough, PassThrough"}, "a_op", "ck:ScaleAdd"),
    ],
)
def test_what_we_lack_keeps_its_name_and_is_unsupported(imported, gemm, changes, column, cell):
    (row,) = imported(f"struct Mine {{}};\nusing x = {gemm(**changes)};").rows
    assert row.cells()[column] == cell
    assert resolve(row, "gfx90a").status == "unsupported"
    assert lint([row], ["gfx90a"]) == []


def test_a_wrong_block_size_is_an_error_and_not_another_wave_size(imported, gemm):
    rows = imported(f"using x = {gemm(block=128)};").rows
    assert "block-size" in {finding.rule for finding in lint(rows, ["gfx90a", "gfx1100"])}
