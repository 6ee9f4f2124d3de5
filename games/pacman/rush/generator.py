"""Makes the mazes of Rush. It draws the left half of one, and mirrors that."""

from itertools import accumulate

from games.core.rng import Rng
from games.core.workshop.drafts import Draft
from games.pacman.arcade import marks
from games.pacman.rush import blocks
from games.pacman.rush.blocks import MIDDLE, ROWS, Pieces, Tile

Grid = list[list[str]]

HALF_WIDTH, HEIGHT = 14, 19
PITCH = 3
"""A corridor and the wall beside it. One row of tiles is a cell taller, and some are wider."""
OUTER_LANES = ((3, 6), (2, 6), (2, 5), (1, 5))
INNER_LANES = (9, 12, 15)
"""The columns that corridors may run down. The last is in the right half."""
DIFFICULTIES = (1, 2, 4, 6, 7, 8, 11, 12)
"""The Arcade level whose ghosts and fruit each level has. The last holds from then on."""
PLACES = {
    "courtyard": ("Garden", "Hedges", "Orchard", "Arbour"),
    "cloister": ("Cloister", "Abbey", "Gallery", "Chapel"),
    "belfry": ("Belfry", "Turret", "Attic", "Ramparts"),
    "crypt": ("Crypt", "Vault", "Tombs", "Dungeon"),
}
"""The levels take these styles in turn, and each style has its own music."""
MOODS = (
    *("Moonlit", "Whispering", "Crooked", "Forgotten", "Shivering", "Midnight"),
    *("Cobweb", "Howling", "Misty", "Raven", "Hollow", "Witch's"),
)


def generate(rng: Rng, level: int) -> Draft:
    lair_row = rng.between(1, 2)
    tall_row = rng.choice([row for row in range(ROWS) if row - lair_row not in (0, 1)])
    xs = (*rng.choice(OUTER_LANES), *INNER_LANES)
    ys = tuple(accumulate((PITCH + (row == tall_row) for row in range(ROWS)), initial=1))
    tunnels = rng.choice(((2,), (3,), (1, 4)))
    grid = _corridors(blocks.divided(rng, lair_row, _notches(rng, tunnels, lair_row)), xs, ys)
    _place_lair(grid, ys[lair_row])
    for lane in tunnels:
        _dig_tunnel(grid[ys[lane]])
    _place_start(grid, ys[lair_row + 3 :])
    _place_power_dot(rng, grid, [y + dy for y in ys[:lair_row] for dy in (1, 2)])
    _place_power_dot(rng, grid, [y - dy for y in ys[lair_row + 3 :] for dy in (1, 2)])
    style = list(PLACES)[(level - 1) % len(PLACES)]
    difficulty = DIFFICULTIES[min(level, len(DIFFICULTIES)) - 1]
    return Draft(
        f"{rng.choice(MOODS)} {rng.choice(PLACES[style])}",
        {"style": style, "difficulty": str(difficulty)},
        tuple(row + row[::-1] for row in _with_outside(grid)),
    )


def _notches(rng: Rng, tunnels: tuple[int, ...], lair_row: int) -> list[Tile]:
    """The tiles that are cut from the maze's edge, to give it an outline of its own."""
    top, bottom = (0, 0), (0, ROWS - 1)
    gate = (MIDDLE, 0 if lair_row > 1 else ROWS - 1)
    lane = tunnels[0]
    if len(tunnels) > 1:
        outlines = [[(0, 2)], [top, bottom], [top], [bottom], []]
    else:
        waist = [(0, lane - 1), (0, lane)]
        outlines = [waist, waist, [*waist, top if lane > 2 else bottom], [top, bottom], [top]]
    return rng.choice(outlines) + rng.choice(([], [], [gate]))


def _corridors(pieces: Pieces, xs: tuple[int, ...], ys: tuple[int, ...]) -> Grid:
    """Solid wall, with a line of dots wherever two pieces meet."""
    grid = [[marks.WALL] * HALF_WIDTH for _ in range(HEIGHT)]
    for row in range(ROWS + 1):
        for column in range(MIDDLE + 1):
            here, above, left = (
                pieces.get(tile, blocks.OUTSIDE)
                for tile in ((column, row), (column, row - 1), (column - 1, row))
            )
            if here != above:
                for x in range(xs[column], min(xs[column + 1] + 1, HALF_WIDTH)):
                    grid[ys[row]][x] = marks.DOT
            if here != left:
                for y in range(ys[row], ys[row + 1] + 1):
                    grid[y][xs[column]] = marks.DOT
    return grid


def _place_lair(grid: Grid, top: int) -> None:
    """The corridors round the lair and level with it have no dots, which keeps a maze short."""
    left, bottom = INNER_LANES[0], top + marks.LAIR_HEIGHT + 1
    for y in range(top, bottom + 1):
        for x in range(left if y in (top, bottom) else 0, HALF_WIDTH):
            if grid[y][x] == marks.DOT:
                grid[y][x] = marks.EMPTY
            elif x > left:
                grid[y][x] = marks.LAIR
    grid[bottom][-1] = marks.FRUIT


def _dig_tunnel(row: list[str]) -> None:
    for x in range(_outermost(row)):
        row[x] = marks.TUNNEL


def _outermost(row: list[str]) -> int:
    return HALF_WIDTH - len("".join(row).lstrip(marks.WALL))


def _place_start(grid: Grid, lanes: tuple[int, ...]) -> None:
    """PacMan starts in the lowest corridor that crosses the middle."""
    y = max(y for y in lanes if grid[y][-1] == marks.DOT)
    grid[y][-1] = marks.START


def _place_power_dot(rng: Rng, grid: Grid, rows: list[int]) -> None:
    """A power dot lies in one of these rows, as far from the lair as they reach."""
    x = min(_outermost(grid[y]) for y in rows)
    grid[rng.choice([y for y in rows if grid[y][x] == marks.DOT])][x] = marks.POWER_DOT


def _with_outside(grid: Grid) -> list[str]:
    """The rows, with the outside from the left edge to the first wall that lines a corridor."""
    edges = [_outermost(row) for row in grid]
    rows = []
    for y, row in enumerate(grid):
        outside = max(min(edges[max(y - 1, 0) : y + 2]) - 1, 0)
        rows.append(marks.OUTSIDE * outside + "".join(row[outside:]))
    return rows
