"""A site that was built with Snake."""

import pytest

import coinless
from games.cabinet.services.links import read_replay
from games.catalog import all_games
from games.core.assets import ROOT
from games.core.timeline import Timeline
from games.site.build import build_site
from tests.browser.arcade import serving
from tests.browser.hand import Hand

SNAKE = str(ROOT / "examples" / "snake.py")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site-with-snake")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COINLESS_GAMES", SNAKE)
        build_site(folder)
    return folder


@pytest.fixture(scope="module")
def site_url(site):
    with serving(site) as url:
        yield url


def test_snake_is_played_by_touch_and_a_desktops_link_replays(new_arcade, site, monkeypatch):
    assert (site / "index.html").read_text(encoding="utf-8").count(" data-game=") == 6
    phone = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
    arcade = new_arcade(**phone).open()
    hand = Hand(arcade)
    arcade.tap("Snake", "Start game")
    assert arcade.wait_for_scene("play")["game"] == "snake"
    field = hand.middle_of("Field", "img")
    hand.swipe(field, 0, -40)
    steered = arcade.wait_for_results()

    monkeypatch.setenv("COINLESS_GAMES", SNAKE)
    unsteered = coinless.start("snake", seed=steered["seed"])
    unsteered.step(ticks=1000)
    assert steered["outcome"] == "lost"
    assert steered["tick"] > unsteered.tick

    link = unsteered.link()
    arcade.page.goto(arcade.url + link[link.index("#") :])
    timeline = Timeline(read_replay(all_games(), link)[1])
    timeline.finish()
    assert arcade.wait_until("status.digest")["digest"] == timeline.status()["digest"]
