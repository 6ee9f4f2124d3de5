"""The one interface between the arcade and a platform."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

from games.core.box import Box
from games.core.run import Status
from games.engine.stage import Stage, Viewport

# A draw list is a flat run of 16-bit commands, each `op, x, y, width, height, ink, opacity`.
COMMAND_LENGTH = 7
SPRITE = 0
"""Draw the image in slot `ink` at its own size."""
RECT = 1
"""Fill with `palette.RGBA[ink]`, whose own alpha does not count."""
CLIP = 2
"""Keep later commands inside this box, in place of any earlier one."""
STRETCH = 3
"""Draw the image in slot `ink` at the size given, with hard edges."""
OPAQUE = 255

MOST_FILE_BYTES = 8_000_000


class Key(NamedTuple):
    """A key went down or up. Auto-repeat is not reported."""

    code: str
    """The physical key, named as in the web's `KeyboardEvent.code`."""
    down: bool
    text: str = ""
    """On a press, the character that the key types on the player's layout, if it types one."""
    pad: int | None = None
    """The number of the gamepad, for a press that the loop has made out of a `Pad`."""


class Pointer(NamedTuple):
    """The mouse (its main button) or a finger. Hosts give device pixels; screens get art pixels."""

    phase: Literal["down", "move", "up", "cancel"]
    x: int
    y: int
    finger: int | None = None
    """Tells fingers apart while they are down. None is the mouse."""


class Pad(NamedTuple):
    """The whole state of a gamepad, reported whenever it changes."""

    number: int
    buttons: int = 0
    """Bit n is button n of the web's standard mapping, in which a hat is buttons 12 to 15."""
    x: int = 0
    y: int = 0
    """The left stick, from -100 to 100, right and down."""


class PadUnplugged(NamedTuple):
    number: int


class Focus(NamedTuple):
    """The window gained or lost the player's attention. A hidden one has lost it.

    The frame that hears of a loss may be the last one: a hidden page gets no more, and may close.
    """

    gained: bool


class LinkOpened(NamedTuple):
    """The player came by a link, edited the address or went forward in the history."""

    fragment: str
    """What follows the `#`, undecoded. Empty for the lobby."""


class WentBack(NamedTuple):
    """The player went back in the history, to an entry that `Host.set_address` made."""

    depth: int
    """The depth arrived at. The lobby's is 0."""


class FileOpened(NamedTuple):
    """The player dropped or picked a file."""

    name: str
    data: bytes | None
    """Cut off one byte past MOST_FILE_BYTES. None if it could not be read."""


class Message(NamedTuple):
    """The host has something to tell the player, such as that a link has been copied."""

    text: str


class Wheel(NamedTuple):
    """The player scrolled down by so many CSS pixels, or up if they are negative."""

    pixels: int


class ControlUsed(NamedTuple):
    """One of the page's real controls was worked in some way that gives no Pointer or Key."""

    id: int
    how: Literal["press", "focus", "change"]
    value: str = ""
    """The new text of a text box, or the new step of a slider."""


HostEvent = (
    Message
    | Key
    | Pointer
    | Wheel
    | Pad
    | PadUnplugged
    | Focus
    | LinkOpened
    | WentBack
    | FileOpened
    | ControlUsed
)

Role = Literal["button", "tab", "switch", "slider", "textbox", "img"]
"""What a widget is, in the words that screen readers use."""


class Control(NamedTuple):
    """A widget as a host is told of it."""

    id: int
    role: Role
    label: str
    box: Box
    """The widget's place in art pixels. On a screen that scrolls, it may lie outside the stage."""
    has_focus: bool
    is_on: bool = False
    """A switch is on, or a tab is the chosen one."""
    value: str = ""
    """What a text box holds, or a slider's setting in words."""
    step: int = 0
    """Where a slider stands, from 0 to `most`."""
    most: int = 0
    """A slider's last step, or the most characters that a text box takes."""


class Outline(NamedTuple):
    """All that is on the screen, for those who do not go by its picture."""

    texts: tuple[str, ...]
    """What the screen says. The first is its heading."""
    controls: tuple[Control, ...]
    is_settling: bool
    """Something has just opened, and a press may still be taken for half of a double tap."""


class Abilities(NamedTuple):
    """What a platform can do, and what the player should know of it."""

    can_quit: bool = False
    can_vibrate: bool = False
    can_record: bool = False
    can_fill_screen: bool = True
    has_home_screen: bool = False
    """There is no full screen, as on an iPhone, but the site can be added to the home screen."""
    has_silent_switch: bool = False
    may_forget: bool = False
    """Storage is cleared after a week without a visit, as it is in Safari."""


