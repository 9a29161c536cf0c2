"""The panels of a problem, an instance and a comparison."""

import re

from playwright.sync_api import expect

from tilework.results.folder import read_results
from tilework.results.records import parse_words

from .story import CK_TITLE, OLD_COMMIT, texts


def test_a_problem_shows_its_sizes_limits_runners_up_and_refusals(open_report):
    page = open_report("#problem=duel")
    assert texts(page, ".sizes div") == ["m 4096", "n 4096", "k 512", "a row", "b col"]
    facts = texts(page, ".setup .facts div")
    assert facts[1] == "Vendor µs, cublas 33.0 32.9 to 33.1"
    assert facts[3] == "Overlapping launches µs 108.0 vendor 31.0"
    assert texts(page, ".qualifier") == ["Note: the operands fit the cache"]
    # 17.2 GFLOP at the data sheet's 989 TFLOP/s.
    assert facts[4].startswith("Floor µs modelled 17.4")
    assert texts(page, ".ranking .trait") == ["tile_m 128 → 256", "tile_m 128 → 64"]
    assert texts(page, "#drawer summary")[:2] == [
        "1 failed: SIGSEGV",
        "1 refused: k is no multiple of 96",
    ]
    page.click("#drawer summary >> text=refused")
    assert texts(page, ".members a") == ["picky"]
    page.click("#drawer summary >> text=The best of 2 runs")
    assert OLD_COMMIT[:8] in page.inner_text("#drawer")


def test_final_and_screening_times_are_never_mixed(open_report):
    page = open_report("#problem=duel")
    assert texts(page, ".ranking th")[1:] == ["Over the best", "Final µs", "Screening µs"]
    assert texts(page, ".ranking td:not(:first-child)") == [
        *("best final", "110.0 108.9 to 111.1", "100.0 99.6 to 100.4"),
        *("+10.0% final", "121.0 119.8 to 122.2", "101.0 100.6 to 101.4"),
        *("+5.0% screening", "", "105.0 104.0 to 106.1"),
    ]
    page.click(".differences a >> nth=1")
    assert texts(page, ".times td") == ["duel screening", "100.0", "105.0", "+5.0%"]
    page = open_report("#instance=second")
    assert texts(page, ".results td")[1:3] == ["+10.0% final", "121.0 119.8 to 122.2"]


def test_an_instance_shows_its_row_and_traits(open_report, story):
    page = open_report()
    page.click("#instance-table td:has-text('counted') >> nth=0")
    record = next(record for record in read_results(story).instances if record.first_wrong_element)
    expect(page.locator("#drawer h2")).to_have_text(record.instance)
    for part in ("instance_tables/gemm.csv:2", "family,a_type,", record.reproduce, "line 2"):
        assert part in page.inner_text("#drawer")
    traits = dict(zip(texts(page, ".traits dt"), texts(page, ".traits dd"), strict=True))
    assert traits | {"name": record.instance, "arch": record.arch} == parse_words(record.spec)


def test_a_ck_instance_has_a_readable_name_and_leads_to_its_source(open_report, story):
    page = open_report("#instance=ck_edited")
    assert page.inner_text("#drawer h2") == CK_TITLE
    assert page.eval_on_selector_all("#drawer .fields a", "all => all.map(a => a.href)") == [
        (story.parent / "gemm_f16.cpp").as_uri() + "#L9",
        (story.parent / "gemm_f16.hpp").as_uri() + "#L41",
    ]


def test_an_instance_stands_beside_its_baseline(open_report):
    page = open_report("#instance=ck_edited")
    page.click("text=Compare with the baseline")
    assert texts(page, ".resources tbody tr")[0] == "VGPRs 96 104 +8.3%"
    assert "barrier 1 0 \N{MINUS SIGN}100.0%" in texts(page, ".classes tr")
    assert "instructions 5,000,000 4,900,000 \N{MINUS SIGN}2.0%" in texts(
        page, "#drawer .counts tr"
    )
    assert texts(page, ".difference :is(del, ins)") == ["\N{MINUS SIGN} s_barrier"]
    assert "~ buffer_load_dwordx4 v[0:3], v11" in page.inner_text(".difference")


def test_two_instances_stand_side_by_side(open_report):
    page = open_report("#instance=first")
    page.fill(".compare input", "second")
    page.keyboard.press("Enter")
    assert texts(page, ".differing td") == ["tile_m", "128", "256"]
    page = open_report(page.evaluate("location.hash"))
    assert texts(page, ".times td") == ["duel final", "110.0", "121.0", "+10.0%"]
    assert "no machine code for either side" in page.inner_text("#drawer")


def test_back_and_forward_walk_through_the_panels(open_report):
    page = open_report("#filter=warp_specialized")
    title = page.locator("#drawer h2")
    page.click("#instance-table >> text=second")
    page.click("#drawer >> text=duel")
    expect(title).to_have_text("duel")
    page.go_back()
    expect(title).to_have_text("second")
    page.go_back()
    expect(title).to_be_hidden()
    assert page.inner_text("#shown") == "1 to 3 of 3"
    page.go_forward()
    expect(title).to_be_visible()


def test_the_links_of_the_summary_open_what_they_name(open_report, story):
    links = re.findall(r"\[(.+?)\]\(index\.html(#.*?)\)", (story / "summary.md").read_text())
    views = {text.partition(" (")[0]: address for text, address in links}
    page = open_report(views["spills 0 → 7"])
    assert "Spills 0 7 +7" in texts(page, ".resources tr")
    for name in ("duel", "crasher"):
        page.evaluate("address => { location.hash = address }", views[name])
        expect(page.locator("#drawer h2")).to_have_text(name)


def test_an_address_of_something_absent_says_so(open_report):
    assert "There is no problem gone." in open_report("#problem=gone").inner_text("#drawer")
    assert "There is no instance gone." in open_report("#instance=gone").inner_text("#drawer")
