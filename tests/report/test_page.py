"""The page as it opens, in a browser."""

import shlex
from dataclasses import replace

from playwright.sync_api import expect

from tilework.report.publish import publish
from tilework.results.folder import read_results
from tilework.results.winners import winners
from tilework.support import paths

from ..results.made_up import counted, instance, problem, run, timed
from .story import CK_TITLE, NEW_COMMIT, OLD_COMMIT, column, texts

HOSTILE = "</script><!--<img src=x onerror=document.title=1>\"'&$x^$#%"


def test_the_page_tells_the_story_from_the_top(open_report):
    page = open_report()
    assert page.eval_on_selector_all("section", "all => all.map(section => section.id)") == [
        *("verdict", "status", "failures", "best", "resources", "build-cost", "keep", "trends"),
        *("instances", "run"),
    ]
    assert page.inner_text("h1") == "Gate failed"
    assert "spills 0 → 7" in page.inner_text("#changes")
    assert page.locator(".roofline svg g > title").count() == 13
    assert page.locator(".heat").count() == 3
    assert "orphan" in page.inner_text("#unserved")


def test_counts_times_and_stand_ins_are_kept_apart(open_report):
    page = open_report("#arch=gfx928")
    assert texts(page, ".grid thead th")[1:] == [
        "gfx90a counted on the emulator",
        "gfx928 counted stand-in on the emulator",
        "sm_90 measured on Test card",
    ]
    counts = page.inner_text("#best [data-basis=counted]")
    assert "not speeds" in counts and "µs" not in counts and "TFLOP" not in counts
    assert set(column(page, "arch")) == {"gfx928 counted stand-in"}
    assert set(column(page, "tflops")) == {""}


def test_the_first_screen_says_whose_machine_code_changed_and_how(open_report):
    page = open_report()
    expect(page.locator("#machine-code")).to_be_in_viewport(ratio=1)
    assert texts(page, "#machine-code h2") == [
        "Machine code changed in 1 instance built 1 the same as in the baseline"
    ]
    assert texts(page, "#machine-code td") == [
        CK_TITLE,
        "gfx90a",
        "6 → 5 instructions: -1 barrier",
        "VGPRs 96 → 104",
    ]


def test_deleting_the_lines_that_never_win_loses_no_winner_and_no_problem(open_report, tmp_path):
    results = read_results(paths.ROOT / "reports/h100")
    publish(results, tmp_path)
    page = open_report(folder=tmp_path)
    named = set(page.locator("#never-win td:first-child").all_text_contents())
    gone = {r.instance for r in results.instances if f"{r.table}:{r.line}" in named}
    left = [record for record in results.benchmarks if record.instance not in gone]
    assert gone and winners(left) == winners(results.benchmarks)


def test_a_crashed_benchmark_is_a_failure_with_a_command(open_report):
    page = open_report("#filter=crasher")
    assert column(page, "status") == ["failed"]
    assert "1 failed" in texts(page, ".cell[href='#family=gemm&arch=sm_90']")[0]
    failure = page.locator(".failure", has_text="crasher")
    assert "benchmark duel: SIGSEGV" in failure.inner_text()
    words = shlex.split(failure.locator(".command code").text_content())
    assert words[0] == "./run" and {"names=crasher", "archs=sm_90"} <= set(words)
    assert "out=reports/latest" not in words


def test_a_failure_names_its_cause_and_its_command_is_copied_whole(open_report, story):
    page = open_report()
    record = next(record for record in read_results(story).instances if record.first_wrong_element)
    failure = page.locator(".failure", has_text=record.instance)
    failure.locator("summary").click()
    assert "3 elements differ: out[1, 2] = 0, expected 5" in failure.inner_text()
    button = failure.locator(".copy")
    button.click()
    expect(button).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == record.reproduce
    expect(button).to_have_text("Copy")


def test_losses_to_the_vendor_come_first_and_are_marked(open_report):
    page = open_report()
    ratios = [float(text[:-1]) for text in page.locator(".ratio b").all_text_contents()]
    losses = sum(ratio < 1 for ratio in ratios)
    assert ratios == sorted(ratios) and 0 < losses < len(ratios)
    assert texts(page, ".loses .ratio em") == ["slower"] * losses
    assert f"slower on {losses}, 0.30× at worst" in texts(page, "#best h3")[0]  # noqa: RUF001


