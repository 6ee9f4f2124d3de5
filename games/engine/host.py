"""The one interface between the arcade and a platform."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from games.engine.stage import Stage, Viewport

# A draw list is a flat run of 16-bit commands, each `op, x, y, width, height, ink, opacity`.
COMMAND_LENGTH = 7
SPRITE = 0
"""Draw the image in slot `ink` at its own size."""
RECT = 1
"""Fill with `palette.RGBA[ink]`, whose own alpha does not count."""
CLIP = 2
"""Keep later commands inside this box, in place of any earlier one."""
OPAQUE = 255

MOST_FILE_BYTES = 8_000_000

Status = dict[str, str | int | None]


class Key(NamedTuple):
    """A key went down or up. Auto-repeat is not reported."""

    code: str
    """The physical key, named as in the web's `KeyboardEvent.code`."""
    down: bool


class Pointer(NamedTuple):
    """The mouse (its main button) or a finger. Hosts give device pixels; scenes get art pixels."""

    phase: Literal["down", "move", "up", "cancel"]
    x: int
    y: int
    finger: int | None = None
    """Tells fingers apart while they are down. None is the mouse."""


class Focus(NamedTuple):
    """The window gained or lost the player's attention. A hidden one has lost it."""

    gained: bool


class LinkOpened(NamedTuple):
    """The player came by a link or moved through the history."""

    fragment: str
    """What follows the `#`, undecoded. Empty for the lobby."""


class FileOpened(NamedTuple):
    """The player dropped or picked a file."""

    name: str
    data: bytes | None
    """Cut off one byte past MOST_FILE_BYTES. None if it could not be read."""


HostEvent = Key | Pointer | Focus | LinkOpened | FileOpened


class Host(Protocol):
    """A platform. It holds no game logic and no menus."""

    async def next_frame(self) -> float | None:
        """Wait for the display. Give its steady clock in milliseconds, or None once closed."""

    def poll(self) -> Sequence[HostEvent]:
        """What happened since the last call, oldest first."""

    def viewport(self) -> Viewport: ...

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None:
        """Keep an image for draw lists, in place of what the slot held."""

    def show(self, stage: Stage, commands: Sequence[int]) -> None:
        """Draw a list that covers the whole stage, and scale it with hard edges."""

    def toggle_fullscreen(self) -> None: ...

    def play_sound(self, name: str, volume: float) -> None:
        """Play `assets/sounds/<name>.ogg` once, at a volume from 0 to 1."""

    def play_music(self, name: str | None, volume: float) -> None:
        """Loop `assets/music/<name>.ogg`, or nothing. A tune already playing keeps its place."""

    def read_text(self, key: str) -> str | None:
        """Saved text, or None if there is none. Raises StorageError."""

    def write_text(self, key: str, text: str) -> None:
        """Save text whole or not at all. Raises StorageError."""

    def pick_file(self) -> bool:
        """Ask the player for a file. False if there is no dialog here, and files are dropped."""

    def set_address(self, fragment: str) -> None:
        """Show where the player is, if there is an address bar. Empty means the lobby."""

    def offer_status(self, status: Callable[[], Status]) -> None:
        """Let the outside ask what the arcade is doing."""
