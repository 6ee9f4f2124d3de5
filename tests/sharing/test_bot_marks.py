"""A bot's run says so wherever it goes."""

import pytest

import coinless
from games.cabinet.parts.result_card import result_card
from games.cabinet.services.links import read_replay, write_level
from games.cabinet.services.run_check import RunCheck
from games.catalog import GAMES
from tests.cabinet.visits import visit
from tests.sharing.levels import wall

MARK = ", played by a bot"


def bots_link(level=None):
    game = coinless.start("breakout", seed=7, level=level)
    game.step(act=True, ticks=200)
    return game.link()


def arrival(link):
    rig = visit(link.partition("#")[2])
    while "Checking" in " ".join(rig.screen.speech()):
        rig.wait()
    return rig


@pytest.mark.parametrize("level", [None, "#" + write_level(wall("Moat"))], ids=["plain", "level"])
def test_the_mark_is_shown_and_survives_in_a_challenge(level):
    rig = arrival(bots_link(level))
    assert MARK in " ".join(rig.screen.speech())
    ((words, link),) = rig.follow("Watch", "More ways to share", "Challenge link").host.shared
    assert words.endswith(f"{MARK}. Beat it:")
    assert "Played by a bot" in arrival(link).screen.speech()


def test_the_mark_survives_in_a_run_that_is_sent_on_and_on_its_card():
    run = RunCheck(*read_replay(GAMES, bots_link())).for_sending()
    plain = run._replace(recording=run.recording._replace(is_bot=False))
    assert run.sentence == plain.sentence.removesuffix(".") + MARK + "."
    assert result_card(run).rgba() != result_card(plain).rgba()
    ((words, link),) = arrival(bots_link()).follow("Watch", "Share").host.shared
    assert MARK in words
    assert coinless.replay(link).is_bot
