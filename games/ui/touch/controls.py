"""The touch controls: the whole screen takes gestures, and the spare space shows how."""

from collections.abc import Collection

from games.core.box import Box
from games.engine.actions import Action
from games.engine.control_hints import ControlHints
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import BLUE, GREEN, INK, RED, TEAL, YELLOW, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.surface import Surface
from games.engine.host import Pointer
from games.engine.playback import Playback
from games.engine.steering import Steering
from games.ui.menu import GAP
from games.ui.touch.art import draw_key, touch_pad
from games.ui.touch.gestures import Drag, Hop, Push, Stroke, Swipe

SIGNALS = {Action.UP: RED, Action.DOWN: GREEN, Action.REWIND: TEAL}
"""As buttons, up and down are orders to stop and to go."""

Keys = list[tuple[Box, Action]]


class TouchControls:
    def __init__(
        self, hints: ControlHints, steering: Steering, playback: Playback, accent: Ramp
    ) -> None:
        self.hints = hints
        self.steer_zone = self.act_zone = Box(0, 0, 0, 0)
        self.rocker: Keys = []
        self.keys: Keys = []
        self._steering = steering
        self._playback = playback
        self._accent = accent
        self._slack = 0
        self._strokes: dict[int | None, Stroke] = {}

    def arrange(self, left: Box, right: Box, finger: int, is_left_handed: bool) -> None:
        """`left` and `right` are the spare spaces under the two thumbs."""
        for stroke in self._strokes.values():
            stroke.is_adrift = True
        self._slack = max(finger // 3, 3)
        steer, act = (right, left) if is_left_handed else (left, right)
        actions = [action for _, action in self.hints.buttons]
        if not actions and right.x - left.right <= GAP:
            steer = left._replace(width=right.right - left.x)
        self.steer_zone, self.act_zone = steer, act
        self.keys[:] = _stacked(actions, act, finger)
        if self.hints.gesture == "rocker":
            half = steer._replace(width=(steer.width - GAP) // 2)
            self.rocker[:] = [(half, Action.LEFT), (half.moved(half.width + GAP, 0), Action.RIGHT)]

    def let_go(self, but_for: Collection[int | None] = ()) -> None:
        """End every stroke, but for those of the fingers that are still down."""
        for finger in self._strokes.keys() - but_for:
            self._strokes.pop(finger).lift(is_meant=False)

    def is_tracking(self, pointer: Pointer) -> bool:
        return pointer.finger in self._strokes

    def on_pointer(self, pointer: Pointer) -> None:
        phase, x, y, finger = pointer
        if phase == "down":
            self.let_go(but_for=self._strokes.keys() - {finger})
            if begun := self._begin(x, y):
                self._strokes[finger] = begun
        elif stroke := self._strokes.get(finger):
            if stroke.is_adrift:
                stroke.anchor(x, y)
            if phase != "cancel":
                stroke.move(x, y)
            if phase != "move":
                self._strokes.pop(finger).lift(is_meant=phase == "up")

    def _begin(self, x: int, y: int) -> Stroke | None:
        steering, gesture = self._steering, self.hints.gesture
        for keys in (self.keys, self.rocker):
            if any(box.grown(GAP).contains(x, y) for box, _ in keys):
                return Push(steering, x, y, keys)
        if gesture == "rocker":
            return None
        if gesture != "drag":
            return (Hop if gesture == "hop" else Swipe)(steering, x, y, self._slack)
        if any(isinstance(stroke, Drag) for stroke in self._strokes.values()):
            return Push(steering, x, y, [(self.act_zone, Action.ACT)])
        view = self._playback.view
        return Drag(steering, x, y, self._slack, view.player_x(), view.size[0])

    def draw(self, surface: Surface) -> None:
        held = self._steering.held.values()
        for (box, action), (label, _) in zip(self.keys, self.hints.buttons, strict=True):
            ramp = SIGNALS.get(action, YELLOW if self.rocker else self._accent)
            draw_key(surface, box, lettering(label).outlined(INK), ramp, action in held)
        for box, action in self.rocker:
            arrow = sheet("cabinet")["arrow"].turned(3 if action is Action.LEFT else 1)
            draw_key(surface, box, arrow, BLUE, action in held)
        if not self.rocker:
            self._draw_pad(surface, self.steer_zone)
            if not self.keys and not self.steer_zone.overlaps(self.act_zone):
                self._draw_pad(surface, _lowest(self.act_zone, self.steer_zone.height))

    def _draw_pad(self, surface: Surface, box: Box) -> None:
        surface.draw(
            touch_pad(box.width, box.height, self.hints.gesture, self._accent), box.x, box.y
        )
        for stroke in self._strokes.values():
            if box.grown(-8).contains(stroke.x, stroke.y):
                surface.centre(sheet("cabinet")["fingertip"], stroke.x, stroke.y)


def _lowest(zone: Box, height: int) -> Box:
    height = min(height, zone.height)
    return Box(zone.x, zone.bottom - height, zone.width, height)


def _stacked(actions: list[Action], zone: Box, finger: int) -> Keys:
    """One above another, or side by side if they would be too thin for a thumb."""
    count = len(actions)
    if not count:
        return []
    if (zone.height + GAP) // count - GAP >= finger:
        dx, dy = 0, (zone.height + GAP) // count
        first = zone._replace(height=dy - GAP)
    else:
        dx, dy = (zone.width + GAP) // count, 0
        first = zone._replace(width=dx - GAP)
    return [(first.moved(at * dx, at * dy), action) for at, action in enumerate(actions)]
