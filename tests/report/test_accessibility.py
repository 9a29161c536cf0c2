"""Every view, on a phone, by keyboard and for a screen reader."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

VIEWS = (
    "#filter=tlie_m%3D1%20-ck_",
    "#filter=ck_",
    "#problem=duel",
    "#instance=ck_edited",
    "#instance=ck_edited&other=baseline",
)
DOUBLED = """() => [...document.querySelectorAll("thead tr, th, h2, h3, td, .subject, summary")]
    .filter((box) => {
        const parts = box.querySelectorAll(box.matches("tr") ? "th" : ".tag, .state");
        const labels = [...parts].map((part) => part.textContent);
        return new Set(labels).size < labels.length;
    }).map((box) => box.textContent)"""


def each_view(page):
    for address in VIEWS:
        page.evaluate("address => { location.hash = address }", address)
        page.wait_for_function("address => location.hash === address", arg=address)
        if address.startswith("#filter"):
            yield "html"
        else:
            expect(page.locator("#drawer h2")).to_be_visible()
            for summary in page.locator("#drawer details:not([open]) > summary").element_handles():
                summary.click()
            yield "#drawer"


@pytest.mark.parametrize(("theme", "width"), [("light", 1400), ("dark", 390)])
def test_axe_finds_nothing_serious(open_report, theme, width):
    page = open_report()
    page.emulate_media(color_scheme=theme)
    page.set_viewport_size({"width": width, "height": 800})
    for at, part in enumerate(each_view(page)):
        found = Axe().run(page, "#instances" if at == 0 else part).response["violations"]
        assert [
            (rule["id"], rule["nodes"][0]["html"], rule["nodes"][0]["failureSummary"])
            for rule in found
            if rule["impact"] in ("serious", "critical")
        ] == []


def test_a_phone_needs_no_sideways_scrolling_and_no_label_is_doubled(open_report):
    page = open_report()
    page.set_viewport_size({"width": 390, "height": 800})
    for part in each_view(page):
        assert page.eval_on_selector(part, "box => box.scrollWidth") <= 390
        assert page.evaluate(DOUBLED) == []


def test_a_phone_shows_how_the_code_changed_without_scrolling(open_report):
    page = open_report()
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.locator("#machine-code .message a")).to_be_in_viewport(ratio=1)


def test_the_keyboard_opens_a_panel_and_gets_its_place_back(open_report):
    page = open_report("#filter=warp_specialized")
    link = page.locator("#instance-table a", has_text="second")
    for _ in range(30):
        page.keyboard.press("Tab")
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
        if page.evaluate("document.activeElement.textContent") == "second":
            break
    page.keyboard.press("Enter")
    expect(page.locator("#drawer .close")).to_be_focused()
    page.locator("#drawer a", has_text="duel").press("Enter")
    expect(page.locator("#drawer h2")).to_have_text("duel")
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    assert page.evaluate("location.hash") == "#filter=warp_specialized"
