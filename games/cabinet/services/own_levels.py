"""Finds the game and mode that a player's own level file is for."""

from collections.abc import Sequence

from games.cabinet.setup import Setup
from games.core.errors import CoinlessError, quoted
from games.core.levels import Level, LevelError, declared_format, decode, open_level
from games.core.links.envelope import holds_level_link
from games.core.text import plain_lines
from games.core.workshop.plans import DraftPlan
from games.engine.game import Game

FORMAT_WITHIN = 20_000
"""The characters at the start of a file in which a format's line is looked for."""


def takes_levels(game: Game) -> bool:
    return any(mode.rules.levels for mode in game.load().modes.values())


def maker_of(level: Level) -> str:
    """The initials that a level is signed with, if any."""
    return level.plan.draft.by if isinstance(level.plan, DraftPlan) else ""


def names_its_format(text: str) -> bool:
    return declared_format(plain_lines(text[:FORMAT_WITHIN])) is not None


def is_file_of_link(text: str) -> bool:
    """A file holds a level link, and not a level whose name or notes look like one."""
    return holds_level_link(text) and not names_its_format(text)


def _claims(game: Game, text: str) -> bool:
    formats = (mode.rules.levels for mode in game.load().modes.values())
    return any(levels.claims(text) for levels in formats if levels and levels.claims)


def with_level(setup: Setup, name: str, data: bytes) -> Setup:
    """The same choice with a file's level, in the game's other mode if only that takes it."""
    modes = setup.game.load().modes
    refusals: list[LevelError] = []
    is_draft = declared_format(plain_lines(decode(data)))
    for mode_name in sorted(modes, key=lambda each: each != setup.mode_name):
        if (levels := modes[mode_name].rules.levels) and (levels.name_of or not is_draft):
            try:
                level = open_level(levels, name, data)
                return Setup(setup.game, mode_name, setup.seed, level)
            except LevelError as error:
                is_claimed = levels.claims and levels.claims(decode(data))
                refusals.insert(0 if is_claimed else len(refusals), error)
    raise refusals[0] if refusals else CoinlessError(f"{setup.game.title} has no level files")


def fit_level(games: Sequence[Game], current: Setup | None, name: str, data: bytes) -> Setup:
    """A file that names its format goes to that game.

    Any other is offered to the game on screen, and then to the rest unless it is plainly its own.
    """
    text = decode(data)  # What no game could read is refused once.
    if declared := declared_format(plain_lines(text)):
        named = next((game for game in games if game.name == declared.game), None)
        if named is None:
            raise LevelError(f"there is no game {quoted(declared.game)}", declared.line)
        return with_level(
            current if current and current.game is named else Setup(named), name, data
        )
    setups = [current] if current else []
    setups += [Setup(game) for game in games if not current or game is not current.game]
    refusals: dict[Game, LevelError] = {}
    for setup in setups:
        try:
            if takes_levels(setup.game):
                return with_level(setup, name, data)
        except LevelError as error:
            if setup is current and _claims(setup.game, text):
                raise
            refusals[setup.game] = error
    if current and current.game in refusals:
        raise refusals[current.game]
    causes = "".join(f".\n{game.title}: {error}" for game, error in refusals.items())
    raise LevelError(f"no game takes it as a level{causes}")
