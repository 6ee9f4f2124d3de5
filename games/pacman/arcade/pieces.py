"""PacMan and the ghosts of Arcade mode, who glide through the maze rather than step."""

from dataclasses import dataclass
from enum import IntEnum

from games.core.controls import Controls, Way
from games.pacman.arcade.layout import HALF_TILE, TILE, Layout, Spot
from games.pacman.board import Cell
from games.pacman.pieces import Colour


def toward(place: int, goal: int, most: int) -> int:
    return max(place - most, min(place + most, goal))


@dataclass(slots=True, kw_only=True)
class Runner:
    """Its place is that of its middle, in units. It is in whichever cell its middle is in."""

    x: int
    y: int
    facing: Way = Way.LEFT

    @property
    def cell(self) -> Cell:
        return Cell(self.x // TILE, self.y // TILE)

    @property
    def past_centre(self) -> int:
        """How far it is beyond the middle of its cell, the way that it faces. Negative before."""
        way = self.facing
        return (self.x % TILE - HALF_TILE) * way.dx + (self.y % TILE - HALF_TILE) * way.dy

    def go(self, distance: int, layout: Layout) -> None:
        self.x = (self.x + self.facing.dx * distance) % layout.width
        self.y += self.facing.dy * distance


@dataclass(slots=True, kw_only=True)
class PacMan(Runner):
    wish: Way | None = None
    """A turn that he will take as soon as it is open."""
    has_turned: bool = False
    """In this cell."""
    stall_ticks: int = 0
    travelled: int = 0
    """In units. It stands still when he does, so a view can work his jaws by it."""

    def heed(self, controls: Controls) -> None:
        """A key that is merely still down neither cancels a tapped turn nor undoes it."""
        if controls.tapped:
            self.wish = controls.tapped
        elif controls.held and controls.held is not self.facing and not self.has_turned:
            self.wish = controls.held

    def run(self, distance: int, layout: Layout) -> None:
        """He may turn anywhere in a cell, and then slants to the middle of his new corridor.

        The slant costs him nothing, so an early turn gains up to half a tile.
        """
        if self.stall_ticks:
            self.stall_ticks -= 1
            return
        cell = self.cell
        exits = layout.board.corridors[cell]
        if self.wish and self.wish in exits:
            self.has_turned |= self.wish is not self.facing
            self.facing, self.wish = self.wish, None
        if self.facing.dx:
            self.y = toward(self.y, cell.y * TILE + HALF_TILE, distance)
        else:
            self.x = toward(self.x, cell.x * TILE + HALF_TILE, distance)
        if self.facing not in exits:
            distance = min(distance, -self.past_centre)
        self.go(distance, layout)
        self.travelled += distance
        if self.has_turned and self.cell != cell:
            self.has_turned = False


class Errand(IntEnum):
    """What a ghost is about."""

    WAITING = 0
    """In its bed in the lair."""
    LEAVING = 1
    ROAMING = 2
    RETURNING = 3
    """As eyes, through the maze."""
    ENTERING = 4
    """As eyes, from the porch to its bed."""


@dataclass(slots=True, kw_only=True)
class Ghost(Runner):
    colour: Colour
    errand: Errand
    is_frightened: bool = False
    must_reverse: bool = False
    """At the middle of the next cell."""

    @property
    def is_eyes(self) -> bool:
        return self.errand >= Errand.RETURNING

    def drift(self, goal: Spot, distance: int) -> bool:
        """Go through the lair, across and then up or down. Tells whether it has arrived."""
        if self.x != goal.x:
            self.facing = Way.LEFT if goal.x < self.x else Way.RIGHT
            self.x = toward(self.x, goal.x, distance)
        elif self.y != goal.y:
            self.facing = Way.UP if goal.y < self.y else Way.DOWN
            self.y = toward(self.y, goal.y, distance)
        return (self.x, self.y) == goal


def new_ghost(colour: Colour, layout: Layout) -> Ghost:
    """Red starts on the porch, and the others in their beds."""
    if colour is Colour.RED:
        x, y = layout.porch
        return Ghost(x=x, y=y, colour=colour, errand=Errand.ROAMING)
    x, y = layout.bed(colour)
    return Ghost(x=x, y=y, facing=Way.UP, colour=colour, errand=Errand.WAITING)
