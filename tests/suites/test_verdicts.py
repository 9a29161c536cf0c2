"""What counts as a pass, and how times are taken. Scripts stand in for programs on a card."""

import os
from pathlib import Path

import pytest

from tilework.benchmark.programs import measure_program
from tilework.checks.program_run import Ran
from tilework.checks.programs import judge_tests
from tilework.runtime.runnable import Program
from tilework.runtime.testbed import Testbed
from tilework.support.process import Finished

PASSED = '<testcase classname="S" name="a"/>'
FAILED = '<testcase classname="S" name="b"><failure message="t.hip:3&#10;2 is not 3"/></testcase>'
SKIPPED = '<testcase classname="S" name="c"><skipped message="no card"/></testcase>'


@pytest.mark.parametrize(
    ("cases", "exit_status", "report", "expected"),
    [
        (PASSED + SKIPPED, 0, "", ("passed", "")),
        (PASSED + FAILED, 1, "", ("failed", "2 is not 3")),
        (SKIPPED, 0, "", ("not_run", "skipped: no card")),
        ("", 0, "", ("failed", "the program ran no test")),
        (PASSED, 3, "", ("failed", "the test exited with status 3")),
        (PASSED, 0, "LDS race\n  in kernel k\n", ("failed", "LDS race")),
        (
            "<cut short",
            -11,
            "",
            ("failed", "the test was killed by signal 11 (Segmentation fault)"),
        ),
    ],
)
def test_only_a_test_that_ran_and_ended_well_is_a_pass(
    tmp_path, cases, exit_status, report, expected
):
    (tmp_path / "junit.xml").write_text(f"<testsuite>{cases}</testsuite>")
    ran = Ran(Finished(exit_status, ""), [report] if report else [])
    outcome = judge_tests("row", tmp_path / "junit.xml", ran)
    assert (outcome.status, outcome.reason) == expected
    assert ("<error" in outcome.junit or "<failure" in outcome.junit) == (expected[0] == "failed")


def test_the_reason_holds_the_values_or_the_last_words(tmp_path):
    def reason(cases, finished):
        (tmp_path / "junit.xml").write_text(f"<testsuite>{cases}</testsuite>")
        return judge_tests("row", tmp_path / "junit.xml", Ran(finished, [])).reason

    unequal = FAILED.replace("2 is not 3", "Expected equality of these values:&#10;  41&#10;  42")
    assert reason(unequal, Finished(1, "")).endswith("values: 41 42")
    assert reason("", Finished(3, "starting\nno licence\n")).endswith("status 3: no licence")


def test_every_failed_test_and_finding_is_named(tmp_path):
    cases = FAILED + PASSED + FAILED.replace('"b"', '"d"')
    (tmp_path / "junit.xml").write_text(f"<testsuite>{cases}</testsuite>")
    ran = Ran(Finished(1, ""), ["LDS race\n  in kernel k", "LDS race\n  in kernel l"])
    assert judge_tests("row", tmp_path / "junit.xml", ran).failed_cases == (
        "LDS race",
        "S.b",
        "S.d",
    )


def timed(folder, script):
    card = Testbed(arch="gfx90a", device="gpu", card="stand-in", environment=dict(os.environ))
    commands = {"gpu": {"p": ["sh", "-c", script]}}
    program = Program(
        name="row", file=Path(), folder=folder, cells={}, pytest=None, benchmarks=commands
    )
    return measure_program(program, "p", card, 60, rounds=10)


def test_the_command_runs_until_there_are_enough_times(tmp_path):
    lines = "warming up", '{"time_us": 2, "flops": 8e6}', '{"time_us": 4}', '{"time_us": 9}'
    record = timed(tmp_path, "; ".join(f"echo '{line}'" for line in lines))
    assert (record.time_us, record.tflops, len(record.samples_us)) == (4, 2, 12)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo 12.5 us", "printed no line"),
        ("""echo '{"time_us": 0}'""", "greater than 0"),
        ("""echo '{"time_us": nan}'""", "broken JSON"),
        ("""echo '{"time_us": 1}'; echo out of memory; exit 2""", "status 2: out of memory"),
    ],
)
def test_a_benchmark_without_a_time_fails(tmp_path, script, reason):
    record = timed(tmp_path, script)
    assert (record.status, record.time_us) == ("failed", None)
    assert reason in record.reason
