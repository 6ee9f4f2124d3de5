import json

import pytest

from games.cli import main
from games.core.digest import digest
from games.core.links.codec import write_run
from games.core.run import Claim
from tests.modes import SETUPS, piloted
from tests.rig import Rig


def output(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def test_demo_prints_a_link_that_verify_replays_from_text_or_a_file(capsys, tmp_path):
    link = output(capsys, "demo", "breakout", "--seed", "1", "--ticks", "900")
    assert link.startswith("#run=")
    (file := tmp_path / "run.coinless").write_text(link)
    world = piloted(SETUPS[0], 900).world
    for source in (link, f"https://example.test/{link}", str(file)):
        assert json.loads(output(capsys, "verify", source)) == {
            **{"scene": "replay", "game": "breakout", "mode": "classic", "seed": 1, "tick": 900},
            **{"score": world.score, "lives": 1, "level": 1, "outcome": None},
            "digest": digest(world),
            "by": None,
        }


def test_verify_names_the_player_and_tells_of_a_result_that_is_not_true(capsys):
    run = piloted(SETUPS[0], 900)
    assert (
        main(["verify", write_run(run.recording._replace(by="ZOE", claim=Claim(9999, None)))]) == 0
    )
    out, err = capsys.readouterr()
    assert (json.loads(out)["by"], json.loads(out)["score"]) == ("ZOE", run.world.score)
    assert f"The link says 9,999, but its run scores {run.world.score}." in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["verify", "#run=1-900-" + "a" * 500], "cut short"),
        (["watch", "#run=x"], "altered"),
        (["verify", "#game=leap"], "no #run="),
        (["watch", "missing.coinless"], "cannot read missing.coinless"),
        (["verify", __file__ + "x" * 300], "cannot read"),
        (["demo", "leap", "--ticks", "864001"], "four hours"),
        (["demo", "leap", "--ticks", "-1"], "--ticks"),
    ],
    ids=range(7),
)
def test_bad_input_exits_2_with_one_line(capsys, arguments, cause):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("address", ["", "https://example.test/coinless/"])
def test_verify_and_watch_take_a_whole_message_and_watch_invites(capsys, monkeypatch, address):
    run = piloted(SETUPS[0], 60)
    link = write_run(run.recording.signed(run.world, "ZOE"))
    message = f"My #1! ZOE scored 0 in Breakout Classic. Race the run:\n{address}#{link}. Go on…"
    assert json.loads(output(capsys, "verify", message))["by"] == "ZOE"
    rig = Rig()
    monkeypatch.setattr("games.cli._open_window", rig.router.ask)
    output(capsys, "watch", message)
    rig.wait()
    assert rig.screen.heading == "Race ZOE"
