"""Level files as people write them, from their bytes to a link and back."""

import sys
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.breakout.arcade.rules import RULES as BREAKOUT
from games.core.levels import LevelError, open_level
from games.core.links.codec import read_run, write_run
from games.core.run import FULL_SPEED, Recording
from games.core.tape import Tape
from games.leap.rules import RULES as LEAP
from games.pacman.rules import RULES as PACMAN

WALL = "R.G.R.G\n2!#.#!2\n"
BOARD = "######\n#P**##\n#@#Eo#\n######\n"
POND = "tree,0,48\ntree,1008,48\nbus,48,432,false\n"
FILES = {BREAKOUT: WALL, PACMAN: BOARD, LEAP: POND}
SCRAPS = [*'\n\n\n,,;\t" .#*@RrpoEé:…', "name:", "Robot", "My own", "log", "96", "true", "```"]

every_format = pytest.mark.parametrize("rules", FILES, ids=lambda rules: rules.game)


def opened(rules, text, encoding="utf-8"):
    return open_level(rules.levels, "mine", text.encode(encoding))


def sent(rules, level):
    link = write_run(Recording(rules, 1, Tape(), level, FULL_SPEED, False))
    return read_run(lambda *_: rules, link).level


def across(name, y, without=()):
    return "".join(f"{name},{x},{y}\n" for x in range(32, 1060, 48) if x not in without)


@every_format
@pytest.mark.parametrize("form", ["```text\n{}```\n", "sep=,\n{}", '"SEP=;"\n{}', "\u200b{}\x1a"])
def test_wrappings_and_invisible_characters_change_nothing(rules, form):
    level = opened(rules, form.format(FILES[rules]))
    assert (level.plan.content, level.warnings) == (opened(rules, FILES[rules]).plan.content, ())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_a_name_keeps_its_accents(encoding):
    assert opened(BREAKOUT, f"name: “Crème”\n{WALL}", encoding).plan.name == "“Crème”"


@pytest.mark.parametrize("title", ["Robot", "Big Top 2", "Château"])
def test_a_title_above_a_wall_is_its_name(title):
    level = opened(BREAKOUT, f"{title}\n{WALL}")
    assert (level.plan.name, level.plan.rows) == (title, opened(BREAKOUT, WALL).plan.rows)
    assert level.warnings == (f"line 1: took '{title}' for the wall's name, not a row",)


def test_a_dated_note_is_skipped_too():
    level = opened(PACMAN, f"# Made on 2024-03-01 10:15:00\n{BOARD}")
    assert level.plan.content == opened(PACMAN, BOARD).plan.content


@pytest.mark.parametrize("word", ["ROBOT", "robot"])
def test_a_word_that_may_be_blocks_stays_blocks_with_a_warning(word):
    level = opened(BREAKOUT, f"{word}\n{WALL}")
    assert level.plan.rows[0].strip(".") == "ROBOT"
    assert level.warnings[0].startswith(f"line 1: '{word}' is read as blocks")


@pytest.mark.parametrize("wall", ["Rob\nGob\nWoo", "ROYGB\nROYGB", "R\nOOO\nYYYYY"])
def test_rows_of_letters_are_no_title(wall):
    level = opened(BREAKOUT, wall)
    assert (len(level.plan.rows), level.warnings) == (len(wall.split()), ())


def test_words_around_a_board_are_skipped_with_their_lines():
    level = opened(PACMAN, f"My maze\n\n{BOARD}Have fun")
    assert level.plan.content == opened(PACMAN, BOARD).plan.content
    assert [warning[:15] for warning in level.warnings] == ["line 1: skipped", "line 7: skipped"]


def test_a_boards_letters_may_be_in_either_case():
    assert opened(PACMAN, BOARD.swapcase()).plan == opened(PACMAN, BOARD).plan


@pytest.mark.parametrize("separator", ",;\t")
def test_a_sheets_empty_cells_are_filler(separator):
    level = opened(PACMAN, ",#,#,#,\n,P,*,,#\n,,E,o,#\n".replace(",", separator))
    assert level.plan.board.rows == ("###x", "@@x#", "xEo#")
    assert level.warnings == ("line 2: an empty cell is filler; write @ for an empty corridor",)


