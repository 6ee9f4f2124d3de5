"""Opens the games, levels and runs that a command or a program names."""

import os
from pathlib import Path

from games.cabinet.services.links import read_level, read_replay, setup_named
from games.cabinet.services.own_levels import is_file_of_link, with_level
from games.cabinet.setup import DEFAULT_MODE, Setup
from games.catalog import all_games
from games.core.errors import CoinlessError
from games.core.levels import LevelError
from games.core.links.envelope import LinkError, holds_level_link, is_level_link, is_run
from games.core.run import Recording
from games.core.text import text_of
from games.hosts.files import read_file


def _source_text(name: str, source: object, holds: str) -> str:
    """An argument that names a file or is a link. `holds` is a level or a run."""
    if not isinstance(source, str | os.PathLike):
        raise CoinlessError(f"{name} is {source!r}, but must be {holds}'s file or link")
    return os.fsdecode(source)


def _is_link(source: str) -> bool:
    looks_like_one = is_run(source) or is_level_link(source) or "#" in source or "://" in source
    return looks_like_one and not os.path.isfile(source)  # noqa: PTH113 (Path refuses a long name.)


def name_of(source: str) -> str:
    return "that link" if _is_link(source) else source


def _with_level_from(source: str, asked: Setup) -> Setup:
    """The source is a level's file, a level link, or a file that holds such a link."""
    text = source
    if not _is_link(source):
        data = read_file(Path(source))
        text = text_of(data)
        if not is_file_of_link(text):
            return with_level(asked, Path(source).name, data)
    if is_run(text) and not is_level_link(text):
        raise LinkError("it holds a run; open it with coinless watch")
    setup = read_level(all_games(), text)
    if setup.game is not asked.game:
        cause = f"its level is for {setup.game.title}, not {asked.game.title}"
        raise LinkError(f"{cause}; name the game {setup.game.name}")
    if asked.seed in (None, setup.seed):
        return setup
    return Setup(setup.game, setup.mode_name, asked.seed, setup.level)  # Without its score.


def chosen_setup(
    game: str,
    mode: str | None,
    seed: str | None,
    level: str | os.PathLike[str] | None,
    mode_option: str = 'mode="{}"',
) -> Setup:
    """A level brings its own mode, unless one was asked for.

    `mode_option` is how the caller's user names a mode, for the advice in an error.
    """
    asked = setup_named(all_games(), str(game), DEFAULT_MODE if mode is None else str(mode), seed)
    if level is None:
        return asked
    source = _source_text("level", level, "a level")
    name = name_of(source)
    try:
        setup = _with_level_from(source, asked)
    except LevelError as error:
        raise CoinlessError(f"{name}: {error}") from error
    except LinkError as error:
        raise CoinlessError(f"{name} cannot be opened: {error}") from error
    if mode is not None and setup.mode_name != asked.mode_name:
        cause = "cannot play this level" if asked.mode.rules.levels else "takes no level files"
        raise CoinlessError(
            f"{name}: {asked.game.title}'s {asked.mode_name} mode {cause};"
            f" use {mode_option.format(setup.mode_name)}"
        )
    return setup


def replay_from(link: str | os.PathLike[str]) -> tuple[Setup, Recording]:
    source = _source_text("link", link, "a run")
    name = name_of(source)
    text = source if _is_link(source) else text_of(read_file(Path(source)))
    try:
        if holds_level_link(text):
            game = read_level(all_games(), text).game.name
            raise LinkError(f"it holds a level, not a run; use coinless play {game} --level LINK")
        return read_replay(all_games(), text)
    except LinkError as error:
        raise CoinlessError(f"{name} cannot be opened: {error}") from error
