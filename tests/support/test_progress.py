import pytest

from tilework.cli.main import main
from tilework.support import progress


@pytest.fixture
def table(tmp_path):
    lines = ["family,a_type,tile_m,tile_n,tile_k", "gemm,f16,64|128,64,32", "gemm,f32,64,64,16\n"]
    (tmp_path / "rows.csv").write_text("\n".join(lines))
    return str(tmp_path / "rows.csv")


def test_a_slow_lint_says_how_far_it_is_also_within_a_sweep(table, monkeypatch, capsys):
    monkeypatch.setattr(progress, "INTERVAL_S", 0)
    assert main(["lint", table]) == 0
    assert capsys.readouterr().err.splitlines() == [
        *("1 lines read", "2 lines read"),
        *("1 of 3 rows checked", "2 of 3 rows checked", "3 of 3 rows checked"),
    ]


def test_a_quick_one_says_nothing(table, monkeypatch, capsys):
    monkeypatch.setattr(progress, "INTERVAL_S", 3600)
    assert main(["lint", table]) == 0
    assert capsys.readouterr().err == ""
