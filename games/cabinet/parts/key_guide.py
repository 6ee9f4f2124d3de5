"""A picture of a game's controls: the keys as caps, and the mouse, touch or gamepad beside them."""

from functools import lru_cache

from games.core.box import Box
from games.engine.bindings import Bindings
from games.engine.control_hints import DEVICE_NAMES, Device, Hint
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering, text_width, wrap
from games.engine.gfx.palette import GREY, INK, SILVER, WHITE, Ramp
from games.engine.gfx.sprite import Sprite

ROW_HEIGHT = 17
INDENT = 58
PHRASE_GAP = 9


def devices_shown(in_hand: Device) -> tuple[Device, Device]:
    """The keys are always shown, since a player who clicks may well have a keyboard."""
    return ("keys", "mouse") if in_hand in ("keys", "mouse") else (in_hand, "keys")


@lru_cache(maxsize=2)
def key_guide(hint: Hint, in_hand: Device, bindings: Bindings, width: int, accent: Ramp) -> Sprite:
    placed, y = [], 3
    for device in devices_shown(in_hand):
        placed.append((lettering(DEVICE_NAMES[device], accent.light), 5, y + 3))
        x = INDENT + 5
        for phrase in _phrases(hint, device, bindings, width - INDENT - 8):
            if x + phrase.width > width - 3 and x > INDENT + 5:
                x, y = INDENT + 5, y + ROW_HEIGHT
            placed.append((phrase, x, y))
            x += phrase.width + PHRASE_GAP
        y += ROW_HEIGHT
    picture = Bitmap(width, y + 1)
    picture.rounded(INK, picture.box)
    for sprite, x, y in placed:
        picture.draw(sprite, x, y)
    return picture.sprite()


def _phrases(hint: Hint, device: Device, bindings: Bindings, width: int) -> list[Sprite]:
    """The parts of a hint that a line may not break within."""
    if device in ("mouse", "touch"):
        return [_strip([(line, False)]) for line in wrap(hint.words(device, bindings), width)]
    return [
        _strip([(Hint(word, "").words(device, bindings), "{" in word) for word in phrase.split()])
        for phrase in hint.buttons.split(", ")
    ]


def _strip(words: list[tuple[str, bool]]) -> Sprite:
    """Words in a row. Those marked True are the names of keys, and are drawn on caps."""
    widths = [max(text_width(word) + 6 * is_key, 15 * is_key) for word, is_key in words]
    picture, x = Bitmap(sum(widths) + 3 * (len(words) - 1), 15), 0
    for (word, is_key), width in zip(words, widths, strict=True):
        if is_key:
            picture.rounded(GREY, Box(x, 0, width, 15))
            picture.rounded(WHITE, Box(x, 0, width, 13))
        picture.text(word, x + width // 2, 3 - is_key, INK if is_key else SILVER, "centre", None)
        x += width + 3
    return picture.sprite()
