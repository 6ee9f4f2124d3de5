"""First and return visits, beside those of a build of release 1.0."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.assets import ROOT
from games.core.clock import seconds
from games.core.links.codec import write_run
from games.site.serve import SiteServer
from tools.bench.lab import DESK, PATIENCE_MS, Figure, cold_page, running, serving
from tools.chromium import find_chromium

RELEASE = "0653a17"
ROUNDS = 11
SLOW_LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}
FIRST_FRAME = "performance.getEntriesByName('first-frame')[0]?.startTime"
SNAPSHOT_MADE = "performance.getEntriesByName('snapshot-made').length"
KEPT = "navigator.serviceWorker.controller"
BUILD = "import sys, pathlib, games.site.build as b; b.build_site(pathlib.Path(sys.argv[1]))"


def _built_from(sources: Path) -> Path:
    subprocess.run([sys.executable, "-c", BUILD, sources / "site"], cwd=sources, check=True)
    return sources / "site"


def _release(scratch: Path) -> Path:
    archive = scratch / "release.zip"
    subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, scratch / "release")
    return _built_from(scratch / "release")


def _with_one_line_changed(scratch: Path) -> Path:
    leave_out = shutil.ignore_patterns(".*", "build", "dist", "node_modules", "tests")
    sources = shutil.copytree(ROOT, scratch / "changed", ignore=leave_out)
    with (sources / "games/leap/arcade/rules.py").open("a", encoding="utf-8") as rules:
        rules.write("CHANGED = True\n")
    return _built_from(sources)


def _first_frame(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function(FIRST_FRAME, polling=250).json_value()) / 1000


def _first_visit(browser: Browser, url: str) -> float:
    with cold_page(browser) as page:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        return _first_frame(page, url)


@contextmanager
def _restarted(browser: Browser, profile: Path) -> Iterator[Page]:
    """A tab in a newly started browser, which has all that this profile has kept."""
    with browser.browser_type.launch_persistent_context(
        profile, executable_path=find_chromium(), args=["--disable-gpu"], **DESK
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.wait_for_timeout(1000)  # The browser's own start is not ours to measure.
        yield page


def _settle(browser: Browser, profile: Path, url: str, condition: str) -> None:
    with _restarted(browser, profile) as page:
        _first_frame(page, url)
        page.wait_for_function(condition, polling=250)


def _return_visit(browser: Browser, profile: Path, url: str) -> float:
    with _restarted(browser, profile) as page:
        return _first_frame(page, url)


def _long_link() -> str:
    setup = Setup(GAMES[1], "arcade", seed=1)
    run = setup.new_run()
    pilot = setup.mode.new_autopilot(run.world)
    while not run.world.outcome and run.world.tick < seconds(180):
        run.step(pilot.controls())
    return "#" + write_run(run.recording.signed(run.world, "ZOE"))


def _bytes_after_a_change(browser: Browser, server: SiteServer, profile: Path, site: Path) -> int:
    """All that the server sends until the new build is kept, snapshot and all."""
    server.folder, before = site, server.bytes_sent
    with _restarted(browser, profile) as page:
        _first_frame(page, server.url)
        page.reload()  # The browser may have had the page itself for under ten minutes.
        page.wait_for_function(SNAPSHOT_MADE, polling=250)
        page.wait_for_timeout(3000)
    return server.bytes_sent - before


def _ratio(name: str, most: float, ours: list[float], theirs: list[float]) -> Figure:
    one, other = median(ours), median(theirs)
    measured = f"{one / other:.2f}× ({one:.2f} s against {other:.2f} s)"
    return Figure(name, f"{most}×", measured, one / other <= most)


def measure(browser: Browser, site: Path) -> list[Figure]:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        changed, link = _with_one_line_changed(scratch), _long_link()
        server = stack.enter_context(running(site))
        url, old_url = server.url, stack.enter_context(serving(_release(scratch)))
        profile, old_profile = scratch / "profile", scratch / "old-profile"
        _settle(browser, profile, url, SNAPSHOT_MADE)
        _settle(browser, old_profile, old_url, KEPT)
        rounds = [
            (
                _first_visit(browser, url),
                _first_visit(browser, old_url),
                _return_visit(browser, profile, url),
                _return_visit(browser, old_profile, old_url),
                _return_visit(browser, profile, url + link),
            )
            for _ in range(ROUNDS)
        ]
        again = _bytes_after_a_change(browser, server, profile, changed)
    first, old_first, back, old_back, linked = map(list, zip(*rounds, strict=True))
    return [
        _ratio("Return visit, against release 1.0", 0.6, back, old_back),
        _ratio("First visit at 9 Mbit/s, against release 1.0", 0.85, first, old_first),
        _ratio("A 3-minute run's link, against the lobby", 1.3, linked, back),
        Figure("Bytes after a one-line change", "0.7 MB", f"{again / 1e6:.2f} MB", again <= 0.7e6),
    ]
