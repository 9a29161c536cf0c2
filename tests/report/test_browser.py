from copy import deepcopy

import pytest

from tilework.history.database import add_run
from tilework.report.publish import publish
from tilework.results.folder import write_results
from tilework.results.records import parse_words

from ..results.made_up import counted, instance, problem, run, sweep, timed

BEFORE = sweep(24)
ROWS = "#instance-table tbody tr"
HOSTILE = "</script><!--<img src=x onerror=document.title=1>\"'&$x^$"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("report")
    write_results(BEFORE, root / "baseline")
    add_run(root / "history.sqlite", BEFORE)
    now = deepcopy(BEFORE)
    now.provenance.created = "2026-01-02T00:00:00Z"
    broken = now.instances[0]
    broken.status, broken.reason, broken.log = "failed", "3 elements differ", "line 1\nline 2"
    broken.first_wrong_element = "out[1, 2] = 0, expected 5"
    now.instances[4].spills = 7
    now.problems.append(problem("orphan", dtype="s8"))
    publish(now, root / "latest", root / "baseline", history=root / "history.sqlite")
    return root / "latest"


def column(page, key):
    keys = page.eval_on_selector_all("#instance-table th", "all => all.map(th => th.dataset.key)")
    return page.locator(f"{ROWS} td:nth-child({keys.index(key) + 1})").all_inner_texts()


def test_the_page_tells_the_story_from_the_top(open_report, folder):
    page = open_report(folder)
    assert page.eval_on_selector_all("section", "all => all.map(section => section.id)") == [
        *("verdict", "status", "failures", "best", "resources", "build-cost", "keep", "trends"),
        *("instances", "run"),
    ]
    assert page.inner_text("h1") == "Gate failed"
    assert "spills 0 → 7" in page.inner_text("#changes")
    failure = page.inner_text("#failures")
    for text in ("out[1, 2] = 0, expected 5", "line 1\nline 2", BEFORE.instances[0].reproduce):
        assert text in failure
    assert page.locator(".roofline svg g > title").count() == 12
    assert page.locator(".heat").count() == 3
    assert "orphan" in page.inner_text("#unserved")
    assert page.locator("#trends [data-basis=measured] .spark").count() == 12


def test_counts_times_and_stand_ins_are_kept_apart(open_report, folder):
    page = open_report(folder)
    heads = [" ".join(text.split()) for text in page.locator(".grid thead th").all_inner_texts()]
    assert heads[1:] == [
        "gfx90a counted on the emulator",
        "gfx928 counted stand-in on the emulator",
        "sm_90 measured on Test card",
    ]
    counts = page.inner_text("#best [data-basis=counted]")
    assert "not speeds" in counts and "µs" not in counts and "TFLOP" not in counts
    page.select_option("[name=arch]", "gfx928")
    assert set(column(page, "arch")) == {"gfx928 counted stand-in"}
    assert set(column(page, "tflops")) == {""}


def test_filtering(open_report, folder):
    page = open_report(folder)
    assert page.inner_text("#shown") == "1 to 50 of 72"
    page.click("#next")
    assert page.locator(ROWS).count() == 22

    wanted = [
        record
        for record in BEFORE.instances
        if parse_words(record.spec)["tile_m"] == "256" and record.vgprs > 90
        if record.arch != "sm_90"
    ]
    page.fill("[name=query]", "tile_m=256 vgprs>90 -SM_90")
    assert wanted and sorted(column(page, "instance")) == sorted(r.instance for r in wanted)
    page.fill("[name=query]", "no such (thing[")
    assert page.inner_text("#shown") == "No instance matches"
    page.click(".cell[data-family=conv_fwd][data-arch=sm_90]")
    assert page.inner_text("#shown") == "1 to 8 of 8"
    page.click("#resources .warn")
    assert column(page, "spills") == ["7"]


def test_sorting(open_report, folder):
    page = open_report(folder)
    assert column(page, "status")[0] == "failed"
    registers = sorted(record.vgprs for record in BEFORE.instances)
    for expected in (registers[::-1], registers):
        page.click("th[data-key=vgprs] button")
        assert list(map(int, column(page, "vgprs"))) == expected[:50]


def test_opening_an_instance(open_report, folder):
    page, record = open_report(folder), BEFORE.instances[0]
    page.click(f"{ROWS} >> nth=0")
    text = page.inner_text("#drawer")
    for part in (record.instance, "instance_tables/gemm.csv:2", "family,a_type,", record.reproduce):
        assert part in text
    names, values = (page.locator(f".traits {tag}").all_inner_texts() for tag in ("dt", "dd"))
    traits = dict(zip(names, values, strict=True))
    assert traits | {"name": record.instance, "arch": record.arch} == parse_words(record.spec)
    page.keyboard.press("Escape")
    assert not page.is_visible("#drawer")
    page.click("#best [data-basis=measured] button.name >> nth=0")
    assert "TFLOP/s" in page.inner_text("#drawer")


def test_the_theme_follows_the_system_and_the_switch(open_report, folder):
    page = open_report(folder)

    def brightness():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0])

    assert brightness() > 200
    page.emulate_media(color_scheme="dark")
    assert brightness() < 50
    page.click("#theme")
    assert brightness() > 200


def test_a_phone_needs_no_sideways_scrolling(open_report, folder):
    page = open_report(folder)
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_html_in_names_and_logs_stays_text(open_report, tmp_path):
    texts = ("family", "reason", "log", "first_wrong_element", "reproduce", "table", "compiler")
    hostile = dict.fromkeys(texts, HOSTILE)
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
    page = open_report(tmp_path)
    page.click("#changes button.name")
    assert page.inner_text("#drawer h2") == page.inner_text("#failures pre") == HOSTILE
    assert HOSTILE in page.text_content(".roofline")
    assert page.locator("img").count() == 0 and page.title().startswith("Gate failed")


def test_an_empty_run_still_has_a_page(open_report, tmp_path):
    publish(run([]), tmp_path)
    assert open_report(tmp_path).inner_text("#shown") == "No instance matches"
