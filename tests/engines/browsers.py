"""Starts a browser of each engine. Nothing is downloaded: a missing program is a failure."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.hosts import xvfb
from tools.chromium import find_chromium

SELENIUM_OFFLINE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
# Without a GPU, WebKitGTK's accelerated canvas is slow and often crashes.
WEBKIT_WITHOUT_GPU = {
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


def program(*names, install):
    """The first of the names that is on PATH."""
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.fail(f"{names[0]} is not on PATH. To install it: {install}", pytrace=False)


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = find_chromium() or program("chromium", install="apt install chromium")
    for flag in ("--headless", "--disable-gpu", "--disable-component-update"):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    driver = program("chromedriver", install="apt install chromium-driver")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox", install="apt install firefox-esr")
    options.add_argument("--headless")
    driver = program("geckodriver", install="micromamba install -c conda-forge geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    driver = program("WebKitWebDriver", install="apt install webkit2gtk-driver")
    for name in xvfb.PROGRAMS:
        program(name, install=f"apt install {name.lower()}")
    with tempfile.TemporaryDirectory() as folder, xvfb.virtual_screen(Path(folder)) as screen:
        environment = screen.environment | WEBKIT_WITHOUT_GPU | {"GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
"""Each gives a context manager for a Selenium driver."""
