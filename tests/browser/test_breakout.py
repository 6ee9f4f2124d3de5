"""Breakout as a player meets it: real keys, a real mouse and the browser's own buttons."""

import pytest

LINK = "#game=breakout&seed=7"

# Notes where each image was last drawn, and changes nothing.
WATCH = """
window.places = new Map();
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (image, x, y) {
    places.set(image, { x, frame: document.timeline.currentTime });
    window.lastFrame = document.timeline.currentTime;
    drawImage.call(this, image, x, y);
};
window.markPlaces = () => {
    window.marked = [...places].filter(([, place]) => place.frame === lastFrame);
};
window.shifts = () => marked.map(([image, { x }]) => places.get(image).x - x);
"""


@pytest.fixture
def playing(arcade):
    arcade.page.add_init_script(WATCH)
    arcade.open(LINK).wait_for_scene("title")
    arcade.press("Enter")
    arcade.wait_for_scene("play")
    arcade.wait_ticks(5)
    return arcade


def paddle_shift(arcade, ticks):
    """How far the paddle goes in some ticks. Until the serve, nothing else moves sideways."""
    arcade.wait_ticks(ticks)
    return max(arcade.page.evaluate("shifts()"), key=abs)


def test_the_paddle_follows_the_keys_and_the_mouse_and_a_click_serves(playing):
    page = playing.page
    for key, way in (("ArrowLeft", -1), ("KeyD", 1)):
        page.evaluate("markPlaces()")
        page.keyboard.down(key)
        assert paddle_shift(playing, 15) * way > 15
        page.keyboard.up(key)

    width, height = playing.stage_size()
    page.mouse.move(*playing.point(width // 2 + 30, height // 2))
    playing.wait_ticks(30)
    page.evaluate("markPlaces()")
    page.mouse.move(*playing.point(width // 2 - 30, height // 2))
    assert paddle_shift(playing, 30) == -60

    page.mouse.down()
    page.mouse.up()
    assert playing.wait_until("status.score > 0")["scene"] == "play"


def test_losing_focus_pauses_and_releases_the_keys(playing):
    page = playing.page
    page.keyboard.down("ArrowLeft")
    page.evaluate("dispatchEvent(new Event('blur'))")
    paused = playing.wait_for_scene("pause")
    page.evaluate("dispatchEvent(new Event('focus'))")
    playing.wait_frames(10)
    assert playing.status() == paused

    playing.press("Escape")
    playing.wait_until(f"status.tick > {paused['tick'] + 2}")
    page.evaluate("markPlaces()")
    page.keyboard.down("ArrowRight")
    assert paddle_shift(playing, 5) > 0
    page.keyboard.up("ArrowRight")
    playing.wait_ticks(10)
    page.evaluate("markPlaces()")
    assert paddle_shift(playing, 15) == 0


def test_a_game_is_played_to_its_end_and_the_best_score_survives_a_reload(playing):
    playing.press("Space")
    playing.page.keyboard.down("ArrowLeft")
    results = playing.wait_for_scene("results")
    playing.page.keyboard.up("ArrowLeft")
    assert results["outcome"] == "lost"
    assert results["score"] > 0

    playing.page.go_back()
    playing.wait_for_scene("title")
    playing.reload().read(f"Best {results['score']}")
    playing.page.evaluate("localStorage.clear()")
    playing.reload().read("Bring down the wall")


def test_the_address_follows_the_game_and_back_returns_to_the_lobby(arcade):
    arcade.open().press("Enter")
    assert arcade.wait_for_scene("title")["game"] == "breakout"
    assert arcade.page.url.startswith(arcade.url + "#game=breakout")
    arcade.press("Enter")
    arcade.wait_for_scene("play")
    arcade.page.go_back()
    arcade.wait_for_scene("title")
    arcade.page.go_back()
    arcade.wait_for_scene("lobby")
    assert arcade.page.url == arcade.url


def test_a_link_opens_the_title_with_its_seed_and_the_lobby_behind_it(playing):
    status = playing.status()
    assert (status["game"], status["mode"], status["seed"]) == ("breakout", "classic", 7)
    playing.page.go_back()
    playing.wait_for_scene("title")
    playing.page.go_back()
    playing.wait_for_scene("lobby")
    playing.page.go_forward()
    assert playing.wait_for_scene("title")["game"] == "breakout"


def test_a_bad_link_leaves_the_arcade_working(arcade):
    assert arcade.open("#game=<b>%ff&seed=x").status()["game"] is None
    arcade.page.goto(arcade.url + LINK)
    assert arcade.wait_for_scene("title")["game"] == "breakout"
