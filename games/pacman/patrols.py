"""Where a Classic ghost goes: from the lair to one haunt, then to and fro between the two."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.core.rng import Rng
from games.core.world import shared
from games.pacman.board import Board, Cell, Ground, distances_from, path_back

FAR_PERCENT = 70
"""A second haunt is at least this far from the first, out of the farthest that it could be."""


@shared
@dataclass(frozen=True)
class Patrol:
    """Two shortest paths, each with both of its ends, which settle a ghost's every step."""

    way_out: tuple[Cell, ...]
    """The path from the lair to the first haunt."""
    route: tuple[Cell, ...]
    """The path from the first haunt to the second, which the ghost walks to and fro."""

    @property
    def haunts(self) -> tuple[Cell, Cell]:
        return self.route[0], self.route[-1]

    def cell_after(self, steps: int) -> Cell:
        if steps < len(self.way_out):
            return self.way_out[steps]
        length = len(self.route) - 1
        along = (steps - len(self.way_out) + 1) % (2 * length)
        return self.route[min(along, 2 * length - along)]

    def path_after(self, steps: int) -> tuple[Cell, ...]:
        """The cells from where the ghost is after so many steps to its next haunt."""
        if steps < len(self.way_out) - 1:
            return self.way_out[steps:]
        trips, along = divmod(steps - len(self.way_out) + 1, len(self.route) - 1)
        return (self.route[::-1] if trips % 2 else self.route)[along:]


def plan_patrols(
    board: Board, reachable: Sequence[Cell], count: int, rng: Rng
) -> tuple[Patrol, ...]:
    """Plan `count` patrols whose haunts are `reachable` cells. Each costs one search.

    No two share a first haunt, unless the maze is too small for that.
    """
    patrols: list[Patrol] = []
    exits = board.ghost_ways
    for bed in _beds(board, count):
        taken = [patrol.route[0] for patrol in patrols]
        first = rng.choice([cell for cell in reachable if cell not in taken] or reachable)
        distances = distances_from(first, exits)
        far = FAR_PERCENT * max(distances[cell] for cell in reachable)
        second = rng.choice([cell for cell in reachable if 100 * distances[cell] >= far])
        way_back = path_back(second, distances, exits)
        patrols.append(Patrol(path_back(bed, distances, exits), way_back[::-1]))
    return tuple(patrols)


def _beds(board: Board, count: int) -> list[Cell]:
    """Where the ghosts wait: spread along the lair's middle row, or all over a narrow lair."""
    lair = list(board.cells(Ground.LAIR))
    middle_row = [cell for cell in lair if cell.y == lair[len(lair) // 2].y]
    beds = middle_row if len(middle_row) >= count else lair
    return [beds[(2 * index + 1) * len(beds) // (2 * count)] for index in range(count)]
