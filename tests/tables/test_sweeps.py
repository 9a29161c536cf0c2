import json

import pytest

from tilework.support.errors import InputError
from tilework.tables import rows
from tilework.tables.api import lint_report, load_rows

HEADER = "family,a_type,tile_m,tile_n,tile_k,preset\n"


def test_sweep_is_the_product_and_names_match_plain_rows(table, make_row):
    swept = load_rows([table(HEADER + "gemm,f16|bf16,64 | 128|128.0,128,32\n")])
    assert [(row.values["a_type"], row.values["tile_m"]) for row in swept] == [
        *(("f16", 64), ("f16", 128), ("bf16", 64), ("bf16", 128))
    ]
    assert all(row.swept and row.line == 2 for row in swept)
    assert swept[1].name == make_row().name


def test_presets_can_be_swept(table):
    swept = load_rows([table(HEADER + "gemm,f16,,,,xdl_32x32_4x2_k4|xdl_32x32_2x2_k8\n")])
    assert [(row.values["repeat_m"], row.values["a_k1"]) for row in swept] == [(4, 4), (2, 8)]


def test_invalid_combinations_are_pruned_and_counted_by_rule(table, cli):
    path = table(HEADER + "gemm,f16,100|128,128,32|64|256\n")
    report = lint_report(load_rows([path]), ["gfx90a"])
    assert report.findings == []
    assert (report.rows, report.pruned) == ({"valid": 2}, {"tile-multiple": 3, "lds-size": 1})
    status, output, _ = cli("lint", path, "--archs=gfx90a")
    assert (status, "3 by tile-multiple, 1 by lds-size" in output) == (0, True)
    assert len(json.loads(cli("describe", path, "--archs=gfx90a", "--json")[1])) == 2


def test_sweep_with_nothing_left_is_an_error(table):
    (finding,) = lint_report(load_rows([table(HEADER + "gemm,f16,100|200,128,32\n")])).findings
    assert (finding.severity, finding.rule, finding.line) == ("error", "empty-sweep", 2)


def test_overlapping_sweeps_give_one_warning(table):
    path = table(HEADER + "gemm,f16,32|64,64,32\ngemm,f16,32|64|128,64,32\n")
    (finding,) = lint_report(load_rows([path])).findings
    assert finding.message == "in 2 of 3 combinations: the same instance as line 2"


def test_too_many_combinations_are_refused_before_any_is_made(table, monkeypatch):
    monkeypatch.delattr(rows.Line, "rows")
    hundred = "|".join(str(16 * step) for step in range(1, 101))
    path = table(f"{HEADER}gemm,f16,64,64,32\ngemm,f16,{hundred},{hundred},{hundred}\n")
    with pytest.raises(InputError, match=r"csv:3: .* 1,000,001 in all; the limit is 1,000,000"):
        load_rows([path])
