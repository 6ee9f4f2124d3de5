"""Where the field, its gauges, its buttons and the touch controls go.

Upright, the field has the whole width, with a strip of gauges above it and the cabinet's control
panel below. Sideways it has the height, with gauges in one flank and buttons in the other.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.box import Box, clamp
from games.engine.stage import Size, SnugSize, Stage, Viewport
from games.engine.widget import Widget
from games.ui.decor import BEZEL
from games.ui.menu import GAP, button_height, dealt, line_up, stack
from games.ui.widgets import Button

GAUGES = 4
GAUGE_HEIGHT = 28
FLANK, WIDEST_COLUMN, LEAST_BAR_WIDTH = 86, 112, 100
LEAST_SIDE = 256
"""Room for the dialogs that open over the field. It also keeps a small field's text modest."""
SIDEWAYS_SHAPE = 1.15
"""A window is laid out sideways once it is this many times wider than it is tall."""
LIP = 6
"""The near edge of the control panel, which nothing covers."""
HINT_HEIGHT, CAPTION_HEIGHT, CARD_HEIGHT = 16, 26, 44
THUMB_HEIGHT = 96
"""How much of the control panel a thumb can use."""
MOUSE_KEY_HEIGHT = 34
NOWHERE = Box(0, 0, 0, 0)


class Fittings(NamedTuple):
    """All that a screen needs room for, besides the field and its gauges."""

    corner: Button | None = None
    buttons: Sequence[Button] = ()
    bar: Widget | None = None
    key_rows: int = 0
    """How many rows the on-screen keys make under an upright field."""
    has_rocker: bool = False
    has_thumbs: bool = False
    """The game is played by touch. Otherwise any on-screen keys are for the mouse."""
    has_card: bool = False
    has_caption: bool = False
    is_left_handed: bool = False


