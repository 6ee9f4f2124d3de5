"""What a friend sees of a link while Python is still loading."""

import pytest

from games.cabinet.services.links import write_level, write_link
from games.cabinet.setup import Challenger, Setup
from games.catalog import GAMES
from games.core.links.codec import write_run
from games.core.run import Claim
from tests.modes import kept_runs, piloted
from tests.sharing.levels import CLEARED, LEAP, wall

RECORDING = piloted(Setup(GAMES[0], "arcade"), 3000).recording._replace(claim=Claim(8640, None))
RUN = write_run(RECORDING._replace(by="ZOE"))
CHALLENGE = write_link(
    Setup(GAMES[2], seed=7, to_beat=120, challenger=Challenger(99, False, "AL", 70, True))
)


def waiting(arcade, fragment):
    arcade.page.route("**/*.wasm.br", lambda _route: None)
    arcade.page.goto(f"{arcade.url}#{fragment}")
    return arcade.page


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        (RUN + ").", "ZOE says they scored 8,640 in Breakout Arcade Race the run!"),
        (write_run(RECORDING._replace(by="<b>", claim=None)), "<b> sent you a run in Breakout"),
        (CHALLENGE.replace("&", "&amp;") + "…", "AL says they scored 120 in"),
        (CHALLENGE, "Classic at 70% speed, in practice"),
        (write_run(RECORDING._replace(is_bot=True)), "in Breakout Arcade, played by a bot"),
        (write_level(wall("<i>Moat</i>")), "<i>Moat</i> is waiting for you in Breakout Arcade"),
        (write_level(CLEARED), "Moat has a score to beat 8,640 in Breakout Arcade"),
        (write_level(LEAP), "1.lvl is waiting for you in"),
    ],
    ids=[
        "run",
        "markup",
        "escaped challenge",
        "marked challenge",
        "bot's run",
        "level",
        "cleared level",
        "Classic level",
    ],
)
def test_a_whole_link_shows_its_game_its_sender_and_their_claim(arcade, fragment, words):
    page = waiting(arcade, fragment)
    assert page.locator("#arrival").is_visible()
    page.wait_for_function("document.getElementById('arrival-who').textContent !== 'A level'")
    assert words in " ".join(page.text_content("#arrival").split())
    assert page.locator("#loading a:visible").count() == 1
    address = page.url
    arcade.press("ArrowRight", "Enter")
    assert page.url == address


@pytest.mark.parametrize(
    "fragment",
    [RUN[:-1], RUN[:90] + RUN[91:], CHALLENGE[:-1], kept_runs()["leap-classic-1"]["link"][1:]],
    ids=["cut", "altered", "cut challenge", "version 1"],
)
def test_any_other_link_gets_the_plain_loading_screen(arcade, fragment):
    page = waiting(arcade, fragment)
    assert not page.locator("#arrival").is_visible()
    assert page.locator('nav a[aria-current="false"]:visible').count() == len(GAMES)


def test_the_licences_are_clear_of_the_logo_and_the_bar_on_the_smallest_phone(new_arcade):
    page = waiting(new_arcade(viewport={"width": 320, "height": 454}), "")
    link, logo, bar = (
        page.locator(part).bounding_box() for part in ("#licences", "#loading h1", "#progress")
    )
    assert link["y"] >= logo["y"] + logo["height"]
    assert link["x"] >= bar["x"] + bar["width"]
