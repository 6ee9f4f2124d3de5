"""The frog's looks. Each is fitted to every pose, by where the head is in that pose."""

from typing import NamedTuple

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import BLUE, CLEAR, GREEN, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite

USUAL = "Scarf"
PLAIN = "fgGL erRs yY"
"""The usual frog's skin, scarf and belly, which a costume swaps for its own colours."""
HEADROOM = 4
"""A dressed frog has this much room above it for a hat, and as much below to keep its middle."""


class Costume(NamedTuple):
    """Its pieces are in the sheet `leap-looks`, under its name and the side that is seen."""

    head: str
    body: str
    """What the colours of PLAIN turn to, on the head and on the rest."""
    skin: Ramp = GREEN
    eye_slit: bool = False
    """The head keeps its usual colours in a strip across the eyes."""
    markings: bool = False
    """The skin has the sheet's pattern of blotches."""


COSTUMES = {
    "Dart": Costume("woyY woyY yY", "woyY woyY Bk", Ramp(*"woyY"), markings=True),
    "Ninja": Costume("vVmm erRs Vm", "vVmm 4566 vV", eye_slit=True),
    "Astronaut": Costume(PLAIN, "3456 WoOs 45"),
    "Prince": Costume("fgGL 4566 yY", "errR 4566 yY"),
}

_FACE = ((Box(0, 0, 16, 8),), (Box(0, 0, 16, 12),))
_HEADS = {
    "sit-up": ((Box(0, 0, 16, 6),), (Box(0, 0, 16, 9),)),
    "sit-down": _FACE,
    "at-home": _FACE,
    "dazed": _FACE,
    "sit-right": ((Box(6, 0, 10, 8),), (Box(6, 0, 10, 11),)),
    "hop-up": ((Box(0, 0, 16, 6), Box(0, 1, 16, 6)), (Box(0, 0, 16, 8), Box(0, 2, 16, 9))),
    "hop-down": ((Box(0, 8, 16, 7), Box(0, 5, 16, 7)), (Box(0, 13, 16, 10), Box(0, 5, 16, 12))),
    "hop-right": ((Box(9, 0, 10, 8), Box(8, 1, 10, 8)), (Box(9, 0, 10, 11), Box(8, 1, 10, 11))),
    "squashed": ((Box(1, 2, 16, 6),), (Box(1, 3, 16, 7),)),
}
"""Where the head is in each frame of a pose: in the small figure, and in the tall one."""


def skin_of(look: str) -> Ramp:
    return COSTUMES[look].skin if look in COSTUMES else GREEN


def dressed(figure: Sprite, pose: str, frame: int, is_tall: bool, look: str) -> Sprite:
    """A figure in a look. One that is all head, such as a spare life, only changes colour."""
    if not (costume := COSTUMES.get(look)):
        return figure
    if pose not in _HEADS:
        return figure.recoloured(GREEN, costume.head[: len(GREEN)])
    heads = _HEADS[pose][is_tall]
    head, picture = heads[frame % len(heads)], Bitmap(figure.width, figure.height + 2 * HEADROOM)
    picture.draw(figure.recoloured(PLAIN, costume.body), 0, HEADROOM)
    picture.draw(figure.cropped(head).recoloured(PLAIN, costume.head), head.x, head.y + HEADROOM)
    if costume.eye_slit:
        slit = Box(head.x, head.y + 2, head.width, 3 + is_tall)
        picture.draw(figure.cropped(slit), slit.x, slit.y + HEADROOM)
    if costume.markings:
        _mark(picture, figure, head)
    _add_pieces(picture, look.lower(), pose, head)
    return picture.sprite()


def _mark(picture: Bitmap, figure: Sprite, head: Box) -> None:
    """Blotch the skin from the neck down, and dip the legs in blue."""
    blotches = sheet("leap-looks")["blotches"].rows()
    for y, row in enumerate(figure.rows()):
        for x, colour in enumerate(row.decode()):
            if colour in GREEN and not head.contains(x, y):
                is_leg = abs(y - head.y) > figure.height * 2 // 3
                blotch = chr(blotches[(y - head.bottom) % len(blotches)][x % len(blotches[0])])
                if is_leg or blotch != CLEAR:
                    picture.dot(BLUE[GREEN.index(colour)] if is_leg else blotch, x, y + HEADROOM)


def _add_pieces(picture: Bitmap, name: str, pose: str, head: Box) -> None:
    """A hat sits on top of the head, and a pack hangs from the neck."""
    pieces = sheet("leap-looks")
    side = pose[4:] if pose[:4] in ("sit-", "hop-") else "down"
    x = head.x + head.width // 2
    for part, y in (("pack", head.bottom + HEADROOM), ("hat", head.y)):
        titles = (f"{name}-{part}-{side}", f"{name}-{part}")
        if title := next((title for title in titles if title in pieces.names()), None):
            piece = pieces[title]
            picture.draw(piece, x - piece.width // 2, y)
