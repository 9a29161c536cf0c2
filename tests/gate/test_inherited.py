"""Failures that the baseline has too are told from new ones, and can be waived apart."""

from datetime import date

import pytest
from pydantic import ValidationError

from tilework.gate.accept import accept
from tilework.gate.judge import judge, read_baseline
from tilework.gate.settings import Settings, Waiver
from tilework.gate.summary import terminal_text
from tilework.results.records import case_lines

from ..results.made_up import instance, run, timed
from .findings import on_card

TERMS = {"reason": "known", "expires": date.max}
MANY = [f"k={k}" for k in range(150)]
WAIVED = Settings(waivers=[Waiver(inherited=True, **TERMS)])


def failing(*cases, name="b", status="failed", reason="wrong"):
    return instance(name, status=status, reason=reason, failed_cases=case_lines([*cases]))


def with_a_good_one(*records):
    return run([instance("a"), *records])


@pytest.mark.parametrize(
    ("before", "now", "inherited"),
    [
        (failing("k=20"), failing("k=20", reason="wrong elsewhere"), True),
        (failing("k=20", "k=33"), failing("k=33"), True),
        (failing("k=20"), failing("k=20", "k=64"), False),
        (failing("k=20"), failing("k=64"), False),
        (failing("k=20"), failing("k=20, and all that follow"), False),
        (failing("k=20", name="c"), failing("k=20"), False),
        (instance("b"), failing("k=20"), False),
        (failing("k=20"), failing(status="build_failed"), False),
        (failing(status="build_failed"), failing("k=20"), False),
        (failing(status="build_failed"), failing(status="build_failed", reason="line 9"), True),
        (failing(*MANY), failing(*MANY), True),
        (failing(*MANY, "m=1"), failing(*MANY, "m=2"), False),
        # Stored results may name no cases.
        (failing(), failing("k=20"), False),
        (failing(), failing(reason="hung"), False),
        (failing(), failing(), True),
    ],
)
def test_only_what_failed_before_is_inherited_and_waived(before, now, inherited):
    sides = with_a_good_one(now), with_a_good_one(before)
    (finding,) = (found for found in judge(*sides).blocking if found.instance == "b")
    assert finding.inherited == inherited == (", as in the baseline" in finding.message)
    assert judge(*sides, WAIVED).passed == inherited


def test_a_new_case_is_named_though_the_reason_is_an_old_one():
    gate = judge(with_a_good_one(failing("k=20", "k=64")), with_a_good_one(failing("k=20")))
    assert [found.message for found in gate.blocking] == [
        "it fails more than in the baseline: k=64"
    ]


def test_new_failures_come_first_and_the_summary_counts_the_others():
    old = [failing("k=20", name=f"b{index}") for index in range(20)]
    gate = judge(with_a_good_one(*old, failing("k=20", name="z")), with_a_good_one(*old))
    headline, first, *rest = terminal_text(gate).splitlines()
    assert "21 failed (20 as in the baseline)" in headline
    assert " z " in first and gate.findings[0].instance == "z"
    assert any("`inherited: true`" in line for line in rest)


def test_a_benchmark_is_inherited_problem_by_problem():
    broken = {"status": "failed", "reason": "wrong"}
    before = on_card(timed(problem="p", **broken), timed(problem="q"))
    now = on_card(timed(problem="p", **broken), timed(problem="q", **broken))
    failures = [found for found in judge(now, before).findings if found.verdict == "failed"]
    assert [(found.problem, found.inherited) for found in failures] == [("q", False), ("p", True)]


def test_the_waiver_covers_no_regression_of_a_failing_instance():
    spilling = failing("k=20")
    spilling.spills = 4
    gate = judge(with_a_good_one(spilling), with_a_good_one(failing("k=20")), WAIVED)
    assert [found.check for found in gate.blocking] == ["resources"]


def test_a_baseline_remembers_what_it_was_accepted_with_until_that_passes(tmp_path):
    def passes(*cases):
        return judge(with_a_good_one(failing(*cases)), read_baseline(tmp_path), WAIVED).passed

    accept(with_a_good_one(failing("k=20")), tmp_path, Settings(), allow_failures="known")
    assert passes("k=20") and not passes("k=20", "k=64")
    accept(run([instance("a", "gfx942")]), tmp_path, Settings())
    assert passes("k=20")
    accept(with_a_good_one(instance("b")), tmp_path, Settings())
    assert not passes("k=20")


@pytest.mark.parametrize("extra", [{"check": "time"}, {"up_to_percent": 0}])
def test_a_waiver_that_could_cover_nothing_is_refused(extra):
    with pytest.raises(ValidationError, match="is for failures"):
        Waiver(inherited=True, **TERMS, **extra)
