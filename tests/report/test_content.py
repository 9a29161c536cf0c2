import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tilework.checks.outcomes import outcome_of
from tilework.cli.main import main
from tilework.gate.judge import judge
from tilework.gate.summary import markdown
from tilework.report.heatmap import heat_maps
from tilework.report.idle_lines import idle_lines
from tilework.report.overview import failures, status_grid
from tilework.report.page import render_report
from tilework.report.problem_data import RowNumbers, problem_rows
from tilework.report.publish import publish
from tilework.report.speed import timed_boards
from tilework.report.unserved import unserved
from tilework.results.folder import write_results
from tilework.results.winners import by_problem

from ..results.made_up import counted, idle, instance, problem, run, sweep, timed


def test_the_grid_counts_every_row_once():
    instances = [
        instance("a"),
        idle("b", status="unsupported"),
        instance("a", device="gpu", card="MI250"),
        idle("a", "sm_90", reason="no card"),
    ]
    grid = status_grid(run(instances))
    assert [setup.place for setup in grid.columns] == ["the emulator", "MI250", "no device"]
    assert grid.rows == {"gemm": [{"passed": 1, "unsupported": 1}, {"passed": 1}, {"not_run": 1}]}
    assert grid.idle_reasons == [(("sm_90", "no card"), 1)]


def test_a_fault_is_named_without_its_kernels_long_name():
    case = ElementTree.fromstring("<testcase><failure/></testcase>")
    case[0].text = "main.cpp:68\nlds-race: no barrier between\n  kernel       void ck::kernel<"
    assert outcome_of(case, "").reason == "lds-race: no barrier between"


def test_a_rare_failure_is_not_crowded_out():
    common = [instance(f"i{n}", status="failed") for n in range(500)]
    listed = failures(run([*common, idle("rare", status="build_failed")]))
    assert listed.total == 501 and listed.shown[1].record.instance == "rare"


def test_the_vendor_ratio_is_a_geometric_mean_over_problems_with_a_peer():
    benchmarks = [
        timed("a", "p", 100, peer_time_us=200),
        timed("b", "p", 400, peer_time_us=200),
        timed("b", "q", 100, peer_time_us=50),
        timed("b", "r", 100),
    ]
    (board,) = timed_boards(run([], benchmarks), by_problem(benchmarks))
    assert [(row.best.instance, row.ratio) for row in board.standings] == [
        ("b", 0.5),
        ("a", 2),
        ("b", None),
    ]
    assert (board.mean_ratio, board.compared) == (pytest.approx(1), 2)


def test_a_tile_shape_is_judged_by_its_best_instance_on_each_problem():
    shapes = {"big": 128, "small": 64, "also_small": 64}
    instances = [instance(name, spec=f"tile_m={m} tile_n=32") for name, m in shapes.items()]
    times = {"big": (100, 100), "small": (200, 900), "also_small": (900, 800)}
    benchmarks = [timed(i, p, t) for i in times for p, t in zip("pq", times[i], strict=True)]
    (heat,) = heat_maps(benchmarks, instances)
    assert heat.cells == {(128, 32): (1, 2), (64, 32): (pytest.approx(0.25), 2)}


def test_a_line_is_idle_only_if_nothing_goes_with_it():
    lines = {"winner": 2, "its_sweep": 2, "close": 3, "untried": 4, "narrow": 5}
    instances = [instance(name, line=line, spec="a_load_width=8") for name, line in lines.items()]
    instances[-1].spec = "a_load_width=1"
    losers = (counted(name, instructions=104_000) for name in ("its_sweep", "close", "narrow"))
    found = idle_lines(run(instances, [counted("winner"), *losers]))
    (line,) = found.lines.shown
    assert (line.line, line.nearest.behind) == (3, pytest.approx(0.04))
    assert found.needed.total() == 3


def test_a_stored_floor_goes_before_that_of_the_problems_type():
    work = {"flops": 989 * 10**6, "min_bytes": 1000}
    floors = []
    for stored in (None, 0.5):
        results = run([instance("a", "sm_90")], [timed("a", floor_us=stored, **work)])
        (row,) = problem_rows(results, [problem("p")], RowNumbers(results.instances), [])
        floors.append(row["setups"][0]["floor"]["time_us"])
    assert floors == [pytest.approx(1, rel=0.001), 0.5]


def test_the_summary_links_to_where_ci_publishes_the_page(monkeypatch):
    monkeypatch.setenv("TILEWORK_REPORT_URL", "https://pages.example/run (7)/")
    text = markdown(judge(run([instance("a)b", status="failed")]), None))
    assert (
        "[a)b](https://pages.example/run%20%287%29/index.html#instance=a%29b&arch=gfx90a)" in text
    )


def test_problems_that_nothing_runs():
    refused = counted("a", "odd")
    refused.status, refused.reason = "unsupported", "k is not a multiple of 8"
    skipped = counted("a", "huge")
    skipped.status = "not_run"
    problems = [problem("p"), problem("odd"), problem("huge"), problem("ints", dtype="s8")]
    found = unserved(run([instance()], [counted(), refused, skipped], problems))
    assert [(row.problem.name, row.reason) for row in found] == [
        ("odd", "k is not a multiple of 8"),
        ("ints", "no s8 gemm row passed"),
    ]


def test_ten_thousand_failures_with_long_logs_stay_under_10_mb():
    results = sweep(10_000, archs=["gfx90a"], problems_per_family=1)
    for record in results.instances:
        record.status = "failed"
        record.reason = record.first_wrong_element = f"<{record.instance}> differs " * 5
        record.failed_cases = f"gtest: m={record.instance}\n" * 20
        record.log = f"{record.instance}: error <here>\n" * 100
    assert len(render_report(results, judge(results, None)).encode()) < 10e6


def test_the_command_redraws_the_stored_verdict(tmp_path):
    write_results(run([instance()]), tmp_path / "baseline")
    publish(run([instance(spills=1)]), tmp_path / "latest", tmp_path / "baseline")
    assert main(["report", str(tmp_path / "latest"), "-o", str(tmp_path / "page.html")]) == 0
    assert "spills 0 → 1" in (tmp_path / "page.html").read_text()


def test_a_run_without_times_imports_no_heavy_library(tmp_path):
    write_results(sweep(3, archs=["gfx90a"]), tmp_path)
    script = (
        "import sys; from tilework.cli.main import main; "
        "assert main(['gate', sys.argv[1], '--baseline', sys.argv[1]]) == 0; "
        "assert not {'numpy', 'pandas', 'scipy', 'matplotlib'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
