"""Shows a game of Rush: Arcade's picture, with the chain where the frog's clock would be."""

from collections.abc import Collection

from games.core.box import Box
from games.core.clock import seconds
from games.core.rush import RUSH_TICKS
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import DUSK, GREEN, INK, ORANGE, TEAL, WHITE, YELLOW, Colour
from games.engine.speaker import Speaker
from games.leap import art
from games.leap.arcade.rules import ROW_POINTS
from games.leap.arcade.view import ArcadeView, time_bar
from games.leap.events import EventKind
from games.leap.pieces import HOME_Y, Hole
from games.leap.rush.rules import LONGEST_CHAIN, RushLeap

LAST_DASH_TICKS = seconds(15)
LINK_WIDTH = 8


def chain_colour(length: int) -> Colour:
    return GREEN.light if length < 5 else YELLOW.base if length < 10 else ORANGE.base


def draw_chain(canvas: Canvas, x: int, y: int, height: int, length: int) -> None:
    """Draw a lamp for each row of a crossing, and light as many as the chain has."""
    canvas.fill(INK, Box(x - 1, y - 1, LONGEST_CHAIN * LINK_WIDTH + 1, height + 2))
    for link in range(LONGEST_CHAIN):
        colour = chain_colour(link + 1) if link < length else DUSK
        canvas.fill(colour, Box(x + link * LINK_WIDTH, y, LINK_WIDTH - 1, height))


class RushView(ArcadeView):
    cheer_length = 40

    world: RushLeap

    def __init__(self, world: RushLeap, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._filled = list(world.filled)
        """The filled holes of the level on show, which the rules forget as it ends."""
        self._finished: list[Hole] = []

    def start_effects(self, event: Event, x: int, y: int) -> None:
        match event.kind:
            case EventKind.NEAR_MISS:
                self.effects.burst(x, y, TEAL[2:], count=8)
                self.float_words(f"Close! +{event.value}", x, y + 30, TEAL.light)
            case EventKind.HOME if hole := self.field.course.hole_at(event.x, HOME_Y):
                self._filled.append(hole)
            case EventKind.LEVEL_CLEARED:
                self._finished, self._filled = self._filled, []
        super().start_effects(event, x, y)

    def finished_holes(self) -> Collection[Hole]:
        return self._finished

    def draw_status(self, canvas: Canvas) -> None:
        world, bar = self.world, time_bar(self.rows)
        to_go = 0 if self.cheer_ticks else world.frogs_needed - len(world.filled)

        def paint(canvas: Canvas) -> None:
            self.draw_lives(canvas)
            draw_chain(canvas, bar.x, bar.y, bar.height, world.chain)
            if to_go:
                words = f"{to_go} {'frogs' if to_go > 1 else 'frog'} to go"
                canvas.text(words, self.size[0] - 4, bar.bottom - 9, WHITE, "right", outline=INK)

        canvas.layer("status", (world.lives, world.chain, to_go, self.rows, self.look), paint)
        if world.chain > 1 and not world.outcome:
            self._draw_worth(canvas)

    def _draw_worth(self, canvas: Canvas) -> None:
        """The last row's points go beside the frog, where they hide nothing in the row ahead."""
        frog, chain = self.world.frog, self.world.chain
        x, y, _ = art.in_flight(
            *self.frog_place, frog.facing.value, self.hop_ticks, self.rows.depth
        )
        x += 22 if x < self.size[0] - 40 else -22
        canvas.text(f"+{chain * ROW_POINTS}", x, y + 2, chain_colour(chain), "centre", outline=INK)

    def tune(self) -> str | None:
        if RUSH_TICKS - self.world.tick <= LAST_DASH_TICKS:
            return "leap_arcade-hurry"
        return super().tune()
