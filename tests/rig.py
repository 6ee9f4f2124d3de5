"""The arcade on a make-believe host, for tests that play as a person would."""

import math
from contextlib import nullcontext

from games.app import Arcade
from games.catalog import GAMES
from games.core.assets import ASSETS
from games.core.errors import StorageError
from games.engine.host import (
    Abilities,
    Key,
    LinkOpened,
    Pad,
    Pointer,
    SystemPreferences,
    WentBack,
    Wheel,
)
from games.engine.pads import BUTTONS
from games.engine.stage import Viewport


class FakeRecorder:
    def __init__(self):
        self.now, self.outcome = "idle", "ready"
        self.box = None
        self.offered = []

    def aim(self, box):
        self.box = box

    def start(self):
        self.now = "busy"

    def finish(self):
        self.now = self.outcome

    def discard(self):
        self.now = "idle"

    def state(self):
        return self.now

    def offer(self, stem):
        assert self.now == "ready"
        self.offered.append(stem)


class FakeHost:
    """Keeps what it is given, and objects to sounds that do not exist."""

    def __init__(self, size=(1280, 720), pixel_ratio=1.0, storage=None):
        self.screen = Viewport(*size, pixel_ratio)
        self.storage = {} if storage is None else storage
        self.storage_works = True
        self.unwritable = ()
        """Keys that start with any of these cannot be written."""
        self.games_have_come = True
        self.events = []
        self.images = {}
        self.sounds = []
        self.tune = None
        self.address, self.depth = "", 0
        self.fullscreen = False
        self.scanlines = False
        self.system = SystemPreferences()
        self.can = Abilities(can_vibrate=True, can_record=True)
        self.clips = FakeRecorder()
        self.vibrations = []
        self.has_quit = False
        self.outline = None
        self.announced = []
        self.files = {}
        self.shared = []
        self.volumes = {}
        self.stage = None
        self.commands = []

    def has_games(self):
        return self.games_have_come

    def poll(self):
        events, self.events = self.events, []
        return events

    def viewport(self):
        return self.screen

    def preferences(self):
        return self.system

    def set_scanlines(self, on):
        self.scanlines = on

    def announce(self, text):
        self.announced.append(text)

    def lock_storage(self):
        return nullcontext()

    def offer_file(self, name, text):
        self.files[name] = text
        return f"Saved {name}."

    def load_image(self, slot, width, height, rgba):
        assert len(rgba) == 4 * width * height
        self.images[slot] = (width, height, rgba)

    def show(self, stage, commands):
        self.stage, self.commands = stage, list(commands)

    def show_outline(self, stage, outline):
        self.outline = outline

    def abilities(self):
        return self.can

    def vibrate(self, milliseconds):
        self.vibrations.append(milliseconds)

    def quit(self):
        self.has_quit = True

    def toggle_fullscreen(self):
        self.fullscreen = not self.fullscreen

    def play_sound(self, name, volume):
        assert (ASSETS / "sounds" / f"{name}.ogg").is_file(), name
        self.sounds.append(name)
        self.volumes["effects"] = volume

    def play_music(self, name, volume):
        assert name is None or (ASSETS / "music" / f"{name}.ogg").is_file(), name
        self.tune = name
        self.volumes["music"] = volume

    def read_text(self, key):
        self._check_storage()
        return self.storage.get(key)

    def write_text(self, key, text, is_precious=True):
        self._check_storage()
        if text and key.startswith(self.unwritable):
            raise StorageError("the browser's storage is full")
        self.storage[key] = text
        if not text:
            del self.storage[key]

    def _check_storage(self):
        if not self.storage_works:
            raise StorageError("the browser's storage is blocked")

    def pick_file(self):
        return False

    def site_address(self):
        return "https://example.test/coinless/"

    def share(self, words, link):
        self.shared.append((words, link))

    def offer_picture(self, name, width, height, rgba):
        return self.offer_file(name, (width, height, rgba))

    def recorder(self):
        return self.clips

    def set_address(self, fragment, depth=0):
        self.address, self.depth = fragment, depth


