"""The table of instances: its filter, its order and their addresses."""

from playwright.sync_api import expect

from tilework.results.folder import read_results
from tilework.results.records import parse_words

from .story import column

FILTER = "[name=filter]"


def test_a_filter_may_be_written_in_many_ways(open_report, story):
    page = open_report()
    wanted = sorted(
        record.instance
        for record in read_results(story).instances
        if parse_words(record.spec).get("tile_m") in ("128", "256")
        if record.lds_bytes > 20_000 and record.arch != "sm_90"
    )
    assert wanted
    for query in (
        "tile_m>=128 lds_bytes>20000 -SM_90",
        "tile_m>64, lds_bytes>20000, -sm_90",
        "tile_m=128,256,lds_bytes>20,000,arch!=sm_90",
        "tile_m > 64 LDS bytes > 20000 -Architecture=sm_90",
        "tile_m:128,256; LDS bytes>20,000; -measured",
    ):
        page.fill(FILTER, query)
        assert sorted(column(page, "instance")) == wanted, query


def test_a_filter_that_matches_nothing_says_why(open_report):
    page = open_report()
    for query, hint in {
        "tile_m=100": "No instance has tile_m=100. Here tile_m is 32, 64, 128, 256.",
        "Waves": "waves is a column",
        "no such (thing[": "No instance has (thing[.",
        "gfx928 sm_90": "gfx928 matches 24, sm_90 matches 29",
        "conv_fdw": "Did you mean conv_fwd?",
        "gfx928 tlie_m=256": "There is no trait or column tlie_m. Did you mean tile_m=256?",
    }.items():
        page.fill(FILTER, query)
        assert page.inner_text("#shown") == "No instance matches"
        assert hint in page.inner_text("#hints")
    page.click("#hints a")
    assert page.input_value(FILTER) == "gfx928 tile_m=256"
    assert column(page, "instance") and page.inner_text("#hints") == ""


def test_other_parts_of_the_page_lead_to_their_instances(open_report):
    page = open_report()
    page.click(".cell[href='#family=conv_fwd&arch=sm_90']")
    assert page.inner_text("#shown") == "1 to 8 of 8"
    expect(page.locator("#instance-table")).to_be_in_viewport()
    page.click("#resources .warn")
    assert column(page, "spills") == ["7"]


def test_sorting_and_paging(open_report, story):
    page = open_report()
    assert column(page, "status")[0] == "failed"
    registers = sorted(record.vgprs for record in read_results(story).instances)
    for expected in (registers[::-1], registers):
        page.click("th[data-key=vgprs] button")
        assert list(map(int, column(page, "vgprs"))) == expected[:50]
    page.click("#next")
    assert list(map(int, column(page, "vgprs"))) == registers[50:]


def test_the_filter_and_the_order_have_an_address_and_back_undoes_them(open_report):
    page = open_report()
    everything = page.inner_text("#shown")
    page.locator(FILTER).press_sequentially("vgprs>99")
    filtered = column(page, "vgprs")
    page.click("th[data-key=vgprs] button")
    ordered, address = column(page, "vgprs"), page.evaluate("location.hash")
    assert address == "#filter=vgprs%3E99&sort=-vgprs" and ordered != filtered
    page.go_back()
    expect(page.locator("th[data-key=status]")).to_have_attribute("aria-sort", "ascending")
    assert column(page, "vgprs") == filtered
    page.go_back()
    expect(page.locator("#shown")).to_have_text(everything)
    assert column(open_report(address), "vgprs") == ordered
