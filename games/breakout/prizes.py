"""Breakout's feats, and the paddles that can be earned."""

from functools import partial

from games.breakout.arcade import art
from games.breakout.arcade.rules import TOP_MULTIPLIER, ArcadeBreakout
from games.breakout.art import PADDLES
from games.breakout.events import EventKind
from games.breakout.rush.rules import RushBreakout
from games.engine.prizes import LOOK_SIZE, Feat, Look, count_events


def _capsules_caught(world: ArcadeBreakout, caught: int) -> int:
    return caught + count_events(world, EventKind.POWER)


def _best_multiplier(world: ArcadeBreakout, best: int) -> int:
    reached = (event.value for event in world.events if event.kind is EventKind.COMBO)
    return max(best, *reached, 0)


def _best_streak(world: RushBreakout, best: int) -> int:
    return max(best, world.streak)


def _three_ball_returns(world: ArcadeBreakout, returns: int) -> int:
    return returns + count_events(world, EventKind.PADDLE) * (len(world.balls) == 3)


def _walls_on_one_ball(world: ArcadeBreakout, walls: int) -> int:
    return (
        0
        if count_events(world, EventKind.LIFE_LOST)
        else walls + count_events(world, EventKind.CLEAR)
    )


FEATS = (
    Feat("capsules", "Catch 5 capsules in one game", 5, _capsules_caught),
    Feat("combo", "Raise a combo to ×5", TOP_MULTIPLIER, _best_multiplier),
    Feat("tips", "Make 6 tip shots in a row in Rush", 6, _best_streak, ("rush",)),
    Feat("juggler", "Make 10 returns with 3 balls in play", 10, _three_ball_returns),
    Feat("flawless", "Clear 5 walls without losing a life", 5, _walls_on_one_ball),
)
LOOKS = tuple(Look(name, partial(art.paddle, LOOK_SIZE[0] - 2, None, 0, name)) for name in PADDLES)
