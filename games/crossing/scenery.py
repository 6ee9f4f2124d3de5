"""What stands on each side of the street. Every place is measured from the crossing's middle."""

from typing import NamedTuple

from games.crossing.cast import sprite
from games.engine.gfx.bitmap import Bitmap

DOOR_X, DOOR_RISE = 22, 27
"""The x of the school's doorstep, and its height above the middle of the crossing."""
LAMP_RISES = (262, 134, 58, -104)
"""How far up the street from the crossing each pair of lamps stands."""


class Prop(NamedTuple):
    name: str
    frame: int
    x: int
    y: int
    """Where its feet are."""


LEFT = (
    ("pine", 0, 32, -296),
    ("shop", 2, 20, -258),
    ("bench", 0, 14, -241),
    ("flowers", 0, 34, -243),
    ("pond", 0, 20, -214),
    ("swings", 0, 21, -186),
    ("tree", 1, 14, -156),
    ("tree", 0, 30, -140),
    ("flowers", 0, 8, -140),
    ("hedge", 1, 8, -122),
    ("school", 0, DOOR_X, 4 - DOOR_RISE),
    ("hedge", 1, 8, 36),
    ("hedge", 0, 26, 36),
    ("playground", 0, 20, 92),
    ("fence", 0, 21, 99),
    ("vegetables", 0, 18, 121),
    ("pine", 0, 9, 156),
    ("tree", 1, 28, 166),
)
RIGHT = (
    ("tree", 0, -26, -304),
    ("townhouse", 1, -19, -254),
    ("fence", 0, -20, -245),
    ("shop", 0, -20, -190),
    ("house", 1, -20, -142),
    ("tree", 0, -8, -112),
    ("flowers", 0, -32, -131),
    ("hedge", 1, -32, -117),
    ("house", 0, -20, -74),
    ("bus-stop", 0, -22, -28),
    ("hedge", 0, -26, 36),
    ("hedge", 1, -8, 36),
    ("shop", 1, -20, 92),
    ("parasol", 0, -13, 116),
    ("postbox", 0, -34, 114),
    ("townhouse", 0, -19, 178),
)
"""Each side from far to near: a sprite, its frame, x from its own edge and y from the crossing."""
FLAT = ("pond", "playground", "vegetables")
"""These lie on the ground, and cast no shadow."""


def props(width: int, walk_y: int) -> list[Prop]:
    """The scenery of a street that is `width` wide, from the top of its picture down."""
    return [
        Prop(name, frame, edge + across, walk_y + down)
        for edge, side in ((0, LEFT), (width, RIGHT))
        for name, frame, across, down in side
        if walk_y + down > 0
    ]


def draw_scenery(picture: Bitmap, walk_y: int) -> None:
    for name, frame, x, y in props(picture.width, walk_y):
        thing = sprite(name, frame)
        if y - thing.height < picture.height:
            if name not in FLAT:
                picture.stand(thing.silhouette(), x + 3, y + 1)
            picture.stand(thing, x, y)
