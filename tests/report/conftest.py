import itertools
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from .story import publish_story

_VISITS = itertools.count()
_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("no Chromium on PATH; set CHROMIUM to its path")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=_OFFLINE)


@pytest.fixture(scope="package")
def tab(browser):
    """Shared, since a new tab costs more than most tests do."""
    page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
    page.set_default_timeout(15_000)
    return page


@pytest.fixture(scope="package")
def story(tmp_path_factory):
    return publish_story(tmp_path_factory.mktemp("story"))


@pytest.fixture
def open_report(tab, story):
    """Opens a results folder's report. Any console error or request fails the test."""
    trouble, opened = [], []
    listeners = {
        "console": lambda message: trouble.append(message.text),
        "pageerror": lambda error: trouble.append(error),
        "request": lambda request: request.url.startswith(tuple(opened)) or trouble.append(request),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1400, "height": 900})
    tab.emulate_media(color_scheme="light")

    def visit(address="", folder=story):
        opened.append((folder / "index.html").as_uri())
        # Another query loads the page afresh, and costs less than a detour to a blank one.
        tab.goto(f"{opened[-1]}?{next(_VISITS)}{address}")
        in_panel = address.startswith(("#instance=", "#problem="))
        tab.wait_for_selector("#drawer h2" if in_panel else "#shown:not(:empty)")
        return tab

    yield visit
    tab.evaluate("location.protocol === 'file:' && localStorage.clear()")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert trouble == []
