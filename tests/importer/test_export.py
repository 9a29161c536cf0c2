"""Export, and import of what it wrote."""

import pytest

from tilework.importer.api import import_rows
from tilework.importer.entries import UNSWIZZLED
from tilework.importer.export import export_rows
from tilework.support.errors import InputError
from tilework.tables.api import resolve, row_from_cells

GEMM = {"family": "gemm", "a_type": "f16", "tile_m": "128", "tile_n": "128", "tile_k": "32"}


@pytest.fixture
def through_cpp(tmp_path):
    def run(rows, **options):
        exported = export_rows(rows, **options)
        assert exported.skipped == []
        (tmp_path / "exported.hpp").write_text(exported.text)
        return exported.text, import_rows([tmp_path / "exported.hpp"])

    return run


def table(rows):
    return [row.cells() | {"source": ""} for row in rows]


def test_every_template_comes_back_with_no_help_from_comments(through_cpp, every_template):
    rows = import_rows([every_template])
    text, again = through_cpp(rows)
    assert table(again) == table(rows)
    assert "// tilework:" not in text


def test_placeholders_conditions_and_foreign_names_come_back(through_cpp, imported, gemm):
    conv = gemm(
        "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle",
        layouts="Rank, In, Wei, Ds, Out",
        types="F16, F32, F16, DsTypes, F16",
        ops="PassThrough, PassThrough, Op, Spec",
    )
    foreign = gemm(
        "DeviceGemmMultipleD_Xdl_CShuffle",
        layouts="Row, Col, Row_Row_Tuple, Row",
        a_type="F8",
        types="F16, F32, F16, ck::Tuple<F32, F16>, F16",
        ops="PassThrough, PassThrough, element_wise::Add_Mul_Clamp<Relu>",
    )
    split = gemm(
        "DeviceGemmXdlSplitKCShuffle",
        layouts="",
        types="F16, F16, F32, Row, Col, Row",
        stages="",
        tile="128, 128, K0, 8",
        shuffle="1, 1, S<1, Rows, 1, 8>",
    )
    rows = imported(f"""using list = std::tuple<
#if A && !defined(B)
        {conv},
#else
        {foreign},
#endif
        {split}, {gemm(stages=2, tail="LoopScheduler::Interwave, PipelineVersion::v2")}>;""").rows
    text, again = through_cpp(rows)
    assert len(rows) == 4
    assert table(again) == table(rows)
    assert "// tilework:" not in text
    assert "Tuple<F32, F16>" in text
    assert "element_wise::Add_Mul_Clamp<element_wise::Relu>" in text
    assert "LoopScheduler::Interwave, ck::PipelineVersion::v2" in text


@pytest.mark.parametrize(
    ("changes", "arch", "template"),
    [
        ({}, "gfx90a", "DeviceGemm_Xdl_CShuffle"),
        (
            {"pipeline": "lds_prefetch", "scheduler": "intrawave"},
            "gfx90a",
            "DeviceGemm_Xdl_CShuffleV3",
        ),
        ({"out_op": "bias_relu"}, "gfx90a", "DeviceGemmMultipleD_Xdl_CShuffle"),
        ({"split_k": "4", "tier": "quick", "note": "a\\"}, "gfx942", "DeviceGemm_Xdl_CShuffle"),
        ({}, "gfx1100", "DeviceGemmWmma_CShuffle"),
        ({"family": "contraction"}, "gfx90a", "DeviceContractionMultipleD_Xdl_CShuffle"),
        ({"family": "grouped_gemm"}, "gfx90a", "DeviceGroupedGemm_Xdl"),
        ({"family": "conv_fwd"}, "gfx1100", "DeviceGroupedConvFwdMultipleD_Wmma_CShuffle"),
        (
            {"family": "conv_bwd_data"},
            "gfx90a",
            "DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1",
        ),
        ({"family": "conv_bwd_weight"}, "gfx90a", "DeviceGroupedConvBwdWeight_Xdl_CShuffleV3"),
        ({"family": "epilogue"}, "gfx928", "DefaultEpilogueTensorOp"),
    ],
)
def test_a_row_of_our_own_comes_back_as_the_same_kernel(through_cpp, changes, arch, template):
    row = row_from_cells(GEMM | changes)
    _, (again,) = through_cpp([row], arch=arch)
    assert again.template == template
    assert row.cells().items() <= again.cells().items()
    padded = row if row.family == "epilogue" else row_from_cells(UNSWIZZLED | row.cells())
    before, after = (resolve(each, arch).instance.parameters() for each in (padded, again))
    before |= {f"{x}_lds_padding": min(before[f"{x}_lds_padding"], 1) for x in "ab"}
    assert after | {"name": ""} == before | {"name": ""}


def test_an_edited_cell_wins_over_a_kept_argument(through_cpp, imported, gemm):
    text = gemm(stages=2, tail="LoopScheduler::Default, PipelineVersion::v2")
    (row,) = imported(f"using x = {text};").rows
    assert row.ck_extra == "NumPrefetch=2"
    text, _ = through_cpp([row_from_cells(row.cells() | {"pipeline": "minimal"})])
    assert "MNKPadding, 1, 256" in text


@pytest.mark.parametrize(
    "changes", [{"archs": "sm_90"}, {"family": "conv_bwd_data", "spatial_dims": "1"}]
)
def test_a_row_that_ck_cannot_hold_is_named(changes):
    exported = export_rows([row_from_cells(GEMM | changes, "mine.csv", 7)])
    assert (exported.written, exported.skipped[0].line) == (0, 7)


@pytest.mark.parametrize(
    "cell",
    [
        {"condition": "1\n#include <fstream>"},
        {"condition": "A /* "},
        {"ck_extra": "PermuteA=0>; int main() {"},
        {"ck_extra": "PermuteA=0> {}; struct b : c<1"},
        {"ck_extra": "PermuteA=system(1)"},
    ],
)
def test_cell_text_never_becomes_code(cell):
    with pytest.raises(InputError, match=r"mine\.csv:7: (condition|ck_extra)"):
        export_rows([row_from_cells(GEMM | cell, "mine.csv", 7)])