def test_a_run_of_one_family_counts_only_that_family(open_report, tmp_path):
    problems = [problem("p"), problem("ints", dtype="s8"), problem("unasked", family="conv_fwd")]
    publish(run([instance()], [counted()], problems, filters={"families": "gemm"}), tmp_path)
    page = open_report(folder=tmp_path)
    assert texts(page, "#unserved .problem a") == ["ints"]
    assert "1 of 2 problems" in page.inner_text("#keep")
    for text in (page.inner_text("main"), (tmp_path / "summary.md").read_text()):
        assert "ints" in text and "conv_fwd" not in text and "unasked" not in text


def test_trends_have_axes_and_dates_and_a_point_names_its_commit(open_report):
    page = open_report()
    assert page.locator("#trends [data-basis=measured] .trend").count() == 13
    assert page.locator(".trend").first.locator(".tick").all_text_contents() == ["82", "74"]
    chart = page.locator("[data-basis=measured] .trend", has_text="duel")
    assert chart.locator("text").all_text_contents() == [
        *("µs", "116", "104"),
        *("2026-01-01 00:00", "2026-01-02 00:00"),
    ]
    expect(chart.locator("output")).to_have_text(f"110.0 µs at {NEW_COMMIT[:8]}, 2026-01-02 00:00")
    chart.locator("svg").press("ArrowLeft")
    expect(chart.locator("output")).to_contain_text(OLD_COMMIT[:8])
    chart.locator("circle").last.hover()
    expect(chart.locator("output")).to_contain_text(NEW_COMMIT[:8])


def test_the_theme_follows_the_system_and_a_choice_is_remembered(open_report):
    page = open_report()

    def brightness():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0])

    assert brightness() > 200
    page.emulate_media(color_scheme="dark")
    assert brightness() < 50
    page.click("#theme")
    page.reload()
    assert brightness() > 200


def test_html_in_names_and_logs_stays_text(open_report, tmp_path):
    fields = ("family", "reason", "log", "first_wrong_element", "reproduce", "table", "compiler")
    hostile = dict.fromkeys((*fields, "title", "source", "failed_cases"), HOSTILE)
    results = run(
        [
            instance(HOSTILE, HOSTILE, status="failed", spec=HOSTILE, stated=HOSTILE, **hostile),
            instance(HOSTILE, "sm_90", card=HOSTILE, spec="tile_m=64 tile_n=64", **hostile),
        ],
        [
            counted(HOSTILE, HOSTILE, HOSTILE),
            timed(HOSTILE, HOSTILE, card=HOSTILE, peer=HOSTILE, flops=10**9, min_bytes=10**6),
        ],
        [problem(HOSTILE, HOSTILE, family=HOSTILE, dtype=HOSTILE)],
    )
    results.provenance.command, results.pruned = HOSTILE, {HOSTILE: 1}
    publish(results, tmp_path)
    page = open_report(folder=tmp_path)
    assert page.title().startswith("Gate failed") and HOSTILE in page.text_content(".roofline")
    page.click("#changes a.name")
    assert page.inner_text("#drawer h2") == page.inner_text("#failures pre") == HOSTILE
    page.click("#drawer .results a")
    expect(page.locator("#drawer .setup")).to_have_count(2)
    assert page.locator("img").count() == 0


def test_data_that_is_compressed_opens_too(open_report, tmp_path):
    many = [replace(instance(f"row_{n}"), spec=f"k={n} " * 60) for n in range(1000)]
    publish(run(many), tmp_path)
    assert "application/gzip" in (tmp_path / "index.html").read_text()
    assert column(open_report("#filter=k%3D777", tmp_path), "instance") == ["row_777"]


def test_an_empty_run_still_has_a_page(open_report, tmp_path):
    publish(run([]), tmp_path)
    assert open_report("#filter=x", tmp_path).inner_text("#shown") == "No instance matches"
