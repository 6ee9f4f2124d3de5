"""Plays, wanders through the menus and makes mischief. The same source runs in the page."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, takewhile
from typing import cast

from games.app import Arcade
from games.cabinet.requests import OpenEnding
from games.cabinet.screens.match import MatchScreen
from games.cabinet.screens.play import PlayScreen
from games.cabinet.services import daily
from games.cabinet.setup import Setup
from games.cabinet.shell import IDLE_TICKS
from games.catalog import all_games
from games.core import timeline
from games.core.clock import seconds
from games.core.rng import Rng
from games.engine.bindings import default_bindings
from games.engine.game import Game
from games.engine.host import Focus, Host, HostEvent, LinkOpened
from games.engine.screen import Screen
from games.engine.stage import Viewport
from tools.endurance.hands import Hands
from tools.endurance.host import MeddledHost
from tools.endurance.mail import Mail
from tools.endurance.routes import ROUTES, WAYS_TO_PLAY, Deed

SCREENS = (
    *(Viewport(1280, 720), Viewport(960, 720), Viewport(3840, 2160, 1.5)),
    *(Viewport(720, 1480, 2), Viewport(1480, 720, 2), Viewport(1170, 2532, 3)),
)
SLIVERS = (0, 1, 2, 30, 200, 700, 5000)
SPELL_TICKS = seconds(20)
KINDS_OF_PLAY = ("practice", "race", "daily game", "challenge")

Spell = Iterator[None]
"""Something that the monkey does for a while. Each yield lets one frame go by."""


def every_sight(games: Sequence[Game]) -> set[str]:
    """All that a monkey at these games should come to see: screens, modes and kinds of play."""
    # The router imports these screens late, since the site downloads them after its lobby.
    from games.cabinet import in_play, panels, visits  # noqa: F401

    screens, kinds = set(), Screen.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
        if "name" in vars(kind) and kind.__module__.startswith("games.cabinet.screens."):
            screens.add(kind.name)
    if not any(game.load().wardrobe for game in games):
        screens.remove("customize")
    modes = {f"{game.name}/{mode}" for game in games for mode in game.load().modes}
    return {*screens, *modes, *KINDS_OF_PLAY}


def _name_of(setup: Setup) -> str:
    return f"{setup.game.name}/{setup.mode_name}"


@contextmanager
def repeatable(seed: int) -> Iterator[None]:
    """All chance, the date and the pace of seeking follow from one seed meanwhile."""
    rng, readings = Rng(seed), count()
    milliseconds = count((20_000 + seed % 1000) * daily.DAY_SECONDS * 1000)
    stand_ins = [
        (os, "urandom", lambda n: bytes(rng.below(256) for _ in range(n))),
        (timeline, "perf_counter", lambda: next(readings) * timeline.SLICE_SECONDS / 200),
        (time, "time", lambda: next(milliseconds) / 1000),
    ]
    originals = [(module, name, getattr(module, name)) for module, name, _ in stand_ins]
    try:
        for stand_in in stand_ins:
            setattr(*stand_in)
        yield
    finally:
        for original in originals:
            setattr(*original)


class Monkey:
    """Call `act` before each of its arcade's frames."""

    def __init__(
        self, host: Host, games: Sequence[Game], seed: int, spell_ticks: int = SPELL_TICKS
    ) -> None:
        """It keeps coming back to `games`. A short `spell_ticks` leaves more time for the menus."""
        self.host = MeddledHost(host)
        self.sights: Counter[str] = Counter()
        """The ticks on each screen and in all, and the spells of each mode and kind of play."""
        self.may_reopen = True
        self._games = games
        self._spell_ticks = spell_ticks
        self._rng = Rng(seed)
        self._hands = Hands(self.host, self._rng)
        self._mail = Mail(self._rng)
        self._tried: Counter[str] = Counter()
        setups = [Setup(game, mode) for game in games for mode in game.load().modes]
        suited = {sight: [*filter(route.suits, setups)] for sight, route in ROUTES.items()}
        self._routes = {sight: setups for sight, setups in suited.items() if setups}
        """For each route that these games have, the modes that have it."""
        self.arcade = self._open()
        self._life = self._live()

    @property
    def ticks(self) -> int:
        return self.sights["tick"]

    def act(self) -> None:
        next(self._life)

    def _open(self) -> Arcade:
        arcade = Arcade(cast(Host, self.host), all_games())
        update = arcade.shell.update

        def counted_update() -> None:
            self.sights.update(("tick", arcade.shell.screen.name))
            update()

        arcade.shell.update = counted_update  # type: ignore[method-assign]
        return arcade

    def _live(self) -> Spell:
        while True:
            yield
            screen, setup, roll = (
                self.arcade.shell.screen,
                self.arcade.router.setup,
                self._rng.below(100),
            )
            if roll < 12:
                self._make_mischief()
            elif roll < 14 or (setup and setup.game not in self._games):
                self._send(LinkOpened(self._mail.title_link(self._rng.choice(self._games))))
            elif roll < 18:
                yield from self._fiddle(self._for(30), is_wild=True)
            elif roll < 50 and (unseen := self._unseen()):
                yield from self._seek(unseen)
            elif isinstance(screen, PlayScreen):
                yield from self._play(screen)
            elif isinstance(screen, MatchScreen) and roll < 70:
                yield from self._fiddle(self._for(self._spell_ticks, screen))
            elif screen.name == "title" and roll < 34:
                yield from self._take_route(self._rng.choice(WAYS_TO_PLAY))
            elif screen.name in ("lobby", "title") and self._may_idle:
                yield from self._for(IDLE_TICKS + self._rng.below(2 * self._spell_ticks))
            else:
                yield from self._browse(screen)

    @property
    def _may_idle(self) -> bool:
        return (self._tried["idle"] + 1) * 25 * IDLE_TICKS <= self.ticks and self._try("idle")

    def _try(self, what: str) -> bool:
        self._tried[what] += 1
        return True

    def _for(self, ticks: int, screen: Screen | None = None) -> Spell:
        """So many ticks, or fewer if `screen` leaves the top."""
        end = self.ticks + ticks
        while self.ticks < end and screen in (None, self.arcade.shell.screen):
            yield

    def _send(self, event: HostEvent) -> None:
        self.host.events.append(event)

    def _play(self, play: PlayScreen) -> Spell:
        setup, rng = play.session.setup, self._rng
        marks = (setup.is_practice, setup.rival, setup.daily, setup.to_beat)
        self.sights.update(kind for kind, mark in zip(KINDS_OF_PLAY, marks, strict=True) if mark)
        self.sights[_name_of(setup)] += 1
        frames = self._for(1 + rng.below(2 * self._spell_ticks), play)
        fiddles = rng.below(2) or not setup.mode.has_autopilot
        yield from self._fiddle(frames) if fiddles else self._follow_autopilot(frames, play)
        self._mail.remember(play.session.run.recording)
        if self.arcade.shell.screen is play and not rng.below(5):
            self._hands.press("Escape")
        elif self.arcade.shell.screen is play and play.session.is_running and not rng.below(20):
            self.arcade.router.ask(OpenEnding())  # No spell is long enough to earn one.

    def _follow_autopilot(self, frames: Spell, play: PlayScreen) -> Spell:
        world = play.session.run.world
        pilot = play.session.setup.mode.new_autopilot(world)
        for _ in frames:
            if not world.outcome:
                self._hands.obey(pilot.controls(), play.area.field.x)
            yield
        yield from self._let_go()

    def _fiddle(self, frames: Spell, is_wild: bool = False) -> Spell:
        """Only wild fiddling uses every device at once, and the buttons that leave a game."""
        hands, rng = self._hands, self._rng
        ways: list[Callable[[bool], None]] = [
            *(hands.fiddle_with_keys, hands.fiddle_with_pads),
            *(hands.fiddle_with_mouse, hands.fiddle_with_fingers),
        ]
        ways = ways if is_wild else [rng.choice(ways)]
        for _ in frames:
            for _ in range(rng.below(5) if is_wild else rng.below(3) // 2):
                rng.choice(ways)(is_wild)
            yield
        yield from self._let_go()

    def _let_go(self) -> Spell:
        self._hands.let_go()
        yield
        stuck = self.arcade.services.input.held.keys() - {
            "swipe"
        }  # A swipe is meant to outlast its finger.
        # A finger that lifts under a menu is let go of when play goes on.
        assert not stuck or self.arcade.shell.screen.name != "play", (
            f"{stuck} is still held with every hand off the controls"
        )

    def _browse(self, screen: Screen) -> Spell:
        """Press one of the screen's buttons, most often the one that it has pressed least."""
        rng, widgets = self._rng, self.arcade.shell.widgets()
        yield from self._for(rng.below(self._spell_ticks // 4 if screen.name == "replay" else 9))
        if screen is not self.arcade.shell.screen:
            return
        keys = [f"{screen.name} {widget.label.partition(':')[0]}" for widget in widgets]
        places = [rng.below(len(widgets)) for _ in range(2 * len(widgets))]
        place = min(places, key=lambda each: self._tried[keys[each]])
        self._try(keys[place])
        if rng.below(8):
            self._hands.click(*widgets[place].box.centre)
        else:
            self._hands.press(rng.choice(("Escape", "Enter", "KeyQ")))

    def _unseen(self) -> list[str]:
        """The routes to what it has not seen. The way to a mode is to play."""
        unseen = [sight for sight in self._routes if not self.sights[sight]]
        has_played_all = all(self.sights[_name_of(setup)] for setup in self._routes["play"])
        return unseen if has_played_all else [*unseen, "play"]

    def _seek(self, unseen: Sequence[str]) -> Spell:
        """Take each of these routes in turn, but play whenever play has had less than its share."""
        has_played_enough = 5 * self.sights["play"] > 3 * self.ticks
        sight = min(unseen, key=self._tried.__getitem__) if has_played_enough else "play"
        self._try(sight)
        yield from self._take_route(sight)

    def _take_route(self, sight: str) -> Spell:
        """In the least played mode that has it. A button that is not there is passed over."""
        if sight not in self._routes:
            return
        setup = min(self._routes[sight], key=lambda each: self.sights[_name_of(each)])
        names = {"game": setup.game.name, "mode": setup.mode_name, "title": setup.game.title}
        self._tidy_up()
        for step in ROUTES[sight].steps:
            match step:
                case str():
                    yield from self._click(step.format(**names))
                case LinkOpened(fragment):
                    self._send(LinkOpened(fragment.format(**names)))
                case Deed():
                    yield from self._do(step)
                case _:
                    self._send(step)
            yield from self._for(1)
        if isinstance(screen := self.arcade.shell.screen, PlayScreen):
            yield from self._play(screen)

    def _tidy_up(self) -> None:
        """Undo whatever mischief would block a route."""
        host = self.host
        host.can_read = host.can_write = True
        host.screen = SCREENS[0]
        self._send(Focus(gained=True))
        self._restore_settings()

    def _restore_settings(self) -> None:
        usual = default_bindings("keys") | {"speed": "100%", "motion": "full"}
        self.arcade.services.settings.choose(usual)

    def _click(self, label: str) -> Spell:
        self.arcade.services.notices.dismiss()
        yield from self._for(30)  # Any sooner, and the press might be taken for a leftover.
        for widget in self.arcade.shell.widgets():
            if widget.label.partition(":")[0] == label:
                self._hands.click(*widget.box.centre)
                return

    def _do(self, deed: Deed) -> Spell:
        screen = self.arcade.shell.screen
        if deed is Deed.IDLE:
            self.arcade.services.notices.dismiss()
            yield from self._for(IDLE_TICKS + 30, screen)
        elif deed is Deed.OPEN_LAST_RUN:
            self._send(LinkOpened(self._mail.run))
        elif isinstance(screen, PlayScreen) and deed is Deed.REACH_THE_ENDING:
            self.arcade.router.ask(OpenEnding())
        elif isinstance(screen, PlayScreen):
            run = screen.session.run
            frames = takewhile(lambda _: not run.world.score, self._for(SPELL_TICKS, screen))
            if screen.session.setup.mode.has_autopilot:
                yield from self._follow_autopilot(frames, screen)
            else:
                self._hands.press("ArrowRight")
                yield from frames
            self._mail.remember(run.recording)

    def _make_mischief(self) -> None:
        rng, host, game = self._rng, self.host, self._rng.choice(self._games)
        host.can_read, host.can_write = rng.below(20) > 0, rng.below(10) > 0
        host.screen = rng.choice(SCREENS) if min(host.screen[:2]) < 700 else host.screen
        self._send(Focus(gained=True))
        match rng.below(12):
            case 0:
                host.screen = rng.choice(SCREENS)
            case 1:
                host.screen = Viewport(rng.choice(SLIVERS), rng.choice(SLIVERS), 1 + rng.below(3))
            case 2:
                self._send(Focus(gained=False))
            case 3 | 4:
                self._send(self._mail.link(game))
            case 5 | 6 | 7:
                self._send(self._mail.file(game, self.arcade.services.saves.exported()))
            case 8:
                key = rng.choice(("save", f"unfinished-{game.name}", f"waiting-{game.name}-arcade"))
                host.real.write_text(key, self._mail.spoilt(host.real.read_text(key) or ""))
            case 9 if self.may_reopen:
                self.arcade.shell.close()
                self.arcade = self._open()
            case _:  # Or the autopilot would soon be pressing the wrong keys for good.
                self._restore_settings()


def let_loose(monkey: Monkey, ticks: int, hertz: Sequence[int] = (12,) * 12 + (60, 144)) -> None:
    """Show frames at each of these rates in turn. A slow display plays many ticks for its cost."""
    now_ms, end = 0.0, monkey.ticks + ticks
    for frame in count():
        if monkey.ticks >= end:
            return
        monkey.act()
        now_ms += 1000 / hertz[frame // 100 % len(hertz)]
        monkey.arcade.loop.frame(now_ms)
