"""A seeded walk through every screen, with two tabs, double taps, reloads and failing storage."""

import random
from collections import Counter
from dataclasses import fields
from functools import cache

import pytest

from games.cabinet.requests import OpenEnding, SetupRequest
from games.cabinet.services.saves.format import decode
from games.cabinet.services.waiting_run import has_been_played
from games.catalog import GAMES
from games.engine.bindings import default_bindings
from games.engine.host import FileOpened, Focus, Key, LinkOpened
from tests.cabinet.visits import FRIENDS_RUN, INVADERS, score_some
from tests.rig import FakeHost, Rig
from tools.endurance.monkey import KINDS_OF_PLAY, every_sight, repeatable

LINKS = [
    INVADERS,
    "game=breakout&seed=1&beat=3",
    "game=pacman&mode=arcade",
    "game=crossing",
    "today",
    FRIENDS_RUN,
    "",
]
LEVEL = FileOpened("pond.lvl", b"tree,24,48\ntree,1000,48\nboulder,1,2")
KEYS = ["Space", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowDown", "KeyR"]
FAILURES = [(), (), (), "save", "waiting", ("save", "waiting")]

SEEDS = range(6)
STEPS = 450


def idle(tab):
    tab.wait(250, hertz=12)


def reach_the_ending(tab):
    tab.router.ask(OpenEnding())


def lose(tab):
    tab.world.outcome = "lost"
    tab.wait(60, hertz=12)


def asking(kind):
    return lambda tab: tab.router.ask(kind(tab.screen.setup))


def choose_a_built_in_level(tab):
    tab.press("ArrowRight")


EDITOR = ("Workshop", "New level", choose_a_built_in_level, "Edit")
ERRANDS = [
    *(
        ("game=crossing&mode=arcade", asking(kind))
        for kind in SetupRequest.__subclasses__()
        if len(fields(kind)) == 1 and kind.__name__.startswith("Open")
    ),
    ("", "Settings", "Keys"),
    ("", "Open a replay"),
    ("", "Today", "Calendar"),
    (INVADERS, idle),
    (INVADERS, "Records", "Initials"),
    (INVADERS, "Start game", score_some, "Pause", "Stats", "Back", "Exit"),
    (INVADERS, "Start game", score_some, LinkOpened(""), "Continue"),
    (INVADERS, "Start game", reach_the_ending, "Finish here"),
    (INVADERS, "More", "Two players", "Start", "Pause", "End round"),
    (FRIENDS_RUN, "Watch", "More ways to share", "Clip"),
    ("game=breakout", *EDITOR, "Level", "Share"),
    ("game=breakout", *EDITOR, "Play", lose),
]
"""Ways to the screens that chance may miss, which the walks share out: a link, and what follows.

A screen that a title opens is found by its request. Any other new one may need a line here.
"""


class Tab(Rig):
    is_watched = False


class Walk:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.storage = {}
        self.tabs = [Tab(INVADERS, FakeHost(storage=self.storage)) for _ in range(2)]
        self.sessions = set()
        self.matches = set()
        self.seen = set()
        self.pressed = Counter()

    def step(self):
        chance, at = self.chance, self.chance.randrange(2)
        tab, roll = self.tabs[at], chance.randrange(100)
        if roll < 3:
            self.close(tab)
            self.tabs[at] = tab = Tab(tab.host.address, FakeHost(storage=self.storage))
        elif roll < 10:
            tab.host.unwritable, tab.host.storage_works = chance.choice(FAILURES), roll > 3
        elif roll < 14:
            tab.send(chance.choice([LEVEL, *map(LinkOpened, LINKS)]))
        elif roll < 19 and tab.host.depth:
            tab.back()
        elif roll < 23:
            tab.send(Focus(False), Focus(True))
        elif roll < 24:
            tab.wait(250, hertz=12)
        elif roll < 32:
            tab.press(*[chance.choice(KEYS)] * chance.randint(1, 2))
        elif tab.screen.name == "play" and roll < 35 and tab.session.is_running:
            tab.router.ask(OpenEnding())  # No walk is long enough to earn one.
        elif tab.screen.name == "players" and roll < 70:
            tab.press("Enter")
        elif tab.screen.name in ("play", "match") and roll < 85:
            self.play(tab)
        else:
            self.press_a_button(tab)
        self.look(tab)

    def run_errand(self, link, *steps):
        tab = self.chance.choice(self.tabs)
        tab.host.unwritable, tab.host.storage_works = (), True
        tab.services.settings.choose(default_bindings("keys") | {"motion": "full"})
        tab.send(Focus(True))
        tab.services.notices.dismiss()
        for step in (LinkOpened(link), *steps):
            if isinstance(step, str):
                tab.wait(8, hertz=12)
                self.look(tab)
                tab.scroll_to(step)
                tab.tap(*tab.button(step).centre)
            elif isinstance(step, LinkOpened):
                tab.send(step)
            else:
                step(tab)
            self.look(tab)
        tab.wait()
        self.look(tab)

    def look(self, tab):
        self.seen.add(tab.screen.name)
        self.sessions.update(s.session for s in tab.router.screens if s.name == "play")
        self.matches.update(s.match for s in tab.router.screens if s.name == "match")

    def play(self, tab):
        keys = ["Space", self.chance.choice(["ArrowLeft", "ArrowRight", "ArrowUp"])]
        tab.send(*(Key(code, True) for code in keys))
        tab.wait(self.chance.randrange(60), hertz=12)
        tab.send(*(Key(code, False) for code in keys))

    def press_a_button(self, tab):
        """Most often the one that has been pressed least, and sometimes twice."""
        tab.wait(5, hertz=12)
        widgets = self.chance.choices(tab.shell.widgets(), k=4)
        keys = [(tab.screen.name, widget.label.partition(":")[0]) for widget in widgets]
        key, widget = min(zip(keys, widgets, strict=True), key=lambda each: self.pressed[each[0]])
        self.pressed[key] += key[1] not in ("Start game", "Continue", "Resume", "Race")
        for _ in range(self.chance.choice((1, 1, 2))):
            tab.tap(*widget.box.centre, self.chance.choice((None, 1)))
            self.look(tab)

    def close(self, tab):
        """Storage works again at the last moment, so whatever was refused must be tried again."""
        tab.host.unwritable, tab.host.storage_works = (), True
        tab.shell.close()


@cache
def walked(seed):
    with repeatable(seed):
        walk = Walk(seed)
        errands = ERRANDS[seed :: len(SEEDS)]
        for errand in errands:
            walk.run_errand(*errand)
            for _ in range(STEPS // len(errands)):
                walk.step()
        for tab in walk.tabs:
            walk.close(tab)
    return walk


@pytest.mark.parametrize("seed", SEEDS)
def test_every_run_with_a_score_ends_up_waiting_or_recorded_exactly_once(seed):
    walk = walked(seed)
    scores = {}
    for session in walk.sessions:
        if session.counts:
            scores[session.run_id] = max(scores.get(session.run_id, 0), session.world.score)
    for match in walk.matches:
        played = zip(match.run_ids, match.runs, strict=True)
        scores |= {run_id: run.world.score for run_id, run in played if has_been_played(run)}
    save = decode(walk.storage["save"])
    recorded = {run_id: counted.totals.points for run_id, counted in save.counted.items()}
    runs = Rig(host=FakeHost(storage=walk.storage)).services.waiting_runs.all()
    waiting = {run.result.run_id: run.result.score for run in runs if run.counts}
    assert sum(map(bool, scores.values())) >= 3
    assert not recorded.keys() & waiting.keys()
    assert recorded | waiting == scores
    assert sum(record.totals.plays for record in save.records.values()) == len(recorded)
    assert sum(record.totals.points for record in save.records.values()) == sum(recorded.values())
    for record in save.records.values():
        assert (
            len(record.top) == 10
            or sum(entry.score for entry in record.top) == record.totals.points
        )


def test_the_walks_pass_through_every_screen():
    screens = {name for name in every_sight(GAMES) if "/" not in name} - set(KINDS_OF_PLAY)
    assert {name for seed in SEEDS for name in walked(seed).seen} == screens
