"""One screen. The scene on top of the stack gets the input and the ticks, and is drawn."""

from abc import ABC, abstractmethod

from games.engine.actions import Action
from games.engine.gfx.canvas import Canvas
from games.engine.host import Pointer, Status
from games.engine.stage import Size, Stage, Viewport


class Scene(ABC):
    name: str
    is_menu = True
    """Menus answer to the standard keys, whatever the player has rebound."""

    @abstractmethod
    def size(self, viewport: Viewport) -> Size:
        """The least room that the scene needs. Its stage is that, grown to the screen's shape."""

    @abstractmethod
    def arrange(self, stage: Stage) -> None:
        """Lay things out. Called on coming to the top, and whenever the stage changes."""

    def on_key(self, code: str) -> bool:
        """Take a key or a gamepad button as itself. True keeps it from pressing anything."""
        return False

    @abstractmethod
    def on_press(self, button: Action) -> None: ...

    @abstractmethod
    def on_pointer(self, pointer: Pointer) -> None: ...

    @abstractmethod
    def on_blur(self) -> None:
        """The player's attention has gone elsewhere."""

    def on_leave(self) -> None:  # noqa: B027
        """The scene has been taken off the stack for good, or the arcade is closing."""

    @abstractmethod
    def update(self) -> None:
        """One tick."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Cover the whole stage."""

    @abstractmethod
    def speech(self) -> list[str]:
        """What a screen reader should know. Each part is read out when it first appears."""

    @abstractmethod
    def tune(self) -> str | None: ...

    @abstractmethod
    def status(self) -> Status:
        """Whatever is known of the game and the run."""
