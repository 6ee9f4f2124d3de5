"""Finds the Chromium that the browser tests drive. Run as a module, installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from games.core.errors import CoinlessError

SETTING = "COINLESS_CHROMIUM"
COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
"""Debian's Chromium without its own windows, which opens a tab in half the time."""

_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_chromium() -> str | None:
    """The browser that the setting names, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise CoinlessError(f"{SETTING} is {chosen}, which is not a program")
    for command in COMMANDS:
        if (found := shutil.which(command)) and _starts(found):
            return found
    return _playwrights_chromium()


def find_quickest_chromium() -> str | None:
    """The browser for tests that open many tabs."""
    return (not os.environ.get(SETTING) and shutil.which(SHELL)) or find_chromium()


def install_chromium() -> None:
    """Debian's packages for root on Debian, and otherwise Playwright's build."""
    if _is_root_on_debian():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(
            ["apt-get", "install", "-qq", "--no-install-recommends", "chromium", SHELL],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            check=True,
        )
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def _starts(program: str) -> bool:
    # Ubuntu's `chromium-browser` may be a script that only asks for a snap to be installed.
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0


def _playwrights_chromium() -> str | None:
    # In a process of its own, because Playwright will not start beside a running event loop.
    answer = subprocess.run([sys.executable, "-c", _ASK_PLAYWRIGHT], capture_output=True, text=True)
    path = answer.stdout.strip()
    return path if Path(path).is_file() else None


def _is_root_on_debian() -> bool:
    release = Path("/etc/os-release")
    return (
        sys.platform == "linux"
        and os.geteuid() == 0
        and release.is_file()
        and "ID=debian" in release.read_text(encoding="utf-8").splitlines()
    )


def main() -> None:
    try:
        if not (found := find_chromium()):
            print("No Chromium found. Installing one.", flush=True)
            install_chromium()
            found = find_chromium()
    except CoinlessError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError:
        found = None
    if not found:
        sys.exit(f"Could not install Chromium. Install it yourself, and set {SETTING} to its path.")
    print(found)


if __name__ == "__main__":
    main()
