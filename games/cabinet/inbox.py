"""What arrives from outside: links, and files that are levels, replays or saves."""

from typing import TYPE_CHECKING

from games.cabinet.links import read_link
from games.cabinet.own_levels import fit_level
from games.cabinet.saves.document import UnreadableSaveError
from games.cabinet.sharing.codec import read_run
from games.cabinet.sharing.envelope import is_run
from games.core.errors import CoinlessError, quoted
from games.core.levels import text_of
from games.engine.host import MOST_FILE_BYTES, FileOpened

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet


def follow_link(cabinet: "Cabinet", fragment: str) -> None:
    try:
        if is_run(fragment):
            cabinet.open_replay(read_run(cabinet.games, fragment), fragment)
        elif setup := read_link(cabinet.games, fragment):
            cabinet.open_title(setup)
        else:
            cabinet.open_lobby()
    except CoinlessError as error:
        cabinet.notice.show(f"That link cannot be opened: {error}.")
        cabinet.open_lobby()


def open_file(cabinet: "Cabinet", file: FileOpened) -> None:
    """A file that is refused leaves the screen as it was."""
    try:
        if file.data is None:
            raise CoinlessError("it cannot be read")
        if len(file.data) > MOST_FILE_BYTES:
            raise CoinlessError("it is too large: a level may be 1 MB, and a replay 8 MB")
        text = text_of(file.data)
        if text.lstrip().startswith("{"):
            _import_save(cabinet, text)
        elif is_run(text):
            cabinet.open_replay(read_run(cabinet.games, text))
        else:
            cabinet.open_new_level(fit_level(cabinet.games, cabinet.setup, file.name, file.data))
    except CoinlessError as error:
        cabinet.speaker.play("cabinet/refuse")
        cabinet.notice.show(f"{quoted(file.name)} cannot be opened: {error}.")


def _import_save(cabinet: "Cabinet", text: str) -> None:
    try:
        cabinet.saves.take_in(text)
    except UnreadableSaveError as fault:
        raise CoinlessError(f"the save {fault}") from fault
    cabinet.apply_choices()
    cabinet.notice.show("Its scores and settings have joined yours.")