class FrameLayout:
    def __init__(self, field_size: Size, most_height: int, logo_height: int) -> None:
        self._width, self._least_height = field_size
        self._most_height = most_height
        self._logo_height = logo_height
        self.field = Box(0, 0, *field_size)
        self.gauges: list[Box] = []
        self.strip = self.marquee = self.panel = NOWHERE
        """The parts of the cabinet. One that has no place in this layout is `NOWHERE`."""
        self.steer_zone = self.act_zone = self.card = self.caption = NOWHERE
        self.spare = NOWHERE
        """What is left of the buttons' flank."""

    def size(self, viewport: Viewport, fittings: Fittings) -> Size:
        """Buttons take more art pixels as the picture shrinks, so the room grows until all fit."""
        is_sideways = viewport.width > viewport.height * SIDEWAYS_SHAPE
        needs = self._sideways_size if is_sideways else self._upright_size
        if fittings.has_caption:  # Someone who only watches can do without the card.
            fittings = fittings._replace(has_card=False)
        size = SnugSize(max(self._width, LEAST_SIDE), max(self._least_height, LEAST_SIDE))
        while (grown := SnugSize(*map(max, size, needs(viewport.stage(size), fittings)))) != size:
            size = grown
        return size

    def _sideways_size(self, stage: Stage, fittings: Fittings) -> Size:
        rocker = (2 * stage.finger + 3 * GAP + BEZEL) * fittings.has_rocker
        is_low = stage.height < 10 * stage.finger
        has_wide_flanks = (stage.width - self._width) // 2 >= LEAST_BAR_WIDTH + BEZEL + 2 * GAP
        bar = stage.finger if fittings.bar and not (is_low and has_wide_flanks) else 0
        return self._width + 2 * max(FLANK, rocker), self._least_height + bar

    def _upright_size(self, stage: Stage, fittings: Fittings) -> Size:
        around = _strip_height(stage, fittings) + _least_panel_height(stage, fittings)
        return self._width, self._least_height + around + stage.finger * bool(fittings.bar)

    def arrange(self, stage: Stage, fittings: Fittings) -> None:
        self.strip = self.marquee = self.panel = self.caption = self.spare = NOWHERE
        if stage.width >= max(self._width + 2 * FLANK, stage.height):
            self._arrange_sideways(stage, fittings)
        else:
            self._arrange_upright(stage, fittings)

    def _field_height(self, room: int) -> int:
        return clamp(room, self._least_height, self._most_height)

    def _arrange_sideways(self, stage: Stage, fittings: Fittings) -> None:
        finger, side = stage.finger, button_height(stage)
        bar = finger if fittings.bar and stage.height >= self._least_height + finger else 0
        height = self._field_height(stage.height - bar)
        x, y = (stage.width - self._width) // 2, (stage.height - bar - height) // 2
        self.field = field = Box(x, y, self._width, height)
        left = Box(GAP, GAP, x - BEZEL - 2 * GAP, stage.height - GAP - LIP)
        right = left._replace(x=field.right + BEZEL + GAP)
        steer, act = (right, left) if fittings.is_left_handed else (left, right)
        gauges, buttons = _beside(field, steer), _beside(field, act)
        first = gauges._replace(height=GAUGE_HEIGHT - 1)
        self.gauges = [first.moved(0, row * GAUGE_HEIGHT) for row in range(GAUGES)]
        self.card = _below(gauges, self.gauges[-1].bottom + GAP)
        if fittings.bar and bar:
            fittings.bar.box = Box(x, field.bottom, field.width, bar)
        elif fittings.bar:
            fittings.bar.box = _lowest(steer, finger)
            self.card = self.card._replace(height=self.card.height - finger)
        top = GAP
        if fittings.corner:
            outer_x = act.x if fittings.is_left_handed else act.right - side
            fittings.corner.box = Box(outer_x, top, side, side)
            top += side + GAP
        columns = 1 if top + len(fittings.buttons) * (side + GAP) <= stage.height else 2
        top = stack(dealt(fittings.buttons, columns), buttons._replace(y=top, height=side))
        key_rows = 2 * fittings.key_rows if fittings.has_rocker else fittings.key_rows
        if fittings.has_thumbs:
            keys_height = max(key_rows * (finger + GAP), THUMB_HEIGHT)
            self.steer_zone = _lowest(steer, min(self.card.height, THUMB_HEIGHT))
            self.act_zone = _lowest(act, min(keys_height, act.bottom - top))
        else:  # There is one mouse, so its keys stay together.
            rocker = max(side + GAP, MOUSE_KEY_HEIGHT) * fittings.has_rocker
            self.steer_zone = _lowest(buttons, rocker)
            keys_height = min(
                key_rows * max(side + GAP, MOUSE_KEY_HEIGHT), act.bottom - top - rocker
            )
            self.act_zone = _lowest(buttons, keys_height).moved(0, -rocker)
        self.spare = buttons._replace(y=top, height=self.act_zone.y - top)

    def _arrange_upright(self, stage: Stage, fittings: Fittings) -> None:
        finger, width = stage.finger, stage.width
        if self._upright_size(stage, fittings)[1] > stage.height:
            fittings = fittings._replace(has_card=False)
        self._arrange_strip(Box(0, 0, width, _strip_height(stage, fittings)), fittings)
        bar, least = finger * bool(fittings.bar), _least_panel_height(stage, fittings)
        easy = least + 2 * finger // 3 * bool(fittings.key_rows)
        height = self._field_height(stage.height - self.strip.bottom - bar - easy)
        self.field = Box((width - self._width) // 2, self.strip.bottom, self._width, height)
        if fittings.bar:
            fittings.bar.box = Box(0, self.field.bottom, width, bar)
        self.panel = _below(Box(0, 0, width, stage.height), self.field.bottom)
        inside = _below(self.panel, self.panel.y + bar + GAP)
        inside = Box(GAP, inside.y, width - 2 * GAP, inside.height - LIP)
        wanted = max(easy - GAP - LIP, THUMB_HEIGHT * fittings.has_thumbs)
        if inside.height - wanted >= self._logo_height + 2 * GAP:
            self.marquee = self.panel._replace(height=inside.height - wanted)
            self.panel = _below(self.panel, self.marquee.bottom)
            if fittings.bar:
                fittings.bar.box = fittings.bar.box._replace(y=self.panel.y)
            inside = _lowest(inside, wanted)
        self._arrange_panel(inside, stage, fittings)

    def _arrange_strip(self, strip: Box, fittings: Fittings) -> None:
        self.strip, side = strip, strip.height * bool(fittings.corner)
        if fittings.corner:
            fittings.corner.box = Box(strip.right - side, 0, side, side)
        pitch, top = (strip.width - side) // GAUGES, (strip.height - GAUGE_HEIGHT) // 2
        self.gauges = [Box(at * pitch, top, pitch, GAUGE_HEIGHT) for at in range(GAUGES)]

    def _arrange_panel(self, room: Box, stage: Stage, fittings: Fittings) -> None:
        """From the top: a caption, the buttons, the on-screen keys and the card."""
        card = CARD_HEIGHT * fittings.has_card
        self.card, room = _lowest(room, card), room._replace(height=room.height - card)
        row = (button_height(stage) + GAP) * bool(fittings.buttons)
        if fittings.has_caption:
            self.caption = room._replace(height=room.height - row)
            room = _lowest(room, row)
        if row:
            line_up(fittings.buttons, room._replace(height=row - GAP))
            room = _below(room, room.y + row)
        left = room._replace(width=(room.width - GAP) // 2)
        right = left.moved(left.width + GAP, 0)
        self.steer_zone, self.act_zone = (right, left) if fittings.is_left_handed else (left, right)
        if not fittings.key_rows:
            self.steer_zone = room


def _strip_height(stage: Stage, fittings: Fittings) -> int:
    return max(GAUGE_HEIGHT, stage.finger * bool(fittings.corner))


def _least_panel_height(stage: Stage, fittings: Fittings) -> int:
    row = button_height(stage) + GAP
    keys = max(fittings.key_rows * row, HINT_HEIGHT * fittings.has_thumbs)
    words = CAPTION_HEIGHT * fittings.has_caption + CARD_HEIGHT * fittings.has_card
    return GAP + row * bool(fittings.buttons) + keys + words + LIP


def _beside(field: Box, flank: Box) -> Box:
    """The column of a flank that is next to the field."""
    width = min(flank.width, WIDEST_COLUMN)
    return flank._replace(x=flank.x if flank.x > field.x else flank.right - width, width=width)


def _below(box: Box, y: int) -> Box:
    return box._replace(y=y, height=box.bottom - y)


def _lowest(box: Box, height: int) -> Box:
    return _below(box, box.bottom - height)
