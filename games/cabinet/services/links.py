"""Turns the fragment of a link, such as `game=leap&seed=7`, into one of our games, and back."""

import re
from collections.abc import Sequence
from functools import partial

from games.cabinet.services import daily
from games.cabinet.services.storage import checksum
from games.cabinet.setup import DEFAULT_MODE, Challenger, Setup
from games.core.errors import CoinlessError, quoted
from games.core.links.codec import initials_of, read_run
from games.core.links.envelope import ALTERED, CUT_SHORT, NEWER, LinkError, NewerLinkError, tidied
from games.core.links.level_link import LevelLink, read_level_link, write_level_link
from games.core.rng import SEEDS
from games.core.rules import Rules
from games.core.run import FULL_SPEED, Recording
from games.engine.game import Game

LONGEST_FRAGMENT = 4096
CHALLENGE = "challenge="
"""A generated challenge starts with this and a check, so that any cut in it shows."""


def setup_named(games: Sequence[Game], name: str, mode: str, seed: str | None) -> Setup:
    """Check a choice that came as text, from a link or a command line."""
    by_name = {game.name: game for game in games}
    game = by_name.get(name.lower())
    if game is None:
        raise CoinlessError(f"there is no game {quoted(name)}; choose from {', '.join(by_name)}")
    modes = game.load().modes
    if mode.lower() not in modes:
        raise CoinlessError(f"there is no mode {quoted(mode)}; choose from {', '.join(modes)}")
    if seed is not None and not (seed.isdecimal() and len(seed) <= 10 and int(seed) in SEEDS):
        raise CoinlessError(f"the seed {quoted(seed)} is not a whole number from 0 to {SEEDS[-1]}")
    return Setup(game, mode.lower(), None if seed is None else int(seed))


def read_link(games: Sequence[Game], fragment: str) -> Setup | None:
    """The choice in a link, or None for the lobby. Fields that are not ours are ignored."""
    tidy = tidied(fragment[:LONGEST_FRAGMENT]).decode("utf-8", "replace")
    tidy = re.sub(r"&(amp;)+", "&", tidy)
    while tidy and not (tidy[-1].isalnum() or tidy[-1] == "="):
        tidy = tidy[:-1]  # A chat app has taken the end of a sentence to be part of the link.
    if len(tidy) > 3 and CHALLENGE.startswith(tidy[: len(CHALLENGE)]):
        return _read_challenge(games, tidy)
    fields = _fields(tidy)
    return _typed_setup(games, fields) if "game" in fields else None


def is_day_link(fragment: str) -> bool:
    return _day_link(fragment) is not None


def read_day(fragment: str) -> int | None:
    """The day in a `today` link, or None if it names none. Raises CoinlessError."""
    found = _day_link(fragment)
    return None if not found or found[1] is None else daily.day_of(found[1])


def write_day(day: int | None) -> str:
    return "today" if day is None else f"today={daily.date_of(day)}"


def write_editing(title_link: str, level_id: str) -> str:
    """The editor's address, which leads back to its level after a reload."""
    return f"{title_link}&edit={level_id}"


def read_editing(fragment: str) -> str | None:
    """The id of the level in the editor's address. Any other address has none."""
    found = re.search("&edit=([0-9a-f]{8})", fragment)
    return found[1] if found else None


def _day_link(fragment: str) -> re.Match[str] | None:
    """It ends at a space, and may have been given the end of a sentence."""
    word = "".join(fragment[:LONGEST_FRAGMENT].split()[:1])
    tidy = tidied(word).decode("utf-8", "replace").lower()
    return re.fullmatch(r"today(?:=([^&]*?))?[^\w&=]*(?:&(?!game=).*)?", tidy)


def _fields(text: str) -> dict[str, str]:
    return dict(field.partition("=")[::2] for field in text.split("&"))


def _number(text: str, name: str) -> int:
    if not (text.isdecimal() and len(text) <= 10):
        raise CoinlessError(f"{name}, {quoted(text)}, is not a whole number")
    return int(text)


def _typed_setup(games: Sequence[Game], fields: dict[str, str]) -> Setup:
    """Release 1.0 wrote its challenges with a seed and a score, and did not name their rules."""
    setup = setup_named(games, fields["game"], fields.get("mode", DEFAULT_MODE), fields.get("seed"))
    if "beat" not in fields:
        return setup
    setup = setup._replace(to_beat=_number(fields["beat"], "the score to beat"))
    version = fields.get("rules", None if setup.seed is None else "1")
    if version is None:
        return setup
    rules = _find_rules(games, setup.game.name, setup.mode_name, _number(version, "the version"))
    if rules is None:
        raise NewerLinkError
    return _under(rules, setup)


