"""Source files of a release of Composable Kernel, read with no compiler."""

import re
from functools import reduce

import pytest

from tilework.importer.api import import_rows, import_sources
from tilework.importer.export import export_rows
from tilework.model.architectures import ARCHITECTURES
from tilework.tables.api import describe, lint, resolve

TRAITS_TEST = "experimental/builder/test/conv/test_conv_traits.cpp"
CONTRACTIONS = (
    "library/include/ck/library/tensor_operation_instance/gpu/contraction/"
    "device_contraction_instance.hpp"
)
# Rows, rows with errors, duplicates.
COUNTS = {
    CONTRACTIONS: (113, 0, 0),
    "test/ck_tile/grouped_gemm/test_grouped_gemm.cpp": (10, 0, 2),
    "include/ck/wrapper/traits/blockwise_gemm_xdl_traits.hpp": (9, 0, 0),
}
EXPECTATION = re.compile(r"EXPECT_EQ\(\s*Traits::([\w.]+),[\s\w:]*?(\w+)\);")


@pytest.mark.parametrize("name", COUNTS)
def test_counts(ck_checkout, name):
    imported = import_sources([ck_checkout / name])
    assert (imported.skipped, imported.errors) == ([], [])
    findings = lint(imported.rows, list(ARCHITECTURES))
    with_errors = {finding.line for finding in findings if finding.severity == "error"}
    duplicates = [finding for finding in findings if finding.rule == "duplicate"]
    assert (len(imported.rows), len(with_errors), len(duplicates)) == COUNTS[name]


def test_export_gives_the_same_table(ck_checkout, tmp_path):
    rows = import_rows([ck_checkout / name for name in COUNTS])
    (tmp_path / "all.hpp").write_text(export_rows(rows).text)
    again = import_rows([tmp_path / "all.hpp"])
    assert len(rows) == sum(count for count, _, _ in COUNTS.values())
    assert [r.cells() | {"source": ""} for r in again] == [r.cells() | {"source": ""} for r in rows]


@pytest.mark.parametrize(("data_type", "taken"), [("f32", slice(0, 4)), ("f64", slice(-4, None))])
def test_bound_contractions_are_valid(ck_checkout, data_type, taken):
    types = ("A", "B", "Acc", "CShuffle", "Ds", "E", "Compute")
    bindings = {f"{name}DataType": data_type for name in types}
    bindings |= {f"NumDim{axis}": "2" for axis in "MNK"}
    bindings |= {"AElementwiseOp": "identity", "BElementwiseOp": "PassThrough"}
    bindings["CDEElementwiseOp"] = "Bilinear"
    rows = import_rows([ck_checkout / CONTRACTIONS], bindings)[taken]
    assert [resolve(row, "gfx90a").status for row in rows] == ["valid"] * 4
    # The one type that was bound stands for CK's tuple of them.
    assert not any("DsDataType" in row.ck_extra for row in rows)
    assert "Tuple<" in export_rows(rows).text


def test_describe_agrees_with_the_expectations_of_the_traits_test(ck_checkout):
    path = ck_checkout / TRAITS_TEST
    imported = import_sources([path])
    # The file's first instance passes an enumerator of the wrong type, which C++ refuses too.
    assert ["not a BlockGemmPipelineVersion" in each.reason for each in imported.skipped] == [True]
    tests = path.read_text().split("TEST_F(")[2:]
    for row, test in zip(imported.rows, tests, strict=True):
        traits, expectations = describe(row).traits, EXPECTATION.findall(test)
        assert len(expectations) == test.count("EXPECT_") > 0
        for field, word in expectations:
            value = reduce(getattr, field.split("."), traits)
            text = "_".join(value) if field == "layout" else str(value)
            assert text == word.lower(), (row.template, field)
