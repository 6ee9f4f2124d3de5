"""Arcade games that are set up for one rule. Places are those of the courtyard unless it says."""

from games.core.controls import IDLE, Way
from games.core.workshop.drafts import Draft
from games.pacman.arcade.blueprint import BLUEPRINT
from games.pacman.arcade.layout import Spot, built_in_layouts
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.pieces import GhostState
from games.pacman.arcade.rules import new_game
from games.pacman.board import Cell
from games.pacman.pieces import Coins
from tests.playing import wait


def drawn(rows):
    """A draft of these rows, which have spaces between them."""
    return Draft("Test", BLUEPRINT.usual_settings(), tuple(rows.split()))


def begun(level=1, seed=0):
    """Play has started in the courtyard, with no dot in sight. PacMan stands in a corner."""
    world = new_game(seed)
    world.level, world.phase = level, Phase.PLAYING
    world.dots = Coins.on((), 30)
    put(world.pacman, 3, 28, Way.LEFT)
    assert world.layout is built_in_layouts()[0]
    return world


def quiet(level=1, seed=0):
    """As `begun`, and every ghost stays in the lair until it is put somewhere."""
    world = begun(level, seed)
    world.lair.freed = 3
    red = world.ghosts[0]
    red.state, (red.x, red.y) = GhostState.WAITING, world.layout.bed(red.colour)
    return world


def put(runner, x, y, facing):
    (runner.x, runner.y), runner.facing = Spot.centre_of(Cell(x, y)), facing
    return runner


def loose(world, colour, x, y, facing):
    world.ghosts[colour].state = GhostState.ROAMING
    return put(world.ghosts[colour], x, y, facing)


def feed(world, power=False):
    """He eats a dot on this tick, standing where no ghost is."""
    cell = put(world.pacman, 1, 23 if power else 25, Way.LEFT).cell
    world.dots = Coins.on([cell], 30)
    return world.step(IDLE)


def pixels_a_second(world, runner, ticks=10):
    x = runner.x
    wait(world, ticks)
    return abs(runner.x - x) * 60 / ticks * 28 * 8 / world.layout.width
