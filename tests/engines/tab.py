"""The built site in a browser that Selenium drives."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from tests.hosts.xvfb import wait_until


class Tab:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url

    def open(self, link="", scene="lobby"):
        """Load the page afresh, with a link such as `#game=breakout`."""
        self.browser.get("about:blank")
        self.browser.get(self.url + link)
        return self.wait_for_scene(scene)

    def follow(self, link, scene):
        """Change the address of the page that is already running."""
        self.browser.execute_script("location.hash = arguments[0]", link)
        return self.wait_for_scene(scene)

    def evaluate(self, expression, *arguments):
        """The value of some JavaScript, which is awaited if it is a promise."""
        return self.browser.execute_script(f"return {expression}", *arguments)

    def status(self):
        status = self.evaluate("window.coinless.status()")
        assert status["scene"] != "error", self.browser.find_element("id", "cause").text
        return status

    def wait_until(self, condition, what):
        """Give the first status that meets the condition."""
        try:
            return wait_until(lambda: condition(status := self.status()) and status, what)
        except AssertionError as error:
            error.add_note(f"The last status was {self.status()}")
            raise

    def wait_for_scene(self, scene):
        return self.wait_until(lambda status: status["scene"] == scene, f"the {scene} screen")

    def wait_for_the_end(self, name):
        """Of a replay, however long that takes, so long as it keeps moving."""
        status = self.status()
        while not status.get("digest"):
            status = self.wait_until(
                lambda now, tick=status["tick"]: now.get("digest") or now["tick"] != tick,
                f"the end of {name}",
            )
        return status

    def control(self, label):
        """The real control with this label, once the screen takes presses."""
        selector = f'#controls:not(.settling) [aria-label^="{label}"]'
        return wait_until(lambda: self.browser.find_elements("css selector", selector), label)[0]

    def tap(self, label, kind="touch"):
        actions = ActionBuilder(self.browser, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to(self.control(label)).pointer_down().pause(0.05).pointer_up()
        actions.perform()

    def press(self, key):
        ActionChains(self.browser, duration=0).key_down(key).key_up(key).perform()
        self.evaluate("new Promise((then) => requestAnimationFrame(() => setTimeout(then)))")

    def hold(self, key, ticks):
        """Or until the run is over."""
        ActionChains(self.browser).key_down(key).perform()
        last = self.status()["tick"] + ticks
        self.wait_until(lambda status: status["outcome"] or status["tick"] >= last, f"tick {last}")
        ActionChains(self.browser).key_up(key).perform()
