import zlib

import pytest

from games.cabinet.services.own_levels import fit_level, with_level
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.levels import LevelError, open_level
from games.core.workshop.drafts import Cell, LimitError
from games.core.workshop.plans import draft_in, level_of
from games.core.workshop.text import built_in, write_draft
from games.pacman.arcade.blueprint import BLUEPRINT, MAZES
from games.pacman.arcade.marks import lair_of
from games.pacman.arcade.rules import RULES
from games.pacman.game import GAME
from games.pacman.rules import classic_board
from tests.pacman.arcade.setups import drawn

LAIR = " #LLLLLLLL#" * 5
LAY = "%%%%%%%%%\n%o. P .G%\n%%% %%%%%\n% %.  G %\n%%%%%%%%%\n"
LAY_ROWS = ("#########", "#o.ePe.G#", "###e#####", "#e#.eeGe#", "#########")


@pytest.mark.parametrize(
    ("rows", "words", "cells", "is_fatal"),
    [
        ("#### #..# ####", "the maze needs a start for PacMan (P)", [], True),
        ("#### #Pe# ####", "the maze needs a dot to eat", [], True),
        ("##### P.#.o #####", "PacMan cannot reach every dot", [(3, 1), (4, 1)], True),
        ("##P .## ###", "PacMan cannot reach every dot", [(0, 1)], True),
        ("P.P ### ###", "a maze has only one start", [(0, 0), (2, 0)], True),
        ("P.F ##F ###", "a maze has only one fruit", [(2, 0), (2, 1)], True),
        ("P.L ### ###", "the lair must be one block, 8 wide and 5 high", [(2, 0)], True),
        ("P....#####" + LAIR, "the lair's door needs a corridor above it", [(5, 0)], True),
        ("P.#eeeeeee" + LAIR, "a ghost is shut away from PacMan", [(4, 0), (5, 0)], False),
        ("P.# ### G##", "a ghost is shut away from PacMan", [(0, 2)], False),
        ("P.# ### F##", "PacMan cannot reach the fruit", [(0, 2)], False),
        ("#### TP.# ####", "a tunnel needs an end at each side of its row", [(0, 1)], False),
    ],
)
def test_a_fault_is_marked_where_it_is(rows, words, cells, is_fatal):
    assert BLUEPRINT.faults(drawn(rows)) == [(words, tuple(cells), is_fatal)]


def test_a_tunnel_leads_to_dots_and_an_empty_pocket_is_no_fault():
    assert BLUEPRINT.faults(drawn("##e## TP#.T #####")) == []
    assert BLUEPRINT.faults(BLUEPRINT.blank()) == []


def test_each_built_in_maze_packs_small():
    for index in range(len(MAZES)):
        text = write_draft(BLUEPRINT, built_in(BLUEPRINT, index))
        assert len(zlib.compress(text.encode())) < 360


@pytest.mark.parametrize("mark", "PF")
def test_painting_the_start_or_the_fruit_moves_it(mark):
    draft = BLUEPRINT.painted(BLUEPRINT.blank(), [Cell(2, 2), Cell(3, 2)], mark)
    assert draft.find(mark) == [Cell(2, 2)]
    assert BLUEPRINT.twin(draft, Cell(2, 2), mark) is None


@pytest.mark.parametrize("cell", [Cell(0, 0), Cell(19, 16), Cell(9, 13)])
def test_the_lair_moves_whole_and_the_start_steps_aside(cell):
    draft = BLUEPRINT.painted(BLUEPRINT.blank(), [cell], "L")
    assert lair_of(draft) not in (None, lair_of(BLUEPRINT.blank()))
    assert BLUEPRINT.faults(draft) == []


def test_only_erasing_changes_the_lair():
    blank = BLUEPRINT.blank()
    with pytest.raises(LimitError, match="The lair is in the way"):
        BLUEPRINT.painted(blank, [Cell(8, 7)], "#")
    assert BLUEPRINT.painted(blank, [Cell(8, 7)], BLUEPRINT.gap).find("L") == []
    with pytest.raises(LimitError, match="A lair needs a maze 10 wide and 8 high"):
        BLUEPRINT.painted(drawn("P.. ... ..."), [Cell(1, 1)], "L")


