"""One build and one server for all the tests, and one browser of each engine."""

import pytest

from tests.browser.conftest import site, site_url  # noqa: F401 (These are fixtures.)
from tests.engines.browsers import ENGINES, SELENIUM_OFFLINE
from tests.engines.tab import Tab
from tests.hosts.xvfb import PATIENCE_SECONDS


@pytest.fixture(scope="session", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def tab(engine, site_url):  # noqa: F811
    with pytest.MonkeyPatch.context() as patch:
        for name, value in SELENIUM_OFFLINE.items():
            patch.setenv(name, value)
        with ENGINES[engine]() as browser:
            browser.set_window_size(960, 800)
            browser.set_script_timeout(PATIENCE_SECONDS)
            yield Tab(browser, site_url)


@pytest.fixture(autouse=True)
def _new_player(tab):
    """The arcade is left first, since it stores its run as it closes."""
    tab.browser.get(tab.url + "licences.txt")
    tab.evaluate("localStorage.clear()")