class Rig(Arcade):
    is_watched = True
    """Whether the frames that a test could look at are drawn."""

    def __init__(self, link=None, host=None, games=GAMES):
        self.host = host or FakeHost()
        super().__init__(self.host, games)
        self.now_ms, self._tapped_ms = 0.0, -1000.0
        self._draw, self.shell.draw = self.shell.draw, self._draw_if_seen
        self._is_passing, self._awaited = False, None
        self.send(*([] if link is None else [LinkOpened(link)]))

    @property
    def status(self):
        return self.shell.status()

    @property
    def screen(self):
        return self.shell.screen

    @property
    def area(self):
        return next(
            screen.area for screen in reversed(self.router.screens) if screen.name == "play"
        )

    session = property(lambda self: self.area.session)
    setup = property(lambda self: self.session.setup)
    world = property(lambda self: self.session.world)
    view = property(lambda self: self.area.playback.view)
    field = property(lambda self: self.area.field)

    def wait(self, frames=1, hertz=60):
        """Of a long wait only the last tick's frame is drawn, and one a second on the way."""
        last_few = math.ceil(hertz / 60) * 2 - 1
        for left in reversed(range(frames)):
            self._frame(hertz, is_passing=left >= last_few and left % 60 > 0)

    def _frame(self, hertz, is_passing):
        self.now_ms += 1000 / hertz
        self._is_passing = is_passing
        self.loop.frame(self.now_ms)
        self._is_passing = False

    def _draw_if_seen(self, canvas):
        if self.is_watched and (not self._is_passing or self.screen.name == self._awaited):
            self._draw(canvas)

    def labels(self):
        return [widget.label for widget in self.shell.widgets()]

    def follow(self, *labels):
        for label in labels:
            self.click(label)
        return self

    def wait_for(self, scene_name, most_frames=20_000):
        self._awaited = scene_name
        for frame in range(most_frames):
            if self.screen.name == scene_name:
                self._awaited = None
                return
            self._frame(60, is_passing=frame % 60 > 0)
        raise AssertionError(f"still on {self.screen.name}, not {scene_name}")

    def send(self, *events):
        self.host.events += events
        self.wait()

    def press(self, *codes):
        for code in codes:
            self.send(Key(code, True), Key(code, False))

    def point(self, phase, x, y, finger=None):
        """At a place given in art pixels."""
        scale = self.host.stage.scale
        self.send(Pointer(phase, round((x + 0.5) * scale), round((y + 0.5) * scale), finger))

    def button(self, label):
        """Where the widget with this label is."""
        widgets = self.shell.widgets()
        return next(w.box for w in widgets if label in (w.label, w.label.partition(":")[0]))

    def click(self, label, finger=None):
        """A deliberate press, which does not follow the last so soon as to be a double tap."""
        if self.now_ms < self._tapped_ms + 400:
            self.wait(24)
        self.scroll_to(label)
        self.tap(*self.button(label).centre, finger)

    def scroll_to(self, label):
        for _ in range(50):
            y = self.button(label).centre[1]
            if 0 < y < self.host.stage.height:
                return
            self.send(Wheel(40 if y > 0 else -40))
        raise AssertionError(f"{label} cannot be scrolled to")

    def back(self):
        """The browser's Back."""
        self.send(WentBack(self.host.depth - 1))

    def tap(self, x, y, finger=1):
        self.point("down", x, y, finger)
        self.point("up", x, y, finger)
        self._tapped_ms = self.now_ms

    def push(self, *names):
        """Gamepad buttons, such as `A` or `Left`."""
        for name in names:
            self.send(Pad(0, 1 << BUTTONS.index(f"Pad{name}")), Pad(0))

    @property
    def controls(self):
        """What the rules were last told."""
        return self.told[-1]

    @property
    def told(self):
        """The controls of each tick so far."""
        return list(self.session.run.tape.read())


PHONES = [((720, 1480), 2), ((1480, 720), 2)]
"""360 by 740 CSS pixels, upright and on its side."""
