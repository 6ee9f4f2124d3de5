"""What a player of Breakout sees and hears."""

from tests.rig import Rig


def test_new_game_resets_everything_even_from_the_results():
    rig = Rig("game=breakout&seed=1")
    rig.press("Enter", "Space")
    rig.wait_for("results")
    assert {"breakout/block-0", "breakout/drop"} <= set(rig.host.sounds)
    rig.wait(40)
    rig.click("New Game")
    assert (rig.status["scene"], rig.status["score"], len(rig.world.blocks)) == ("play", 0, 50)
    assert not rig.world.ball.is_served
