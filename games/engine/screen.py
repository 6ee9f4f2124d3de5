"""One screen. The screen on top of the stack gets the input and the ticks, and is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from games.core.run import Status
from games.engine.actions import Action
from games.engine.gfx.canvas import Canvas
from games.engine.host import FileOpened, Key, Pointer
from games.engine.input import Input
from games.engine.speaker import Speaker
from games.engine.stage import Size, Stage, Viewport
from games.engine.widget import Widget


class Request:
    """Something that the player wants, which a screen passes on without knowing what follows."""


class Back(Request):
    """The player wants the screen that this one was opened over."""


class Context(NamedTuple):
    """What every screen is given."""

    ask: Callable[[Request], None]
    speaker: Speaker
    input: Input

    def asking(self, request: Request) -> Callable[[], None]:
        """What a button does that makes this request."""
        return partial(self.ask, request)


class Screen(ABC):
    name: str
    is_place = False
    """The screen has a tune and a status of its own. Any other takes those of the place beneath."""
    is_quiet = False
    """No music plays while the screen is open."""
    is_step = True
    """The screen has an entry in the browser's history. One that can come unasked has none."""
    is_unasked = False
    """The screen comes without a press, so the player may still be pressing for the last one."""
    follows_enter = False
    """Enter was a key of the game before this screen, so it may be a leftover press too."""
    address = ""
    """What the address bar shows while the screen, or one over it that has none, is open."""
    is_menu = True
    """Menus answer to the standard keys, whatever the player has rebound."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.edition = 0

    @abstractmethod
    def size(self, viewport: Viewport) -> Size:
        """The least room that the screen needs. Its stage is that, grown to the window's shape."""

    @abstractmethod
    def arrange(self, stage: Stage) -> None:
        """Lay things out. This is called on coming to the top, and whenever the stage changes."""

    @abstractmethod
    def widgets(self) -> Sequence[Widget]:
        """All that can be pressed or moved now, in reading order, and the field if it shows."""

    @property
    def focus(self) -> Widget | None:
        return None

    def look_at(self, widget: Widget) -> None:  # noqa: B027
        """Move the focus to one of the screen's widgets, if it can have it."""

    def on_wheel(self, pixels: int) -> None:  # noqa: B027
        """Scroll down by so many art pixels, if there is anything to scroll."""

    def rearrange(self) -> None:
        """Have `arrange` called again, because the screen's widgets have changed."""
        self.edition += 1

    def on_show(self) -> None:  # noqa: B027
        """The screen has come to the top: for the first time, or because another has closed."""

    def on_key(self, key: Key) -> bool:
        """Take a key or a gamepad button as itself. True keeps it from becoming an action."""
        return False

    def on_file(self, file: FileOpened) -> bool:
        """Take a file that was dropped or chosen. False leaves it to be opened as usual."""
        return False

    @abstractmethod
    def on_action(self, action: Action) -> None: ...

    @abstractmethod
    def on_pointer(self, pointer: Pointer) -> None: ...

    @abstractmethod
    def on_blur(self) -> None:
        """The player's attention has gone elsewhere."""

    def on_leave(self) -> None:  # noqa: B027
        """The screen has been taken off the stack for good, or the arcade is closing."""

    @abstractmethod
    def update(self) -> None:
        """Let one tick pass."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Cover the whole stage."""

    @abstractmethod
    def speech(self) -> list[str]:
        """What the screen says, heading first. Each part is read out when it first appears."""

    def tune(self) -> str | None:
        return None

    def status(self) -> Status:
        """Whatever a place knows of the game and the run."""
        return {}
