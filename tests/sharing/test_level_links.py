"""The format of `#level=` links."""

import json
import random
from pathlib import Path
from urllib.parse import quote

import pytest

from games.cabinet.services.links import read_level, write_level
from games.cabinet.services.storage import checksum
from games.cabinet.setup import Challenger
from games.catalog import GAMES
from games.core.assets import ASSETS
from games.core.links.envelope import ALTERED, CUT_SHORT, LEVEL, NEWER, LinkError, seal
from games.core.links.number_steps import from_steps, to_steps
from games.core.links.packing import deflated, header_line
from tests.sharing.levels import CLEARED, LEAP, opened, wall, wall_text

FOLDER = ASSETS / "levels"
FILES = sorted(path.relative_to(FOLDER) for path in FOLDER.rglob("*") if path.is_file())
SITE = "https://" + "a" * 41 + "/"
KEPT = json.loads(Path(__file__).with_name("level_links.json").read_text())
"""Links as they were first written. Never edit one: players hold links like them."""
LINK = write_level(CLEARED)


def forged(fields, data=None, game="breakout", version=1):
    header = header_line([game, "arcade", CLEARED.mode.rules.version, fields])
    data = wall_text().encode() if data is None else data
    return seal(header + deflated([data], 1), version, LEVEL)


@pytest.mark.parametrize("path", FILES, ids=str)
def test_every_built_in_level_fits_in_600_characters_and_comes_back_exactly(path):
    setup = opened(path.parts[0], path.name, (FOLDER / path).read_text(encoding="utf-8"))
    link = f"{SITE}#{write_level(setup)}"
    assert len(link) <= 600
    back = read_level(GAMES, link)
    assert (back.mode_name, back.level[:2]) == (setup.mode_name, setup.level[:2])


@pytest.mark.parametrize("name", KEPT)
def test_a_kept_link_opens_for_good(name):
    kept = KEPT[name]
    setup = read_level(GAMES, kept["link"])
    assert [setup.game.name, setup.mode_name, setup.level.name] == kept["opens"]
    assert checksum(setup.level.text) == kept["checksum"]
    seed, to_beat, run = kept["challenge"]
    assert (setup.seed, setup.to_beat) == (seed, to_beat)
    assert setup.challenger == (Challenger(*run) if run else None)
    assert setup.new_run().world.outcome is None


def test_a_score_to_beat_comes_back_with_all_that_is_said_of_it():
    slow = CLEARED._replace(seed=0, to_beat=0, challenger=Challenger(0, False, "AL", 70, True))
    for setup in (CLEARED, slow, CLEARED._replace(challenger=None), wall()):
        assert read_level(GAMES, write_level(setup)) == setup


def test_any_text_comes_back_from_its_steps():
    rng = random.Random(1)
    for _ in range(500):
        text = "".join(rng.choices("0001599,-.\n\r é٣", k=rng.randrange(60))).encode()
        assert from_steps(to_steps(text)) == text


@pytest.mark.parametrize(
    "carry",
    [
        lambda link: f"Try it ({SITE}#{link}).",
        lambda link: "#" + quote(quote(link, safe=""), safe=""),
        lambda link: "\n> ".join(link[at : at + 60] for at in range(0, len(link), 60)),
        lambda link: link.replace("*", ""),
    ],
    ids=["sentence", "redirect", "e-mail", "markdown"],
)
def test_a_link_survives_being_carried(carry):
    assert read_level(GAMES, carry(write_level(LEAP))) == LEAP


def test_every_cut_is_told():
    for end in range(len("level="), len(LINK)):
        with pytest.raises(LinkError, match=CUT_SHORT):
            read_level(GAMES, LINK[:end])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:40] + LINK[40:].swapcase(), ALTERED),
        (forged({}, version=2), NEWER),
        (forged({"gravity": 2}), NEWER),
        (forged({}, game="pong"), NEWER),
        (forged({}, b"format: breakout 99"), "newer version"),
        (forged({"score": "9"}), ALTERED),
        (forged({"score": -1}), ALTERED),
        (forged({"seed": 2**32}), ALTERED),
        (forged({"speed": 0}), ALTERED),
        (forged({}, b""), ALTERED),
        (forged({}, b"format: breakout 1\n?"), "its level cannot be played: line 2"),
        (forged({}, bytes(4_000_000)), "unpacks to more than a level"),
        (forged({"steps": True}, b"1" * 200_001), "unpacks to more than a level"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(LinkError, match=cause):
        read_level(GAMES, link)


def test_a_later_optional_field_is_ignored_and_a_level_names_itself():
    assert read_level(GAMES, forged({"~likes": 3, "name": "Other"})).level.name == "Moat"
