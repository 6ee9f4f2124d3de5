"""Shows a game of Arcade PacMan."""

from contextlib import AbstractContextManager
from enum import StrEnum
from typing import Self

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import ORANGE, TEAL, YELLOW
from games.engine.speaker import Speaker
from games.engine.view import Gauge
from games.pacman import art as base_art
from games.pacman.arcade import art, hud, insight
from games.pacman.arcade.figures import draw_dots, draw_fruit, draw_ghost, place_in_field
from games.pacman.arcade.layout import Layout
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.pieces import Ghost, Runner
from games.pacman.arcade.rules import FRUIT_FADING_TICKS, ArcadePacMan
from games.pacman.arcade.scenery import Scenery, scenery
from games.pacman.art import LOOKS
from games.pacman.base_view import BaseView, coin_sound, draw_gilding, gloat_offset
from games.pacman.camera import field_for, offset
from games.pacman.events import EventKind
from games.pacman.insight import draw_paths
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_PIXELS, CELL_UNITS, DOSSIER_PIXEL_UNITS, LARGEST_FIELD, MARGIN

CHOMP_FRAME_UNITS = 3 * DOSSIER_PIXEL_UNITS
"""How far PacMan runs for each frame of a bite."""
REACH = 12
"""A figure this near to where the tunnels join shows at both sides."""
FIREWORKS_TICKS = seconds(1.4)
"""The fireworks stop this soon, so that the last is down before the next maze."""
HIGH_BANNER_Y, LOW_BANNER_Y = 55, 235
"""A field that is not a built-in maze's height has its banners at its very top and bottom."""
LEAST_FIELD = (290, 224)
"""The strip needs this width."""
SOUNDS: dict[StrEnum, str] = {
    EventKind.GO: "release",
    EventKind.POWER: "power",
    EventKind.WARNING: "warning",
    EventKind.CALM: "calm",
    EventKind.REVIVE: "revived",
    EventKind.RELEASE: "leave",
    EventKind.SCATTER: "scatter",
    EventKind.CHASE: "chase",
    EventKind.FRUIT: "fruit_shown",
    EventKind.FRUIT_GONE: "fruit_gone",
    EventKind.FRUIT_EATEN: "fruit",
    EventKind.LIFE: "life",
    EventKind.CAUGHT: "lost",
    EventKind.LOST: "over",
    EventKind.CLEARED: "won",
}
"""The sound of each event that always sounds the same."""


