"""The touch controls: the whole screen takes gestures, and keys lie on the control panel."""

from collections.abc import Collection
from functools import partial

from games.core.box import Box
from games.core.clock import seconds
from games.engine.actions import WAYS, Action
from games.engine.control_hints import ControlHints
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import BLUE, GREEN, GREY, INK, NIGHT, RED, TEAL, YELLOW, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.host import Pointer
from games.engine.playback import Playback
from games.engine.steering import Steering
from games.ui.menu import GAP, dealt, line_up
from games.ui.touch import art
from games.ui.touch.gestures import Drag, Hop, Push, Stroke, Swipe
from games.ui.touch.lesson import Lesson
from games.ui.widgets import Button

SIGNALS = {Action.UP: RED, Action.DOWN: GREEN, Action.REWIND: TEAL}
"""As buttons, up and down are orders to stop and to go."""
ROCKER = (("Left", Action.LEFT), ("Right", Action.RIGHT))
LEAST_KEY_WIDTH = 52
NUDGE_TICKS = seconds(0.2)
"""How long a key is held when it is pressed by name, as by a screen reader."""

Keys = dict[Action, Button]


class TouchControls:
    def __init__(
        self, hints: ControlHints, steering: Steering, playback: Playback, accent: Ramp
    ) -> None:
        self.hints = hints
        self.steer_zone = self.act_zone = Box(0, 0, 0, 0)
        self.lesson = Lesson(hints)
        self.keys: Keys = {}
        self.rocker = self._new_keys(ROCKER if hints.gesture == "rocker" else ())
        for button in self.rocker.values():
            button.style = "icon"
        self._all_keys = self._new_keys(hints.buttons)
        self._act_label = next((label for label, each in hints.buttons if each is Action.ACT), "")
        self._steering = steering
        self._playback = playback
        self._accent = accent
        self._is_by_touch = False
        self._slack = self._nudge_ticks = 0
        self._strokes: dict[int | None, Stroke] = {}

    def _new_keys(self, names: Collection[tuple[str, Action]]) -> Keys:
        return {each: Button(label, partial(self._nudge, each), "move") for label, each in names}

    def _nudge(self, action: Action | None) -> None:
        self._steering.hold("nudge", None)
        self._steering.hold("nudge", action)
        self._nudge_ticks = NUDGE_TICKS if action else 0

    def choose_keys(self, is_by_touch: bool) -> None:
        """A mouse that aims acts by its own button, and needs no key for that."""
        self._is_by_touch = is_by_touch
        self.keys = dict(self._all_keys)
        if self.hints.gesture == "drag" and not is_by_touch:
            del self.keys[Action.ACT]

    def arrange(self, steer_zone: Box, act_zone: Box, finger: int) -> None:
        for stroke in self._strokes.values():
            stroke.is_adrift = True
        self._slack = max(finger // 3, 3)
        if self.rocker:
            steer_zone, act_zone = _evened(steer_zone, act_zone, len(self.keys))
        self.steer_zone, self.act_zone = steer_zone, act_zone
        if self.keys:
            _deal(list(self.keys.values()), act_zone)
        if self.rocker:
            line_up(list(self.rocker.values()), steer_zone)

    def widgets(self) -> list[Button]:
        """The keys that do something now, each labelled with what that is."""
        if key := self.keys.get(Action.ACT):
            key.label = self._playback.view.act_label(self._act_label)
        return [key for key in (*self.rocker.values(), *self.keys.values()) if key.label]

    def update(self) -> None:
        self.lesson.update()
        if self._nudge_ticks == 1:
            self._nudge(None)
        self._nudge_ticks = max(self._nudge_ticks - 1, 0)

    def let_go(self, but_for: Collection[int | None] = ()) -> None:
        """End every stroke, but for those of the fingers that are still down."""
        self._nudge(None)
        for finger in self._strokes.keys() - but_for:
            self._strokes.pop(finger).lift(is_meant=False)

    def is_tracking(self, pointer: Pointer) -> bool:
        return pointer.finger in self._strokes

    def wants(self, pointer: Pointer) -> bool:
        """The pointer is pressing one of the keys."""
        is_new = pointer.phase == "down" and bool(self._keys_at(pointer.x, pointer.y))
        return is_new or self.is_tracking(pointer)

    def _keys_at(self, x: int, y: int) -> Keys:
        for keys in (self.keys, self.rocker):
            if any(key.label and key.box.grown(1).contains(x, y) for key in keys.values()):
                return keys
        return {}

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
            self.lesson.is_learnt |= stroke.has_moved
            if phase != "move":
                self._strokes.pop(finger).lift(is_meant=phase == "up")

    def _begin(self, x: int, y: int) -> Stroke | None:
        steering, gesture = self._steering, self.hints.gesture
        if keys := self._keys_at(x, y):
            return Push(steering, x, y, [(key, action) for action, key in keys.items()])
        if gesture == "rocker":
            return None
        if gesture != "drag":
            return (Hop if gesture == "hop" else Swipe)(steering, x, y, self._slack)
        if any(isinstance(stroke, Drag) for stroke in self._strokes.values()):
            return Push(steering, x, y, [(self._all_keys[Action.ACT], Action.ACT)])
        view = self._playback.view
        return Drag(steering, x, y, self._slack, view.player_x(), view.size[0])

    def draw(self, surface: Surface) -> None:
        """A key that has nothing to do keeps its usual name, with its lamp off."""
        held, lit = self._steering.held.values(), self.widgets()
        for keys in (self.keys, self.rocker):
            labels = art.fitted(
                [self._label(*each) for each in keys.items()], [key.box for key in keys.values()]
            )
            for (action, key), label in zip(keys.items(), labels, strict=True):
                ramp = self._ramp(action)
                if key in lit:
                    art.draw_key(surface, key.box, label, ramp, action in held)
                else:
                    art.draw_key(surface, key.box, label, Ramp(NIGHT, ramp.deep, *ramp[:2]), True)
        if self._is_by_touch and not self.rocker:
            self._draw_steering(surface)

    def _label(self, action: Action, key: Button) -> Sprite:
        if action in self.rocker:
            return sheet("cabinet")["arrow"].turned(3 if action is Action.LEFT else 1)
        words = lettering(key.label) if key.label else lettering(self._act_label, GREY)
        return words.outlined(INK)

    def _ramp(self, action: Action) -> Ramp:
        if action in self.rocker:
            return BLUE
        return SIGNALS.get(action, YELLOW if self.rocker else self._accent)

    def _draw_steering(self, surface: Surface) -> None:
        """The cabinet's trackball or stick, if there is room, and any lesson beneath it."""
        zone, lesson = self.steer_zone, self.lesson
        (x, y), words = zone.centre, lesson.height(zone.width)
        has_stick = zone.height >= art.STICK_SIDE + words
        top = y - words // 2 + 1
        if has_stick:
            y = min(y, zone.bottom - words - art.STICK_SIDE // 2)
            top = y + art.STICK_SIDE // 2 + 2
            surface.centre(self._stick(), x, y)
        if not lesson.is_learnt:
            lesson.draw_words(surface, zone._replace(y=top))
            if has_stick:
                lesson.draw_hand(surface, x, y - 4, self._playback.view.effects.is_calm)

    def _stick(self) -> Sprite:
        """It moves as the player steers, wherever on the screen the finger is."""
        if self.hints.gesture == "drag":
            return art.trackball(self._playback.view.player_x() // 2 % art.SPOT_PITCH, self._accent)
        swipes = (stroke.swipe for stroke in self._strokes.values())
        way = next((WAYS[swipe] for swipe in swipes if swipe), None)
        return art.joystick(way.dx if way else 0, way.dy if way else 0, RED)


def _evened(rocker: Box, keys: Box, count: int) -> tuple[Box, Box]:
    """Divide two neighbouring zones afresh, so that the rocker and `count` keys are of one size."""
    left, right = sorted((rocker, keys))
    pitch = (right.right - left.x + GAP) // (len(ROCKER) + count)
    are_neighbours = left.y == right.y and right.x - left.right == GAP
    if not are_neighbours or count <= len(ROCKER) or pitch - GAP < LEAST_KEY_WIDTH:
        return rocker, keys
    rocker_width, keys_width = len(ROCKER) * pitch - GAP, count * pitch - GAP
    rocker_x = left.x if rocker == left else left.x + keys_width + GAP
    keys_x = left.x if keys == left else left.x + rocker_width + GAP
    return rocker._replace(x=rocker_x, width=rocker_width), keys._replace(
        x=keys_x, width=keys_width
    )


def _deal(keys: list[Button], zone: Box) -> None:
    """Share a zone between keys, in the grid that makes them largest. The last are lowest."""

    def side(columns: int) -> int:
        width = (zone.width + GAP) // columns - GAP
        height = (zone.height + GAP) // -(-len(keys) // columns) - GAP
        return min(width, height) if width >= LEAST_KEY_WIDTH else 0

    rows = dealt(keys[::-1], max(range(1, len(keys) + 1), key=side))
    pitch = (zone.height + GAP) // len(rows)
    for number, row in enumerate(rows, start=1):
        line_up(row[::-1], zone._replace(y=zone.bottom + GAP - number * pitch, height=pitch - GAP))