def test_a_tunnel_painted_at_one_side_opens_the_other():
    draft = BLUEPRINT.painted(BLUEPRINT.blank(), [Cell(0, 3)], "T")
    assert draft.find("T") == [Cell(0, 3), Cell(19, 3)]


@pytest.mark.parametrize("size", [(40, 40), (12, 9), (6, 5), (20, 4)])
def test_resizing_keeps_the_outer_wall_and_a_maze_that_plays(size):
    draft = BLUEPRINT.blank()
    for index, cells in enumerate(size):
        dial = BLUEPRINT.dials(draft, 0)[index]
        draft = dial.turned_to(dial.steps.index(str(cells)))
    assert BLUEPRINT.size(draft) == size
    assert {*draft.rows[0], *draft.rows[-1], *(row[-1] for row in draft.rows)} == {"#"}
    assert BLUEPRINT.faults(draft) == []


@pytest.mark.parametrize(
    ("mark", "cells", "limit"),
    [
        ("G", [Cell(x, 2) for x in range(1, 6)], "8 ghosts, counting the lair's 4"),
        ("o", [Cell(x, y) for x in range(1, 8) for y in (2, 3, 11)], "24 power dots"),
        ("T", [Cell(x, y) for x in (0, 19) for y in range(1, 8)], "6 tunnels"),
    ],
)
def test_a_limit_stops_the_brush_and_a_file(mark, cells, limit):
    blank = BLUEPRINT.blank()
    assert BLUEPRINT.painted(blank, cells[1:6:2], mark) != blank
    with pytest.raises(LimitError, match=f"A maze may have {limit}"):
        BLUEPRINT.painted(blank, cells, mark)
    text = write_draft(BLUEPRINT, blank.marked(dict.fromkeys(cells, mark)))
    with pytest.raises(LevelError, match=f"a maze may have {limit}"):
        open_level(RULES.levels, "maze", text.encode())


@pytest.mark.parametrize(
    "text",
    [
        LAY,
        LAY.replace("\n", "  \r\n"),
        LAY.replace(".G", ".1").replace(" G", " 2"),
        "".join(f"    {row}\n" for row in LAY.splitlines()),
        "".join(f'"{row}",,\n' for row in LAY.splitlines()),
        "\n".join(",".join(row).replace(" ", "") for row in LAY.splitlines()),
    ],
)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_lay_maze_opens_in_arcade_pacman_wherever_it_is_dropped(game, text):
    setup = fit_level(GAMES, Setup(game), "maze.lay", text.encode())
    assert (setup.game, setup.mode_name, setup.level.plan.draft.rows) == (GAME, "arcade", LAY_ROWS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LAY.replace("o", "?"), "line 2: '.' at column 2 is no part of a .lay maze"),
        (LAY.replace("P", " "), "the maze needs a start"),
        (LAY.replace("% %.", "%.%."), "row 4, column 2: PacMan cannot reach every dot"),
        (LAY + "%" * 41, "line 6: a row may have 40 cells, and this has 41"),
        (LAY + "%%%\n" * 36, "line 41: a maze may have 40 rows"),
        (LAY + "%GGGGGGG%", "a maze may have 8 ghosts"),
    ],
)
@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_a_faulty_lay_maze_is_refused_as_one(mode, text, cause):
    with pytest.raises(LevelError, match=cause):
        fit_level(GAMES, Setup(GAME, mode), "maze.lay", text.encode())


def test_a_classic_board_stays_classic_and_can_be_remixed():
    setup = with_level(Setup(GAME, "arcade"), "board", b"#####\n#P*@#\n##E##\n##o##\n")
    assert setup.mode_name == "classic"
    assert draft_in(BLUEPRINT, setup.level).rows == ("#####", "#P.e#", "##e##", "##G##")
    counts = level_of(BLUEPRINT, BLUEPRINT.draft_of(classic_board())).plan.counts
    assert (counts["dots"], counts["ghosts"]) == (len(classic_board().coins), 4)
    wide = with_level(Setup(GAME), "board", b"oEP" + b"*" * 38)
    assert draft_in(BLUEPRINT, wide.level) is None
