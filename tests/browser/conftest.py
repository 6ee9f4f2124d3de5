"""One build, one server and one Chromium for all the tests; a fresh profile for each."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from games.site.build import build_site
from tests.browser.arcade import PATIENCE_MS, Arcade, serving
from tests.browser.probe import Probe

expect.set_options(timeout=PATIENCE_MS)

# To optimise WebAssembly takes longer than most tests last, so only the hottest code is.
FLAGS = ["--disable-gpu", "--js-flags=--wasm-tiering-budget=1000000000"]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder in COINLESS_SITE, or else a new build."""
    if prebuilt := os.environ.get("COINLESS_SITE"):
        return Path(prebuilt).resolve()
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as url:
        yield url


# Playwright keeps an event loop running, which would stop other tests from using asyncio.run.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def new_arcade(browser, site, site_url):
    """Makes tabs that have loaded nothing yet. Takes the options of Playwright's `new_context`."""
    arcades = []

    def make(**options):
        usual = {"viewport": {"width": 960, "height": 720}, "service_workers": "block"}
        context = browser.new_context(**usual | options)
        arcades.append(Arcade(context.new_page(), site_url, site))
        return arcades[-1]

    yield make
    problems = [problem for arcade in arcades for problem in arcade.problems]
    for arcade in arcades:
        arcade.page.context.close()
    assert not problems


@pytest.fixture
def arcade(new_arcade):
    return new_arcade()


@pytest.fixture
def probe(arcade):
    return Probe(arcade).open()
