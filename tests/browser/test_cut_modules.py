"""The site ships only part of the standard library. Nothing may need the rest."""

import json
from pathlib import Path

import games
from games.core.links.envelope import seal
from games.engine.host import MOST_FILE_BYTES
from tools.endurance.mail import ENCODINGS
from tools.endurance.weighing import importable

OFF_THE_PAGE = tuple(
    f"games.{name}" for name in ("site", "cli", "gif", "__main__", "hosts.", "api", "gym", "kit")
)

# Some of the library swallows an ImportError and limps on, so each miss is noted as it happens.
WATCH_IMPORTS = """
import sys
missed = []
class Watcher:
    def find_spec(name, *_):
        if name != "games.kit":  # Only a site with a game of the user's own has it.
            missed.append(name)
sys.meta_path.append(Watcher)
"""

ARCADE = """
from games.app import Arcade
from games.catalog import GAMES

def after(*events):
    arcade = Arcade(host)
    for event in events:
        arcade.shell.on_event(event)
    arcade.loop.frame(0)
    return arcade.shell.screen.name, arcade.services.notices.text
"""

MONKEY = """
from tools.endurance.monkey import Monkey, every_sight, let_loose, repeatable

class Quiet:
    "Leaves out what would open the browser's own dialogs, or flood its history."
    def __getattr__(self, name):
        is_loud = name in ("set_address", "toggle_fullscreen", "pick_file", "share")
        return (lambda *_: True) if is_loud else getattr(host, name)

with repeatable(1):
    monkey = Monkey(Quiet(), GAMES, 1, spell_ticks=300)
    while (unseen := every_sight(GAMES) - monkey.sights.keys()) and monkey.ticks < 150_000:
        let_loose(monkey, 2000, hertz=[12])
sorted(unseen)
"""

REPORT = """
import traceback
try:
    try:
        Arcade(host).router.show_dmeo("é")
    except AttributeError as error:
        raise ExceptionGroup("tilt", [error]) from None
except Exception:
    report = traceback.format_exc()
report
"""

BAD_LINKS = {
    "game=p%C3%B6ng%ff": "there is no game",
    "game=leap&mode=\u202e😀": "there is no mode",
    "game=leap&seed=²": "is not a whole number",
    "run=1-40-abc": "cut short",
    seal(b"no deflate"): "altered",
    seal(b"", version=3): "newer",
}
BAD_SAVES = ("{", '{"version": 99}', '{"a": "\\ud800\\x"}', '{"a":' * 50_000)


def app_modules():
    root = Path(games.__file__).parent
    paths = (path.relative_to(root.parent).with_suffix("") for path in root.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return [*(name for name in names if not name.startswith(OFF_THE_PAGE)), "games.hosts.browser"]


def test_every_module_screen_and_error_path_works_on_the_cut_down_library(probe):
    def after(event=""):
        return probe.run(f"after({event})")

    probe.page.wait_for_function("python('host.has_games()') === 'True'")
    probe.run(f"for name in {app_modules()}: __import__(name)")
    probe.run(WATCH_IMPORTS + ARCADE)

    for link, cause in BAD_LINKS.items():
        assert cause in after(f"LinkOpened({link!r})")[1]
    for encoding in ENCODINGS:
        level = "tree,24,48\r\ntree,1000,48\r\n".encode(encoding)
        assert after(f"FileOpened('é.lvl', {level})")[0] == "title"
        nonsense = "é,€".encode(encoding)[:-1]
        assert "cannot be opened" in after(f"FileOpened('é.lvl', {nonsense})")[1]
    assert "too large" in after(f"FileOpened('big', bytes({MOST_FILE_BYTES + 1}))")[1]
    assert "cannot be read" in after("FileOpened('gone', None)")[1]
    for save in BAD_SAVES:
        assert "cannot be opened" in after(f"FileOpened('save', {save.encode()})")[1]
        probe.page.evaluate(f"localStorage['coinless:save'] = {json.dumps(save)}")
        assert "A new one is begun" in after()[1]
    assert "Did you mean: 'show_demo'?" in probe.run(REPORT)

    probe.run(importable())
    assert probe.run(MONKEY) == []
    assert probe.run("missed") == []
    assert probe.run("import importlib.util\nimportlib.util.find_spec('smtplib'), missed") == (
        None,
        ["smtplib"],
    )
