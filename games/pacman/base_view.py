"""How all modes show a coin, a capture, and a maze that is won."""

from games.core.clock import seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import YELLOW, Ramp
from games.engine.view import View, W
from games.pacman import art
from games.pacman.events import EventKind
from games.pacman.maze import Maze

COIN_NOTES = 6
GLOAT_RISE = 15
FIREWORK_TICKS = 12
GILDING = "Woy6"
"""The colours that a won maze's stone turns to, from dark to light."""
GILDING_TICKS = seconds(0.5)


class BaseView(View[W]):
    hits = (EventKind.POWER, EventKind.GULP, EventKind.FRUIT_EATEN)

    def show_capture(self, catcher: art.Look, x: int, y: int) -> None:
        self.effects.burst(x, y, YELLOW[1:] + catcher.ramp[1:3], count=18)
        self.effects.shake()

    def show_smoke(self, look: art.Look, x: int, y: int) -> None:
        """A ghost vanishes or comes back in a puff of smoke."""
        self.effects.animate(art.frames("puff"), x, y, ticks=27, rise=6)
        self.effects.burst(x, y, look.ramp[1:], count=8)

    def show_fireworks(self, x: int, y: int, age: int) -> None:
        """Coins fly up to one side of PacMan and then the other. Call this on every tick."""
        volley, volley_age = divmod(age, FIREWORK_TICKS)
        if volley_age == 1:
            x += (-14, 12, -24, 22)[volley % 4]
            self.effects.animate(art.frames("coin-spin") * 2, x, y, ticks=32, rise=30)
            self.effects.burst(x, y - 16, (*YELLOW[1:], *art.LOOKS[volley % 4].ramp[2:]))


def coin_sound(coins_left: int) -> str:
    """Each coin or dot plays the next note of a short phrase."""
    return f"coin-{coins_left % COIN_NOTES}"


def gloat_offset(y: int, age: int) -> int:
    """How far below PacMan his catcher is drawn, so that both are seen. It goes up if it can."""
    rise = min(age, GLOAT_RISE)
    return rise if y < 2 * GLOAT_RISE else -rise


def draw_gilding(canvas: Canvas, maze: Maze, stone: Ramp, age: int, tick: int) -> None:
    """Fade the stone of a maze that is already drawn to gold."""
    with canvas.faded(min(age / GILDING_TICKS, 1)):
        maze._replace(picture=maze.picture.recoloured(stone, GILDING)).draw(canvas, tick)
