"""Five source files of Composable Kernel and hytlass, where they lie beside the checkout."""

import re
from functools import reduce

import pytest

from tilework.importer.api import import_rows, import_sources
from tilework.importer.export import export_rows
from tilework.model.architectures import ARCHITECTURES
from tilework.tables.api import describe, lint, resolve

# Rows, rows with errors, duplicates.
COUNTS = {
    "conv_traits_test.cpp": (15, 15, 0),
    "contraction_instances.hpp": (8, 0, 0),
    "epilogue_gfx928_test.cu": (28, 0, 1),
    "grouped_gemm_test.cpp": (20, 0, 4),
    "xdl_traits.hpp": (9, 0, 0),
}
EXPECTATION = re.compile(
    r"EXPECT_(EQ|THAT|TRUE|FALSE)\(\s*traits\.([\w.]+?)(?:\.value\(\))?(?:,(.*?))?\);", re.S
)


@pytest.mark.parametrize("name", COUNTS)
def test_counts(upstream, name):
    imported = import_sources([upstream / name])
    assert (imported.skipped, imported.errors) == ([], [])
    findings = lint(imported.rows, list(ARCHITECTURES))
    with_errors = {finding.line for finding in findings if finding.severity == "error"}
    duplicates = [finding for finding in findings if finding.rule == "duplicate"]
    assert (len(imported.rows), len(with_errors), len(duplicates)) == COUNTS[name]


def test_export_gives_the_same_table(upstream, tmp_path):
    rows = import_rows([upstream])
    (tmp_path / "all.hpp").write_text(export_rows(rows).text)
    again = import_rows([tmp_path / "all.hpp"])
    assert len(rows) == 80
    assert [r.cells() | {"source": ""} for r in again] == [r.cells() | {"source": ""} for r in rows]


@pytest.mark.parametrize(("data_type", "taken"), [("f32", slice(0, 4)), ("f64", slice(4, 8))])
def test_bound_contractions_are_valid(upstream, data_type, taken):
    types = ("A", "B", "Acc", "CShuffle", "Ds", "E", "Compute")
    bindings = {f"{name}DataType": data_type for name in types}
    bindings |= {f"NumDim{axis}": "2" for axis in "MNK"}
    bindings |= {"AElementOp": "identity", "BElementOp": "PassThrough", "CDEElementOp": "Bilinear"}
    rows = import_rows([upstream / "contraction_instances.hpp"], bindings)[taken]
    assert [resolve(row, "gfx90a").status for row in rows] == ["valid"] * 4


def expected_value(macro, text):
    if macro in ("TRUE", "FALSE"):
        return macro == "TRUE"
    if macro == "THAT":
        return tuple(expected_value("EQ", each) for each in text.partition("(")[2].split(","))
    word = re.findall(r"\w+", text)[-1]
    return int(word) if word.isdigit() else word.lower()


def test_describe_agrees_with_every_expectation_of_the_traits_test(upstream):
    path = upstream / "conv_traits_test.cpp"
    tests = path.read_text().split("TEST_F(")[1:]
    checked = 0
    for row, test in zip(import_rows([path]), tests, strict=True):
        traits = describe(row).traits
        for macro, field, text in EXPECTATION.findall(test):
            value = reduce(getattr, field.split("."), traits)
            assert value == expected_value(macro, text), (row.template, field)
            checked += 1
    assert checked == path.read_text().count("EXPECT_")
