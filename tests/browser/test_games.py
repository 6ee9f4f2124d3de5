"""The games as a player meets them, with real keys and a real mouse."""

import random

from games.catalog import GAMES

# The display's clock runs five times too fast, which is as far as the arcade will catch up.
FAST_FORWARD = """() => {
    const wait = requestAnimationFrame;
    window.requestAnimationFrame = (then) => wait((now) => then(5 * now));
}"""


def fast_forward(arcade):
    arcade.page.evaluate(FAST_FORWARD)


def start(arcade, game):
    arcade.open(f"#game={game}&seed=7").press("Enter")
    return arcade.wait_for_scene("play")


def test_the_frog_hops_into_trouble_until_its_lives_are_gone(arcade):
    start(arcade, "leap")
    while arcade.status()["scene"] == "play":
        arcade.press("ArrowUp")
    status = arcade.wait_for_scene("results")
    assert (status["outcome"], status["lives"]) == ("lost", 0)


def test_the_command_center_fires_and_the_mouse_starts_restarts_and_exits(arcade):
    start(arcade, "invaders")
    arcade.page.keyboard.down("Space")
    assert arcade.wait_until("status.score > 0")["score"] == 10
    arcade.page.keyboard.up("Space")

    arcade.press("Escape")
    paused = arcade.wait_for_scene("pause")
    arcade.click("Start")
    assert arcade.wait_for_scene("play")["score"] >= paused["score"]
    arcade.click("Restart")
    arcade.wait_for_scene("confirm")
    arcade.click("Start again")
    assert arcade.wait_until("status.score === 0")["scene"] == "play"
    arcade.click("Exit")
    arcade.wait_for_scene("lobby")


def test_joe_sends_kids_into_the_traffic_until_the_game_ends(arcade):
    start(arcade, "crossing")
    fast_forward(arcade)
    while arcade.status()["scene"] == "play":
        arcade.press("ArrowDown")
    status = arcade.wait_for_scene("results")
    assert (status["outcome"], status["lives"]) == ("lost", 0)
    assert status["level"] >= 3  # The first two have only seven kids to lose.


def test_pacman_eats_coins_until_a_ghost_finds_him(arcade):
    start(arcade, "pacman")
    fast_forward(arcade)
    keys = random.Random(1)
    while arcade.status()["scene"] == "play":
        key = keys.choice(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"])
        arcade.page.keyboard.down(key)
        arcade.wait_ticks(40)
        arcade.page.keyboard.up(key)
    status = arcade.wait_for_scene("results")
    assert status["outcome"] == "lost"
    assert status["score"] > 0


def test_a_command_center_that_never_moves_is_lost(arcade):
    start(arcade, "invaders")
    fast_forward(arcade)
    assert arcade.wait_for_scene("results")["outcome"] == "lost"


def test_each_arcade_mode_is_chosen_on_its_title_screen_and_scores_by_keys(arcade):
    fast_forward(arcade.open())
    keys = random.Random(1)
    for game in GAMES:
        arcade.page.goto(f"{arcade.url}#game={game.name}&seed=7")
        arcade.wait_until(f"status.game === '{game.name}'")
        arcade.control("Arcade", "tab").click()
        arcade.click("Start game")
        assert arcade.wait_for_scene("play")["mode"] == "arcade"
        while (status := arcade.status())["score"] == 0:
            if status["outcome"]:
                arcade.wait_for_results()
                arcade.press("Enter")
            key = keys.choice(["ArrowUp", "ArrowLeft", "ArrowDown", "Space"])
            arcade.page.keyboard.down(key)
            arcade.wait_ticks(20)
            arcade.page.keyboard.up(key)
        assert (status["game"], status["mode"]) == (game.name, "arcade")
        assert "mode=arcade" in arcade.page.url
