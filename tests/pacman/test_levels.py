from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.assets import read_asset
from games.core.levels import LevelError, decode
from games.pacman.levels import read_board
from games.pacman.rules import RULES
from tests.playing import wait

ROWS = ["#####x", "#P**##", "#@#Eo#", "######"]
PLAIN = "\n".join(ROWS) + "\n"


def each_row(form, between=""):
    return "\n".join(form.format(between.join(row)) for row in ROWS)


FORMS = {
    "plain": PLAIN,
    "no last line end": PLAIN.rstrip(),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "BOM": "\ufeff" + PLAIN,
    "UTF-16": PLAIN.encode("utf-16"),
    "DOS end mark": PLAIN + "\x1a",
    "trailing blanks": each_row("{} \t\u00a0 "),
    "blank lines": "\n \n" + PLAIN.replace("\n", "\n\n"),
    "indented": each_row("    {}"),
    "quoted rows": each_row('"{}"'),
    "commas": each_row("{}", ","),
    "semicolons and empty cells": ";;;\n" + each_row(";{};;", ";"),
    "tabs": each_row("{}", "\t"),
    "quoted cells": each_row('"{}"', '","'),
    "the course's walls": "R=-&7x\nIP**ir\nl@jEoJ\nL====J",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_board_reads_the_same_however_it_was_saved(form):
    saved = FORMS[form]
    plan = read_board(decode(saved if isinstance(saved, bytes) else saved.encode()))
    assert plan.board.rows == ("#####x", "#@@@##", "#@#Eo#", "######")
    assert (plan.start, plan.coins) == ((1, 1), ((2, 1), (3, 1)))
    assert (plan.counts, plan.warnings) == ({"coins": 2, "rows": 4, "columns": 6}, ())


def test_without_a_p_he_starts_on_the_first_empty_corridor_that_reaches_the_coins():
    assert read_board("@@#*@\n###@o").start == (4, 0)


def test_short_rows_end_in_filler_with_a_warning():
    plan = read_board("\n####\n#P*o\n###\n####\n#")
    assert plan.board.rows[2:] == ("###x", "####", "#xxx")
    assert plan.warnings == (
        "line 4: row 3 has 3 cells rather than 4 (uneven rows: 2); short rows end in filler",
    )


REFUSALS = {
    "": "the file is empty",
    " \n\n": "the file is empty",
    "#P@o#": "the board has no coin",
    "#P*E#": "the board has no lair",
    "oP*\n###\n#*#": "line 3: the coin at row 3, column 2 is out of PacMan's reach",
    "\n\nP*Eo*": "line 3: the coin at row 1, column 5 is out of PacMan's reach",
    "@*#@**o": "line 1: the coin at row 1, column 2 is out of PacMan's reach",
    "o**": "line 1: the coin at row 1, column 2 is out of reach, as no start leads to it",
    "@#*o": "line 1: the coin at row 1, column 3 is out of reach, as no start leads to it",
    "P*#o": "line 1: the lair at row 1, column 4 has no way out",
    "oP*#o": "line 1: the lair at row 1, column 5 has no way out",
    "oP*\n**P": "line 2: the P at row 2, column 3 is a second start",
    "oP*\n*?*": "line 2: '?' at row 2, column 2 is no part of a PacMan board: use # wall, * coin",
    "oP* *": "line 1: the blank at row 1, column 4 is no part",
    "oP*\n **": "line 2: the blank at row 2, column 1 is no part",
    "o,P,,*": "line 1: ',' at row 1, column 2 is no part",
    "oP*\x1b": "line 1: '\\x1b' at row 1, column 4 is no part",
    "Dear diary": "line 1: 'D' at row 1, column 1 is no part",
}


@pytest.mark.parametrize("text", REFUSALS)
def test_a_refusal_names_the_cause_and_the_cell(text):
    with pytest.raises(LevelError) as refusal:
        read_board(text)
    assert str(refusal.value).startswith(REFUSALS[text])


def test_a_shadow_leap_level_is_refused_for_what_it_holds_rather_than_its_length():
    with pytest.raises(LevelError, match="'t' at row 1, column 1 is no part of a PacMan board"):
        read_board(read_asset("levels/leap/0.lvl"))


LARGEST = "oP" + "*" * 98 + ("\n" + "*" * 100) * 99


def test_a_board_of_a_hundred_by_a_hundred_plays():
    plan = RULES.levels.read(LARGEST)
    assert plan.counts == {"coins": 9998, "rows": 100, "columns": 100}
    world = RULES.levels.new_world(1, plan)
    wait(world, 120)
    assert (len(world.coins), world.ghosts[0].steps) == (9998, 1)


@pytest.mark.parametrize(
    ("more", "cell"),
    [("*", "row 100, column 101"), ("\n*" * 400_000, "row 101, column 1")],
    ids=["wide", "tall"],
)
def test_a_larger_board_is_refused(more, cell):
    with pytest.raises(LevelError, match=f"{cell} is too far out: .* 100 rows and 100 columns"):
        read_board(LARGEST + more)


@given(st.text('***@@#oEx\n\n, "', max_size=24), st.integers(0, 99))
def test_any_text_is_refused_or_can_be_played(text, seed):
    with suppress(LevelError):
        world = RULES.levels.new_world(seed, RULES.levels.read("o@*" + text))
        wait(world, 400)
        assert all(ghost.steps for ghost in world.ghosts)
