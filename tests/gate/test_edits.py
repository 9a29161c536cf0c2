"""No edit, renaming or deletion hides a slowdown, and none that costs nothing fails."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tilework.gate.judge import judge, judge_against
from tilework.gate.settings import Settings, Waiver
from tilework.results.folder import write_results

from ..results.made_up import TABLE, counted, idle, instance, problem, run, timed
from .findings import changes, emulated, on_card

SIZES = "m=256 n=256 k=256"
FOLDER = {"tables": ["tables"], "problems": ["problems"]}


def blocking(now, before, *waivers):
    agreed = [Waiver(reason="agreed", expires=date.max, **waiver) for waiver in waivers]
    gate = judge(now, before, Settings(waivers=agreed))
    return {(found.verdict, found.instance, found.problem) for found in gate.blocking}


@pytest.mark.parametrize(
    ("counters", "verdict"),
    [
        ({"instructions": 157_000}, "slower"),
        ({"instructions": 101_000}, None),
        ({"instructions": 90_000, "lds_write_bytes": 400_000}, "faster"),
        ({"lds_bank_conflicts": 4096}, "slower"),
        ({"lds_write_bytes": 400_000, "global_read_bytes": 250_000}, None),
    ],
)
def test_an_edited_row_is_held_to_the_best_count_of_its_problem(counters, verdict):
    found = changes(emulated(counted("edited", **counters)), emulated(counted("a")))
    best = {finding for finding in found if finding[1] == "best_count"}
    assert best == ({(verdict, "best_count", "edited", "p")} if verdict else set())


def test_only_the_loss_of_the_best_row_counts():
    lean, heavy = counted("lean"), counted("heavy", instructions=150_000)
    assert blocking(emulated(lean), emulated(lean, heavy)) == set()
    assert blocking(emulated(heavy), emulated(lean, heavy)) == {("slower", "heavy", "p")}
    assert blocking(emulated(heavy, filters={"names": "heavy"}), emulated(lean, heavy)) == set()
    only_gemm = emulated(heavy, filters={"families": "gemm"})
    assert blocking(only_gemm, emulated(lean, heavy)) == {("slower", "heavy", "p")}


def test_the_best_row_may_be_another_compilers():
    ours = counted("ours", instructions=150_000)
    before = emulated(ours, counted("theirs", compiler="hipcc"))
    assert blocking(emulated(ours), before) == {("slower", "ours", "p")}


@pytest.mark.parametrize("name", ["a", "edited"])
@pytest.mark.parametrize(("instructions", "passes"), [(100_000, True), (157_000, False)])
def test_a_problem_is_known_by_its_sizes(name, instructions, passes):
    before = emulated(counted("a", "p"), problems=[problem("p", SIZES)])
    renamed = problem("q", "k=256 m=256 n=256", file="other.csv")
    gate = judge(
        emulated(counted(name, "q", instructions=instructions), problems=[renamed]), before
    )
    assert [found.verdict for found in gate.blocking] == ([] if passes else ["slower"])


def test_problems_that_swap_names_are_not_mixed_up():
    small, large = timed(problem="p", time_us=30), timed(problem="q", time_us=900)
    now = on_card(replace(small, problem="q"), replace(large, problem="p"))
    now.problems = [problem("q", problem("p").text), problem("p", problem("q").text)]
    assert changes(now, on_card(small, large)) == set()


@pytest.mark.parametrize(
    "problems",
    [[], [problem("other", file="problems/b.csv")], [problem("q", "m=1 n=1 k=1", file="new.csv")]],
    ids=["file deleted", "line deleted", "sizes edited"],
)
def test_a_vanished_problem_needs_a_waiver(problems):
    kept = problem("p", file="problems/a.csv")
    before = emulated(
        counted(), counted(problem="q"), problems=[kept, problem("q", file="problems/b.csv")]
    )
    now = emulated(counted(), problems=[kept, *problems], sources=FOLDER)
    assert blocking(now, before) == {("missing", "", "q")}
    assert blocking(now, before, {"problem": "q", "check": "result"}) == set()
    fewer = emulated(counted(), problems=[kept], sources={"problems": [kept.file]})
    assert blocking(fewer, before) == set()


@pytest.mark.parametrize("table", ["tables/b.csv", "tables/b.xlsx[Sheet 2]", "tables/deep/b.cpp"])
def test_a_vanished_table_needs_a_waiver(table):
    kept, gone = instance("a", table="tables/a.csv"), instance("b", table=table)
    before = run([kept, gone], [counted("a"), counted("b", "q")])

    def now(*sources):
        scope = {"tables": [kept.table], "sources": {"tables": list(sources)}}
        return run([kept], [counted("a")], before.problems, **scope)

    assert blocking(now("tables"), before) == {("missing", "b", ""), ("missing", "", "q")}
    assert blocking(now("tables"), before, {"table": "tables/*b.*", "check": "result"}) == set()
    assert blocking(now("tables/a.csv"), before) == set()


def test_a_table_in_a_subfolder_or_of_a_suite_was_not_asked_for():
    others = [instance("b", table="tables/more/b.csv")]
    others.append(instance("c", table="tables/rows.csv", backend="suite"))
    assert blocking(run([instance()], sources=FOLDER), run([instance(), *others])) == set()


@pytest.mark.parametrize("source", ["tables", "tables/new.csv"])
@pytest.mark.parametrize(("instructions", "passes"), [(100_000, True), (157_000, False)])
def test_a_renamed_table_hides_no_edit(tmp_path, monkeypatch, source, instructions, passes):
    monkeypatch.chdir(tmp_path)
    Path("tables").mkdir()
    Path("tables/new.csv").touch()
    write_results(run([instance("a", table="tables/old.csv")], [counted("a")]), Path("before"))
    now = run(
        [instance("edited", table="tables/new.csv")],
        [counted("edited", instructions=instructions)],
        tables=["tables/new.csv"],
        sources={"tables": [source]},
    )
    gate = judge_against(now, Path("before"), Settings())
    assert [found.check for found in gate.blocking] == ([] if passes else ["best_count"])


def test_a_vanished_architecture_needs_a_waiver():
    before = run([instance(), instance(arch="gfx942")], [counted(), counted(arch="gfx942")])
    now = emulated(counted(), archs=["gfx90a", "gfx942"])
    assert {found.message for found in judge(now, before).blocking} == {
        "gfx942 vanished: no row is left for it",
        "every row that served this problem was removed",
    }
    assert blocking(now, before, {"arch": "gfx942", "check": "result"}) == set()
    assert blocking(emulated(counted()), before) == set()


SINCE = {"filters": {"changed_since": "main"}, "archs": ["gfx90a"], "sources": FOLDER}
WHOLE = run(
    [instance("a"), instance("b"), instance("c", table="tables/c.csv")],
    [counted("a"), counted("b", instructions=150_000), counted("c", "q")],
)


def since(instances, benchmarks=(), **scope):
    return run(instances, benchmarks, WHOLE.problems, **SINCE | scope)


def spared(name, **changes):
    return instance(name, status="not_run", device="", spared="unchanged", **changes)


@pytest.mark.parametrize(
    "now",
    [
        since([]),
        since([spared("a"), spared("b")]),
        since([spared("a"), idle("a", "sm_90", reason="no nvcc")]),
        since([instance("b"), spared("a")], [counted("b", instructions=150_000)]),
        since([], removed={"gfx90a": ["b"]}),
        since([instance("b")], [counted("b", instructions=150_000)], filters={"budget": "1"}),
    ],
)
def test_what_was_spared_or_left_out_has_not_vanished(now):
    assert blocking(now, WHOLE) == set()


def test_changed_since_still_sees_edits_spills_and_deletions():
    edited = since(
        [instance("a2")], [counted("a2", instructions=120_000)], removed={"gfx90a": ["a"]}
    )
    assert blocking(edited, WHOLE) == {("slower", "a2", "p")}
    assert blocking(since([], removed={"gfx90a": ["a"]}), WHOLE) == {("slower", "b", "p")}
    assert blocking(since([spared("a", spills=4)]), WHOLE) == {("slower", "a", "")}
    gone = since([], removed={"gfx90a": ["c"]})
    assert blocking(gone, WHOLE) == {("missing", "c", ""), ("missing", "", "q")}
    stuck = since([spared("a"), idle("new", changed="new", reason="no emulator")])
    assert [f.message for f in judge(stuck, WHOLE).blocking] == ["no instance ran: no emulator"]


def test_a_revision_that_built_only_the_deleted_row_cannot_say_that_it_was_the_last():
    before = since([instance("b")], [counted("b")], tables=[TABLE])
    assert changes(since([], removed={"gfx90a": ["b"]}), before) == {
        ("removed", "result", "b", ""),
        ("inconclusive", "result", "", "p"),
    }


def test_instances_that_can_only_be_built_are_gated_on_their_resources():
    def built(**changes):
        return run([instance(status="not_run", device="", spared="built", **changes)])

    assert blocking(built(), built()) == set()
    assert blocking(built(spills=3), built()) == {("slower", "a", "")}
    assert blocking(built(), run([instance()])) == {("missing", "a", "")}
