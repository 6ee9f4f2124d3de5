"""The site with a bare browser host in place of the arcade, for a test to call as it likes."""

import ast

MAIN = """
import js
from pyodide.code import eval_code
from pyodide.ffi import create_proxy

from games.engine.host import *
from games.engine.stage import *
from games.hosts import open_host

async def main():
    global host
    host = open_host()
    js.python = create_proxy(lambda source: repr(eval_code(source, globals())))
    host.offer_status(lambda: {"scene": "probe"})
    host.show(Stage(1, 1, 1, 1), [])
"""


class Probe:
    def __init__(self, arcade):
        self.arcade = arcade
        self.page = arcade.page
        arcade.replace_main(MAIN)

    def open(self, link=""):
        self.arcade.open(link)
        return self

    def run(self, source):
        """Run Python in the page. Give its last expression, which must be plain data."""
        return ast.literal_eval(self.page.evaluate("source => python(source)", source))

    def poll(self):
        """The host's events, each as a tuple that starts with the name of its class."""
        self.arcade.wait_frames()
        return self.run("[(type(event).__name__, *event) for event in host.poll()]")
