import csv
import json
import random
import shutil
import subprocess
from itertools import combinations

import pytest

from tilework.cli.main import main
from tilework.results.folder import write_results
from tilework.results.winners import winner
from tilework.selection.keep import smallest_set
from tilework.tables.api import load_rows, row_from_cells

from .made_up import counted, instance, problem, run, timed


def timings(table, **weights):
    benchmarks = [timed(i, p, time) for i, row in table.items() for p, time in row.items()]
    names = dict.fromkeys(record.problem for record in benchmarks)
    problems = [problem(name, weight=weights.get(name, 1)) for name in names]
    return run([instance(name, "sm_90") for name in table], benchmarks, problems)


def select(results, folder, *options):
    write_results(results, folder / "results")
    return main(["select", str(folder / "results"), "-o", str(folder), *options])


@pytest.mark.parametrize("seed", range(12))
def test_the_set_is_as_small_as_brute_force_finds(seed):
    chance = random.Random(seed)
    table = {f"i{i}": {f"p{p}": chance.randint(100, 125) for p in range(8)} for i in range(9)}

    def worst_loss(rows):
        return max(
            min(table[row][p] for row in rows) / min(row[p] for row in table.values())
            for p in table["i0"]
        )

    fewest = next(
        size
        for size in range(1, 10)
        if any(worst_loss(rows) <= 1.075 for rows in combinations(table, size))
    )
    selection = smallest_set(timings(table), 7.5)
    assert len(selection.kept) == fewest and selection.proven_smallest
    assert selection.worst_loss_percent == pytest.approx(100 * (worst_loss(selection.kept) - 1))
    assert selection.worst_loss_percent <= 7.5


def test_weights_choose_between_equal_sets_and_zero_drops_a_problem():
    table = {"x": {"p": 100, "q": 104}, "y": {"p": 104, "q": 100}, "z": {"r": 50}}
    assert list(smallest_set(timings(table, p=9), 5).kept) == ["x", "z"]
    assert list(smallest_set(timings(table, q=9, r=0), 5).kept) == ["y"]
    assert list(smallest_set(timings(table), 0).kept) == ["x", "y", "z"]


def test_a_finalist_outranks_a_lucky_screening_time():
    assert winner([timed("lucky", time_us=98), timed("sure", finalist=True)]).instance == "sure"


def test_a_screened_row_is_held_against_the_winners_screening_time():
    results = timings({"all_round": {"p": 107, "q": 50}})
    results.benchmarks.append(timed("best", "p", 106, finalist=True, screening_samples_us=(100,)))
    assert list(smallest_set(results, 5).kept) == ["all_round", "best"]


def test_a_fused_row_is_no_substitute_for_a_plain_one():
    results = timings({"plain": {"p": 100}, "fused": {"q": 100}})
    results.benchmarks.append(timed("fused", "p", 90, as_stated=False))
    assert list(smallest_set(results, 5).kept) == ["fused", "plain"]


def test_a_row_that_failed_is_never_selected():
    results = timings({"wrong": {"p": 50}, "right": {"p": 100}})
    results.benchmarks.append(timed("wrong", "q", status="failed"))
    assert list(smallest_set(results, 5).kept) == ["right"]


def test_counted_winners_are_labelled_and_carry_no_time(tmp_path, capsys):
    instances = [instance(name, "gfx928") for name in "ab"]
    benchmarks = [counted("a", arch="gfx928"), counted("b", arch="gfx928", instructions=5)]
    assert select(run(instances, benchmarks), tmp_path) == 0
    (best,) = json.loads((tmp_path / "best.json").read_text())["best"]
    assert (best["instance"], best["basis"], best["stand_in"]) == ("b", "counted", True)
    assert best["time_us"] is None
    assert "gfx928 stand-in on the emulator: ranked by instruction count" in capsys.readouterr().out


def test_the_kept_rows_are_a_table_of_the_same_instances(tmp_path):
    cells = {"family": "gemm", "a_type": "f16", "b_type": "f16", "out_type": "f16"}
    cells |= {"a_layout": "row", "b_layout": "col", "tile_m": "64", "tile_n": "64", "tile_k": "32"}
    name = row_from_cells(cells).name
    stated = " ".join(f"{column}={value}" for column, value in cells.items())
    results = timings({name: {"p": 100}, "loser": {"p": 200}})
    results.instances[0].stated = stated
    assert select(results, tmp_path, "--within", "10%") == 0
    (row,) = load_rows([tmp_path / "keep.csv"])
    assert row.name == name and row.is_for("sm_90") and not row.is_for("gfx90a")


def test_users_text_stays_text_in_every_export(tmp_path):
    name = '=cmd|"a"\\ ??/ */\né1'
    assert select(timings({"x": {name: 12.5}}), tmp_path) == 0
    with (tmp_path / "best.csv").open(newline="") as stream:
        assert next(csv.DictReader(stream))["problem"] == f"'{name}"

    compiler = shutil.which("clang++") or shutil.which("g++") or pytest.skip("no C++ compiler")
    codes = ", ".join(f"char({byte})" for byte in name.encode())
    (tmp_path / "use.cpp").write_text(
        f'#include "best.hpp"\nconstexpr char kName[] = {{{codes}, 0}};\n'
        'static_assert(tilework::find_best_instance("sm_90", kName)->instance == "x");\n'
        'static_assert(tilework::find_best_instance("sm_90", kName)->time_us == 12.5);\n'
        'static_assert(tilework::find_best_instance("gfx90a", kName) == nullptr);\n'
    )
    command = [compiler, "-std=c++17", "-Wall", "-Werror", "-fsyntax-only", tmp_path / "use.cpp"]
    subprocess.run(command, check=True)


def test_nothing_to_select_from_is_an_error(tmp_path, capsys):
    assert select(run([instance()]), tmp_path) == 2
    assert "benchmarks.csv: holds no timed or counted result" in capsys.readouterr().err


def test_a_problem_that_nothing_serves_is_named(tmp_path, capsys):
    results = timings({"only": {"served": 100}})
    results.problems.append(problem("orphan"))
    assert select(results, tmp_path) == 0
    printed = capsys.readouterr().out
    assert (printed.count("has a result for"), "has a result for orphan" in printed) == (1, True)
