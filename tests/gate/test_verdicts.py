import random
from copy import deepcopy

import pytest

from tilework.gate.judge import judge
from tilework.gate.settings import Settings, Thresholds
from tilework.results.records import BenchmarkRecord

from ..results.made_up import counted, idle, instance, problem, run, samples, sweep, timed
from .findings import changes, on_card

HIPCC = "hipcc 5.2.3 (clang 15.0.6)"


def test_an_unchanged_run_passes_in_any_order():
    before = sweep(12)
    now = deepcopy(before)
    for records in (now.instances, now.benchmarks, now.problems):
        random.Random(1).shuffle(records)
    gate = judge(now, before)
    assert gate.passed and not gate.differences and not gate.notes
    # A result and its resources per instance, each benchmark, and 12 best times.
    assert gate.counts["same"] == len(gate.findings) == 2 * 36 + 4 * 36 + 12


@pytest.mark.parametrize("status", ["failed", "build_failed", "invalid"])
@pytest.mark.parametrize(
    "before", [None, run([instance("a")]), run([instance("b", status="failed")])]
)
def test_a_failure_fails_whatever_the_baseline_holds(status, before):
    gate = judge(run([instance("a"), instance("b", status=status, reason="why\nmore")]), before)
    (finding,) = gate.blocking
    assert (finding.verdict, finding.instance, gate.exit_status) == ("failed", "b", 1)
    assert finding.message.endswith(": why")


def test_a_wrong_output_at_full_size_fails():
    now = on_card(timed(status="failed", reason="wrong at [3, 4]"))
    assert changes(now, on_card(timed())) == {("failed", "result", "a", "p")}


def test_a_run_that_checked_nothing_fails():
    gate = judge(run([idle("a", "sm_90", reason="no card")]), None)
    assert [f.message for f in gate.blocking] == ["no instance ran: no card"]
    assert not judge(run([]), None).passed


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({"spills": 1}, "slower"),
        ({"scratch_bytes": 16}, "slower"),
        ({"occupancy": 3}, "slower"),
        ({"occupancy": 5, "spills": 2}, "slower"),
        ({"occupancy": 5}, "faster"),
        ({"spills": None}, "missing"),
        ({"vgprs": 128, "lds_bytes": 16400}, None),
    ],
)
def test_resources(change, verdict):
    expected = {(verdict, "resources", "a", "")} if verdict else set()
    assert changes(run([instance(**change)]), run([instance()])) == expected


@pytest.mark.parametrize(
    ("counters", "verdict"),
    [
        ({"instructions": 102_000}, None),
        ({"instructions": 102_001}, "slower"),
        ({"instructions": 97_000}, "faster"),
        ({"instructions": 50_000, "lds_write_bytes": 210_000}, "slower"),
        ({"lds_bank_conflicts": 1}, "slower"),
        ({"salu_instructions": 10_000}, None),
        ({"a_later_counter": 5}, None),
    ],
)
def test_counters(counters, verdict):
    now, before = run([instance()], [counted(**counters)]), run([instance()], [counted()])
    assert changes(now, before) == ({(verdict, "counters", "a", "p")} if verdict else set())


def test_counter_thresholds_are_settings():
    now = run([instance()], [counted(instructions=150_000, salu_instructions=9_100)])
    limits = Thresholds(counters={"instructions": None, "salu_instructions": 1, "typo": 1})
    gate = judge(now, run([instance()], [counted()]), Settings(thresholds=limits))
    assert [finding.metric for finding in gate.blocking] == ["salu_instructions"]
    assert gate.notes == ["Thresholds name counters that do not exist: typo."]


@pytest.mark.parametrize(
    ("before_us", "now", "verdict"),
    [
        (100, timed(time_us=102.9), None),
        (100, timed(time_us=103.5), "slower"),
        (100, timed(time_us=96), "faster"),
        (10, timed(time_us=10.45), None),
        (10, timed(time_us=10.6), "slower"),
        (100, timed(time_us=104, noise=0.2), "inconclusive"),
        (100, timed(time_us=150, rounds=9), "inconclusive"),
        (100, timed(time_us=110, rerun_samples_us=samples(109)), "slower"),
        (100, timed(time_us=110, rerun_samples_us=samples(101)), "inconclusive"),
    ],
)
def test_times(before_us, now, verdict):
    expected = {(verdict, check, "a", "p") for check in ("time", "best_time") if verdict}
    assert changes(on_card(now), on_card(timed(time_us=before_us))) == expected


@pytest.mark.parametrize(
    ("screening_us", "verdict"), [(100, None), (105, "slower")], ids=["unchanged", "slowed"]
)
def test_a_finalist_meets_a_screened_result_on_its_screening_rounds(screening_us, verdict):
    finalist = timed(time_us=108, finalist=True, screening_samples_us=samples(100))
    expected = {(verdict, check, "a", "p") for check in ("time", "best_time") if verdict}
    assert changes(on_card(timed(time_us=screening_us)), on_card(finalist)) == expected
    assert changes(on_card(finalist), on_card(timed(time_us=100))) == set()


@pytest.mark.parametrize(("time_us", "verdict"), [(106, "inconclusive"), (110, "slower")])
def test_a_card_that_slows_the_vendor_too_excuses_that_much(time_us, verdict):
    now, before = timed(time_us=time_us, peer_time_us=105), timed(peer_time_us=100)
    assert {found[0] for found in changes(on_card(now), on_card(before))} == {verdict}


def test_a_lower_clock_is_an_excuse_only_among_other_instances():
    now, before = timed(time_us=110, clock_mhz=1700), timed(clock_mhz=1980)
    assert not judge(on_card(now), on_card(before)).passed
    whole_table = on_card(before, timed("b", time_us=300))
    assert judge(on_card(now, filters={"names": "a"}), whole_table).passed


