from pathlib import Path

import pytest

from tilework.support.errors import InputError
from tilework.support.text import decode
from tilework.support.yaml_input import line_of, read_yaml
from tilework.tables.api import load_rows

TABLE = "family,a_type,tile_m,tile_n,tile_k,note\ngemm,f16,128,128,32,{}\n"


@pytest.mark.parametrize(
    ("encoding", "note"),
    [
        ("gbk", "测试"),
        ("gbk", "用于大模型推理的矩阵乘法"),
        ("shift_jis", "高速"),
        ("shift_jis", "小さい行列用の設定"),
        ("cp1252", "für kleine Matrizen"),
        ("utf-8", "é"),
        ("utf-8-sig", "5 µs"),
        ("utf-16", "默认"),
        ("utf-16-be", "plain"),
        ("utf-32", "plain"),
    ],
)
def test_a_note_reads_rightly(tmp_path, encoding, note):
    (tmp_path / "t.csv").write_bytes(TABLE.format(note).encode(encoding))
    (row,) = load_rows([tmp_path / "t.csv"])
    assert row.cells()["note"] == note


@pytest.mark.parametrize(
    "text", ["", "a\n" * 200_000 + "é", "\x1b[31mé\x1b[0m", "\x1b[1ma"], ids=len
)
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode(), Path("t")) == text


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="t: this is not a text file"):
        decode(bytes(range(256)) + bytes(99), Path("t"))


@pytest.mark.parametrize(
    ("text", "line"),
    [("table: a\ntable: b\n", 2), ("a:\n  - {table: 1,\n     'table': 2}\n", 3)],
)
def test_a_repeated_yaml_key_is_an_error(tmp_path, text, line):
    (tmp_path / "s.yaml").write_text(text)
    with pytest.raises(InputError, match=rf"s.yaml:{line}: .*`table` is given twice"):
        read_yaml(tmp_path / "s.yaml")


def test_a_merged_yaml_key_may_be_overridden(tmp_path):
    (tmp_path / "s.yaml").write_text("a: &a {x: 1}\nb:\n  <<: *a\n  x: 2\n")
    assert read_yaml(tmp_path / "s.yaml")["b"] == {"x": 2}
    assert line_of(tmp_path / "s.yaml", ["b", "x"]) == 4


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("a: 0123", "0123"),
        ("a: 1:30", "1:30"),
        ("a: 0", 0),
        ("a:\u00a0load\u00a0rocm", "load rocm"),
    ],
)
def test_a_yaml_value_is_what_was_typed(tmp_path, line, value):
    (tmp_path / "s.yaml").write_text(line, encoding="utf-8")
    assert read_yaml(tmp_path / "s.yaml") == {"a": value}
