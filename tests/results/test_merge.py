import json

import pytest
from junitparser import JUnitXml

from tilework.cli.main import main
from tilework.gate.judge import judge
from tilework.report.publish import publish
from tilework.results.folder import read_results, write_results
from tilework.results.junit import merge_junit
from tilework.results.merge import merge
from tilework.support.errors import InputError

from .made_up import counted, idle, instance, problem, run, timed

CASE = '<testsuite name="gemm"><testcase name="a" classname="gemm"/></testsuite>'


def test_two_machines_give_one_report_and_one_gate(tmp_path):
    built = tmp_path / "a.cubin"
    built.write_bytes(b"code")
    here = run([instance("a", "gfx942"), idle("a", "sm_90")], [counted(arch="gfx942")])
    there = run(
        [instance("a", "sm_90", code_object=str(built))], [timed(problem="big", time_us=120)]
    )
    for name, results in {"here": here, "there": there}.items():
        results.junit = merge_junit([(name, CASE)])
        publish(results, tmp_path / name)
    write_results(run([instance("a", "sm_90")], [timed(problem="big")]), tmp_path / "baseline")

    folders = [str(tmp_path / name) for name in ("here", "there", "all", "baseline")]
    assert main(["merge", *folders[:2], "-o", folders[2], "--baseline", folders[3]]) == 1

    merged = read_results(tmp_path / "all")
    assert [(r.arch, r.status) for r in merged.instances] == [
        ("gfx942", "passed"),
        ("sm_90", "passed"),
    ]
    assert (tmp_path / "all" / merged.instances[1].code_object).read_bytes() == b"code"
    assert [part.problems for part in merged.merged_from] == [["p"], ["big"]]
    suites = [suite.name for suite in JUnitXml.fromfile(str(tmp_path / "all" / "junit.xml"))]
    assert suites == ["here.gemm", "there.gemm", "gate"]
    assert json.loads((tmp_path / "all" / "gate.json").read_text())["counts"]["slower"] == 2


@pytest.mark.parametrize("later", ["passed", "failed"])
def test_a_pass_elsewhere_never_hides_a_failure(later):
    earlier = "failed" if later == "passed" else "passed"
    runs = {
        "one": run([instance(status=earlier)]),
        "two": run([instance(status=later)], created="2026-02-01T00:00:00Z"),
    }
    assert [record.status for record in merge(runs).instances] == ["failed"]


def test_a_card_and_the_emulator_stand_side_by_side():
    on_card = instance(device="gpu", card="MI250")
    merged = merge({"one": run([instance()]), "two": run([on_card])})
    assert sorted(record.device for record in merged.instances) == ["emulator", "gpu"]


def test_each_machine_answers_only_for_its_own_problems():
    baseline = run([instance("a"), instance("b")], [counted(i, p) for i in "ab" for p in "pq"])
    one, two = run([instance("a")], [counted("a", "p")]), run([instance("b")], [counted("b", "q")])
    assert judge(merge({"one": one, "two": two}), baseline).passed
    two.benchmarks.clear()
    (finding,) = judge(merge({"one": one, "two": two}), baseline).blocking
    assert (finding.verdict, finding.instance, finding.problem) == ("missing", "b", "q")


def test_one_name_for_two_problems_is_refused():
    runs = {name: run([instance()], problems=[problem(text=name)]) for name in ("m=1", "m=2")}
    with pytest.raises(InputError, match=r"problem p is `f16 m=1` in m=1 but `f16 m=2` in m=2"):
        merge(runs)


def test_different_commits_need_consent():
    runs = {"one": run([instance("a")]), "two": run([instance("b")])}
    runs["two"].provenance.commit = "deadbeef"
    with pytest.raises(InputError, match="two is of deadbeef"):
        merge(runs)
    assert merge(runs, allow_mixed_commits=True).provenance.commit == ""


WORSE = {
    "instructions": ([instance()], [counted(instructions=156_000)]),
    "another counter": ([instance()], [counted(instructions=99_000, lds_bank_conflicts=64)]),
    "spills": ([instance(spills=8)], [counted()]),
    "occupancy, only built": ([instance(status="not_run", device="", occupancy=2)], []),
    "time": ([instance(arch="sm_90")], [timed(time_us=156)]),
}


@pytest.mark.parametrize("created", ["2025-01-01T00:00:00Z", "2027-01-01T00:00:00Z"])
@pytest.mark.parametrize("worse", WORSE.values(), ids=WORSE)
def test_the_worse_of_two_results_counts_and_is_named(worse, created):
    good = run([instance(), instance(arch="sm_90")], [counted(), timed()])
    gate = judge(merge({"slow": run(*worse, created=created), "good": good}), good)
    assert {finding.verdict for finding in gate.blocking} == {"slower"}
    assert gate.notes[0].startswith("The merged runs disagree: a on ")
    assert not judge(merge({"one": good, "two": good}), good).notes
