"""Arcade PacMan: clear maze after maze, hunted by four ghosts that each think in their own way."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import Enum

from games.core.clock import seconds
from games.core.controls import ALL_WAYS, Controls, Scheme
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.world import World
from games.pacman.arcade.difficulty import Difficulty, difficulty_of
from games.pacman.arcade.lair import Lair
from games.pacman.arcade.layout import MAZES, PERCENT, TILE, Layout, Spot, layout_for
from games.pacman.arcade.minds import move_ghost
from games.pacman.arcade.pieces import Errand, Ghost, PacMan, new_ghost
from games.pacman.board import Cell
from games.pacman.pieces import Coins, Colour

SCHEME = Scheme(holds=ALL_WAYS, taps=ALL_WAYS)
DESIGNED_LEVELS = len(MAZES)

LIVES = 3
EXTRA_LIFE_SCORE = 10_000
DOT_POINTS, DOT_STALL_TICKS = 10, 1
POWER_DOT_POINTS, POWER_DOT_STALL_TICKS = 50, 3
FIRST_GHOST_POINTS = 200
FRUIT_DOTS = (70, 170)
FRUIT_TICKS = (seconds(9), seconds(10))
FRIGHT_WARNING_TICKS = seconds(2)


class Phase(Enum):
    """Nothing moves, and no clock runs, but in PLAYING."""

    READY = "ready"
    PLAYING = "playing"
    GULPING = "gulping"
    """He has just eaten a ghost."""
    DYING = "dying"
    CLEARED = "cleared"


PHASE_TICKS = {
    Phase.READY: seconds(2),
    Phase.GULPING: seconds(0.5),
    Phase.DYING: seconds(2),
    Phase.CLEARED: seconds(2),
}


@dataclass(kw_only=True)
class Hunt(World):
    """The places of events are in units. The events are:

    ready       all are back at their starts, after a death or for a new level
    go          the wait before play is over
    dot         he ate one; the value is how many dots are left
    power       he ate a power dot; the value is the ticks of fright, which may be 0
    warning     the fright is about to end
    calm        it has ended, or every frightened ghost has been eaten
    gulp        he ate a ghost; the value is its points
    revive      eyes became a ghost again; the value is its Colour
    release     a ghost starts out of the lair; the value is its Colour
    scatter     a wave of scatter starts
    chase       a wave of chase starts
    fury        Red speeds up; the value is his new `fury`
    fruit       one appears; the value is its points
    fruit_gone  it was not eaten in time
    fruit_eaten the value is its points
    life        he won the extra life
    caught      where he was; the value is the ghost's Colour
    lost        the last death has played out
    cleared     follows the last dot
    level       the next one starts, just before its `ready`; the value is its number
    """

    layout: Layout = field(init=False)
    dots: Coins = field(init=False)
    """Those that are left, with the power dots among them."""
    dots_left: int = 0
    pacman: PacMan = field(init=False)
    ghosts: list[Ghost] = field(init=False)
    """In the order of Colour."""
    lair: Lair = field(init=False)
    phase: Phase = Phase.READY
    phase_ticks: int = 0
    """Since the phase began."""
    met: Colour | None = None
    """The ghost that he last ate, or was caught by."""
    wave_ticks: int = 0
    fright_ticks: int = 0
    """Left."""
    gulps: int = 0
    """Ghosts eaten since the last power dot."""
    fruit_ticks: int = 0
    """Left. There is no fruit at 0."""
    fury: int = 0
    """How many times Red has sped up: 0, 1 or 2."""

    def __post_init__(self) -> None:
        self.start_level()

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.level)

    @property
    def is_scatter(self) -> bool:
        return bisect_right(self.difficulty.wave_ends, self.wave_ticks) % 2 == 0

    @property
    def is_fright_ending(self) -> bool:
        return 0 < self.fright_ticks <= FRIGHT_WARNING_TICKS

    @property
    def gulp_points(self) -> int:
        """For the ghost that he last ate. Each is worth double the one before."""
        return FIRST_GHOST_POINTS << self.gulps >> 1

    def start_level(self) -> None:
        self.layout = layout_for(self.level)
        self.dots = Coins.on(self.layout.dots, self.layout.board.height)
        self.dots_left = len(self.layout.dots)
        self.take_places(Lair())

    def take_places(self, lair: Lair) -> None:
        self.pacman = PacMan(x=self.layout.start.x, y=self.layout.start.y)
        self.ghosts = [new_ghost(colour, self.layout) for colour in Colour]
        self.lair, self.met = lair, None
        self.wave_ticks = self.fright_ticks = self.fruit_ticks = self.gulps = self.fury = 0
        self.enter(Phase.READY)
        self.report("ready", *self.layout.start)

    def enter(self, phase: Phase) -> None:
        self.phase, self.phase_ticks = phase, 0

    def advance(self, controls: Controls) -> None:
        self.pacman.heed(controls)
        self.phase_ticks += 1
        if self.phase is Phase.PLAYING:
            self.play()
        elif self.phase_ticks == PHASE_TICKS[self.phase]:
            self.end_pause()

    def end_pause(self) -> None:
        if self.phase is Phase.CLEARED:
            self.level += 1
            self.report("level", value=self.level)
            self.start_level()
        elif self.phase is not Phase.DYING:
            if self.phase is Phase.READY:
                self.report("go")
            self.enter(Phase.PLAYING)
        elif self.lives:
            self.take_places(Lair(is_after_death=True))
        else:
            self.outcome = "lost"
            self.report("lost", self.pacman.x, self.pacman.y)

    def play(self) -> None:
        """He meets the ghosts both before and after they move, so he never passes through one."""
        self.run_clocks()
        speeds = self.difficulty.speeds
        percent = speeds.pacman_in_fright if self.fright_ticks else speeds.pacman
        self.pacman.run(percent * PERCENT, self.layout)
        cell = self.pacman.cell
        if cell in self.dots:
            self.eat_dot(cell)
        if self.fruit_ticks and cell in self.layout.fruit_cells:
            self.fruit_ticks = 0
            self.earn(self.difficulty.fruit_points)
            self.report("fruit_eaten", *self.layout.fruit_spot, self.difficulty.fruit_points)
        if self.phase is Phase.PLAYING and not self.meets_ghost(cell):
            self.rouse_ghosts()
            for ghost in self.ghosts:
                move_ghost(ghost, self)
            self.meets_ghost(cell)

    def run_clocks(self) -> None:
        if self.fruit_ticks:
            self.fruit_ticks -= 1
            if not self.fruit_ticks:
                self.report("fruit_gone", *self.layout.fruit_spot)
        if self.fright_ticks:
            self.fright_ticks -= 1
            if self.fright_ticks == min(FRIGHT_WARNING_TICKS, self.difficulty.fright_ticks - 1):
                self.report("warning")
            if not self.fright_ticks or not any(ghost.is_frightened for ghost in self.ghosts):
                self.end_fright()
            return
        self.wave_ticks += 1
        if self.wave_ticks in self.difficulty.wave_ends:
            self.reverse_ghosts()
            self.report("scatter" if self.is_scatter else "chase")

    def end_fright(self) -> None:
        self.fright_ticks = 0
        for ghost in self.ghosts:
            ghost.is_frightened = False
        self.report("calm")

    def reverse_ghosts(self) -> None:
        """Those that are scattering or chasing."""
        for ghost in self.ghosts:
            if ghost.errand is Errand.ROAMING and not ghost.is_frightened:
                ghost.must_reverse = True

    def rouse_ghosts(self) -> None:
        """After a death, Red keeps his temper until the lair is empty."""
        colour = self.lair.release(self.difficulty.lair_dots)
        if colour is not None:
            ghost = self.ghosts[colour]
            ghost.errand = Errand.LEAVING
            self.report("release", ghost.x, ghost.y, colour)
        dots = self.difficulty.fury_dots
        fury = (self.dots_left <= dots) + (self.dots_left <= dots // 2)
        if fury > self.fury and (self.lair.is_empty or not self.lair.is_after_death):
            self.fury, red = fury, self.ghosts[Colour.RED]
            self.report("fury", red.x, red.y, fury)

    def eat_dot(self, cell: Cell) -> None:
        self.dots.remove(cell)
        self.dots_left -= 1
        self.lair.count_dot()
        spot = Spot.amid(cell)
        if cell in self.layout.power_dots:
            self.pacman.stall_ticks = POWER_DOT_STALL_TICKS
            self.earn(POWER_DOT_POINTS)
            self.frighten_ghosts()
            self.report("power", *spot, self.fright_ticks)
        else:
            self.pacman.stall_ticks = DOT_STALL_TICKS
            self.earn(DOT_POINTS)
            self.report("dot", *spot, self.dots_left)
        if len(self.layout.dots) - self.dots_left in FRUIT_DOTS:
            self.fruit_ticks = self.rng.between(*FRUIT_TICKS)
            self.report("fruit", *self.layout.fruit_spot, self.difficulty.fruit_points)
        if not self.dots_left:
            self.enter(Phase.CLEARED)
            self.report("cleared", *spot)

    def frighten_ghosts(self) -> None:
        """On a level without fright they only reverse."""
        self.reverse_ghosts()
        self.fright_ticks, self.gulps = self.difficulty.fright_ticks, 0
        for ghost in self.ghosts:
            ghost.is_frightened = self.fright_ticks > 0 and not ghost.is_eyes

    def meets_ghost(self, cell: Cell) -> bool:
        """Settle things with the first ghost in his cell, if there is one."""
        for ghost in self.ghosts:
            if ghost.x // TILE == cell.x and ghost.y // TILE == cell.y and not ghost.is_eyes:
                self.met = ghost.colour
                if ghost.is_frightened:
                    self.eat_ghost(ghost)
                else:
                    self.lives -= 1
                    self.enter(Phase.DYING)
                    self.report("caught", self.pacman.x, self.pacman.y, ghost.colour)
                return True
        return False

    def eat_ghost(self, ghost: Ghost) -> None:
        ghost.errand = Errand.RETURNING if ghost.errand is Errand.ROAMING else Errand.ENTERING
        ghost.is_frightened = ghost.must_reverse = False
        self.gulps += 1
        self.earn(self.gulp_points)
        self.enter(Phase.GULPING)
        self.report("gulp", ghost.x, ghost.y, self.gulp_points)

    def earn(self, points: int) -> None:
        if self.score < EXTRA_LIFE_SCORE <= self.score + points:
            self.lives += 1
            self.report("life", self.pacman.x, self.pacman.y)
        self.score += points


def new_game(seed: int, level: int = 1) -> Hunt:
    return Hunt(rng=Rng(seed), lives=LIVES, level=level)


RULES = Rules("pacman", "arcade", new_game, SCHEME)
