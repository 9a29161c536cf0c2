"""What a baseline remembers: a fixed reference, its flags, and any failures that were allowed."""

from dataclasses import replace
from pathlib import Path

import pytest

from tilework.cli.main import main
from tilework.gate.confirm import confirm_slowdowns
from tilework.gate.judge import judge, judge_against
from tilework.gate.settings import Settings
from tilework.gate.summary import explanation
from tilework.results.folder import read_results, write_results
from tilework.results.records import Acceptance

from ..results.made_up import counted, instance, problem, run, timed
from .findings import emulated, on_card

LATEST, BASELINE = Path("reports/latest"), Path("reports/baseline")
GOOD = emulated(counted("a"), counted("b", "q"))
BROKEN = run([instance("a", status="failed"), instance("b")], [counted("b", "q")], GOOD.problems)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def accept(results, *options):
    write_results(results, LATEST)
    return main(["baseline", "accept", *options])


def gate(results):
    write_results(results, LATEST)
    return main(["gate", str(LATEST), "--baseline", str(BASELINE)])


def grown(step, name="a", on="p", counter="instructions"):
    record = counted(name, on, **{counter: round(100_000 * 1.009**step)})
    return emulated(record, problems=[problem(on, "m=8 n=8 k=8")])


CREEPS = {
    "instructions": grown,
    "bytes": lambda step: grown(step, counter="lds_write_bytes"),
    "row edited each time": lambda step: grown(step, name=f"a{step}"),
    "problem renamed each time": lambda step: grown(step, on=f"p{step}"),
    "time": lambda step: on_card(timed(time_us=100 * 1.012**step)),
    "time, row edited": lambda step: on_card(timed(f"a{step}", time_us=100 * 1.012**step)),
}


@pytest.mark.parametrize("options", [[], ["--fresh"]])
@pytest.mark.parametrize("step", CREEPS.values(), ids=CREEPS)
def test_small_steps_add_up(step, options):
    assert [accept(step(number), *options) for number in range(4)] == [0, 0, 0, 1]
    (finding, *_) = judge(step(3), read_results(BASELINE)).blocking
    assert "added up over accepted runs" in finding.message
    assert accept(step(3), "--allow-regressions") == 0
    assert [accept(step(number)) for number in (4, 5, 6)] == [0, 0, 1]


def test_a_gain_moves_the_reference_and_a_return_clears_it():
    assert [accept(grown(step)) for step in (0, -30, -28, -27)] == [0, 0, 0, 1]
    assert (accept(grown(-30)), read_results(BASELINE).reference) == (0, [])


def test_a_run_of_another_architecture_keeps_the_reference():
    other = run([instance(arch="gfx942")], [counted(arch="gfx942")], grown(0).problems)
    assert [accept(results) for results in (grown(0), grown(2), other, grown(3))] == [0, 0, 0, 1]


def test_a_lost_reference_is_damage():
    assert (accept(grown(0)), accept(grown(2))) == (0, 0)
    (BASELINE / "reference.csv").unlink()
    assert gate(grown(2)) == 2


def test_creep_on_a_renamed_problem_is_timed_again():
    assert [accept(on_card(timed(time_us=time))) for time in (100, 102)] == [0, 0]
    again, renamed = [timed(problem="q", time_us=104)], [problem("q", problem("p").text)]
    (record,) = confirm_slowdowns(again, BASELINE, None, lambda *_: again, renamed)
    assert record.rerun_samples_us == again[0].samples_us


def with_flags(results, *flags):
    flags = {"gfx90a": ["-O3", *flags]}
    return replace(results, provenance=replace(results.provenance, flags=flags))


def test_changed_flags_are_named_as_a_likely_cause():
    assert accept(with_flags(grown(0), "-I/home/me/rocm/include", "-DOLD")) == 0
    assert "/home/me" not in (BASELINE / "run.json").read_text()
    assert gate(with_flags(grown(9), "-I/opt/include", "-Os", "-fno-unroll-loops")) == 1
    for name in ("summary.md", "gate.json"):
        text = (LATEST / name).read_text()
        assert "gfx90a: the flags changed: added -Os -fno-unroll-loops; dropped -DOLD" in text
        assert "A likely cause: the changed flags." in text
    assert accept(run([instance(arch="gfx942")])) == 0
    assert judge(with_flags(grown(0)), read_results(BASELINE)).differences


@pytest.mark.parametrize(
    "options", [[], ["--allow-regressions", "--fresh"], ["--allow-failures= "]]
)
def test_no_waiver_lets_a_failure_into_the_baseline(options):
    waiver = "{instance: a, check: result, reason: known, expires: 2999-01-01}"
    Path("gate.yaml").write_text(f"waivers: [{waiver}]")
    assert (accept(GOOD), accept(BROKEN, "--settings", "gate.yaml", *options)) == (0, 1)
    assert gate(emulated(counted("a", instructions=156_000), counted("b", "q"))) == 1


def test_allowed_failures_are_recorded_and_their_good_results_stay():
    assert (accept(GOOD), accept(BROKEN, "--allow-failures", "a compiler bug")) == (0, 0)
    baseline = read_results(BASELINE)
    assert baseline.acceptance.allowed_failures == {"a on gfx90a": "a compiler bug"}
    assert "accepted with failures (a on gfx90a): a compiler bug" in judge(GOOD, baseline).notes[0]
    assert gate(emulated(counted("a", instructions=156_000), counted("b", "q"))) == 1
    assert gate(BROKEN) == 1
    assert (accept(GOOD), read_results(BASELINE).acceptance.allowed_failures) == (0, {})


def test_allowing_failures_allows_no_slowdown():
    slower = replace(BROKEN, benchmarks=[counted("b", "q", instructions=156_000)])
    assert (accept(GOOD), accept(slower, "--allow-failures", "known")) == (0, 1)


def test_a_failed_run_put_in_the_baselines_place_is_refused(capsys):
    write_results(BROKEN, BASELINE)
    assert gate(GOOD) == 2
    assert "is a run with failures (a)" in capsys.readouterr().err


@pytest.mark.parametrize("earlier", [BROKEN, run([])])
def test_a_revision_may_have_had_failures_or_no_instances(earlier):
    write_results(replace(earlier, acceptance=Acceptance(from_revision=True)), BASELINE)
    verdict = judge_against(GOOD, BASELINE, Settings())
    assert verdict.passed and "revision c0ffeec0ff" in explanation(verdict)


def test_accepting_a_run_that_spared_instances_keeps_their_results():
    spared = instance("a", status="not_run", device="", spared="unchanged")
    now = run([spared, instance("b")], [counted("b", "q")], GOOD.problems)
    now.scope.filters = {"changed_since": "main"}
    assert (accept(GOOD), accept(now)) == (0, 0)
    baseline = read_results(BASELINE)
    assert [record.status for record in baseline.instances] == ["passed", "passed"]
    assert len(baseline.benchmarks) == 2
