"""Makes all that the cabinet needs from the one class of a game in one file."""

import re
from functools import cache
from typing import NamedTuple

from games.core.box import Box
from games.core.clock import as_time
from games.core.controls import ALL_WAYS, SIDEWAYS, Controls, Scheme
from games.core.errors import CoinlessError
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.world import Event
from games.engine import game as engine
from games.engine.actions import Action
from games.engine.control_hints import ControlHints, Hint
from games.engine.gfx import palette
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View
from games.kit import drawing
from games.kit.game import SOUNDS, EventKind, Game

MODE = "classic"
COLOURS = {
    "red": palette.RED,
    "orange": palette.ORANGE,
    "yellow": palette.YELLOW,
    "green": palette.GREEN,
    "teal": palette.TEAL,
    "blue": palette.BLUE,
    "purple": palette.PURPLE,
    "pink": palette.PINK,
}
WIDEST_LOGO = 240


class _View(View[Game]):
    hits = (EventKind.BURST,)

    def __init__(self, world: Game, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self.size = world.size
        self._has_lives = new_game(type(world), 0).lives > 1

    def react(self, event: Event) -> None:
        if event.kind is EventKind.SOUND:
            self.speaker.play(list(SOUNDS.values())[event.value])
        else:
            self.effects.burst(event.x, event.y, (chr(event.value), palette.WHITE))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(palette.INK, Box(0, 0, *self.size))
        self.world.draw(drawing.Canvas(canvas))

    def draw_player(self, canvas: Canvas) -> None:
        self.world.draw_player(drawing.Canvas(canvas))

    def gauges(self) -> list[Gauge]:
        time = Gauge("Time", as_time(self.world.tick))
        return [time, *[Gauge("Lives", self.world.lives)] * self._has_lives]

    def tune(self) -> str | None:
        return self.world.tune

    def verdict(self) -> str:
        time = as_time(self.world.tick)
        return f"You won in {time}." if self.world.outcome == "won" else f"You lasted {time}."


class _Autopilot(NamedTuple):
    game: Game

    def controls(self) -> Controls:
        return self.game.autopilot()


def new_game(kind: type[Game], seed: int) -> Game:
    game = kind(rng=Rng(seed))
    game.start()
    for name in vars(game):
        if callable(getattr(Game, name, None)):
            raise CoinlessError(f"self.{name} hides a method of Game; give it another name")
    return game


@cache
def _opening(kind: type[Game], size: tuple[int, int]) -> Sprite:
    """The middle of the field, as a game begins."""
    field, picture = Bitmap(*kind.size, palette.INK), Bitmap(*size, palette.INK)
    new_game(kind, 0).draw(drawing.Canvas(field))
    picture.centre(field.sprite(), *picture.box.centre)
    return picture.sprite()


def _logo(title: str, accent: palette.Ramp) -> Sprite:
    face = palette.WHITE + 3 * accent.light + 3 * accent.base + accent.dark
    sizes = (logo(title, scale, face, accent.deep) for scale in (5, 4, 3, 2, 1))
    return next(each for each in sizes if each.width <= WIDEST_LOGO)


def _hints(kind: type[Game]) -> ControlHints:
    buttons = ((kind.button, Action.ACT),) if kind.button else ()
    act = ", {act} acts" * bool(buttons)
    if kind.aims:
        hint = Hint("{left} {right} move" + act, "drag to move", "move it")
        return ControlHints(hint, "drag", buttons)
    hint = Hint("{up} {left} {down} {right} steer" + act, "swipe to steer")
    return ControlHints(hint, "swipe", buttons)


def _mode(kind: type[Game], name: str) -> engine.Mode:
    def figure(canvas: Canvas, _ticks: int) -> None:
        canvas.draw(_opening(kind, engine.FIGURE_SIZE), 0, 0)

    acts = bool(kind.button)
    scheme = Scheme(SIDEWAYS, (), acts, True) if kind.aims else Scheme(ALL_WAYS, ALL_WAYS, acts)
    return engine.Mode(
        Rules(name, MODE, lambda seed: new_game(kind, seed), scheme, version=kind.version),
        _View,
        engine.no_autopilot if kind.autopilot is Game.autopilot else _Autopilot,
        _hints(kind),
        [engine.Page("How to play", kind.instructions, figure)] if kind.instructions else [],
        "Play for the best score",
    )


def cabinet_of(kind: type[Game]) -> engine.Game:
    """`class MoonLander` has the title Moon Lander, and the name `moonlander`."""
    name, title = kind.__name__.lower(), re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", kind.__name__)
    accent = COLOURS[kind.colour]
    content = engine.GameContent(
        modes={MODE: _mode(kind, name)},
        logo=cache(lambda: _logo(title, accent)),
        poster=lambda canvas, _ticks: canvas.draw(_opening(kind, engine.POSTER_SIZE), 0, 0),
        things=kind.things,
    )
    return engine.Game(
        name,
        title,
        kind.tagline,
        accent,
        cover=lambda: _opening(kind, engine.COVER_SIZE),
        load=lambda: content,
        mode_names=(MODE,),
        tune=kind.tune,
    )
