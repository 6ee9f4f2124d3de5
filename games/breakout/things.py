"""What a bot sees of Breakout, in every mode."""

from functools import lru_cache

from games.breakout.arcade.capsules import CAPSULE_SPEED
from games.breakout.arcade.rules import ArcadeBreakout
from games.breakout.arcade.wall import BOMB, COLOUR_NAMES, GAP, STEEL, Cell
from games.breakout.arcade.weapons import BOLT_SPEED
from games.breakout.pieces import Ball, Block
from games.breakout.rules import ClassicBreakout
from games.breakout.rush.rules import RushBreakout
from games.core.sight import thing_in
from games.core.things import Thing

CLASSIC_COLOURS = ("pink", "red", "orange", "yellow", "green", "blue")
STATE_OF_MARK = {
    **COLOUR_NAMES,
    **{STEEL: "steel", BOMB: "bomb", "2": "tough", "3": "tougher"},
    **{"a": "cracked", "b": "tough cracked", "c": "cracked"},
}
"""A `tough` block takes two more hits, and a `tougher` one three."""


def things(world: ClassicBreakout | ArcadeBreakout) -> list[Thing]:
    if isinstance(world, ArcadeBreakout):
        return _arcade_things(world)
    paddle = thing_in(world.paddle.box, "paddle", world.paddle.dx)
    return [paddle, _ball(world.ball), *_classic_wall(tuple(world.blocks))]


def _ball(ball: Ball, state: str = "") -> Thing:
    return thing_in(ball.box, "ball", ball.dx, ball.dy, state if ball.is_served else "held")


@lru_cache(maxsize=64)
def _classic_wall(blocks: tuple[Block, ...]) -> list[Thing]:
    return [thing_in(box, "block", state=CLASSIC_COLOURS[colour]) for box, colour in blocks]


def _arcade_things(world: ArcadeBreakout) -> list[Thing]:
    """Between lives and between walls, the next ball is on the paddle."""
    paddle, power = world.paddle, world.power.value if world.power else ""
    state = "ablaze" if isinstance(world, RushBreakout) and world.is_ablaze else ""
    seen = [thing_in(paddle.box, "paddle", paddle.dx, state=power)]
    seen += [_ball(ball, state) for ball in world.balls]
    if not (world.balls or world.outcome):
        seen.append(_ball(Ball.resting_on(paddle)))
    if capsule := world.capsules.falling:
        seen.append(thing_in(capsule.box, "capsule", 0, CAPSULE_SPEED, capsule.power.value))
    seen += [thing_in(bolt, "shot", 0, -BOLT_SPEED) for bolt in world.laser.bolts]
    for row, marks in enumerate(world.wall.rows):
        seen += _row_of_blocks(row, marks)
    return seen


@lru_cache(maxsize=512)
def _row_of_blocks(row: int, marks: str) -> list[Thing]:
    return [
        thing_in(Cell(row, column).box, "block", state=STATE_OF_MARK[mark])
        for column, mark in enumerate(marks)
        if mark != GAP
    ]
