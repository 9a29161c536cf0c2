"""hytlass's GEMMs and convolutions, and kernels that stand behind alias templates."""

import pytest

from tilework.importer.api import import_sources
from tilework.importer.export import export_rows

PRELUDE = """
using Brain = hytlass::bfloat16_t;
using Rows = hytlass::layout::RowMajor;
using Columns = hytlass::layout::ColumnMajor;
template <int M, int N, int K> using Shape = hytlass::gemm::GemmShape<M, N, K>;
using Store = hytlass::epilogue::thread::LinearCombination<float, 2, float, float>;
"""


def kernel(name, layouts, wave_k=32, unit="OpClassTensorOp"):
    a, b, out = layouts
    return f"""hytlass::{name}<Brain, {a}, Brain, {b}, float, {out}, float,
        hytlass::arch::{unit}, hytlass::arch::Gfx928,
        Shape<128, 64, 32>, Shape<64, 16, {wave_k}>, Shape<16, 16, 16>, Store, Swizzle, 2>"""


def gemm_source(**changes):
    product = kernel("gemm::device::Gemm", ("Columns", "Rows", "Rows"), **changes)
    return f"{PRELUDE} TEST(Ours, Product) {{ using Op = {product}; }}"


def summary(row, columns):
    return " ".join(row[column] for column in columns.split())


def test_a_gemm_has_its_shapes_and_output_width(cells):
    [row] = cells(gemm_source())
    assert summary(row, "family a_type b_type out_type") == "gemm bf16 bf16 f32"
    assert summary(row, "a_layout b_layout out_layout") == "col row row"
    assert summary(row, "tile_m tile_n tile_k instr_m repeat_m repeat_n") == "128 64 32 16 4 1"
    assert summary(row, "out_width pipeline") == "2 double_buffer"


@pytest.mark.parametrize(
    ("name", "layout", "expected"),
    [
        ("DefaultConv2dFprop", "TensorNHWC", "conv_fwd 2 nhwgc"),
        ("DefaultConv2dDgrad", "TensorNHWC", "conv_bwd_data 2 nhwgc"),
        ("DefaultConv3dWgrad", "TensorNDHWC", "conv_bwd_weight 3 nhwgc"),
    ],
)
def test_a_convolution_is_one_row_with_its_wrapper(cells, name, layout, expected):
    inner = kernel(f"conv::kernel::{name}", [f"hytlass::layout::{layout}"] * 3)
    [row] = cells(f"""{PRELUDE} TEST(Ours, Layer) {{
        using Inner = typename {inner}::Kernel;
        using Op = hytlass::conv::device::ImplicitGemmConvolution<Inner>; }}""")
    assert summary(row, "family spatial_dims conv_layout") == expected


@pytest.mark.parametrize(
    ("change", "reason"), [({"wave_k": 16}, "share K"), ({"unit": "OpClassSimt"}, "OpClassSimt")]
)
def test_a_kernel_that_we_lack_is_counted_with_its_reason(imported, change, reason):
    result = imported(gemm_source(**change))
    assert result.rows == []
    assert [reason in each.reason for each in result.skipped] == [True]


def test_export_writes_the_same_tile_in_a_template_of_ck(imported, cells):
    text = export_rows(imported(gemm_source()).rows).text
    assert "Xdl_CShuffle" in text
    assert summary(cells(text)[0], "tile_m tile_n tile_k repeat_m repeat_n") == "128 64 32 4 1"


@pytest.mark.parametrize("given", [".", "list.cpp"])
def test_a_list_reaches_its_kernel_through_the_alias_of_a_header(tmp_path, gemm, given):
    open_kernel = gemm(tile="M, 128, K, 8, 8", stages="Stages")
    (tmp_path / "inner.hpp").write_text(
        f"template <int M, int K, int Stages> using Inner = {open_kernel};"
    )
    (tmp_path / "list.cpp").write_text("""#include "inner.hpp"
        template <int K, int Stages> using Outer = Inner<128, K, Stages>;
        template <int Stages> using all = std::tuple<Outer<32, Stages>, Outer<64, 2>>;""")
    result = import_sources([tmp_path / given], {})
    rows = [summary(row.cells(), "tile_m tile_k prefetch_stages") for row in result.rows]
    assert (rows, result.skipped) == (["128 32 $Stages", "128 64 2"], [])
