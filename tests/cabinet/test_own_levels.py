import json

import pytest

from games.cabinet.services.own_levels import fit_level
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.cli import main
from games.core.levels import LevelError, decode
from games.engine.host import FileOpened
from games.pacman.game import GAME as PACMAN
from tests.rig import Rig

POND = "tree,0,48\ntree,48,48\ntree,1000,48\nlog,100,96,true\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"], ids=str
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=repr)
def test_any_editors_text_reads_the_same(encoding, line_end):
    assert decode(POND.replace("\n", line_end).encode(encoding)) == POND


@pytest.mark.parametrize(
    ("data", "cause"), [(b"x" * 1_000_001, "over 1 MB"), (b"\x89PNG\0\0", "not a text")], ids=[0, 1]
)
def test_what_is_no_level_is_refused_with_the_cause(data, cause):
    with pytest.raises(LevelError, match=cause):
        decode(data)


@pytest.mark.parametrize("link", [None, "game=leap", "game=invaders"])
def test_a_dropped_level_opens_its_game_from_any_screen(link):
    rig = Rig(link)
    rig.send(FileOpened("pond.lvl", POND.encode()))
    assert (rig.status["scene"], rig.status["game"]) == ("title", "leap")
    assert rig.screen.setup.level.plan.counts["holes"] == 1


def test_a_levels_warnings_are_shown():
    rig = Rig()
    rig.send(FileOpened("pond.lvl", (POND + "boulder,1,2").encode()))
    assert "boulder" in rig.services.notices.text


@pytest.mark.parametrize(("data", "cause"), [(b"tree,0,x", "line 1"), (None, "cannot be read")])
def test_a_bad_file_is_explained_and_the_run_pauses(data, cause):
    rig = Rig("game=leap")
    rig.press("Enter")
    rig.send(FileOpened("pond.lvl", data))
    assert rig.status["scene"] == "pause"
    assert "pond.lvl" in rig.services.notices.text
    assert cause in rig.services.notices.text


def test_an_own_level_keeps_its_score_apart():
    rig = Rig()
    rig.send(FileOpened("road.lvl", b"tree,24,48\ntree,1000,48"))
    rig.press("Enter")
    for _ in range(14):
        rig.press("ArrowUp")
        rig.wait(15)
    rig.wait_for("results", 600)
    saves = rig.services.saves
    assert saves.record(rig.setup).score == 1600
    assert saves.record(Setup(GAMES[2])).score == 0


def test_check_prints_counts_and_warnings(tmp_path, capsys):
    (level := tmp_path / "pond.lvl").write_text(POND + "boulder,1,2")
    assert main(["check", "leap", str(level)]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [report["counts"][name] for name in ("tree", "log", "holes")] == [3, 1, 1]
    assert "boulder" in report["warnings"][0]


@pytest.mark.parametrize("command", [["check", "leap"], ["play", "leap", "--level"]])
@pytest.mark.parametrize(
    ("name", "cause"), [("bad.lvl", "bad.lvl: line 5"), ("gone.lvl", "cannot read"), (".", "read")]
)
def test_a_bad_file_exits_2_with_one_line(tmp_path, capsys, command, name, cause):
    (tmp_path / "bad.lvl").write_text(POND + "bus,left,480,true")
    assert main([*command, str(tmp_path / name)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_another_game_s_file_is_told_how_a_level_starts(tmp_path, capsys):
    (level := tmp_path / "pond.lvl").write_text(POND)
    assert main(["check", "invaders", str(level)]) == 2
    assert "starts with the line 'format: invaders 1'" in capsys.readouterr().err


def test_a_faulty_maze_dropped_on_pacman_is_not_handed_to_breakout():
    with pytest.raises(LevelError, match="no part of a PacMan board"):
        fit_level(GAMES, Setup(PACMAN), "maze.txt", b"#####\n#.P.#\n##.##")


def test_a_wall_dropped_on_pacman_opens_in_breakout():
    assert fit_level(GAMES, Setup(PACMAN), "wall.txt", b"#RGP#\nWW.WW").game.name == "breakout"
