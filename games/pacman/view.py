"""Shows a game of Classic PacMan."""

from enum import StrEnum

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import BLUE
from games.engine.speaker import Speaker
from games.engine.view import Gauge
from games.pacman import art
from games.pacman.base_view import BaseView, coin_sound, draw_gilding, gloat_offset
from games.pacman.camera import Camera, margin_for
from games.pacman.events import EventKind
from games.pacman.gait import STEP_TICKS
from games.pacman.insight import draw_paths, draw_target
from games.pacman.maze import maze
from games.pacman.pieces import Agent, Ghost
from games.pacman.rules import GHOST_STEP_TICKS, LAIR_TICKS, ClassicPacMan
from games.pacman.units import CELL_PIXELS

ENDING_TICKS = seconds(1.9)
FAINT = 0.5
HURRY_SHARE = 5
"""The tune hurries once no more than one coin in this many is left."""
SOUNDS: dict[StrEnum, str] = {
    EventKind.BUMP: "bump",
    EventKind.RELEASE: "release",
    EventKind.CAUGHT: "lost",
    EventKind.WON: "won",
}


class ClassicView(BaseView[ClassicPacMan]):
    def __init__(self, world: ClassicPacMan, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self.maze = maze(world.board, margin=margin_for(world.board))
        self.camera = Camera(self.maze.picture.width, self.maze.picture.height)
        self.size = self.camera.size
        self._ending_ticks = 2 * ENDING_TICKS if world.outcome else 0

    def react(self, event: Event) -> None:
        x, y = self.maze.centre_of(event.x, event.y)
        effects = self.effects
        match event.kind:
            case EventKind.COIN:
                effects.animate(art.frames("glint"), x, y - 6, ticks=12, rise=6)
            case EventKind.RELEASE:
                for ghost in self.world.ghosts:
                    effects.burst(*self._place(ghost, GHOST_STEP_TICKS), "gGL", count=4)
            case EventKind.CAUGHT:
                self.show_capture(art.LOOKS[event.value], x, y)
                effects.freeze(ENDING_TICKS)
            case EventKind.WON:
                for ghost in self.world.ghosts:
                    place = self._place(ghost, GHOST_STEP_TICKS)
                    self.show_smoke(art.LOOKS[ghost.colour], *place)
                effects.freeze(ENDING_TICKS)
        sound = coin_sound(event.value) if event.kind is EventKind.COIN else SOUNDS[event.kind]
        self.speaker.play(f"pacman/{sound}")

    def update(self) -> None:
        super().update()
        if self.world.outcome:
            self._ending_ticks += 1
        if self.world.outcome == "won" and self._ending_ticks < ENDING_TICKS:
            place = self.maze.centre_of(*self.world.pacman.cell)
            self.show_fireworks(*place, self._ending_ticks)

    def _glided_ticks(self, agent: Agent) -> int:
        """A move shows on its own tick, and the last one is finished after the game is over."""
        return self.world.tick - agent.moved_at + 1 + self._ending_ticks

    def _place(self, agent: Agent, step_ticks: int) -> tuple[int, int]:
        """An agent's middle, which takes `step_ticks` to catch up with its cell."""
        x, y = self.maze.centre_of(*agent.cell)
        if agent.came_from is None:
            return x, y
        behind = CELL_PIXELS * max(step_ticks - self._glided_ticks(agent), 0) // step_ticks
        return x - agent.facing.dx * behind, y - agent.facing.dy * behind

    def draw(self, canvas: Canvas) -> None:
        world = self.world
        self.camera.follow(*self._place(world.pacman, STEP_TICKS))
        self.effects.scroll = self.camera.shift
        with canvas.shifted(*self.camera.shift):
            self.maze.draw(canvas, self.shown_ticks)
            if world.outcome == "won":
                age = self._ending_ticks
                draw_gilding(canvas, self.maze, BLUE, age, self.shown_ticks)
            else:
                self.maze.draw_coins(canvas, world.coins.rows, self.shown_ticks)
                for ghost in world.ghosts:
                    self._draw_ghost(canvas, ghost)
        self._draw_banner(canvas)
        self.draw_player(canvas)

    def _draw_ghost(self, canvas: Canvas, ghost: Ghost) -> None:
        """A ghost that has caught PacMan rises to gloat, so that both can be seen."""
        x, y = self._place(ghost, GHOST_STEP_TICKS)
        if ghost.cell == self.world.pacman.cell:
            y += gloat_offset(y + self.camera.shift[1], self._ending_ticks)
        draw = art.draw_lit_ghost if ghost.steps else art.draw_ghost
        x += self._lair_offset(ghost)
        draw(canvas, art.LOOKS[ghost.colour], x, y, ghost.facing, self.shown_ticks)

    def _lair_offset(self, ghost: Ghost) -> int:
        """How far aside a waiting ghost is shown, within its cell, to be clear of the others."""
        if ghost.steps > 1:
            return 0
        beds = [patrol.way_out[0] for patrol in self.world.patrols]
        bed = beds[ghost.colour]
        row = sorted((other.x, colour) for colour, other in enumerate(beds) if other.y == bed.y)
        first, last, gaps = row[0][0], row[-1][0], len(row) - 1
        span = max((last - first) * CELL_PIXELS, gaps * art.GHOST_WIDTH)
        along = span * row.index((bed.x, ghost.colour)) // max(gaps, 1)
        aside = ((first + last - 2 * bed.x) * CELL_PIXELS - span) // 2 + along
        left = max(GHOST_STEP_TICKS - ghost.steps * self._glided_ticks(ghost), 0)
        return clamp(aside, -CELL_PIXELS // 2, CELL_PIXELS // 2) * left // GHOST_STEP_TICKS

    def draw_player(self, canvas: Canvas) -> None:
        pacman, outcome = self.world.pacman, self.world.outcome
        x, y = self._place(pacman, STEP_TICKS)
        with canvas.shifted(*self.camera.shift):
            if outcome == "lost":
                art.draw_faint(canvas, x, y, self._ending_ticks, self.look)
            elif outcome == "won":
                art.draw_cheer(canvas, x, y, self._ending_ticks, self.look)
            else:
                chomped_ticks = min(self._glided_ticks(pacman), STEP_TICKS) if pacman.steps else 0
                frame = chomped_ticks * len(art.CHOMP) // STEP_TICKS
                art.draw_hero(canvas, x, y, pacman.facing, frame, self.look)

    def draw_insight(self, canvas: Canvas) -> None:
        """Each ghost's path leads to its next haunt. Its other haunt is faint."""
        world, maze = self.world, self.maze
        if world.outcome:
            return
        paths = [world.patrols[ghost.colour].path_after(ghost.steps) for ghost in world.ghosts]
        field = Box(0, 0, maze.picture.width, maze.picture.height)
        with canvas.shifted(*self.camera.shift):
            draw_paths(canvas, maze.centre_of(0, 0), paths)
            for ghost, path in zip(world.ghosts, paths, strict=True):
                for haunt in world.patrols[ghost.colour].haunts:
                    with canvas.faded(1 if haunt == path[-1] else FAINT):
                        draw_target(canvas, ghost.colour, *maze.centre_of(*haunt), field)
            for ghost in world.ghosts:
                self._draw_ghost(canvas, ghost)
        self.draw_player(canvas)

    def draw_rival(self, canvas: Canvas, rival: "ClassicView") -> None:
        rival.camera.shift = self.camera.shift
        rival.draw_player(canvas)

    def _draw_banner(self, canvas: Canvas) -> None:
        """The banner goes in whichever half of the field the hero is not in."""
        world, (width, height) = self.world, self.size
        if world.outcome == "won":
            text = "Well done!"
        elif world.tick < LAIR_TICKS and not world.pacman.steps:
            text = "Go!"
        else:
            return
        is_low = self._place(world.pacman, STEP_TICKS)[1] + self.camera.shift[1] >= height // 2
        y = height * (1 if is_low else 3) // 4
        art.draw_ribbon(canvas, y, 34)
        canvas.centre(art.banner(text), width // 2, y)

    def gauges(self) -> list[Gauge]:
        return [Gauge("To eat", len(self.world.coins))]

    def tune(self) -> str:
        left = len(self.world.coins)
        return "pacman-hurry" if left * HURRY_SHARE <= left + self.world.score else "pacman"

    def verdict(self) -> str:
        world = self.world
        if world.outcome == "won":
            return "Congratulations!\nYou ate every coin."
        catcher = next(ghost for ghost in world.ghosts if ghost.cell == world.pacman.cell)
        return f"{catcher.colour.name.capitalize()} caught you."