def test_deleting_the_winning_row_slows_the_problem():
    before = on_card(timed("fast"), timed("slow", time_us=120))
    assert changes(on_card(timed("slow", time_us=120)), before) == {
        ("removed", "result", "fast", ""),
        ("slower", "best_time", "slow", "p"),
    }
    assert judge(on_card(timed("fast")), before).passed
    assert judge(on_card(timed("slow", time_us=120), filters={"name": "slow"}), before).passed


def test_deleting_the_only_row_of_a_problem_leaves_it_missing():
    before = run([instance("a"), instance("b")], [counted("a", "p"), counted("b", "q")])
    now = run([instance("a")], [counted("a", "p")], before.problems)
    assert changes(now, before) == {("removed", "result", "b", ""), ("missing", "result", "", "q")}


@pytest.mark.parametrize("status", ["not_run", "unsupported"])
def test_an_instance_that_stops_running_is_missing(status):
    before = run([instance("a"), instance("b")], [counted("b")])
    now = run([instance("a"), idle("b", status=status)], problems=before.problems)
    assert changes(now, before) == {("missing", "result", "b", "")}


def test_a_pass_says_what_did_not_run():
    no_card = {"status": "not_run", "reason": "no card", "device": "", "card": ""}
    records = [
        *(instance("a"), instance("a", "gfx1100", status="unsupported")),
        *(instance(name, "sm_90", **no_card) for name in "ab"),
        instance("c", status="unsupported", reason="unbound $T"),
    ]
    gate = judge(run(records), None)
    assert gate.passed
    assert gate.notes == [
        "2 instances did not run on sm_90: no card",
        "No architecture of this run supports 1 row, such as c: unbound $T",
        "Every row is unsupported on gfx1100",
    ]


def test_a_planned_instance_with_no_record_is_missing():
    now = run([instance("a")], planned={"gfx90a": ["a", "b"]})
    assert changes(now, None) == {("missing", "result", "b", "")}


@pytest.mark.parametrize("status", [None, "unsupported", "not_run"])
def test_a_benchmark_that_stops_running_is_missing(status):
    before = run([instance()], [counted()])
    now = run([instance()], problems=before.problems)
    if status:
        refusal = {"instance": "a", "arch": "gfx90a", "problem": "p", "device": "emulator"}
        now.benchmarks.append(BenchmarkRecord(**refusal, status=status))
    assert changes(now, before) == {("missing", "result", "a", "p")}


def test_what_a_run_was_not_asked_for_is_no_finding():
    others = [
        instance("a", "gfx942"),
        instance("b", tier="full"),
        instance("c", table="other.csv"),
    ]
    before = run(
        [instance("a"), *others],
        [counted("a"), counted("a", "big"), counted("b", "q"), counted("c", "q")],
        [problem("p"), problem("q"), problem("big", file="large.csv")],
    )
    now = run([instance("a")], [counted("a")], before.problems[:2], tier="quick")
    assert changes(now, before) == set()
    assert judge(now, before).notes[-1] == "Not asked of this run: 3 results of the baseline."


def test_an_unrelated_baseline_is_pointed_out():
    gate = judge(run([instance("a")], tables=["mine.csv"]), run([instance("b")]))
    assert gate.passed and "nothing was compared" in gate.notes[0]


@pytest.mark.parametrize("setup", [{"card": "Other card"}, {"device": "emulator", "card": ""}])
def test_another_card_or_the_emulator_is_never_an_equal(setup):
    old = timed(time_us=10, **setup) if setup["card"] else counted(arch="sm_90")
    before = run([instance(arch="sm_90", **setup)], [old])
    now = on_card(timed(time_us=500))
    assert changes(now, before) == {("inconclusive", "time", "a", "p")}
    assert "speed is not compared" in judge(now, before).differences[0]


def test_a_stand_in_is_not_compared_with_the_real_build():
    real = instance(arch="gfx928", stand_in=False, device="gpu", card="K100", occupancy=1)
    assert changes(run([real]), run([instance(arch="gfx928")])) == set()


def test_an_absent_card_is_excused_unless_it_was_demanded():
    before = run([instance("a"), instance("a", "sm_90")], [timed()])
    instances = [instance("a"), instance("a", "sm_90", status="not_run", device="", card="")]
    assert changes(run(instances), before) == {("inconclusive", "result", "a", "")}
    assert ("missing", "result", "a", "") in changes(run(instances, device="gpu"), before)
    instances[1].spills = 3
    assert ("slower", "resources", "a", "") in changes(run(instances), before)


def test_a_changed_compiler_is_compared_and_named():
    now = run([instance(compiler=HIPCC)], [counted(compiler=HIPCC, instructions=110_000)])
    gate = judge(now, run([instance()], [counted()]))
    assert [finding.verdict for finding in gate.blocking] == ["slower"]
    assert gate.differences == [f"gfx90a: the compiler changed from clang 22.1.0 to {HIPCC}"]


@pytest.mark.parametrize(
    ("compiler", "instructions", "named"),
    [(HIPCC, 130_000, False), ("clang 22.1.0", 100_000, False), ("clang 22.1.8", 100_000, True)],
)
def test_a_baseline_of_two_compilers_offers_the_nearest(compiler, instructions, named):
    before = run(
        [instance(), instance(compiler=HIPCC, occupancy=2)],
        [counted(), counted(compiler=HIPCC, instructions=130_000)],
    )
    now = run(
        [instance(compiler=compiler, occupancy=2 if compiler == HIPCC else 4)],
        [counted(compiler=compiler, instructions=instructions)],
    )
    assert changes(now, before) == set()
    assert bool(judge(now, before).differences) == named
