"""What releases stored and sent still opens whole. Never edit the files beside this one."""

import json
from pathlib import Path

import pytest

from games.cabinet.requests import Play
from games.cabinet.services.daily import streak_on
from games.cli import main
from games.engine.host import FileOpened
from tests.rig import FakeHost, Rig

HERE = Path(__file__).parent
ROAD = b"tree,24,48\ntree,1000,48"


def visit(link=None):
    storage = {path.stem: path.read_text("utf-8") for path in (HERE / "storage-1").iterdir()}
    rig = Rig(link, FakeHost(storage=storage))
    while any(key.startswith("unfinished") and text for key, text in storage.items()):
        rig.wait()
    rig.wait()
    return rig


def test_a_save_keeps_its_top_ten_totals_and_streak():
    rig = visit("game=breakout")
    record = rig.services.saves.record(rig.screen.setup)
    assert [(entry.initials, entry.score, entry.date) for entry in record.top] == [
        ("ZOE", score, "2026-12-25") for score in (2, 1, 1)
    ]
    assert (record.level, *record.totals) == (
        1,
        3,
        0,
        417,
        4,
    )
    assert streak_on(20719, rig.services.saves.days_played()) == 2


def test_a_save_keeps_its_best_run():
    rig = visit("game=invaders&mode=arcade")
    rig.click("More")
    rig.click("Watch my best")
    rig.press("End")
    rig.wait(100)
    assert (rig.status["score"], rig.status["tick"], rig.status["seed"]) == (200, 788, 5)


def test_a_save_keeps_the_record_of_an_own_level():
    rig = visit()
    rig.send(FileOpened("renamed.lvl", ROAD))
    assert rig.services.saves.record(rig.screen.setup._replace(rules_version=1)).score == 1600


def test_a_save_keeps_its_settings():
    rig = visit()
    assert rig.host.volumes["music"] == 0.75
    assert (
        rig.services.saves.choices.items()
        >= {
            "initials": "ZOE",
            "mode/crossing": "arcade",
            "joe-cap": "purple",
            "speed": "90%",
            "hand": "left",
            "keys/left": "KeyJ",
        }.items()
    )


@pytest.mark.parametrize(
    ("link", "status", "mark"),
    [
        ("game=invaders&mode=arcade", (7, 788, 240, 2), ("to_beat", 500)),
        ("game=leap", (2168740020, 91, 0, 3), ("daily", 20719)),
        ("game=crossing", (4118137891, 91, 0, 10), ("is_practice", True)),
        ("game=pacman", (1, 91, 0, 1), ("is_practice", False)),
    ],
)
def test_an_unfinished_run_continues_where_it_stopped(link, status, mark):
    rig = visit(link)
    rig.click("Continue")
    rig.wait_for("pause")
    assert tuple(rig.status[field] for field in ("seed", "tick", "score", "lives")) == status
    assert getattr(rig.setup, mark[0]) == mark[1]
    assert bool(rig.setup.rival) == ("pacman" in link)


def test_a_replay_file_plays_to_its_score():
    rig = Rig()
    rig.send(FileOpened("run.coinless", (HERE / "replay-1.coinless").read_bytes()))
    rig.wait(200)
    assert (rig.status["tick"], rig.status["score"], rig.status["outcome"]) == (92, 1, "lost")


def test_a_challenge_link_opens_its_game_seed_and_target():
    setup = Rig("game=breakout&seed=1&beat=1").screen.setup
    assert (setup.game.name, setup.mode_name, setup.seed, setup.to_beat) == (
        "breakout",
        "classic",
        1,
        1,
    )


@pytest.mark.parametrize(
    ("link", "version"),
    [("seed=1&beat=3000", 1), ("seed=1&beat=3000&rules=2", 2), ("beat=3000", 2), ("seed=1", 2)],
)
def test_a_released_challenge_is_played_under_the_rules_that_it_was_made_with(link, version):
    (before_reload := Rig(f"game=leap&{link}")).wait()
    rig = Rig(before_reload.host.address).follow("Start game")
    assert rig.session.run.recording.rules.version == version


def test_a_waiting_run_goes_on_under_its_own_rules_and_the_next_run_takes_the_newest():
    rig = visit("game=crossing").follow("Continue")
    rig.wait_for("pause")
    assert rig.session.run.recording.rules.version == 1
    rig.router.ask(Play(rig.setup))
    assert rig.session.run.recording.rules.version == 2


@pytest.mark.parametrize("device", ["pointer", "keys"])
def test_a_version_2_replay_ends_as_it_did(capsys, device):
    assert main(["verify", str(HERE / f"replay-2-{device}.coinless")]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == json.loads((HERE / f"replay-2-{device}.json").read_bytes())
    assert err == ""
