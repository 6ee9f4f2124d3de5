"""Rush PacMan: Arcade against the clock, where a dot is worth more with a ghost close by."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from games.core.clock import seconds
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.rush import RUSH, RUSH_TICKS, generated
from games.pacman.arcade.difficulty import Difficulty, difficulty_of
from games.pacman.arcade.digest import maze_values
from games.pacman.arcade.layout import Spot, layout_of
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.pieces import Ghost
from games.pacman.arcade.rules import LIVES, SCHEME, ArcadePacMan
from games.pacman.board import Cell
from games.pacman.events import EventKind
from games.pacman.rush.generator import generate
from games.pacman.units import CELL_UNITS

DARE_CELLS = 5
DARE_POINTS, POWER_DARE_POINTS = 100, 500
"""What each hunting ghost within DARE_CELLS adds to a dot, and to a power dot."""


@dataclass(kw_only=True)
class RushPacMan(ArcadePacMan):
    most_ticks: ClassVar[int | None] = RUSH_TICKS
    pause_ticks: ClassVar[Mapping[Phase, int]] = {
        Phase.READY: seconds(1.25),
        Phase.GULPING: seconds(0.25),
        Phase.DYING: seconds(1.25),
        Phase.CLEARED: seconds(0.75),
    }

    seed: int

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.layout.first_level)

    def digest_values(self) -> tuple[object, ...]:
        return (*self.common_values(), self.seed, maze_values(self.layout), *self.play_values())

    def start_level(self) -> None:
        self.layouts = (layout_of(generated(generate, self.seed, self.level)),)
        super().start_level()

    def close_ghosts(self) -> list[Ghost]:
        """The ghosts that could catch PacMan and are within DARE_CELLS of him, walls or no."""
        x, y, reach = self.pacman.x, self.pacman.y, DARE_CELLS * CELL_UNITS
        return [
            ghost
            for ghost in self.ghosts
            if ghost.is_hunting and (ghost.x - x) ** 2 + (ghost.y - y) ** 2 <= reach**2
        ]

    def eat_dot(self, cell: Cell) -> None:
        each = POWER_DARE_POINTS if cell in self.layout.power_dots else DARE_POINTS
        if points := each * len(self.close_ghosts()):
            self.earn(points)
            self.report(EventKind.DARE, *Spot.centre_of(cell), points)
        super().eat_dot(cell)


def new_game(seed: int, level: int = 1) -> RushPacMan:
    return RushPacMan(
        rng=Rng(seed), seed=seed, lives=LIVES, level=level, layouts=(), is_endless=True
    )


RULES = Rules("pacman", RUSH, new_game, SCHEME, new_world_at=new_game)
