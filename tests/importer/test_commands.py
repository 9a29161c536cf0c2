"""`tilework import` and `tilework export` as users call them."""

import pytest

from tilework.cli.main import main
from tilework.tables.api import load_rows


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, gemm):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "src").mkdir()
    (tmp_path / "src/list.cpp").write_text(f"""template <typename ADataType>
        using list = std::tuple<{gemm(a_type="ADataType")},
        #if !defined(SMALL) || A + B
            {gemm()},
        #endif
            {gemm("DeviceGemmDl")}>;""")
    return tmp_path


def test_import_says_what_it_did(folder, capsys):
    assert main(["import", "src", "-o", "t.csv"]) == 0
    out = capsys.readouterr().out
    assert "Wrote 2 rows from 1 file to t.csv" in out
    assert "1  DeviceGemmDl: not a template that tilework covers; first at src/list.cpp:6" in out
    assert "--set: ADataType" in out
    assert [row.source for row in load_rows([folder / "t.csv"])] == [
        "src/list.cpp:2",
        "src/list.cpp:4",
    ]


def test_export_then_import_gives_the_same_table(folder):
    assert main(["import", "src", "-o", "t.csv", "--archs", "all"]) == 0
    assert main(["export", "t.csv", "-o", "9 lives.hpp"]) == 0
    assert main(["import", "9 lives.hpp", "-o", "again.csv"]) == 0
    first, second = (load_rows([folder / name]) for name in ("t.csv", "again.csv"))
    assert first[0].archs == ()
    assert [r.cells() | {"source": ""} for r in second] == [
        r.cells() | {"source": ""} for r in first
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["src", "--set", "ADataTyp=f16"], "the nearest is ADataType"),
        (["src", "--set", "ADataType=f17"], "unknown value 'f17'"),
        (["src", "--set", "ADataType"], "NAME=VALUE"),
        (["src", "--archs", "gfx90"], "gfx90"),
        (["missing"], "missing: does not exist"),
        (["src", "-o", "src/list.cpp"], "named like a C++ file"),
    ],
)
def test_bad_usage(folder, capsys, words, message):
    assert main(["import", "-o", "t.csv", *words]) == 2
    assert message in capsys.readouterr().err
    assert not (folder / "t.csv").exists()


def test_a_damaged_file_leaves_the_table_alone_unless_asked(folder, capsys, gemm):
    (folder / "src/cut.cpp").write_text(f"\nusing x = {gemm()[:200]}")
    earlier = "family,a_type,template,source\ngemm,f16,Earlier,old.cpp:1\n"
    (folder / "t.csv").write_text(earlier)
    assert main(["import", "src", "-o", "t.csv"]) == 2
    assert "src/cut.cpp:2: " in capsys.readouterr().err
    assert (folder / "t.csv").read_text() == earlier
    assert main(["import", "src", "-o", "t.csv", "--keep-going"]) == 2
    assert len(load_rows([folder / "t.csv"])) == 2
