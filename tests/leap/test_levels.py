from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.levels import LevelError, decode
from games.leap.levels import read_level
from games.leap.pieces import Bus, LongLog, Tile
from games.leap.rules import classic_level
from tests.leap.setups import TREES, row

PLAIN = "tree,0,48\ntree,1008,48\nbus,48,432,false\nlongLog,-100,96,true\n"


def each_line(form):
    return "\n".join(form.format(line) for line in PLAIN.split())


FORMS = {
    "plain": PLAIN,
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "BOM": "\ufeff" + PLAIN,
    "UTF-16": PLAIN.encode("utf-16"),
    "blank lines": "\n \n" + PLAIN.replace("\n", "\n\n,,,\n"),
    "spaces": each_line("  {} ").replace(",", " , "),
    "upper case": PLAIN.upper(),
    "lower case": PLAIN.lower(),
    "quoted cells": each_line('"{}"').replace(",", '", "'),
    "single quotes": each_line("'{}'").replace(",", "','"),
    "quoted lines": each_line('"{}"'),
    "header": "name,x,y,moves right\n" + PLAIN,
    "title": "My level, second try\nname,x,y\n" + PLAIN,
    "comments": PLAIN + "# bus,0,480,true\n",
    "semicolons": "sep=;\n" + PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "trailing commas": each_line("{},,"),
    "empty first column": each_line(",{}"),
    "decimal points": PLAIN.replace("48", "48.0"),
    "decimal commas": PLAIN.replace(",", ";").replace("48", "48,00"),
    "typeset numbers": PLAIN.replace("1008", "1\u00a0008").replace("-", "\u2212"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_level_reads_the_same_however_it_was_saved(form):
    saved = FORMS[form]
    plan = read_level(decode(saved if isinstance(saved, bytes) else saved.encode()))
    assert plan.course.tiles == (Tile("tree", 0, 576), Tile("tree", 12096, 576))
    assert plan.course.movers == (Bus(576, 5184, -1, 30), LongLog(-1200, 1152, 1, 14))
    assert plan.counts == {"tree": 2, "bus": 1, "longLog": 1, "holes": 1}
    assert plan.warnings == ()


def test_the_two_levels_hold_what_the_rules_say():
    first, second = classic_level(1), classic_level(2)
    both = {"water": 132, "grass": 44, "tree": 34, "longLog": 5, "holes": 5}
    assert first.counts == both | {"bus": 11, "bulldozer": 7, "log": 11}
    traffic = {"bus": 4, "racecar": 2, "bike": 6, "bulldozer": 5}
    assert second.counts == both | traffic | {"log": 2, "turtle": 9}
    for plan in (first, second):
        assert [hole.x / 12 for hole in plan.course.holes] == [120, 312, 504, 696, 888]
        assert plan.warnings == ()


@pytest.mark.parametrize(("missing", "centre"), [({480}, 480), ({0, 48}, 36), ({960, 1008}, 980)])
def test_a_hole_is_any_gap_that_a_frog_fits(missing, centre):
    plan = read_level(row("tree", 48, [x for x in range(0, 1009, 48) if x not in missing]))
    assert [hole.x / 12 for hole in plan.course.holes] == [centre]


def test_unknown_names_are_skipped_with_their_lines():
    plan = read_level(f"boulder,0,384\n{PLAIN}boulder,48,384\ntrain,0,480,true")
    assert plan.counts == read_level(PLAIN).counts
    assert plan.warnings == (
        "lines 1, 6: skipped the unknown name 'boulder'",
        "line 7: skipped the unknown name 'train'",
    )


def test_things_out_of_sight_and_a_deadly_start_are_warned_of():
    assert read_level(PLAIN + "bus,0,4320,true\nwater,512,720").warnings == (
        "line 5: bus lies above or below the screen",
        "the frog's start, at (512, 720), is deadly",
    )


def test_warnings_stay_few_and_short():
    junk = "".join(f"{'x' * (number % 99)}{number},0,0\nrock,0,0\n" for number in range(3000))
    warnings = read_level(PLAIN + junk).warnings
    assert len(warnings) == 7
    assert max(map(len, warnings)) < 140
    assert "and 2,988 more" in warnings[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *(
            (f"water,{number},96", "x must be a number")
            for number in ("nan", "inf", "-inf", "1e999", "10001", "9" * 5000, "ten", "")
        ),
        ("water,0,nan", "y must be a number"),
        ('water,"1,008",96', "x is '1,008', which may mean 1008"),
        ("water,1,008,96", "there are too many numbers"),
        ("water,0", "a value is missing"),
        ("bus,0,432", "a value is missing"),
        ("bus,0,432,maybe", "the direction must be true"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_line_is_refused_with_its_number_and_cause(line, cause):
    with pytest.raises(LevelError, match=f"^line 5: {cause}") as error:
        read_level(PLAIN + line)
    assert len(str(error.value)) < 120


@pytest.mark.parametrize("text", ["water,0,96", row("tree", 48), row("tree", 96, [0, 500])])
def test_a_level_without_holes_is_refused(text):
    with pytest.raises(LevelError, match="no holes"):
        read_level(text)


@pytest.mark.parametrize("text", ["", "name,x,y", "Dear diary"])
def test_a_file_without_things_is_refused(text):
    with pytest.raises(LevelError, match="found no line like water,0,96"):
        read_level(text)


def test_the_thing_after_the_five_thousandth_is_refused_at_once():
    full = TREES + "\ngrass,0,384" * 4988
    assert read_level(full).counts["grass"] == 4988
    with pytest.raises(LevelError, match=r"^line 5001: a level may hold 5,000 things"):
        read_level(full + "\ngrass,0,384\nbus,nan")


SCRAPS = ["tree", "bus", "48", "1e9", "true", "-", ".", " ", "#", '"', ",", ",", ";", "\t", "\n"]


@given(st.lists(st.sampled_from(SCRAPS), max_size=30))
def test_any_text_is_read_or_refused(scraps):
    with suppress(LevelError):
        assert read_level(PLAIN + "".join(scraps)).counts["bus"] >= 1
