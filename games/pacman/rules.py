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
from games.pacman.events import EventKind
from games.pacman.gait import Gait
from games.pacman.levels import BoardPlan, read_board
from games.pacman.patrols import Patrol, plan_patrols
from games.pacman.pieces import Agent, Coins, Ghost, GhostColour, PacMan
from games.pacman.tidy import is_maze, tidy_board

SCHEME = Scheme(holds=ALL_WAYS, taps=ALL_WAYS)

COIN_POINTS = 1
LAIR_TICKS = seconds(2)
GHOST_STEP_TICKS = seconds(0.25)


def ghost_steps_by(tick: int) -> int:
    """How many steps each ghost has taken when this tick is over."""
    return max(0, (tick - LAIR_TICKS) // GHOST_STEP_TICKS + 1)


@dataclass(kw_only=True)
class ClassicPacMan(World):
    """A game of Classic PacMan. Its places, and those of its events, are cells."""

    board: Board
    coins: Coins
    pacman: PacMan
    ghosts: list[Ghost]
    patrols: tuple[Patrol, ...]
    """Each ghost's patrol, in the order of GhostColour."""
    gait: Gait = field(default_factory=Gait)

    def digest_values(self) -> tuple[object, ...]:
        gait = self.gait
        return (
            *self.common_values(),
            (self.board.rows,),
            (self.coins.rows,),
            _agent_values(self.pacman),
            [(*_agent_values(ghost), ghost.colour) for ghost in self.ghosts],
            [(patrol.way_out, patrol.route) for patrol in self.patrols],
            (gait.is_running, gait.press, gait.press_ticks_left),
        )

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
            self.report(EventKind.BUMP, *pacman.cell)

    def move_ghosts(self) -> None:
        if self.tick == LAIR_TICKS:
            self.report(EventKind.RELEASE)
        exits = self.board.ghost_ways
        for ghost in self.ghosts:
            goal = self.patrols[ghost.colour].cell_after(ghost.steps + 1)
            way = next(way for way, cell in exits[ghost.cell].items() if cell == goal)
            ghost.move(way, exits, self.tick)
        self.meet_ghosts()

    def meet_ghosts(self) -> None:
        """PacMan and the ghosts never move at once, so they cannot swap cells unnoticed."""
        for ghost in self.ghosts:
            if ghost.cell == self.pacman.cell:
                self.lives, self.outcome = 0, "lost"
                self.report(EventKind.CAUGHT, *ghost.cell, ghost.colour)
                return

    def eat_coin(self) -> None:
        cell = self.pacman.cell
        self.coins.remove(cell)
        self.score += COIN_POINTS
        left = len(self.coins)
        self.report(EventKind.COIN, *cell, left)
        if not left:
            self.outcome = "won"
            self.report(EventKind.WON, *cell)


def _agent_values(agent: Agent) -> tuple[object, ...]:
    return agent.cell, agent.facing, agent.came_from, agent.moved_at, agent.steps


def new_game_on(seed: int, plan: BoardPlan) -> ClassicPacMan:
    rng = Rng(seed)
    patrols = plan_patrols(plan.board, plan.reachable, len(GhostColour), rng)
    return ClassicPacMan(
        rng=rng,
        board=plan.board,
        coins=Coins.on(plan.coins, plan.board.height),
        pacman=PacMan(cell=plan.start),
        ghosts=[Ghost(cell=patrols[colour].cell_after(0), colour=colour) for colour in GhostColour],
        patrols=patrols,
    )


@cache
def classic_board() -> BoardPlan:
    return read_board(read_asset("levels/pacman/classic.txt"))


def new_game(seed: int) -> ClassicPacMan:
    return new_game_on(seed, classic_board())


LEVELS = LevelFormat(tidy_board, read_board, new_game_on, claims=is_maze)
RULES = Rules("pacman", "classic", new_game, SCHEME, LEVELS, wins_score_alike=True)
