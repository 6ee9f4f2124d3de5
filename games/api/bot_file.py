"""Runs the `choose(game)` of a Python file that the user has named on the command line."""

import os
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from types import ModuleType, TracebackType

from games.api.game import Game
from games.core.errors import CoinlessError, ControlsError

_MODULE = "__bot__"
_OUR_PACKAGES = ("games", "coinless")
_STEP_ARGUMENTS = ("move", "aim", "act", "ticks")
_STDOUT, _STDERR = 1, 2


class BotError(Exception):
    """The bot went wrong. The message is one line, and `trace` is the bot's traceback or empty."""

    def __init__(self, message: str, trace: str = "") -> None:
        super().__init__(message)
        self.trace = trace


class BotFile:
    def __init__(self, path: Path) -> None:
        """The file is read once, so that an edit does not change the runs that are under way."""
        try:
            self._source = path.read_bytes()
        except OSError as error:
            raise CoinlessError(f"cannot read {path}: {error.strerror}") from error
        self._name = str(path)
        self._path = path.resolve()

    def play(self, game: Game) -> None:
        """Let a fresh copy of the bot play until the game is over. Raises BotError."""
        with _printing_to_stderr(), _importing_from(self._path.parent):
            choose = self._load(game)
            while not game.is_over:
                self._take_turn(choose, game)

    def _load(self, game: Game) -> Callable[[Game], object]:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(self._path)
        try:
            exec(compile(self._source, self._path, "exec"), vars(module))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise BotError(f"{self._failed(game)}, as it was loaded", _trace(error)) from None
        choose: Callable[[Game], object] | None = vars(module).get("choose")
        if not callable(choose):
            raise CoinlessError(f"{self._name} has no function choose(game)")
        return choose

    def _take_turn(self, choose: Callable[[Game], object], game: Game) -> None:
        tick = game.tick
        try:
            choice = choose(game)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            trace = _trace(error)
            if _own_frames(error.__traceback__):
                raise BotError(self._failed(game), trace) from None
            raise BotError(f"{self._failed(game)}: {trace.strip()}") from None
        if choice is None and game.tick > tick:
            return
        try:
            _step(game, choice)
        except ControlsError as error:
            raise BotError(f"{self._failed(game)}: {error}") from None

    def _failed(self, game: Game) -> str:
        return f"{self._name} failed at seed {game.seed}, tick {game.tick}"


def _step(game: Game, choice: object) -> None:
    if choice is None or isinstance(choice, str):
        game.step(choice)
    elif isinstance(choice, dict) and all(key in _STEP_ARGUMENTS for key in choice):
        game.step(**choice)
    else:
        raise ControlsError(
            f"choose returned {reprlib.repr(choice)}, but must return a move, None,"
            f" or a dict with any of {', '.join(_STEP_ARGUMENTS)}"
        )


def _trace(error: BaseException) -> str:
    """The error as Python would print it, without the arcade's frames."""
    waiting: list[BaseException | None] = [error]
    seen = set()
    while waiting:
        each = waiting.pop()
        if each is not None and id(each) not in seen:
            seen.add(id(each))
            each.__traceback__ = _own_frames(each.__traceback__)
            waiting += [each.__cause__, each.__context__]
            waiting += each.exceptions if isinstance(each, BaseExceptionGroup) else ()
    return "".join(traceback.format_exception(error))


def _own_frames(entry: TracebackType | None) -> TracebackType | None:
    entries = []
    while entry:
        if entry.tb_frame.f_globals.get("__name__", "").partition(".")[0] not in _OUR_PACKAGES:
            entries.append(entry)
        entry = entry.tb_next
    for kept in reversed(entries):
        entry = TracebackType(entry, kept.tb_frame, kept.tb_lasti, kept.tb_lineno)
    return entry


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """The folder's modules are forgotten afterwards. Libraries stay, as many load only once."""
    path, known = list(sys.path), set(sys.modules)
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        new = set(sys.modules) - known - set(_OUR_PACKAGES)
        own = {name for name in new if "." not in name and _lies_in(folder, sys.modules[name])}
        for name in new:
            if name.partition(".")[0] in own:
                del sys.modules[name]
        sys.path[:] = path


def _lies_in(folder: Path, module: ModuleType) -> bool:
    facts = getattr(module, "__dict__", {})
    places = facts.get("__path__") or [facts.get("__file__")]
    return any(place and Path(place).parent == folder for place in places)


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """This holds for the bot's compiled libraries and child processes too."""
    with ExitStack() as undo:
        with suppress(OSError):  # A packed app may have no streams.
            stdout = os.dup(_STDOUT)
            undo.callback(os.close, stdout)
            os.dup2(_STDERR, _STDOUT)
            undo.callback(os.dup2, stdout, _STDOUT)
        if sys.stdout:
            undo.callback(sys.stdout.flush)
        with redirect_stdout(sys.stderr):
            yield
