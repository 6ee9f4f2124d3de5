"""PacMan and the ghosts of Arcade mode, who glide through the maze rather than step."""

from dataclasses import dataclass
from enum import IntEnum

from games.core.box import clamp
from games.core.controls import ALL_WAYS, Controls, Way
from games.pacman.arcade.layout import Layout, Spot
from games.pacman.board import Cell, Ground
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_UNITS, HALF_CELL_UNITS


def toward(place: int, goal: int, most: int) -> int:
    return clamp(goal, place - most, place + most)


@dataclass(slots=True, kw_only=True)
class Runner:
    """PacMan or a ghost. Its place is its middle, in units, and that decides its cell."""

    x: int
    y: int
    facing: Way = Way.LEFT

    @property
    def cell(self) -> Cell:
        return tuple.__new__(Cell, (self.x // CELL_UNITS, self.y // CELL_UNITS))  # For speed.

    @property
    def past_centre(self) -> int:
        """How far the runner has passed the middle of its cell. This is negative on the way in."""
        way = self.facing
        return (self.x % CELL_UNITS - HALF_CELL_UNITS) * way.dx + (
            self.y % CELL_UNITS - HALF_CELL_UNITS
        ) * way.dy

    def go(self, distance: int, layout: Layout) -> None:
        self.x = (self.x + self.facing.dx * distance) % layout.width
        self.y += self.facing.dy * distance


@dataclass(slots=True, kw_only=True)
class PacMan(Runner):
    next_turn: Way | None = None
    """The turn that PacMan will take as soon as it is open."""
    has_turned: bool = False
    """Whether PacMan has already turned in this cell."""
    stall_ticks: int = 0
    """Ticks for which PacMan will still stand, after eating a dot."""
    travelled: int = 0
    """The units that PacMan has run in this life and level. A view moves his jaws by it."""

    def steer(self, controls: Controls) -> None:
        """A key that is merely still down neither cancels a tapped turn nor undoes it."""
        if controls.tapped:
            self.next_turn = controls.tapped
        elif controls.held and controls.held is not self.facing and not self.has_turned:
            self.next_turn = controls.held

    def run(self, distance: int, layout: Layout) -> None:
        """PacMan may turn anywhere in a cell, and then slants to the middle of his new corridor.

        The slant costs him nothing, so an early turn gains up to half a cell.
        """
        if self.stall_ticks:
            self.stall_ticks -= 1
            return
        cell = self.cell
        exits = layout.board.corridors[cell]
        if self.next_turn and self.next_turn in exits:
            self.has_turned |= self.next_turn is not self.facing
            self.facing, self.next_turn = self.next_turn, None
        if self.facing.dx:
            self.y = toward(self.y, cell.y * CELL_UNITS + HALF_CELL_UNITS, distance)
        else:
            self.x = toward(self.x, cell.x * CELL_UNITS + HALF_CELL_UNITS, distance)
        if self.facing not in exits:
            distance = min(distance, -self.past_centre)
        self.go(distance, layout)
        self.travelled += distance
        if self.has_turned and self.cell != cell:
            self.has_turned = False


class GhostState(IntEnum):
    """Where a ghost is in its round from the lair to the maze and back."""

    WAITING = 0
    """The ghost is in its bed in the lair, or is loose but walled in."""
    LEAVING = 1
    ROAMING = 2
    RETURNING = 3
    """The ghost was eaten, and its eyes are going home through the maze."""
    ENTERING = 4
    """The eyes are going from the porch, above the lair's door, to their bed.

    The eyes of a loose ghost are resting at its haunt.
    """


@dataclass(slots=True, kw_only=True)
class Ghost(Runner):
    colour: GhostColour
    state: GhostState
    is_frightened: bool = False
    must_reverse: bool = False
    """Whether the ghost will turn back at the middle of the next cell."""
    haunt: Cell | None = None
    """The home of a loose ghost, which has no bed in the lair."""
    rest_ticks: int = 0
    """Ticks for which a loose ghost's eyes will still rest at its haunt."""

    @property
    def is_eyes(self) -> bool:
        return self.state >= GhostState.RETURNING

    @property
    def is_hunting(self) -> bool:
        """Whether the ghost is in the maze and steering for a target, in scatter or in chase."""
        return self.state is GhostState.ROAMING and not self.is_frightened

    def drift(self, goal: Spot, distance: int) -> bool:
        """Go through the lair, across and then up or down. Tells whether the ghost arrived."""
        if self.x != goal.x:
            self.facing = Way.LEFT if goal.x < self.x else Way.RIGHT
            self.x = toward(self.x, goal.x, distance)
        elif self.y != goal.y:
            self.facing = Way.UP if goal.y < self.y else Way.DOWN
            self.y = toward(self.y, goal.y, distance)
        return (self.x, self.y) == goal


def new_ghosts(layout: Layout) -> list[Ghost]:
    """The lair's ghosts come first. All take the colours in turn, so the first is always Red."""
    colours = list(GhostColour)
    ghosts = [_lair_ghost(colour, layout) for colour in colours if layout.porch_cells]
    for index, haunt in enumerate(layout.haunts):
        ghosts.append(_loose_ghost(colours[index % len(colours)], haunt, layout))
    return ghosts


def _loose_ghost(colour: GhostColour, haunt: Cell, layout: Layout) -> Ghost:
    board, (x, y) = layout.board, Spot.centre_of(haunt)
    for way in ALL_WAYS:
        if board.ground(*board.beside(haunt, way)) is Ground.CORRIDOR:
            return Ghost(x=x, y=y, facing=way, colour=colour, state=GhostState.ROAMING, haunt=haunt)
    return Ghost(x=x, y=y, colour=colour, state=GhostState.WAITING, haunt=haunt)


def _lair_ghost(colour: GhostColour, layout: Layout) -> Ghost:
    """Red starts on the porch, and the others in their beds."""
    if colour is GhostColour.RED:
        x, y = layout.porch
        return Ghost(x=x, y=y, colour=colour, state=GhostState.ROAMING)
    x, y = layout.bed(colour)
    return Ghost(x=x, y=y, facing=Way.UP, colour=colour, state=GhostState.WAITING)
