"""PacMan's compact observation, which docs/gym.md describes.

Mazes come in all sizes, so it shows what lies around PacMan. Places here are in cells.
"""

from functools import cache, lru_cache

from games.core.controls import ALL_WAYS
from games.core.features import slots
from games.pacman.arcade.rules import ArcadePacMan
from games.pacman.board import Cell, Ground
from games.pacman.rules import ClassicPacMan
from games.pacman.units import CELL_UNITS

GHOSTS, POWER_DOTS = 8, 2
REACH = 4
"""The windows show this many cells on each side of PacMan."""
SIDE = 2 * REACH + 1
KEPT = 256
"""PacMan spends several steps in a cell, so what follows from the cell is kept."""
FAR = 32
"""A distance of this many cells is given as 1."""


def features(world: ClassicPacMan | ArcadePacMan) -> list[float]:
    cell = world.pacman.cell
    x: float
    y: float
    ghosts: list[tuple[float, ...]] = []
    power_dots: list[tuple[float, float]] = []
    fruit = []
    if isinstance(world, ClassicPacMan):
        board, dots, (x, y), is_fright_ending = world.board, world.coins, cell, False
        ghosts = [
            ((it.cell.x - x) / FAR, (it.cell.y - y) / FAR, it.facing.dx, it.facing.dy, 0)
            for it in world.ghosts
        ]
    else:
        layout, pacman, far = world.layout, world.pacman, FAR * CELL_UNITS
        board, dots, is_fright_ending = layout.board, world.dots, world.is_fright_ending
        x, y = pacman.x / CELL_UNITS - 0.5, pacman.y / CELL_UNITS - 0.5
        for it in world.ghosts:
            if not it.is_eyes:
                across, down = (it.x - pacman.x) / far, (it.y - pacman.y) / far
                ghosts.append((across, down, it.facing.dx, it.facing.dy, it.is_frightened))
        power_dots = [
            ((column - x) / FAR, (row - y) / FAR)
            for column, row in layout.power_dots
            if dots.rows[row] >> column & 1
        ]
        if world.fruit_ticks:
            fruit = [
                ((layout.fruit_spot.x - pacman.x) / far, (layout.fruit_spot.y - pacman.y) / far)
            ]
    facing, rows = world.pacman.facing, tuple(dots.rows)
    return [
        *((x + 0.5) / board.width, (y + 0.5) / board.height, facing.dx, facing.dy),
        *map(board.corridors[cell].__contains__, ALL_WAYS),
        *_shares(rows, cell),
        is_fright_ending,
        *slots(sorted(ghosts, key=_distance), GHOSTS, 5),
        *slots(sorted(power_dots, key=_distance), POWER_DOTS, 2),
        *slots(fruit, 1, 2),
        *_window(_corridors(board.rows), cell),
        *_window(rows, cell),
    ]


def _distance(row: tuple[float, ...]) -> float:
    return abs(row[0]) + abs(row[1])


@lru_cache(maxsize=KEPT)
def _shares(rows: tuple[int, ...], cell: Cell) -> list[float]:
    """How much of what is left to eat lies up, left, down and right of a cell."""
    x, y = cell
    counts = list(map(int.bit_count, rows))
    total, mask = sum(counts) or 1, (1 << x) - 1
    left = sum([(row & mask).bit_count() for row in rows])
    right = sum([(row >> x + 1).bit_count() for row in rows])
    return [sum(counts[:y]) / total, left / total, sum(counts[y + 1 :]) / total, right / total]


@lru_cache(maxsize=KEPT)
def _window(rows: tuple[int, ...], cell: Cell) -> list[float]:
    """The bits around a cell, in reading order. Beyond the maze they are 0."""
    values: list[float] = []
    x, mask = cell.x, (1 << SIDE) - 1
    for y in range(cell.y - REACH, cell.y + REACH + 1):
        values += _spread(rows[y] << REACH >> x & mask if 0 <= y < len(rows) else 0)
    return values


@cache
def _spread(bits: int) -> list[float]:
    return [float(bits >> place & 1) for place in range(SIDE)]


@lru_cache(maxsize=64)
def _corridors(rows: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(
        sum(1 << x for x, mark in enumerate(row) if mark == Ground.CORRIDOR) for row in rows
    )