class ArcadeView(BaseView[ArcadePacMan]):
    """A small maze stands in the middle of the field, and a large one scrolls."""

    def __init__(self, world: ArcadePacMan, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        width = max(each.board.width for each in world.layouts) * CELL_PIXELS + 2 * MARGIN
        height = max(each.board.height for each in world.layouts) * CELL_PIXELS + 2 * MARGIN
        self._field = field_for(max(width, LEAST_FIELD[0]), max(height, LEAST_FIELD[1]))
        self.size = (self._field[0], self._field[1] + hud.STRIP_HEIGHT)
        self._last_x = world.pacman.x
        self._paths = insight.Paths()
        self._shown: tuple[Layout, Scenery] | None = None

    @property
    def scenery(self) -> Scenery:
        layout = self.world.layout
        if not self._shown or self._shown[0] is not layout:
            self._shown = layout, scenery(layout.style, layout.board, layout.tunnels, self._field)
        return self._shown[1]

    def _frame(self) -> Box:
        """Where the maze's picture is in the field."""
        picture, pacman = self.scenery.maze.picture, self.world.pacman
        (x, y), (width, height) = place_in_field(pacman.x, pacman.y), self._field
        left, top = offset(x, picture.width, width), offset(y, picture.height, height)
        return Box(left, top, picture.width, picture.height)

    def _in_maze(self, canvas: Canvas, frame: Box) -> AbstractContextManager[None]:
        """Draw by the maze's picture. What passes out through a tunnel is cut off at its edge."""
        is_cut = frame.x > 0 and self.scenery.arches
        return canvas.window(frame) if is_cut else canvas.shifted(frame.x, frame.y)

    def react(self, event: Event) -> None:
        if sound := self._sound_of(event):
            self.speaker.play(f"pacman/{sound}")
        x, y = place_in_field(event.x, event.y)
        effects = self.effects
        match event.kind:
            case EventKind.POWER:
                effects.burst(x, y, TEAL[1:], count=14)
            case EventKind.GULP:
                effects.burst(x, y, TEAL[1:], count=6 + 3 * self.world.gulps)
            case EventKind.REVIVE:
                self.show_smoke(LOOKS[event.value], x, y)
            case EventKind.FURY:
                effects.burst(x, y, ORANGE[1:], count=14)
            case EventKind.FRUIT | EventKind.FRUIT_GONE:
                effects.animate(base_art.frames("puff"), x, y, ticks=18)
            case EventKind.FRUIT_EATEN:
                effects.burst(x, y, YELLOW[1:])
                effects.popup(str(event.value), x, y - 10, YELLOW.base)
            case EventKind.LIFE:
                left = self._frame().x
                effects.popup(
                    "Extra life!", self.within_sides(x + left, 34) - left, max(y - 26, 20)
                )
            case EventKind.CAUGHT:
                self.show_capture(LOOKS[event.value], x, y)
            case EventKind.CLEARED:
                for ghost in self.world.ghosts:
                    self.show_smoke(LOOKS[ghost.colour], *place_in_field(ghost.x, ghost.y))

    def _sound_of(self, event: Event) -> str | None:
        """The pitch climbs with each ghost that PacMan eats, and with Red's fury."""
        match event.kind:
            case EventKind.DOT:
                return coin_sound(event.value)
            case EventKind.GULP:
                return f"ghost-{clamp(self.world.gulps, 1, len(GhostColour)) - 1}"
            case EventKind.FURY:
                return f"temper-{int(event.value > 1)}"
        return SOUNDS.get(event.kind)

    def update(self) -> None:
        super().update()
        world, pacman = self.world, self.world.pacman
        if world.phase is Phase.READY and not world.phase_ticks:  # The first has no event.
            self.speaker.play("pacman/ready")
        elif world.phase is Phase.CLEARED and world.phase_ticks < FIREWORKS_TICKS:
            self.show_fireworks(*place_in_field(pacman.x, pacman.y), world.phase_ticks)
        if abs(pacman.x - self._last_x) > world.layout.width - CELL_UNITS:
            self.speaker.play("pacman/tunnel")
        self._last_x = pacman.x

    def _places(self, runner: Runner) -> list[tuple[int, int]]:
        """Where a runner is drawn: once, or at both sides while it is half through a tunnel."""
        x, y = place_in_field(runner.x, runner.y)
        board = self.world.layout.board
        width = board.width * CELL_PIXELS
        if REACH <= x - MARGIN <= width - REACH or runner.cell.y not in board.mouths:
            return [(x, y)]
        return [(x, y), (x + width if x < width // 2 else x - width, y)]

    def draw(self, canvas: Canvas) -> None:
        world, shown, frame = self.world, self.scenery, self._frame()
        self.effects.scroll = (frame.x, frame.y)
        if shown.grounds:
            canvas.centre(shown.grounds, *frame.centre)
        with self._in_maze(canvas, frame):
            shown.maze.draw(canvas, world.tick)
            is_ending = world.phase in (Phase.DYING, Phase.CLEARED)
            if is_ending:  # A death or a cheer in a tunnel's mouth is not hidden.
                shown.draw_arches(canvas)
            if world.phase is Phase.CLEARED:
                stone = shown.style.stone
                draw_gilding(canvas, shown.maze, stone, world.phase_ticks, world.tick)
            else:
                self._draw_food(canvas)
                self._draw_ghosts(canvas)
            self._draw_hero(canvas)
            if not is_ending:
                shown.draw_arches(canvas)
        self._draw_words(canvas, frame)

    def _draw_food(self, canvas: Canvas) -> None:
        world = self.world
        draw_dots(canvas, self.scenery.maze, world.layout, world.dots, world.tick)
        if left := world.fruit_ticks:
            with canvas.faded(0.4 if left < FRUIT_FADING_TICKS and art.is_flash(left) else 1):
                draw_fruit(canvas, world.layout, world.difficulty.fruit_kind, world.tick)

    def _draw_ghosts(self, canvas: Canvas) -> None:
        """When a ghost has caught PacMan, the others fade, and it moves aside to gloat."""
        world = self.world
        for ghost in world.ghosts:
            for x, y in self._places(ghost):
                if world.phase is not Phase.DYING:
                    self._draw_ghost(canvas, ghost, x, y)
                elif ghost.colour is world.last_met and ghost.cell == world.pacman.cell:
                    self._draw_ghost(canvas, ghost, x, y + gloat_offset(y, world.phase_ticks))
                else:
                    with canvas.faded(max(1 - world.phase_ticks / seconds(0.5), 0.25)):
                        self._draw_ghost(canvas, ghost, x, y)

    def _draw_ghost(self, canvas: Canvas, ghost: Ghost, x: int, y: int) -> None:
        world = self.world
        warning_ticks = world.fright_ticks if world.is_fright_ending else 0
        fury = world.fury if ghost is world.ghosts[0] else 0
        draw_ghost(canvas, ghost, x, y, world.tick, warning_ticks, fury)

    def draw_player(self, canvas: Canvas) -> None:
        self.draw_rival(canvas, self)

    def draw_rival(self, canvas: Canvas, rival: Self) -> None:
        with self._in_maze(canvas, self._frame()):
            rival._draw_hero(canvas)

    def _draw_hero(self, canvas: Canvas) -> None:
        world, pacman = self.world, self.world.pacman
        for x, y in self._places(pacman):
            if world.phase is Phase.DYING:
                base_art.draw_faint(canvas, x, y, world.phase_ticks, self.look)
            elif world.phase is Phase.CLEARED:
                base_art.draw_cheer(canvas, x, y, world.phase_ticks, self.look)
            else:
                chewing = world.phase_ticks // 4 if world.phase is Phase.GULPING else 0
                frame = pacman.travelled // CHOMP_FRAME_UNITS + chewing
                base_art.draw_hero(canvas, x, y, pacman.facing, frame, self.look)

    def draw_insight(self, canvas: Canvas) -> None:
        """The figures are drawn again, so that the lines pass under them."""
        world, shown, situation = self.world, self.scenery, self.world.situation()
        if world.phase is not Phase.PLAYING:
            return
        maze = shown.maze
        with canvas.window(Box(0, 0, *self._field)), self._in_maze(canvas, self._frame()):
            for ghost in world.ghosts:
                insight.draw_reasons(canvas, maze, ghost, situation)
            paths = [self._paths.of(ghost, situation) for ghost in world.ghosts]
            draw_paths(canvas, maze.centre_of(0, 0), paths)
            self._draw_ghosts(canvas)
            self._draw_hero(canvas)
            shown.draw_arches(canvas)
            for ghost in world.ghosts:
                insight.draw_aim(canvas, maze, ghost, place_in_field(ghost.x, ghost.y), situation)

    def _draw_words(self, canvas: Canvas, frame: Box) -> None:
        """A banner goes in whichever half of the field the hero is not in."""
        world, (width, height) = self.world, self.size
        x, y = place_in_field(world.pacman.x, world.pacman.y)
        x, y, edge = x + frame.x, y + frame.y, hud.RIBBON_HEIGHT // 2
        is_tall = self._field[1] == LARGEST_FIELD[1]
        high, low = (HIGH_BANNER_Y, LOW_BANNER_Y) if is_tall else (edge, self._field[1] - edge)
        banner_y = high if y > height // 2 else low
        if world.phase is Phase.READY:
            hud.draw_banner(canvas, banner_y, "Ready!", self.news())
        elif world.phase is Phase.CLEARED:
            hud.draw_banner(canvas, banner_y, "Well done!", f"{hud.place_name(world)} cleared")
        elif world.phase is Phase.GULPING:
            y += gloat_offset(y, 8 + world.phase_ticks)
            canvas.centre(art.points(world.gulp_points), self.within_sides(x, 16), y)
        strip = Box(0, height - hud.STRIP_HEIGHT, width, hud.STRIP_HEIGHT)
        hud.draw_strip(canvas, strip, world)

    def news(self) -> str:
        """The line under "Ready!"."""
        return hud.news(self.world)

    def gauges(self) -> list[Gauge]:
        world, life = self.world, base_art.poses("life", self.look)[0]
        return [Gauge("Lives", world.lives, life), Gauge("Level", world.level)]

    def tune(self) -> str | None:
        world = self.world
        if world.phase not in (Phase.PLAYING, Phase.GULPING):
            return None
        if world.fright_ticks:
            return "pacman_fright"
        return "pacman_fury" if world.fury else f"pacman_{world.layout.style}"

    def verdict(self) -> str:
        world = self.world
        if world.outcome == "won":
            return "You ate every dot."
        catcher = "A ghost" if world.last_met is None else world.last_met.name.capitalize()
        if len(world.layouts) == 1 and not world.is_endless:
            return f"{catcher} caught you with {world.dots_left} left to eat."
        return f"{catcher} caught you on level {world.level}."
