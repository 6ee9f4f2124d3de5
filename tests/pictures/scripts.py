"""The scripted input behind each reference picture."""

import json
import os
import time
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import pygame
from PIL import Image

from games.cabinet.services import daily
from games.cabinet.services.saves.document import Result
from games.catalog import GAMES
from games.core import timeline
from games.core.links.codec import write_run
from games.engine.host import Key, SystemPreferences
from games.hosts.pygame_painter import Painter
from tests.modes import SETUPS, kept_runs, name_of, piloted
from tests.rig import FakeHost, Rig
from tools.record_runs import path_of

NOON = 1_790_000_000
DEVICES = {"desk": ((1280, 720), 1), "phone": ((1170, 1992), 3)}


class Visit(Rig):
    """A visit by mouse at a desk, or by finger on a phone."""

    def __init__(self, device, link=None, storage=None):
        host = FakeHost(*DEVICES[device], storage)
        host.system = SystemPreferences(uses_touch=device == "phone")
        super().__init__(link, host)
        self.device = device

    def follow(self, *labels):
        for label in labels:
            self.click(label, finger=1 if self.device == "phone" else None)
            self.wait(40)
        return self

    def hold(self, code, frames):
        self.send(Key(code, True))
        self.wait(frames)
        self.send(Key(code, False))


def menus(link, *labels):
    return lambda device: Visit(device, link).follow(*labels)


def link_of(setup):
    return f"game={setup.game.name}&mode={setup.mode_name}&seed=1"


def opening(setup, device):
    """The first seconds of a run."""
    visit = Visit(device, link_of(setup)).follow("Start game")
    for code in ("Space", "ArrowUp", "ArrowLeft", "ArrowDown", "Space", "ArrowRight"):
        visit.hold(code, 25)
    if device == "phone":
        visit.tap(*visit.field.centre)
    return visit


def midway(setup, device):
    """Two thirds of the way through a kept run of the newest rules."""
    return _watch_midway(json.loads(path_of(setup).read_bytes())["link"], device)


def old_invaders(device):
    return _watch_midway(kept_runs()["invaders-arcade-1"]["link"], device)


def _watch_midway(link, device):
    visit = Visit(device, link[1:]).follow("Watch")
    bar = visit.screen.bar
    visit.tap(bar.x + bar.width * 2 // 3, bar.centre[1])
    visit.wait(300)
    return visit


def ending(*labels):
    def script(device):
        visit = Visit(device, "game=breakout&seed=1").follow("Start game")
        visit.press("Space")
        visit.hold("ArrowLeft", 60)
        visit.wait_for("results")
        visit.wait(60)
        return visit.follow(*labels)

    return script


def return_visit(device):
    first = Visit(device, "game=invaders&mode=arcade&seed=1").follow("Start game")
    first.hold("Space", 400)
    return Visit(device, None, first.host.storage)


def invitation(device):
    run = piloted(SETUPS[1], 3000)
    visit = Visit(device, write_run(run.recording.signed(run.world, "ZOE")))
    visit.wait(400)
    return visit


def demo(device):
    visit = Visit(device, "game=pacman&seed=1")
    visit.wait_for("attract")
    visit.wait(200)
    return visit


def regular(device, labels=()):
    """A player who has come on several days. The last of today's tries was slowed."""
    visit = Visit(device)
    saves = visit.services.saves
    tries = [(0, 0, 3), (1, 0, 1), (1, 0, 2), (0, 1, 2), (3, 1, 0), (2, 2, 1), (4, 9, 3), (2, 0, 2)]
    for number, (place, ago, rank) in enumerate(tries, start=1):
        game, day = GAMES[place], daily.today() - ago
        score = (40, *game.medals["rush"])[rank]
        speed = 70 if number == len(tries) else 100
        result = Result(str(number), f"{game.name}/rush", score, 1, 60, False, speed)
        saves.count(result, "", day=day)
        saves.mark_day(game, day)
    visit.wait(40)
    return visit.follow(*labels)


def editor(game, device):
    visit = Visit(device, f"game={game.name}&mode=arcade").follow("Workshop", "New level")
    visit.press(*["ArrowRight"] * 3)
    return visit.follow("Edit")


SCRIPTS = {
    **{f"{game.name}-editor": partial(editor, game) for game in GAMES},
    "new-level": menus("game=pacman", "Workshop", "New level"),
    "workshop": menus(
        "game=breakout", "Workshop", "New level", "Edit", "Level", "Back", "Copy", "Copy"
    ),
    "lobby": menus(None),
    "lobby-again": return_visit,
    "bad-link": menus("game=pong"),
    "settings": menus(None, "Settings"),
    "keys": menus(None, "Settings", "Keys"),
    "challenge": menus("game=leap&seed=7&beat=1200"),
    "instructions": menus("game=invaders", "Instructions", "Next"),
    "customize": menus("game=crossing", "Customize"),
    "today": menus(None, "Today"),
    "today-played": partial(regular, labels=["Today"]),
    "calendar": partial(regular, labels=["Today", "Calendar"]),
    "lobby-medals": regular,
    "medals": ending("Exit", "Medals"),
    "more": menus("game=pacman", "More"),
    "pause": menus("game=invaders&seed=1", "Start game", "Pause"),
    "stats": menus("game=invaders&seed=1", "Start game", "Pause", "Stats"),
    "practice": menus("game=leap&seed=1", "More", "Practice"),
    "results": ending(),
    "share": ending("More ways to share"),
    "initials": ending("Initials", "Z"),
    "race": ending("Watch", "Race"),
    "records": ending("Exit", "Records"),
    "demo": demo,
    "players": menus("game=crossing&mode=arcade", "More", "Two players"),
    "match": menus("game=leap&mode=arcade&seed=1", "More", "Two players", "Start"),
    "invitation": invitation,
    "open": menus(None, "Open a replay"),
    **{f"{name_of(setup)}-title": menus(link_of(setup)) for setup in SETUPS},
    **{f"{name_of(setup)}-opening": partial(opening, setup) for setup in SETUPS},
    "invaders-arcade-1-midway": old_invaders,
    **{f"{name_of(setup)}-midway": partial(midway, setup) for setup in SETUPS},
}
NAMES = [f"{script}.{device}" for script in SCRIPTS for device in DEVICES]


@contextmanager
def stopped_clocks():
    """The date stands still in UTC, and a seek arrives within one frame."""
    strftime = time.strftime
    with (
        patch("time.time", lambda: float(NOON)),
        patch("time.strftime", lambda form, when=None: strftime(form, when or time.gmtime(NOON))),
        patch.object(timeline, "perf_counter", lambda: 0.0),
    ):
        yield


def take(name):
    """The last frame of a script, in art pixels."""
    script, device = name.split(".")
    with stopped_clocks():
        host = SCRIPTS[script](device).host
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    painter = Painter()
    for slot, image in host.images.items():
        painter.load_image(slot, *image)
    surface = painter.paint(host.stage, host.commands)
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
