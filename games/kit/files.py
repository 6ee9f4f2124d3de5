"""Runs the files that the user has named as games. No link or save ever leads here."""

import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from zlib import crc32

from games.core.assets import ROOT
from games.core.errors import CoinlessError
from games.engine import game as engine
from games.kit.cabinet import cabinet_of
from games.kit.checks import check_it_repeats, check_settings
from games.kit.game import Game

VARIABLE = "COINLESS_GAMES"
CARRIED = Path(__file__).with_name("carried")
"""Where a built site has the files that were named when it was built."""


def named_files(listed: Sequence[str]) -> list[Path]:
    """Those in COINLESS_GAMES, if that is set, and otherwise those that the catalog lists."""
    if CARRIED.is_dir():
        return sorted(CARRIED.glob("*.py*"))
    if (named := os.environ.get(VARIABLE)) is None:
        return [ROOT / name for name in listed]
    return [Path(name).expanduser().resolve() for name in named.split(os.pathsep) if name]


def with_files(games: Sequence[engine.Game], paths: Sequence[Path]) -> tuple[engine.Game, ...]:
    """The games, and after them the one in each file."""
    joined = list(games)
    for path in paths:
        game = game_in(path)
        if any(game.name == other.name for other in joined):
            raise CoinlessError(f"{path}: there is already a game {game.name}; rename the class")
        joined.append(game)
    return tuple(joined)


@cache
def game_in(path: Path) -> engine.Game:
    """Raises CoinlessError, or whatever the file's own code raises."""
    spec = spec_from_file_location(f"own_game_{crc32(os.fsencode(path)):08x}", path)
    if not path.is_file():
        raise CoinlessError(f"{path} is named as a game, but there is no such file")
    if not (spec and spec.loader):
        raise CoinlessError(f"{path} is named as a game, but does not end in .py")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    classes = {each for each in vars(module).values() if isinstance(each, type)}
    kinds = [each for each in classes if issubclass(each, Game) and each.__module__ == spec.name]
    kinds = [each for each in kinds if not each.__subclasses__()]
    try:
        if len(kinds) != 1:
            raise CoinlessError(f"it needs one class based on coinless.kit.Game, not {len(kinds)}")
        check_settings(kinds[0])
        if path.parent != CARRIED:  # The build has done it, and a player is waiting.
            check_it_repeats(kinds[0])
    except CoinlessError as error:
        raise CoinlessError(f"{path}: {error}") from None
    return cabinet_of(kinds[0])
