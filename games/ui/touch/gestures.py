"""What one finger does to a game, from touching the screen to leaving it."""

from collections.abc import Sequence

from games.engine.actions import Action
from games.engine.steering import Steering
from games.engine.widget import Widget

DRAG_GAIN = 1.3
"""A thumb sweeps the whole field without leaving its corner of the screen."""


class Stroke:
    """Positions are art pixels on the stage."""

    def __init__(self, steering: Steering, x: int, y: int, slack: int) -> None:
        self.x, self.y = x, y
        self.swipe: Action | None = None
        """The way that the finger last went, once it has gone further than a tap wanders."""
        self.is_adrift = False
        """The stage has changed under the finger, so its next place says nothing of movement."""
        self._steering = steering
        self._start = (x, y)
        self._slack = slack

    @property
    def has_moved(self) -> bool:
        return self.swipe is not None

    def anchor(self, x: int, y: int) -> None:
        self.x, self.y = self._start = (x, y)
        self.is_adrift = False

    def move(self, x: int, y: int) -> None:
        self.x, self.y = x, y

    def lift(self, is_meant: bool) -> None:
        """A finger that the system took away, or that a pause cut short, is not meant."""

    def _swiped(self) -> Action | None:
        """The way that the finger has gone, if it has gone further than a tap wanders."""
        dx, dy = self.x - self._start[0], self.y - self._start[1]
        if max(abs(dx), abs(dy)) < self._slack:
            return None
        self._start = (self.x, self.y)
        if abs(dx) > abs(dy):
            self.swipe = Action.RIGHT if dx > 0 else Action.LEFT
        else:
            self.swipe = Action.DOWN if dy > 0 else Action.UP
        return self.swipe


class Drag(Stroke):
    """The aim follows the finger's movement and not its place, so the finger need hide nothing."""

    def __init__(self, steering: Steering, x: int, y: int, slack: int, aim: int, most: int) -> None:
        super().__init__(steering, x, y, slack)
        self._aim = float(aim)
        self._most = most

    def move(self, x: int, y: int) -> None:
        if x != self.x:
            self._aim = min(max(self._aim + (x - self.x) * DRAG_GAIN, 0), self._most)
            self._steering.point(round(self._aim))
        super().move(x, y)
        self._swiped()

    def lift(self, is_meant: bool) -> None:
        if is_meant and not self.has_moved:
            self._steering.press(Action.ACT)


class Hop(Stroke):
    """A swipe is one hop that way, however long it is. A tap is one forwards."""

    def move(self, x: int, y: int) -> None:
        super().move(x, y)
        if not self.has_moved and (way := self._swiped()):
            self._steering.press(way)

    def lift(self, is_meant: bool) -> None:
        if is_meant and not self.has_moved:
            self._steering.press(Action.UP)


class Swipe(Stroke):
    """Each swipe holds a way until the next, whether or not the finger lifts. A tap lets go."""

    def move(self, x: int, y: int) -> None:
        super().move(x, y)
        if way := self._swiped():
            self._steering.hold("swipe", way)

    def lift(self, is_meant: bool) -> None:
        if is_meant and not self.has_moved:
            self._steering.hold("swipe", None)


class Push(Stroke):
    """Holds whichever button is nearest, so that a thumb can rock from one to the next."""

    def __init__(
        self, steering: Steering, x: int, y: int, keys: Sequence[tuple[Widget, Action]]
    ) -> None:
        super().__init__(steering, x, y, slack=0)
        self._keys = keys
        self._name = f"finger-{id(self)}"
        self.move(x, y)

    def move(self, x: int, y: int) -> None:
        super().move(x, y)
        _, nearest = min(self._keys, key=lambda key: key[0].box.distance(x, y))
        self._steering.hold(self._name, nearest)

    def lift(self, is_meant: bool) -> None:
        self._steering.hold(self._name, None)
