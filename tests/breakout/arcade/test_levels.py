import pytest

from games.breakout.arcade.blueprint import designed_walls
from games.breakout.arcade.design import BACKDROPS
from games.breakout.arcade.levels import read_wall
from games.breakout.game import GAME
from games.cabinet.services.own_levels import with_level
from games.cabinet.setup import Setup
from games.core.assets import ASSETS
from games.core.levels import LevelError

ROWS = ("......R.G......", "......2!#......")
OTHERS = [
    path for game in ("leap", "pacman") for path in sorted((ASSETS / "levels" / game).rglob("*.*"))
]


def test_the_designed_walls_all_differ_and_use_every_backdrop():
    walls = designed_walls()
    assert len({wall.name for wall in walls}) == len({wall.rows for wall in walls}) == 14
    assert {wall.backdrop for wall in walls} == set(BACKDROPS)
    assert not any(wall.warnings for wall in walls)


def test_a_players_wall_is_counted_and_played_in_arcade():
    setup = with_level(Setup(GAME), "mine", b"Name: Mine, too\r\nbackdrop: Sea\r\nR.G\r\n2!#\r\n")
    world = setup._replace(seed=1).new_run().world
    assert (setup.mode_name, tuple(world.wall.rows)) == ("arcade", ROWS)
    assert (world.design.name, world.design.backdrop) == ("Mine, too", "sea")
    assert setup.level.plan.counts == {"blocks": 4, "tough": 1, "bombs": 1, "steel": 1, "rows": 2}


@pytest.mark.parametrize(
    "text",
    [
        "r.g\n2!#",
        "```\nR.G\n2!#\n```",
        "sep=;\nR;;G\n2;!;#",
        "\n  R G  \n  2!#\n\n",
        "\tR.G\t\n\t2!#\n",
        "name: A,,\nR,,G\n2,!,#\n,,\n",
        ';;;\n;"R";;"G"\n;"2";"!";"#"',
        "R\t\tG\n2\t!\t#\n\x1a",
        '"R.G",,\n"2!#",,',
    ],
)
def test_a_wall_may_be_typed_loosely_or_saved_from_a_spreadsheet(text):
    assert (read_wall(text).rows, read_wall(text).warnings) == (ROWS, ())


@pytest.mark.parametrize(
    ("text", "doubt"),
    [("R.G\n\n2!#", "line 2: blank lines are skipped"), ("R.G\nR.\nR.G", "line 2: this row has 2")],
)
def test_a_likely_slip_gets_a_warning(text, doubt):
    (warning,) = read_wall(text).warnings
    assert warning.startswith(doubt)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "has no wall"),
        ("#.#", "no block that can break"),
        ("RRR\nRxR", "line 2: 'x' at column 2"),
        ("My wall\nRRR", 'line 1: .*a title starts with "name:"'),
        ("R,G,notes", "line 1: 'notes' .* a cell holds one character"),
        ("R" * 16, "line 1: a row may have 15 cells, and this has 16"),
        ("R\n" * 17, "line 17: a wall may have 16 rows"),
        ("name: A\n.#.\n#R#\n.#.", "line 3: the block at row 2, column 2 is out of"),
        ("R\n" + "#" * 15, "line 1: .* out of the ball's reach"),
        ("backdrop: moon\nR", "line 1: the backdrop must be one of city"),
        (f"name: {'n' * 21}\nR", "line 1: a name has 1 to 20"),
        ("####\n#P*o\n####", "'\\*' at column 3"),
    ],
)
def test_a_wall_that_cannot_be_played_is_refused_with_the_cause(text, cause):
    with pytest.raises(LevelError, match=cause):
        read_wall(text)


@pytest.mark.parametrize("path", OTHERS, ids=lambda path: path.name)
def test_the_other_games_levels_are_refused(path):
    with pytest.raises(LevelError, match=r"no part of a Breakout wall|may have 15 cells"):
        read_wall(path.read_text(encoding="utf-8"))