class SystemPreferences(NamedTuple):
    """What the player has told the operating system or the browser."""

    wants_less_motion: bool = False
    uses_touch: bool = False


class ImageStore(Protocol):
    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None:
        """Keep an image for draw lists, in place of what the slot held."""


class AudioOutput(Protocol):
    def play_sound(self, name: str, volume: float) -> None:
        """Play `assets/sounds/<name>.ogg` once, at a volume from 0 to 1."""

    def play_music(self, name: str | None, volume: float) -> None:
        """Loop `assets/music/<name>.ogg`, or nothing. A tune already playing keeps its place."""


ClipState = Literal["idle", "busy", "ready", "failed"]


class ClipRecorder(Protocol):
    """Makes a video of a part of the stage, with all that is heard. It holds one clip at most."""

    def aim(self, box: Box) -> None:
        """Choose the part, in art pixels. During a recording it may move, but not change size."""

    def start(self) -> None: ...

    def finish(self) -> None:
        """Stop recording. The state stays `busy` until the clip is whole."""

    def discard(self) -> None:
        """Stop recording, and forget the clip."""

    def state(self) -> ClipState: ...

    def offer(self, stem: str) -> None:
        """Give the player the clip, under a name that ends as its format asks."""


class Host(ImageStore, AudioOutput, Protocol):
    """A platform. It holds no game logic and no menus."""

    async def next_frame(self) -> float | None:
        """Wait for the display. Give its steady clock in milliseconds, or None once closed."""

    def has_games(self) -> bool:
        """Whether `Game.load` may be called yet. The site shows its lobby before the games come."""

    def poll(self) -> Sequence[HostEvent]:
        """What happened since the last call, oldest first."""

    def viewport(self) -> Viewport: ...

    def preferences(self) -> SystemPreferences: ...

    def show(self, stage: Stage, commands: Sequence[int]) -> None:
        """Draw a list that covers the whole stage, and scale it with hard edges."""

    def show_outline(self, stage: Stage, outline: Outline) -> None:
        """Lay real controls over the picture, if there is a way to. Called when either changes."""

    def abilities(self) -> Abilities: ...

    def vibrate(self, milliseconds: int) -> None: ...

    def quit(self) -> None:
        """Close the window, if `abilities` says that it can be."""

    def toggle_fullscreen(self) -> None: ...

    def set_scanlines(self, on: bool) -> None:
        """Darken a thin line under each row of art pixels."""

    def announce(self, text: str) -> None:
        """Tell a screen reader, if there is a way to."""

    def read_text(self, key: str) -> str | None:
        """Saved text, or None if there is none.

        Raises StorageError, whose message completes "Scores cannot be kept, because ...".
        """

    def write_text(self, key: str, text: str, is_precious: bool = True) -> None:
        """Save text whole or not at all. Empty text removes the key. Raises StorageError.

        Only what is precious is worth waiting for the disk, so that it outlives a power cut.
        """

    def lock_storage(self) -> AbstractContextManager[object]:
        """Keep other windows from saving meanwhile, as far as the platform allows. Never raises."""

    def offer_file(self, name: str, text: str) -> str:
        """Give the player a file, and a sentence on where it went. Raises StorageError."""

    def pick_file(self) -> bool:
        """Ask the player for a file. False if there is no dialog here, and files are dropped."""

    def site_address(self) -> str:
        """What a link has before its `#`. Empty if that is not known."""

    def share(self, words: str, link: str) -> None:
        """Pass a sentence and a link to the share sheet or the clipboard. `Message` may follow."""

    def offer_picture(self, name: str, width: int, height: int, rgba: bytes) -> str:
        """Do as `offer_file` does with a picture, which is enlarged and made a PNG."""

    def recorder(self) -> ClipRecorder:
        """This may be asked for only if `abilities` says that the host can record."""

    def set_address(self, fragment: str, depth: int = 0) -> None:
        """Show where the player is, if there is an address bar. No event comes of it.

        The depth counts the screens beneath this one. The history keeps an entry for each, so that
        the browser's Back closes exactly one. The fragment may be empty at any depth.
        """

    def offer_status(self, status: Callable[[], Status]) -> None:
        """Let the outside ask what the arcade is doing."""
