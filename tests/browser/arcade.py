"""The built site in a browser tab, as the tests see it."""

import io
import re
import tarfile
import threading
from base64 import b64encode
from contextlib import contextmanager

import pygame
from playwright.sync_api import expect

from games.site.packing import bundled
from games.site.page import PAGE
from games.site.serve import SiteServer
from games.ui.leftovers import RHYTHM_TICKS

PATIENCE_MS = 30_000


@contextmanager
def serving(site):
    with SiteServer(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


def module_of(script):
    """JavaScript that imports one of the scripts that the build joins together."""
    return f"import('data:text/javascript;base64,{b64encode(bundled(PAGE / script)).decode()}')"


class Arcade:
    """One tab. A console error or a request to anywhere but the site is kept in `problems`."""

    def __init__(self, page, url, site):
        self.page = page
        self.url = url
        self.site = site
        self.problems = []
        self.requests = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("request", self._on_request)

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith("blob:"):
            self.requests.append(request.url)
            if not request.url.startswith(self.url):
                self.problems.append(f"a request left the site: {request.url}")

    def open(self, link=""):
        """Load the page, with a link such as `#game=breakout`, until its games have come."""
        with self.page.expect_request("**/probe.ogg"):  # The first thing fetched after them.
            self.page.goto(self.url + link)
            return self.wait_for_start()

    def reload(self):
        self.page.reload()
        return self.wait_for_start()

    def wait_for_start(self):
        self.wait_until("status.scene !== 'loading'")
        assert self.status()["scene"] != "error", self.page.inner_text("#cause")
        return self

    def status(self):
        return self.page.evaluate("window.coinless.status()")

    def wait_until(self, condition):
        """Wait for a JavaScript expression that may use `status`, or for the page to fail."""
        self.page.wait_for_function(f"""() => {{
            const status = window.coinless.status();
            return status.scene === "error" || ({condition});
        }}""")
        return self.status()

    def wait_for_scene(self, scene):
        status = self.wait_until(f"status.scene === '{scene}'")
        assert status["scene"] == scene, self.page.inner_text("#cause")
        return status

    def wait_frames(self, count=3):
        self.page.evaluate(
            "async (count) => { while (count--) await new Promise(requestAnimationFrame); }", count
        )

    def wait_for_results(self):
        """And until they no longer take a press for one that was left over from the run."""
        status = self.wait_for_scene("results")
        self.wait_frames(RHYTHM_TICKS + 3)
        return status

    def wait_ticks(self, ticks):
        """Or until the run is over."""
        self.wait_until(f"status.outcome || status.tick >= {self.status()['tick'] + ticks}")

    def control(self, name, role="button"):
        """The first control of this name, which may go on after a colon."""
        return self.page.get_by_role(role, name=re.compile(f"^{name}(:|$)")).first

    def click(self, *names):
        for name in names:
            self.control(name).click()

    def tap(self, *names):
        for name in names:
            self.control(name).tap()

    def read(self, words):
        """Wait for the screen to say this."""
        expect(self.page.get_by_role("main")).to_contain_text(words)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait_frames()

    def stage_size(self):
        return tuple(self.page.eval_on_selector("canvas", "c => [c.width, c.height]"))

    def point(self, x, y):
        """Where on the page the middle of an art pixel is."""
        box = self.page.locator("canvas").bounding_box()
        zoom = box["width"] / self.stage_size()[0]
        return box["x"] + (x + 0.5) * zoom, box["y"] + (y + 0.5) * zoom

    def screenshot(self):
        """What the player sees, as a pygame surface in device pixels."""
        return pygame.image.load(io.BytesIO(self.page.screenshot()))

    def replace_main(self, source):
        """From now on, the site's archive arrives with another `main.py`."""
        packed = io.BytesIO()
        (archive,) = self.site.glob("*/coinless.tar.gz")
        with tarfile.open(archive) as old, tarfile.open(fileobj=packed, mode="w") as new:
            for member in old:
                is_main = member.name == "assets/main.py"
                data = source.encode() if is_main else old.extractfile(member).read()
                member.size = len(data)
                new.addfile(member, io.BytesIO(data))
        self.page.route("**/coinless.tar.gz", lambda route: route.fulfill(body=packed.getvalue()))
