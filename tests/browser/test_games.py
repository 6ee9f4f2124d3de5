"""The games as a player meets them, with real keys and a real mouse."""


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
    assert arcade.wait_until("status.score === 0")["scene"] == "play"
    arcade.click("Exit")
    arcade.wait_for_scene("lobby")
