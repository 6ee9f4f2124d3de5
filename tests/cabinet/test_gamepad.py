import pytest

from games.catalog import GAMES
from games.core.controls import Way
from games.engine.host import Key, Pad, PadUnplugged
from games.engine.pads import Pads
from tests.cabinet.visits import lose_at_breakout
from tests.rig import Rig


@pytest.mark.parametrize("place", range(len(GAMES)))
def test_each_game_is_started_played_paused_and_left_by_gamepad_alone(place):
    rig = Rig()
    rig.push(*["Right"] * place, "A", "A")
    assert (rig.status["scene"], rig.status["game"]) == ("play", GAMES[place].name)
    rig.push("Left")
    assert any(Way.LEFT in controls[:2] for controls in rig.told)
    rig.push("Start")
    assert rig.status["scene"] == "pause"
    rig.push("Down", "Down", "A", "Down", "A", "B")
    assert rig.status["scene"] == "lobby"


def test_unplugging_pauses_and_lets_go():
    rig = Rig("game=breakout")
    rig.push("A")
    rig.send(Pad(0, x=-100))
    assert rig.controls.held is Way.LEFT
    rig.send(PadUnplugged(0))
    assert rig.status["scene"] == "pause"
    rig.press("Enter")
    rig.wait(90)
    assert rig.controls.held is None


def test_a_stick_has_a_dead_zone_and_does_not_chatter():
    pads = Pads()
    moves = [pads.keys(Pad(0, x=x, y=y)) for x, y in ((40, 0), (55, 0), (45, 50), (35, 0), (9, 0))]
    assert moves == [
        [],
        [Key("PadStickRight", True, pad=0)],
        [],
        [],
        [Key("PadStickRight", False, pad=0)],
    ]


def test_the_button_that_rewinds_in_practice_still_works_the_results_of_a_real_run():
    rig = Rig("game=breakout&seed=1")
    rig.services.settings.choose({"pad/rewind": "PadA"})
    rig.press("Enter")
    lose_at_breakout(rig).push("A")
    assert rig.status["scene"] == "play"