@pytest.mark.parametrize("line", ["log 9 96 true", "log:9:96:true", "log (9, 96) true"])
@pytest.mark.parametrize("form", ["{line}\n{pond}", "{pond}{line}"])
def test_a_thing_needs_no_commas(line, form):
    level = opened(LEAP, form.format(line=line, pond=POND))
    assert (level.plan.counts["log"], level.warnings) == (1, ())


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("log 9 96", "skipped what looks like a thing"),
        ("rock 9 96", "skipped what looks like a thing"),
        ("log,9,96,true,log,400,96,true", "only the first thing is read"),
        ("water 0 96 water 48 96", "only the first thing is read"),
    ],
)
def test_no_thing_vanishes_without_a_warning(line, doubt):
    (warning,) = opened(LEAP, f"{line}\n{POND}").warnings
    assert warning.startswith(f"line 1: {doubt}")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (across("tree", 240), "its trees leave no gap"),
        (across("water", 240), "its water has no log"),
        (across("tree", 240, {80}) + "water,80,240", "its water has no log"),
    ],
    ids=["trees", "water", "both"],
)
def test_a_row_that_cannot_be_crossed_is_named(rows, cause):
    (warning,) = opened(LEAP, POND + rows).warnings
    assert warning.startswith(f"the row at y = 240 cannot be crossed: {cause}")


def test_a_gap_or_a_ride_is_a_way_across():
    rows = across("tree", 240, {80}) + across("water", 288) + "turtle,0,288,true"
    assert opened(LEAP, POND + rows).warnings == ()


def test_a_gap_between_hops_needs_a_ride_to_line_up_with_it():
    rows = across("tree", 240, {80, 128}) + "tree,56,240\ntree,152,240\n"
    assert len(opened(LEAP, POND + rows).warnings) == 1
    assert opened(LEAP, POND + rows + "log,0,288,true").warnings == ()


@pytest.mark.parametrize(
    ("rules", "data"),
    [
        (BREAKOUT, f"```\nName: A,,\n{WALL}```".encode()),
        (PACMAN, "\n".join(map(";".join, BOARD.split())).encode()),
        (LEAP, f"# café\n{POND}".encode("cp1252")),
    ],
)
def test_a_file_that_needs_no_tidying_keeps_the_text_that_its_record_goes_by(rules, data):
    assert open_level(rules.levels, "mine", data).text == data.decode("utf-8", "replace")


def test_a_level_in_a_link_is_not_tidied():
    level = opened(BREAKOUT, WALL)._replace(text=f"Robot\n{WALL}")
    plan = sent(BREAKOUT, level).plan
    assert (plan.name, plan.rows[0].strip(".")) == ("Your wall", "ROBOT")


@every_format
@given(*[st.lists(st.sampled_from(SCRAPS), max_size=4).map("".join)] * 2)
def test_any_file_is_refused_or_comes_back_the_same_from_its_link(rules, above, below):
    with suppress(LevelError):
        level = opened(rules, above + FILES[rules] + below)
        assert sent(rules, level).plan == level.plan


def work(read, text):
    """Count the lines of Python that run while a text is read."""
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(LevelError):
            read(text)
    finally:
        sys.settrace(before)
    return count


@every_format
@pytest.mark.parametrize("seed", range(12))
def test_reading_is_linear_in_the_size_of_the_file(rules, seed):
    chance = Random(seed)
    padding = "".join(chance.choices(SCRAPS, k=3)) + chance.choice(["", "\n", "{0}\n"])
    form = chance.choice(["{padding}\n{file}", "{file}{padding}", "{file}{padding}\n{file}"])

    def padded(times):
        return form.format(file=FILES[rules], padding="".join(map(padding.format, range(times))))

    for read in (rules.levels.read, lambda text: opened(rules, text)):
        assert work(read, padded(800)) <= 4.5 * work(read, padded(200))


@every_format
@pytest.mark.parametrize("line", ["\n", " \n", ",\n", '""\n'])
def test_the_empty_lines_that_a_short_link_can_hold_cost_next_to_nothing(rules, line):
    extra = work(rules.levels.read, FILES[rules] + line * 5000)
    assert extra - work(rules.levels.read, FILES[rules]) < 8 * 5000
    assert rules.levels.read(FILES[rules] + line * 5000) == rules.levels.read(FILES[rules])
