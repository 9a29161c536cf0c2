"""What the closing summary and summary.md say of a run."""

import pytest

from tilework.gate.judge import judge
from tilework.gate.summary import markdown, terminal_text
from tilework.results.records import BenchmarkRecord

from ..results.made_up import counted, instance, problem, run, timed
from .findings import changes, on_card


@pytest.fixture(params=[terminal_text, markdown])
def said(request):
    return lambda now, before=None: request.param(judge(now, before))


def unmeasured(name, status, reason):
    where = {"instance": "a", "arch": "gfx90a", "device": "emulator"}
    return BenchmarkRecord(**where, problem=name, status=status, reason=reason)


def test_problems_that_were_not_measured_are_named_with_the_cause(said):
    remedy = "too large for the emulator: raise the limit with --config emulator_limit="
    benchmarks = [
        counted(problem="fine"),
        unmeasured("large", "not_run", f"{remedy}8"),
        unmeasured("huge", "not_run", f"{remedy}512"),
        unmeasured("odd", "unsupported", "k is no multiple of 8"),
    ]
    problems = [problem(name) for name in ("fine", "large", "huge", "odd", "int8")]
    text = said(run([instance()], benchmarks, problems))
    assert "(huge, large): too large for the emulator; --config emulator_limit=8 admits" in text
    assert "the smallest, and 512 all" in text
    assert "(odd): every instance refuses them: k is no multiple of 8" in text
    assert "(int8): no instance that passed has their family and type" in text
    assert "fine" not in text


@pytest.mark.parametrize("marked", [{}, {"status": "failed", "reason": "benchmark p: it trapped"}])
def test_a_crashed_benchmark_is_one_failure_and_no_pass(said, marked):
    text = said(run([instance(**marked)], [unmeasured("p", "failed", "it trapped")]))
    assert "1 blocking finding: 1 failed. 0 instances passed" in text
    assert "the benchmark failed: it trapped" in text


def test_a_run_of_changes_says_what_was_reached_and_how_it_changed(said):
    same = {"status": "not_run", "device": "", "spared": "unchanged"}
    only_built = {"status": "not_run", "device": "", "spared": "built", "reason": "no adapter"}
    records = [
        *(instance(name, **same) for name in "abc"),
        *(instance(name, changed="device") for name in "de"),
        instance("f", changed="host"),
        instance("g", changed="new", **only_built),
    ]
    text = said(run(records, filters={"changed_since": "main"}, notes=["The budget took 7 of 9."]))
    assert "3 instances passed, 1 only built, 3 unchanged" in text
    assert (
        "Of 7 instances reached: 3 the same in device and host code, so not checked again; "
        "2 changed in device code; 1 changed in host code; 1 new."
    ) in text
    assert "The budget took 7 of 9." in text
    assert "Only built, and gated on resources: 1 instance: no adapter" in text
    assert "The changes reach no instance" in said(run([], filters={"changed_since": "main"}))


def test_failures_and_spills_name_each_instance_and_its_source(said):
    def ck(name, **changes):
        return instance(name, title=f"DeviceGemm {name}", table="gemm.cpp", line=31, **changes)

    problems = [f"p{number}" for number in range(40)]
    before = run([ck("a"), ck("b", spills=10), ck("c")], [counted("a", name) for name in problems])
    now = run(
        [ck("a"), ck("b", spills=11), ck("c", status="failed", reason="a race")],
        [counted("a", name, instructions=900_000) for name in problems],
    )
    text = said(now, before)
    assert all(f"DeviceGemm {name}, at gemm.cpp:31" in text for name in "abc")
    assert "spills 10 → 11" in text and "a race" in text


def test_a_winner_far_from_its_floor_is_pointed_out(said):
    far = timed(problem="far", floor_us=40, peer_time_us=90)
    near = timed(problem="near", floor_us=60, peer_time_us=90)
    assert "over twice the modelled floor: far." in said(on_card(far, near))


@pytest.mark.parametrize(("chained_us", "verdict"), [(100, "inconclusive"), (108, "slower")])
def test_launches_kept_apart_excuse_only_what_overlap_gave(chained_us, verdict):
    now = on_card(timed(time_us=110, launch_mode="apart", chained_time_us=chained_us))
    assert {found[0] for found in changes(now, on_card(timed()))} == {verdict}
    assert "launches could overlap" in judge(now, on_card(timed())).differences[0]
    assert not judge(now, on_card(timed(launch_mode="apart"))).passed