def _read_challenge(games: Sequence[Game], text: str) -> Setup:
    head = re.match(CHALLENGE + r"(\d{1,4})-([0-9a-f]{8})&", text)
    body = text[head.end() :][: int(head[1])] if head else ""
    if not head or checksum(body) != head[2]:
        is_short = len(body) < int(head[1]) if head else "&" not in text
        raise LinkError(CUT_SHORT if is_short else ALTERED)
    fields = {"game": "", "beat": "", "ticks": "", "rules": "", "speed": "100"} | _fields(body)
    version = _number(fields["rules"], "the version")
    if not _find_rules(games, fields["game"], fields.get("mode", DEFAULT_MODE), version):
        raise NewerLinkError
    ticks, speed = _number(fields["ticks"], "the time"), _number(fields["speed"], "the speed")
    by = initials_of(fields.get("by", ""))
    challenger = Challenger(
        ticks, "won" in fields, by, speed, "practice" in fields, "maker" in fields, "bot" in fields
    )
    return _typed_setup(games, fields)._replace(challenger=challenger)


def _find_rules(games: Sequence[Game], name: str, mode_name: str, version: int) -> Rules | None:
    mode = next((game.load().modes.get(mode_name) for game in games if game.name == name), None)
    known = (mode, *mode.earlier) if mode else ()
    return next((each.rules for each in known if each.rules.version == version), None)


def _under(rules: Rules, setup: Setup) -> Setup:
    return setup if rules is setup.mode.rules else setup._replace(rules_version=rules.version)


def read_replay(games: Sequence[Game], text: str) -> tuple[Setup, Recording]:
    """The run in a `run=` link, and the setup that shows it. Raises LinkError."""

    def find_rules(name: str, mode_name: str, version: int) -> Rules | None:
        if all(game.name != name for game in games):
            raise NewerLinkError(f"{NEWER}, or of someone's own game, {quoted(name)}")
        return _find_rules(games, name, mode_name, version)

    recording = read_run(find_rules, text)
    rules = recording.rules
    game = next(game for game in games if game.name == rules.game)
    setup = Setup(game, rules.mode, level=recording.level, is_practice=recording.is_practice)
    return _under(rules, setup)._replace(start=recording.start), recording


def read_level(games: Sequence[Game], text: str) -> Setup:
    """The level in a `level=` link, with any score to beat. Raises LinkError."""
    link = read_level_link(partial(_find_rules, games), text)
    game = next(game for game in games if game.name == link.rules.game)
    setup = Setup(game, link.rules.mode, link.seed, link.level, to_beat=link.score)
    if link.score is None:
        return setup
    if link.ticks is not None:
        run = Challenger(link.ticks, link.won, link.by, link.speed, link.practice, link.maker)
        setup = setup._replace(challenger=run._replace(is_bot=link.bot))
    return _under(link.rules, setup)


def write_level(setup: Setup) -> str:
    """The `level=` link of a setup that has a level."""
    assert setup.level
    link = LevelLink(setup.mode.rules, setup.level, setup.seed, setup.to_beat)
    if run := setup.challenger:
        link = link._replace(ticks=run.ticks, won=run.has_won, by=run.by, speed=run.speed)
        link = link._replace(practice=run.is_practice, maker=run.is_maker, bot=run.is_bot)
    return write_level_link(link)


def write_link(setup: Setup) -> str:
    """A link to a game or a challenge. It leaves out any level."""
    mode = "" if setup.mode_name == DEFAULT_MODE else f"&mode={setup.mode_name}"
    seed = "" if setup.seed is None else f"&seed={setup.seed}"
    beat = "" if setup.to_beat is None else f"&beat={setup.to_beat}"
    body = f"game={setup.game.name}{mode}{seed}{beat}"
    if not setup.challenger:
        version = setup.mode.rules.version if seed and beat else 1
        return body + f"&rules={version}" * (version > 1)
    ticks, has_won, by, speed, is_practice, is_maker, is_bot = setup.challenger
    letters = re.sub(r"[^0-9A-Za-z]", "", by)
    body += f"&ticks={ticks}" + "&won=1" * has_won + f"&by={letters}" * bool(letters)
    body += f"&speed={speed}" * (speed != FULL_SPEED) + "&practice=1" * is_practice
    body += "&maker=1" * is_maker + "&bot=1" * is_bot + f"&rules={setup.mode.rules.version}"
    return f"{CHALLENGE}{len(body)}-{checksum(body)}&{body}"
