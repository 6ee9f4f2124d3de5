"""The school week's vehicles and kids, in the colours that the player chose."""

from functools import cache

from games.core.box import Box, clamp
from games.crossing import art
from games.crossing.arcade.pieces import PupilKind, VehicleKind
from games.crossing.cast import Cast
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import CLEAR, RED, SHADOW, WHITE, YELLOW
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

FLASH_TICKS = 15
"""A lamp is on for this long and off for as long: two flashes a second."""
FRAME_TICKS: dict[PupilKind, tuple[int, int]] = {
    "runner": (12, 4),
    "dawdler": (50, 13),
    "pair": (30, 7),
    "impatient": (10, 6),
}
"""How long each kind of kid holds a frame when it waits, and when it does anything else."""
FALLBACK_POSES = {"stop": "wait", "ride": "cheer"}
RING_WIDTHS = (32, 48, 66, 86, 108, 132)
COUNTDOWN_FROM = 3
"""A fretting kid counts down from this."""


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("crossing-arcade").frame(name, frame)


def pupil(cast: Cast, kind: PupilKind, pose: str, look: int, tick: int) -> Sprite:
    """The picture of a kid of any kind. The poses are a plain kid's, and `stamp`."""
    if pose == "stamp" and kind != "impatient":
        pose = "cheer"
    if kind == "plain":
        return cast.kid(pose, look, tick)
    pose = FALLBACK_POSES.get(pose, pose)
    beat = (tick + 7 * look) // FRAME_TICKS[kind][pose != "wait"]
    return cast.dressed(sprite(f"{kind}-{pose}", beat), look)


def vehicle(cast: Cast, kind: VehicleKind, look: int, tick: int) -> Sprite:
    """A vehicle's picture. Buses and ambulances keep their liveries; the rest take the paint."""
    return cast.car(look) if kind == "car" else cast.painted(sprite(kind, tick // FLASH_TICKS))


def draw_warning(
    surface: Surface, kind: VehicleKind, signal: int, x: int, y: int, tick: int
) -> None:
    """Draw the warning sign of a kind of vehicle. A changer's bends the way that it will go."""
    sign = None if kind == "car" else sprite(f"warning-{kind}")
    art.draw_warning(surface, x, y, tick, sign.flipped() if sign and signal > 0 else sign)
    if signal:
        draw_indicator(surface, signal, x + 22 * signal, y, tick)


def draw_indicator(surface: Surface, signal: int, x: int, y: int, tick: int) -> None:
    """Draw a changer's arrow, which blinks from bright to dim so that it is never out of sight."""
    arrow = sprite("indicator").flipped() if signal > 0 else sprite("indicator")
    is_bright = tick // FLASH_TICKS % 2 == 0
    surface.centre(arrow if is_bright else arrow.darkened(), x + 2 * signal * is_bright, y)


def draw_dash(surface: Surface, x: int, y: int, tick: int) -> None:
    """Draw the wind behind a runner whose feet are at `x`, `y`."""
    surface.draw(sprite("dash", tick // 10), x + 8, y - 13)


def draw_fret(surface: Surface, x: int, head_y: int, ticks_left: int, total: int) -> None:
    """Draw steam, and a speech bubble that counts down to the moment when the kid bolts."""
    for side in (-1, 1):
        surface.centre(sprite("steam", -ticks_left // 8), x + 11 * side, head_y + 7)
    surface.stand(sprite("bubble"), x, head_y + 1)
    count = 1 + min(ticks_left * COUNTDOWN_FROM // total, COUNTDOWN_FROM - 1)
    surface.stand(lettering(str(count), RED.dark), x, head_y - 3)


def draw_stop_line(surface: Surface, x: int, walk_y: int) -> None:
    """Mark the line across the zebra where the raised sign holds the kids."""
    bar = Box(x - 2, walk_y - 17, 4, 42)
    surface.fill(SHADOW, bar.grown(1))
    surface.fill(RED.base, bar)
    for y in range(bar.y + 6, bar.bottom, 12):
        surface.fill(WHITE, Box(bar.x, y, bar.width, 6))


@cache
def _ring(width: int) -> Sprite:
    picture = Bitmap(width, width // 2)
    picture.ellipse(WHITE, picture.box)
    picture.ellipse(CLEAR, Box(2, 1, width - 4, width // 2 - 2))
    return picture.sprite()


def draw_blast(surface: Surface, x: int, y: int, ticks: int, is_calm: bool = False) -> None:
    """Draw the whistle's sound spreading from Joe, whose feet are at `x`, `y`."""
    if not is_calm:
        step = ticks // 3
        for width in RING_WIDTHS[max(step - 1, 0) : step + 1]:
            surface.centre(_ring(width), x, y - 16)
    surface.text("Peeep!", clamp(x + 20, 24, surface.width - 24), y - 44, YELLOW.base, "centre")


def emblem(cast: Cast, new: str) -> Sprite:
    """The icon for a day's new thing: the kid itself, or a vehicle's or the weather's sign."""
    if new in FRAME_TICKS:
        return cast.dressed(sprite(f"{new}-walk"), 0)
    return sprite(f"warning-{new}")
