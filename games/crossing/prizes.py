"""The feats of Crossing Guard Joe, and the signs that Joe can earn."""

from functools import partial

from games.core.box import Box
from games.crossing.arcade.pieces import LINE_XS, ROWS, nearest_line
from games.crossing.arcade.rules import TOP_MULTIPLIER, ArcadeCrossing
from games.crossing.cast import SIGNS, sprite
from games.crossing.events import EventKind
from games.engine.gfx.sprite import Sprite
from games.engine.prizes import LOOK_SIZE, Feat, Look


def _most_whistled(world: ArcadeCrossing, most: int) -> int:
    return max([most, *(event.value for event in world.events if event.kind is EventKind.WHISTLE)])


def _most_held(world: ArcadeCrossing, most: int) -> int:
    """The most kids whom the sign has held on one line between two lanes."""
    if world.held_line_x not in LINE_XS[1:]:
        return most
    held = [kid for kid in world.on_road if kid.state == "stopped" and not kid.is_whistled]
    return max(most, sum(nearest_line(kid.x) == world.held_line_x for kid in held))


def _count(kind: EventKind, world: ArcadeCrossing, count: int) -> int:
    return count + sum(event.kind is kind for event in world.events)


def _best_multiplier(world: ArcadeCrossing, best: int) -> int:
    return max(best, world.multiplier) if world.multiplier > 1 else best


FEATS = (
    Feat("whistle", "Stop 3 kids with one whistle", 3, _most_whistled),
    Feat("huddle", f"Hold {ROWS} kids on one lane line", ROWS, _most_held),
    Feat("calm", "Calm 3 kids who are about to bolt", 3, partial(_count, EventKind.CALMED)),
    Feat("streak", f"Raise the multiplier to ×{TOP_MULTIPLIER}", TOP_MULTIPLIER, _best_multiplier),
    Feat(
        "convoys",
        "Bring 5 full convoys over in Rush",
        5,
        partial(_count, EventKind.FULL_CONVOY),
        ("rush",),
    ),
)


def _picture(name: str) -> Sprite:
    """A raised sign, with as much of its pole as fits."""
    sign = sprite(name)
    return sign.cropped(Box(0, 0, sign.width, LOOK_SIZE[1]))


LOOKS = tuple(Look(look, partial(_picture, name)) for look, name in SIGNS.items())
