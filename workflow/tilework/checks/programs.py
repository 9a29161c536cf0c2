"""Run the tests that a suite's row brings: its gtest program and its pytest file."""

import sys
from dataclasses import replace
from pathlib import Path

from tilework.checks.outcomes import Outcome, cut_short, outcome_of, read_cases, unfinished
from tilework.checks.program_run import Ran, run_command
from tilework.runtime.runnable import Program
from tilework.runtime.testbed import Testbed

_FINDINGS_SHOWN = 10


def run_gtest(program: Program, testbed: Testbed, junit: Path, timeout_s: float) -> Outcome:
    command = [str(program.file), *program.arguments, f"--gtest_output=xml:{junit}"]
    return judge_tests(program.name, junit, run_command(command, program, testbed, timeout_s))


def run_pytest(program: Program, testbed: Testbed, junit: Path, timeout_s: float) -> Outcome:
    command = [
        *(sys.executable, "-m", "pytest", str(program.pytest), "--quiet", "--tb=short"),
        *("-p", "tilework.checks.program_plugin", "-p", "no:cacheprovider", f"--junitxml={junit}"),
    ]
    return judge_tests(program.name, junit, run_command(command, program, testbed, timeout_s))


def judge_tests(name: str, junit: Path, ran: Ran) -> Outcome:
    """A pass needs a test that ran, no failure, no finding of the emulator's and exit status 0."""
    finished = ran.finished
    unprinted = (each for each in ran.findings[:_FINDINGS_SHOWN] if each not in finished.log)
    log = "\n".join([*unprinted, finished.log])
    cases = read_cases(junit)
    tests = [f"{case.get('classname', '')}.{case.get('name', '')}" for case in cases]
    for case in cases:  # Every row has tests of the same names.
        case.set("classname", f"{name}.{case.get('classname', '')}")
    outcomes = [outcome_of(case, log) for case in cases]
    failed = [test for test, each in zip(tests, outcomes, strict=True) if each.status == "failed"]
    findings = dict.fromkeys(finding.partition("\n")[0] for finding in ran.findings)
    if findings:
        outcomes.insert(0, unfinished(name, "failed", next(iter(findings)), log))
    elif not failed and not (finished.ok and outcomes):
        outcomes.insert(0, cut_short(name, finished))
    decisive = min(outcomes, key=lambda each: ("failed", "passed", "not_run").index(each.status))
    all_cases = "".join(outcome.junit for outcome in outcomes)
    return replace(decisive, junit=all_cases, failed_cases=(*findings, *failed))
