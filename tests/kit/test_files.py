"""A mistake in a game's file gets a clear error, or the file's own traceback."""

import os
import traceback

import pytest

import coinless
from games.catalog import GAMES, all_games
from games.cli import main
from games.core.assets import ROOT
from games.core.digest import digest
from games.core.errors import CoinlessError
from games.site.staging import app_files

SNAKE = (ROOT / "examples" / "snake.py").read_text(encoding="utf-8")
WAIT = "self.wait = 60"


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Adds Snake with one piece of its text changed."""

    def add(old="", new=""):
        assert old in SNAKE
        path = tmp_path / "mine.py"
        path.write_text(SNAKE.replace(old, new), encoding="utf-8")
        monkeypatch.setenv("COINLESS_GAMES", str(path))
        return path

    return add


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Snake(Game)", "Snake", "needs one class based on coinless.kit.Game, not 0"),
        ("Snake(Game)", "Leap(Game)", "already a game leap"),
        ("Snake(Game)", "My_Snake(Game)", "plain letters and digits"),
        ("def advance", "def update", "needs a method called advance"),
        ("def start", "def __init__(self): ...\n    def start", "have no __init__"),
        ('"green"', '"lime"', "Snake.colour is 'lime', but must be one of red"),
        ('colour = "green"', 'tune = "snake"', "Snake.tune is 'snake'"),
        ("size = (SIDE * CELL,", "size = (800,", "from 128 to 352"),
        (WAIT, WAIT + "; self.step = 1", "self.step hides a method"),
        (WAIT, WAIT + "; self.luck = __import__('random').random()", "played differently"),
        ("self.draw_player(canvas)", "self.level += 1", "change none in draw"),
        ("self.score += 10", "self.score += 0.5", "Snake.score is 0.5"),
        ("self.score += 10", "self.score -= 1", "Snake.score is -1"),
        ('= "lost"', '= "dead"', "Snake.outcome is 'dead'"),
    ],
)
def test_a_mistake_is_told_in_one_line(add, capsys, old, new, cause):
    path = add(old, new)
    assert main(["demo", "snake"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert str(path) in line
    assert cause in line


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("self.apple = (11, 9)", "self.apple = pear", "pear"),
        (".oo. oRRo oRRo", ".oo. oRRo oRo", "row 3 is 3 wide"),
        ('canvas.fill("g"', 'canvas.fill("green"', "'green' is not in the palette"),
        ('"coin"', '"moo"', "there is no sound 'moo'"),
    ],
)
def test_an_error_has_the_files_own_line_in_its_traceback(add, old, new, cause):
    path = add(old, new)
    with pytest.raises((NameError, ValueError), match=cause) as caught:
        main(["demo", "snake"])
    frames = traceback.extract_tb(caught.tb)
    assert any(each.filename == str(path) and new in each.line for each in frames)


@pytest.mark.parametrize(("name", "cause"), [("no.py", "no such file"), ("LICENSE", "end in .py")])
def test_a_file_that_cannot_be_run_is_refused(monkeypatch, name, cause):
    monkeypatch.setenv("COINLESS_GAMES", str(ROOT / name))
    with pytest.raises(CoinlessError, match=cause):
        all_games()


def test_several_files_stand_in_the_order_named(add, monkeypatch):
    paths = [add("Snake(Game)", "Worm(Game)"), ROOT / "examples" / "snake.py"]
    monkeypatch.setenv("COINLESS_GAMES", os.pathsep.join(map(str, paths)))
    assert [game.name for game in all_games()[len(GAMES) :]] == ["worm", "snake"]


def test_a_demo_without_an_autopilot_says_so(add, capsys):
    add()
    assert main(["demo", "snake"]) == 2
    assert "no autopilot" in capsys.readouterr().err


def test_a_link_opens_no_game_that_was_not_named(add, monkeypatch):
    add()
    link = coinless.start("snake").link()
    monkeypatch.setenv("COINLESS_GAMES", "")
    with pytest.raises(CoinlessError, match="snake"):
        coinless.replay(link)


def test_the_digest_covers_whatever_the_game_keeps(add):
    kept = "deque([{Way.UP: {1.5}}, SimpleNamespace(x=1, game=self), APPLE])"
    imports = "from collections import deque; from types import SimpleNamespace"
    add(WAIT, f"{WAIT}; {imports}; self.kept = {kept}")
    new_world = all_games()[-1].load().modes["classic"].rules.new_world
    first, second = new_world(1), new_world(1)
    assert digest(first) == digest(second)
    second.kept[1].x = 2
    assert digest(first) != digest(second)


def test_only_a_site_with_such_a_game_carries_the_kit(add):
    assert [place for place in app_files(with_audio=False) if "kit" in place] == []
    path = add()
    assert {path, ROOT / "coinless" / "kit.py"} < set(app_files(with_audio=False).values())


def test_a_build_refuses_an_import_that_the_site_lacks(add):
    add("from itertools", "import pytest\nfrom itertools")
    with pytest.raises(CoinlessError, match=r"mine\.py:3: the site cannot import pytest"):
        app_files(with_audio=False)
