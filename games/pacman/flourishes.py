"""How both modes mark a coin, a capture, and a maze that is won."""

from games.core.clock import seconds
from games.engine.effects import Effects
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import YELLOW, Ramp
from games.pacman import art
from games.pacman.maze import Maze

COIN_NOTES = 6
GLOAT_RISE = 15
FIREWORK_TICKS = 12
GILDING = "Woy6"
"""What the stone turns to, from dark to light."""
GILDING_TICKS = seconds(0.5)


def strike(effects: Effects, catcher: art.Look, x: int, y: int) -> None:
    effects.burst(x, y, YELLOW[1:] + catcher.ramp[1:3], count=18)
    effects.shake()


def gloat(y: int, age: int) -> int:
    """How far down a catcher has moved, so that both are seen. It rises where there is room."""
    rise = min(age, GLOAT_RISE)
    return rise if y < 2 * GLOAT_RISE else -rise


def banish(effects: Effects, look: art.Look, x: int, y: int) -> None:
    """A ghost goes up in smoke."""
    effects.animate(art.frames("puff"), x, y, ticks=27, rise=6)
    effects.burst(x, y, look.ramp[1:], count=8)


def celebrate(effects: Effects, x: int, y: int, age: int) -> None:
    """Call on every tick. Coins fly up around the hero, to one side and then the other."""
    volley, volley_age = divmod(age, FIREWORK_TICKS)
    if volley_age == 1:
        x += (-14, 12, -24, 22)[volley % 4]
        effects.animate(art.frames("coin-spin") * 2, x, y, ticks=32, rise=30)
        effects.burst(x, y - 16, (*YELLOW[1:], *art.LOOKS[volley % 4].ramp[2:]))


def draw_gilding(canvas: Canvas, maze: Maze, stone: Ramp, age: int, tick: int) -> None:
    """Over a maze that is already drawn, its stone turns to gold."""
    with canvas.faded(min(age / GILDING_TICKS, 1)):
        maze._replace(picture=maze.picture.recoloured(stone, GILDING)).draw(canvas, tick)
