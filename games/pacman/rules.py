"""Classic PacMan: eat every coin, with one life, while four ghosts walk between their haunts."""

from dataclasses import dataclass, field
from functools import cache

from games.core.assets import read_asset
from games.core.clock import seconds
from games.core.controls import ALL_WAYS, Controls, Scheme
from games.core.levels import LevelFormat
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.world import World
from games.pacman.board import Board
from games.pacman.gait import Gait
from games.pacman.levels import BoardPlan, read_board
from games.pacman.patrols import Patrol, plan_patrols
from games.pacman.pieces import Coins, Colour, Ghost, PacMan

SCHEME = Scheme(holds=ALL_WAYS, taps=ALL_WAYS)

COIN_POINTS = 1
LAIR_TICKS = seconds(2)
GHOST_STEP_TICKS = seconds(0.25)


def ghost_steps_by(tick: int) -> int:
    """How many steps each ghost has taken when this tick is over."""
    return max(0, (tick - LAIR_TICKS) // GHOST_STEP_TICKS + 1)


@dataclass(kw_only=True)
class Chase(World):
    """The places of events are cells. The events are:

    bump      a press at a standstill was blocked, where PacMan is
    coin      he ate one; the value is how many are left
    release   the ghosts' wait in the lair is over
    won       follows the last coin
    lost      where he was caught; the value is the ghost's Colour
    """

    board: Board
    coins: Coins
    pacman: PacMan
    ghosts: list[Ghost]
    patrols: tuple[Patrol, ...]
    """By the Colour of their ghosts."""
    gait: Gait = field(default_factory=Gait)

    def advance(self, controls: Controls) -> None:
        """A coin is eaten last, so that being caught on the same tick beats it."""
        self.move_pacman(controls)
        if not self.outcome and ghost_steps_by(self.tick) > ghost_steps_by(self.tick - 1):
            self.move_ghosts()
        if not self.outcome and self.pacman.cell in self.coins:
            self.eat_coin()

    def move_pacman(self, controls: Controls) -> None:
        pacman, corridors = self.pacman, self.board.corridors
        open_ways = corridors[pacman.cell]
        way = self.gait.next_step(controls, pacman, open_ways, self.tick)
        if way is None:
            return
        if way in open_ways:
            pacman.move(way, corridors, self.tick)
            self.meet_ghosts()
        else:
            self.report("bump", *pacman.cell)

    def move_ghosts(self) -> None:
        if self.tick == LAIR_TICKS:
            self.report("release")
        exits = self.board.ghost_ways
        for ghost in self.ghosts:
            goal = self.patrols[ghost.colour].cell_after(ghost.steps + 1)
            way = next(way for way, cell in exits[ghost.cell].items() if cell == goal)
            ghost.move(way, exits, self.tick)
        self.meet_ghosts()

    def meet_ghosts(self) -> None:
        """He and the ghosts never move at once, so they cannot swap cells unnoticed."""
        for ghost in self.ghosts:
            if ghost.cell == self.pacman.cell:
                self.lives, self.outcome = 0, "lost"
                self.report("lost", *ghost.cell, ghost.colour)
                return

    def eat_coin(self) -> None:
        cell = self.pacman.cell
        self.coins.remove(cell)
        self.score += COIN_POINTS
        left = len(self.coins)
        self.report("coin", *cell, left)
        if not left:
            self.outcome = "won"
            self.report("won", *cell)


def new_game_on(seed: int, plan: BoardPlan) -> Chase:
    rng = Rng(seed)
    patrols = plan_patrols(plan.board, plan.maze, len(Colour), rng)
    return Chase(
        rng=rng,
        board=plan.board,
        coins=Coins.on(plan.coins, plan.board.height),
        pacman=PacMan(cell=plan.start),
        ghosts=[Ghost(cell=patrols[colour].cell_after(0), colour=colour) for colour in Colour],
        patrols=patrols,
    )


@cache
def classic_board() -> BoardPlan:
    return read_board(read_asset("levels/pacman/classic.txt"))


def new_game(seed: int) -> Chase:
    return new_game_on(seed, classic_board())


RULES = Rules("pacman", "classic", new_game, SCHEME, LevelFormat(read_board, new_game_on))
