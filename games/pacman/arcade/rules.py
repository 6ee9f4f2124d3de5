"""Arcade PacMan: clear maze after maze, hunted by four ghosts that each think in their own way."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from games.core.clock import seconds
from games.core.controls import ALL_WAYS, Controls, Scheme
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.workshop.drafts import Draft
from games.core.workshop.plans import level_format
from games.core.world import World
from games.pacman.arcade.blueprint import BLUEPRINT, MAZES
from games.pacman.arcade.difficulty import Difficulty, difficulty_of
from games.pacman.arcade.digest import ghost_values, lair_values, layout_values, pacman_values
from games.pacman.arcade.lair import Lair
from games.pacman.arcade.layout import Layout, Spot, built_in_layouts, layout_of
from games.pacman.arcade.minds import Situation, move_ghost
from games.pacman.arcade.phases import PHASE_TICKS, Phase
from games.pacman.arcade.pieces import Ghost, GhostState, PacMan, new_ghosts
from games.pacman.berkeley import is_lay
from games.pacman.board import Cell
from games.pacman.events import EventKind
from games.pacman.pieces import Coins, GhostColour
from games.pacman.units import CELL_UNITS, UNITS_PER_PERCENT

SCHEME = Scheme(holds=ALL_WAYS, taps=ALL_WAYS)
DESIGNED_LEVELS = len(MAZES)

LIVES = 3
EXTRA_LIFE_SCORE = 10_000
DOT_POINTS, DOT_STALL_TICKS = 10, 1
POWER_DOT_POINTS, POWER_DOT_STALL_TICKS = 50, 3
FIRST_GHOST_POINTS = 200
FRUIT_DOTS = (70, 170)
FRUIT_TICKS = (seconds(9), seconds(10))
FRUIT_FADING_TICKS = seconds(2)
FRIGHT_WARNING_TICKS = seconds(2)


@dataclass(kw_only=True)
class ArcadePacMan(World):
    """A game of Arcade PacMan. Its places, and those of its events, are in units."""

    pause_ticks: ClassVar[Mapping[Phase, int]] = PHASE_TICKS

    layouts: tuple[Layout, ...] = field(repr=False)
    """The levels take these in turn."""
    is_endless: bool = False
    """The mazes come round again. If not, clearing the last one wins."""
    layout: Layout = field(init=False)
    dots: Coins = field(init=False)
    """The dots that are left, power dots included."""
    dots_left: int = 0
    pacman: PacMan = field(init=False)
    ghosts: list[Ghost] = field(init=False)
    """The lair's four ghosts, in the order of GhostColour, and then the loose ones."""
    lair: Lair = field(init=False)
    phase: Phase = Phase.READY
    phase_ticks: int = 0
    """Ticks since the phase began."""
    last_met: GhostColour | None = None
    """The ghost that PacMan last ate, or was caught by."""
    wave_ticks: int = 0
    """Ticks played in this life and level, without those of fright. They time the waves."""
    fright_ticks: int = 0
    """Ticks until the ghosts' fright ends. They are not frightened at 0."""
    gulps: int = 0
    """Ghosts eaten since the last power dot."""
    fruit_ticks: int = 0
    """Ticks until the fruit goes. There is no fruit at 0."""
    fury: int = 0
    """How many times Red has sped up: 0, 1 or 2."""

    def __post_init__(self) -> None:
        self.start_level()

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.level + self.layout.first_level - 1)

    @property
    def pacman_speed(self) -> int:
        speeds = self.difficulty.speeds
        return (speeds.pacman_in_fright if self.fright_ticks else speeds.pacman) * UNITS_PER_PERCENT

    @property
    def is_scatter(self) -> bool:
        return bisect_right(self.difficulty.wave_ends, self.wave_ticks) % 2 == 0

    @property
    def is_fright_ending(self) -> bool:
        return 0 < self.fright_ticks <= FRIGHT_WARNING_TICKS

    @property
    def gulp_points(self) -> int:
        """The points for the ghost that PacMan last ate. Each is worth double the one before."""
        return FIRST_GHOST_POINTS << self.gulps >> 1

    def situation(self) -> Situation:
        """What the ghosts go by on this tick."""
        speeds, red = self.difficulty.speeds, self.ghosts[0] if self.ghosts else None
        return Situation(self.layout, speeds, self.pacman, red, self.is_scatter, self.fury)

    def digest_values(self) -> tuple[object, ...]:
        return (*self.common_values(), layout_values(self.layout), *self.play_values())

    def play_values(self) -> tuple[object, ...]:
        return (
            (self.dots.rows,),
            self.dots_left,
            pacman_values(self.pacman),
            [ghost_values(ghost) for ghost in self.ghosts],
            lair_values(self.lair),
            *(self.phase, self.phase_ticks, self.last_met, self.wave_ticks),
            *(self.fright_ticks, self.gulps, self.fruit_ticks, self.fury),
        )

    def start_level(self) -> None:
        self.layout = self.layouts[(self.level - 1) % len(self.layouts)]
        self.dots = Coins.on(self.layout.dots, self.layout.board.height)
        self.dots_left = len(self.layout.dots)
        self.take_places(Lair())

    def take_places(self, lair: Lair) -> None:
        self.pacman = PacMan(x=self.layout.start.x, y=self.layout.start.y)
        self.ghosts = new_ghosts(self.layout)
        self.lair, self.last_met = lair, None
        self.wave_ticks = self.fright_ticks = self.fruit_ticks = self.gulps = self.fury = 0
        self.enter(Phase.READY)
        self.report(EventKind.READY, *self.layout.start)

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_ticks = phase, 0

    def advance(self, controls: Controls) -> None:
        self.pacman.steer(controls)
        self.phase_ticks += 1
        if self.phase is Phase.PLAYING:
            self.play()
        elif self.phase_ticks == self.pause_ticks[self.phase]:
            self.end_pause()

    def end_pause(self) -> None:
        if self.phase is Phase.CLEARED and self.level == len(self.layouts) and not self.is_endless:
            self.outcome = "won"
            self.report(EventKind.WON, self.pacman.x, self.pacman.y)
        elif self.phase is Phase.CLEARED:
            self.level += 1
            self.report(EventKind.LEVEL, value=self.level)
            self.start_level()
        elif self.phase is not Phase.DYING:
            if self.phase is Phase.READY:
                self.report(EventKind.GO)
            self.enter(Phase.PLAYING)
        elif self.lives:
            self.take_places(Lair(is_after_death=True))
        else:
            self.outcome = "lost"
            self.report(EventKind.LOST, self.pacman.x, self.pacman.y)

    def play(self) -> None:
        """PacMan meets the ghosts before and after they move, so he never passes through one."""
        self.run_clocks()
        self.pacman.run(self.pacman_speed, self.layout)
        cell = self.pacman.cell
        if cell in self.dots:
            self.eat_dot(cell)
        if self.fruit_ticks and cell in self.layout.fruit_cells:
            self.fruit_ticks = 0
            self.earn(self.difficulty.fruit_points)
            self.report(
                EventKind.FRUIT_EATEN, *self.layout.fruit_spot, self.difficulty.fruit_points
            )
        if self.phase is Phase.PLAYING and not self.meets_ghost(cell):
            self.rouse_ghosts()
            self.move_ghosts()
            self.meets_ghost(cell)

    def move_ghosts(self) -> None:
        situation = self.situation()
        for ghost in self.ghosts:
            if move_ghost(ghost, situation, self.rng):
                self.report(EventKind.REVIVE, ghost.x, ghost.y, ghost.colour)

    def run_clocks(self) -> None:
        if self.fruit_ticks:
            self.fruit_ticks -= 1
            if not self.fruit_ticks:
                self.report(EventKind.FRUIT_GONE, *self.layout.fruit_spot)
        if self.fright_ticks:
            self.fright_ticks -= 1
            if self.fright_ticks == min(FRIGHT_WARNING_TICKS, self.difficulty.fright_ticks - 1):
                self.report(EventKind.WARNING)
            if not self.fright_ticks or not any(ghost.is_frightened for ghost in self.ghosts):
                self.end_fright()
            return
        self.wave_ticks += 1
        if self.wave_ticks in self.difficulty.wave_ends:
            self.reverse_ghosts()
            self.report(EventKind.SCATTER if self.is_scatter else EventKind.CHASE)

    def end_fright(self) -> None:
        self.fright_ticks = 0
        for ghost in self.ghosts:
            ghost.is_frightened = False
        self.report(EventKind.CALM)

    def reverse_ghosts(self) -> None:
        """Turn back the ghosts that are scattering or chasing."""
        for ghost in self.ghosts:
            if ghost.is_hunting:
                ghost.must_reverse = True

    def rouse_ghosts(self) -> None:
        """Free the next ghost and speed Red up, when either is due.

        After a death, Red does not speed up until the lair is empty.
        """
        difficulty, layout = self.difficulty, self.layout
        colour = self.lair.release(difficulty.lair_dots, layout.share)
        if colour is not None and layout.porch_cells:
            ghost = self.ghosts[colour]
            ghost.state = GhostState.LEAVING
            self.report(EventKind.RELEASE, ghost.x, ghost.y, colour)
        dots = layout.share(difficulty.fury_dots) if self.ghosts else 0
        fury = (self.dots_left <= dots) + (self.dots_left <= dots // 2)
        if fury > self.fury and (self.lair.is_empty or not self.lair.is_after_death):
            self.fury, red = fury, self.ghosts[GhostColour.RED]
            self.report(EventKind.FURY, red.x, red.y, fury)

    def eat_dot(self, cell: Cell) -> None:
        self.dots.remove(cell)
        self.dots_left -= 1
        self.lair.count_dot()
        spot = Spot.centre_of(cell)
        if cell in self.layout.power_dots:
            self.pacman.stall_ticks = POWER_DOT_STALL_TICKS
            self.earn(POWER_DOT_POINTS)
            self.frighten_ghosts()
            self.report(EventKind.POWER, *spot, self.fright_ticks)
        else:
            self.pacman.stall_ticks = DOT_STALL_TICKS
            self.earn(DOT_POINTS)
            self.report(EventKind.DOT, *spot, self.dots_left)
        eaten = len(self.layout.dots) - self.dots_left
        if self.layout.fruit_cells and eaten in map(self.layout.share, FRUIT_DOTS):
            self.fruit_ticks = self.rng.between(*FRUIT_TICKS)
            self.report(EventKind.FRUIT, *self.layout.fruit_spot, self.difficulty.fruit_points)
        if not self.dots_left:
            self.enter(Phase.CLEARED)
            self.report(EventKind.CLEARED, *spot)

    def frighten_ghosts(self) -> None:
        """On a level without fright, the ghosts only reverse."""
        self.reverse_ghosts()
        self.fright_ticks, self.gulps = self.difficulty.fright_ticks, 0
        for ghost in self.ghosts:
            ghost.is_frightened = self.fright_ticks > 0 and not ghost.is_eyes

    def meets_ghost(self, cell: Cell) -> bool:
        """PacMan eats, or is caught by, the first ghost in his cell. Tells if there was one."""
        for ghost in self.ghosts:
            if (
                ghost.x // CELL_UNITS == cell.x
                and ghost.y // CELL_UNITS == cell.y
                and not ghost.is_eyes
            ):
                self.last_met = ghost.colour
                if ghost.is_frightened:
                    self.eat_ghost(ghost)
                else:
                    self.lives -= 1
                    self.enter(Phase.DYING)
                    self.report(EventKind.CAUGHT, self.pacman.x, self.pacman.y, ghost.colour)
                return True
        return False

    def eat_ghost(self, ghost: Ghost) -> None:
        ghost.state = (
            GhostState.RETURNING if ghost.state is GhostState.ROAMING else GhostState.ENTERING
        )
        ghost.is_frightened = ghost.must_reverse = False
        self.gulps += 1
        self.earn(self.gulp_points)
        self.enter(Phase.GULPING)
        self.report(EventKind.GULP, ghost.x, ghost.y, self.gulp_points)

    def earn(self, points: int) -> None:
        if self.score < EXTRA_LIFE_SCORE <= self.score + points:
            self.lives += 1
            self.report(EventKind.LIFE, self.pacman.x, self.pacman.y)
        self.score += points


def new_game(seed: int, level: int = 1) -> ArcadePacMan:
    layouts = built_in_layouts()
    return ArcadePacMan(rng=Rng(seed), lives=LIVES, level=level, layouts=layouts, is_endless=True)


def new_game_on(seed: int, *drafts: Draft) -> ArcadePacMan:
    """A game that is won by clearing each of these mazes in turn."""
    return ArcadePacMan(rng=Rng(seed), lives=LIVES, layouts=tuple(map(layout_of, drafts)))


LEVELS = level_format(BLUEPRINT, new_game_on)._replace(claims=is_lay)
RULES = Rules("pacman", "arcade", new_game, SCHEME, LEVELS, new_world_at=new_game)
