"""What a bot sees of PacMan, in every mode. Places count from the maze's top left corner."""

from copy import copy
from functools import lru_cache

from games.core.controls import Way
from games.core.sight import words
from games.core.things import Grid, Thing
from games.pacman.arcade.minds import Situation, ghost_percent
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.pieces import Ghost, GhostState
from games.pacman.arcade.rules import FRUIT_FADING_TICKS, ArcadePacMan
from games.pacman.board import Board, Cell, Ground
from games.pacman.gait import STEP_TICKS
from games.pacman.pieces import Agent, GhostColour
from games.pacman.rules import GHOST_STEP_TICKS, ClassicPacMan
from games.pacman.units import CELL_PIXELS, CELL_UNITS, LARGEST_FIELD, MARGIN, UNITS_PER_PERCENT

CELL = float(CELL_PIXELS)
UNIT = CELL_UNITS / CELL_PIXELS
DOT_SIDE, POWER_DOT_SIDE = 4.0, 8.0
COLOURS = [colour.name.lower() for colour in GhostColour]
FACINGS = {way: way.name.lower() for way in Way}

Food = tuple[Board, tuple[int, ...], tuple[Cell, ...]]
"""A board, the rows of its `Coins`, and where its power dots were at first."""


def things(world: ClassicPacMan | ArcadePacMan) -> list[Thing]:
    seen = _arcade_figures(world) if isinstance(world, ArcadePacMan) else _classic_figures(world)
    board, dots, power_dots = _food(world)
    width, height = board.width * CELL, board.height * CELL
    if width + 2 * MARGIN > LARGEST_FIELD[0] or height + 2 * MARGIN > LARGEST_FIELD[1]:
        seen = _in_picture(seen, width, height)
    return seen + _dots(dots, power_dots)


def grid(world: ClassicPacMan | ArcadePacMan) -> Grid:
    """All that PacMan cannot enter is wall, the ghosts' lair included."""
    return _grid(*_food(world))


def _food(world: ClassicPacMan | ArcadePacMan) -> Food:
    if isinstance(world, ArcadePacMan):
        return world.layout.board, tuple(world.dots.rows), world.layout.power_dots
    return world.board, tuple(world.coins.rows), ()


def _in_picture(figures: list[Thing], width: float, height: float) -> list[Thing]:
    """The figures that show in a maze of this size, whose picture follows the first of them."""

    def shows(place: float, focus: float, length: float, room: int) -> bool:
        start = max(min(focus - room / 2, length + MARGIN - room), -MARGIN)
        return start - CELL / 2 < place < start + room + CELL / 2

    hero, (across, down) = figures[0], LARGEST_FIELD
    return [
        one
        for one in figures
        if shows(one.x, hero.x, width, across) and shows(one.y, hero.y, height, down)
    ]


def _classic_figures(world: ClassicPacMan) -> list[Thing]:
    """A step takes effect at once, so a walker is in the middle of a cell, at its average speed."""
    pacman = world.pacman
    is_walking = pacman.steps and world.tick - pacman.moved_at < STEP_TICKS
    speed = CELL / STEP_TICKS if is_walking else 0.0
    seen = [_walker("pacman", pacman, speed, FACINGS[pacman.facing])]
    for ghost in world.ghosts:
        speed, state = (CELL / GHOST_STEP_TICKS, "") if ghost.steps else (0.0, " waiting")
        seen.append(_walker("ghost", ghost, speed, COLOURS[ghost.colour] + state))
    return seen


def _walker(kind: str, agent: Agent, speed: float, state: str) -> Thing:
    (x, y), way = agent.cell, agent.facing
    dx, dy = way.dx * speed, way.dy * speed
    return Thing(kind, (x + 0.5) * CELL, (y + 0.5) * CELL, CELL, CELL, dx, dy, state)


def _arcade_figures(world: ArcadePacMan) -> list[Thing]:
    seen, situation = [_runner(world)], world.situation()
    if world.phase is not Phase.CLEARED:
        seen += [_ghost(ghost, world, situation) for ghost in world.ghosts]
        if world.fruit_ticks:
            x, y = world.layout.fruit_spot
            state = words(leaving=world.fruit_ticks < FRUIT_FADING_TICKS)
            seen.append(Thing("fruit", x / UNIT, y / UNIT, CELL, CELL, 0.0, 0.0, state))
    return seen


def _runner(world: ArcadePacMan) -> Thing:
    """PacMan's speed is found by letting a copy of him run, since he cuts corners and stalls."""
    pacman, ahead, width = world.pacman, copy(world.pacman), world.layout.width
    if world.phase is Phase.PLAYING:
        ahead.run(world.pacman_speed, world.layout)
    dx, dy = (ahead.x - pacman.x + width // 2) % width - width // 2, ahead.y - pacman.y
    x, y = pacman.x / UNIT, pacman.y / UNIT
    return Thing("pacman", x, y, CELL, CELL, dx / UNIT, dy / UNIT, FACINGS[pacman.facing])


def _ghost(ghost: Ghost, world: ArcadePacMan, situation: Situation) -> Thing:
    """A ghost that is frightened, or only eyes, shows no colour."""
    if ghost.is_eyes:
        state = "eyes"
    elif ghost.is_frightened:
        state = "frightened flashing" if world.is_fright_ending else "frightened"
    elif ghost.state is GhostState.WAITING:
        state = COLOURS[ghost.colour] + " waiting"
    else:
        state = COLOURS[ghost.colour] + (
            " furious" if world.fury and ghost is situation.red else ""
        )
    percent = ghost_percent(ghost, situation) if world.phase is Phase.PLAYING else 0
    speed, way = percent * UNITS_PER_PERCENT / UNIT, ghost.facing
    x, y = ghost.x / UNIT, ghost.y / UNIT
    return Thing("ghost", x, y, CELL, CELL, way.dx * speed, way.dy * speed, state)


@lru_cache(maxsize=64)
def _dots(rows: tuple[int, ...], power_dots: tuple[Cell, ...]) -> list[Thing]:
    return [dot for y, bits in enumerate(rows) for dot in _row_of_dots(y, bits, power_dots)]


@lru_cache(maxsize=1024)
def _row_of_dots(y: int, bits: int, power_dots: tuple[Cell, ...]) -> list[Thing]:
    dots = []
    for x in range(bits.bit_length()):
        if bits >> x & 1:
            side, state = (POWER_DOT_SIDE, "power") if (x, y) in power_dots else (DOT_SIDE, "")
            place = (x + 0.5) * CELL, (y + 0.5) * CELL
            dots.append(Thing("dot", *place, side, side, 0.0, 0.0, state))
    return dots


@lru_cache(maxsize=64)
def _grid(board: Board, dots: tuple[int, ...], power_dots: tuple[Cell, ...]) -> Grid:
    rows = (_row_of_marks(y, row, dots[y], power_dots) for y, row in enumerate(board.rows))
    return Grid(tuple(rows), CELL)


@lru_cache(maxsize=1024)
def _row_of_marks(y: int, grounds: str, bits: int, power_dots: tuple[Cell, ...]) -> str:
    def mark(x: int) -> str:
        if bits >> x & 1:
            return "o" if (x, y) in power_dots else "."
        return " " if grounds[x] == Ground.CORRIDOR else "#"

    return "".join(map(mark, range(len(grounds))))
