import pytest

from games.cabinet.services.links import read_link, write_link
from games.cabinet.services.rivalry import Standing, goal, verdict
from games.cabinet.services.storage import checksum
from games.cabinet.setup import Challenger, Setup
from games.catalog import GAMES
from games.core.links.envelope import ALTERED, CUT_SHORT, NEWER, LinkError

SETUP = Setup(
    GAMES[0], "arcade", 7, to_beat=8640, challenger=Challenger(5100, False, "ZOE", 70, True)
)
LINK = write_link(SETUP)


def refusal(link):
    with pytest.raises(LinkError) as caught:
        read_link(GAMES, link)
    return str(caught.value)


@pytest.mark.parametrize("tail", ["", ").", "…", "。", "&utm_source=chat", "%E2%80%A6"])
@pytest.mark.parametrize("joint", ["&", "&amp;", "&amp;amp;"])
def test_generated_and_typed_challenges_survive_what_chat_apps_do(joint, tail):
    assert read_link(GAMES, LINK.replace("&", joint) + tail) == SETUP
    typed = "game=breakout&mode=arcade&seed=7&beat=8640"
    assert read_link(GAMES, typed.replace("&", joint) + tail) == SETUP._replace(challenger=None)


def test_a_generated_challenge_that_is_cut_or_changed_says_so():
    assert {refusal(LINK[:end]) for end in range(4, len(LINK))} == {CUT_SHORT}
    assert refusal(LINK.replace("8640", "8641")) == ALTERED


def test_a_challenge_under_newer_rules_says_so():
    body = "game=leap&beat=1&ticks=1&rules=99"
    assert refusal(f"challenge={len(body)}-{checksum(body)}&{body}") == NEWER


def test_a_win_whose_score_cannot_be_bettered_is_a_race_against_the_clock():
    classic, arcade = (GAMES[0].load().modes[name].rules for name in ("classic", "arcade"))
    assert goal(classic, Standing(50, 5100, has_won=True)) == "Clear it in under 1:25"
    assert goal(classic, Standing(49, 5100)) == "Beat 49"
    assert goal(arcade, Standing(8640, 5100, has_won=True)) == "Beat 8,640"


@pytest.mark.parametrize(
    ("mine", "theirs", "words"),
    [
        ((1250, 900), (50, 60, False, "ZOE"), "You beat ZOE by 1,200!"),
        ((50, 5010), (50, 5100, True, "ZOE"), "You beat ZOE by 1.5 s!"),
        ((50, 5101), (50, 5100), "Your rival wins by 0.1 s."),
        ((50, 5100), (50, None), "A dead heat!"),
    ],
)
def test_the_higher_score_wins_and_then_the_quicker(mine, theirs, words):
    assert verdict(Standing(*mine), Standing(*theirs)) == words
