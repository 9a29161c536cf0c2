"""The model, the shortlist and the choice of a winner."""

from dataclasses import replace
from statistics import geometric_mean

import pytest

from tilework.model.instance import instance_from_spec
from tilework.problems.api import make_problem
from tilework.results.folder import read_results
from tilework.results.records import BenchmarkRecord, InstanceRecord, Results
from tilework.results.winners import by_problem, screening_cost
from tilework.support import paths
from tilework.tables.reader import load_rows
from tilework.tuning.choice import choose
from tilework.tuning.prediction import modelled_us
from tilework.tuning.proposals import proposals, with_defaults
from tilework.tuning.search import all_promising, search
from tilework.tuning.shapes import Shape, shapes_of
from tilework.tuning.shortlist import rank, shortlist

ARCH = "gfx942"
WINDOW = "n=2 g=3 c=8 k=16 input=8x8 filter=2x2 stride=2"


def ranking_of(family, text, weight=1.0, rows=()):
    problem = with_defaults(make_problem(family, "f16", text, weight=weight))
    return rank(problem, ARCH, proposals(problem, ARCH, rows))


@pytest.mark.parametrize(
    ("family", "text", "shapes"),
    [
        ("grouped_gemm", "m=4:0:6 n=8 k=2", [Shape(1, 4, 8, 2), Shape(1, 6, 8, 2)]),
        ("contraction", "expr=gabk,gkc->gabc g=2 a=3 b=5 c=7 k=11", [Shape(2, 15, 7, 11)]),
        ("conv_fwd", WINDOW, [Shape(3, 32, 16, 32)]),
        ("conv_bwd_data", WINDOW, [Shape(3, 128, 8, 16)]),
        ("conv_bwd_weight", WINDOW, [Shape(3, 16, 32, 32, n_taps=4)]),
    ],
)
def test_every_family_is_a_product_and_has_candidates(family, text, shapes):
    assert list(shapes_of(make_problem(family, "f16", text))) == shapes
    assert ranking_of(family, text).candidates


def test_the_stored_weights_still_suit_the_counted_work():
    results = read_results(paths.ROOT / "reports/h100")
    instances = {r.instance: instance_from_spec(r.spec) for r in results.instances if r.spec}
    problems = {p.name: make_problem(p.family, p.dtype, p.text) for p in results.problems}
    shares = []
    for (_, name), records in by_problem(r for r in results.benchmarks if r.as_stated).items():
        first = min(records, key=lambda r: modelled_us(instances[r.instance], problems[name]))
        shares.append(min(map(screening_cost, records)) / screening_cost(first))
    assert geometric_mean(shares) >= 0.90


def test_a_halo_is_the_first_choice_for_a_wide_depthwise_filter():
    rows = load_rows([paths.INSTANCE_TABLES / "depthwise.csv"])
    ranking = ranking_of("conv_fwd", "n=64 g=192 c=1 k=1 input=28x28 filter=5x5 pad=2", rows=rows)
    assert ranking.candidates[0].instance.halo


@pytest.mark.parametrize(
    ("channels", "is_direct"), [("c=3 k=24", True), ("g=32 c=4 k=4", True), ("c=64 k=64", False)]
)
def test_a_direct_row_is_the_first_choice_only_for_few_channels(channels, is_direct):
    text = f"n=32 {channels} input=56x56 filter=3x3 pad=1"
    problem = with_defaults(make_problem("conv_fwd", "f32", text))
    rows = load_rows([paths.INSTANCE_TABLES / "direct.csv"])
    first = rank(problem, ARCH, proposals(problem, ARCH, rows)).candidates[0]
    assert (first.instance.pipeline == "direct") == is_direct


def test_a_small_budget_goes_to_first_choices_and_the_costliest_first():
    rare, usual = (
        ranking_of("gemm", "m=4096 n=4096 k=4096"),
        ranking_of("gemm", "m=1 n=64 k=64", 1e6),
    )
    firsts = [each.candidates[0].offer for each in (usual, rare)]
    assert shortlist([rare, usual], 3) == [*firsts, usual.candidates[1].offer]


def test_a_budget_that_covers_all_that_is_promising_is_spent_on_nothing_else():
    ranking = ranking_of("gemm", "m=1024 n=1024 k=1024")
    count = sum(
        c.modelled_us <= 1.5 * ranking.candidates[0].modelled_us for c in ranking.candidates
    )
    assert 1 < count < len(ranking.candidates)
    shared = {ARCH: [ranking, ranking]}
    assert all_promising(shared, count)[ARCH][0].candidates == ranking.candidates[:count]
    assert all_promising(shared, count - 1) is None


def searched(ranking, budget, rounds, time_of):
    """The candidates of each run, on a stand-in for a card."""
    by_name, runs = {each.offer.name: each for each in ranking.candidates}, []

    def run(offers):
        runs.append([by_name[offer.name] for offer in offers[ARCH]])
        place = {"arch": ARCH, "problem": ranking.problem.name, "device": "gpu"}
        timed = (
            BenchmarkRecord(instance=c.offer.name, time_us=time_of(c), **place) for c in runs[-1]
        )
        return Results(benchmarks=list(timed))

    search({ARCH: [ranking]}, budget, rounds, run)
    return runs


def test_later_rounds_follow_what_the_model_got_wrong():
    ranking = ranking_of("gemm", "m=1024 n=1024 k=1024")

    def time_of(candidate):
        return candidate.modelled_us / (candidate.instance.tile_m * candidate.instance.tile_n)

    (at_once,), in_rounds = (searched(ranking, 18, rounds, time_of) for rounds in (1, 3))
    assert at_once == ranking.candidates[:18]
    assert [len(each) for each in in_rounds] == [6, 12, 18]
    assert in_rounds[0] == in_rounds[2][:6] and len({c.offer.name for c in in_rounds[2]}) == 18
    assert min(map(time_of, in_rounds[2])) < 0.7 * min(map(time_of, at_once))


def test_without_times_rounds_keep_the_models_order_and_an_empty_one_is_not_run():
    ranking = ranking_of("gemm", "m=1024 n=1024 k=1024")
    assert searched(ranking, 2, 5, lambda _: None) == [ranking.candidates[:n] for n in (1, 2)]


def test_times_overrule_the_model_and_neither_a_failure_nor_a_spill_wins():
    ranking = ranking_of("gemm", "m=512 n=512 k=512")
    names = [each.offer.name for each in ranking.candidates[:4]]
    built = [InstanceRecord(instance=x, family="gemm", arch=ARCH, status="passed") for x in names]
    built[0].status, built[1].spills = "failed", 8

    def chosen(*benchmarks):
        choice = choose(ranking, Results(instances=built, benchmarks=list(benchmarks)))
        return names.index(choice.record.instance), choice.basis

    timed = BenchmarkRecord(
        instance=names[3], arch=ARCH, problem=ranking.problem.name, device="gpu", time_us=5
    )
    assert chosen() == (2, "modelled")
    assert chosen(replace(timed, instance=names[2], problem="other", status="failed"))[0] == 3
    assert chosen(timed, replace(timed, instance=names[2], time_us=6)) == (3, "measured")
    refusals = [
        replace(timed, instance=name, time_us=None, status="unsupported", reason="too few tiles")
        for name in names
    ]
    assert chosen(refusals[2]) == (3, "modelled")
    assert "too few tiles" in choose(ranking, Results(instances=built, benchmarks=refusals)).reason
    assert "budget" in choose(ranking, Results()).reason
