"""The editor's brush, dials and preview, on lanes."""

import pytest

from games.core.workshop.drafts import Cell, LimitError
from games.core.workshop.text import built_in
from games.leap import art
from games.leap.arcade.blueprint import BLUEPRINT
from games.leap.arcade.workshop import STILL_TICKS, preview
from tests.leap.arcade.setups import draft_of
from tests.screen import Tracing


def paint(draft, lane, columns, mark):
    return BLUEPRINT.painted(draft, [Cell(column, lane - 1) for column in columns], mark)


def turn(draft, lane, label, step):
    dial = next(dial for dial in BLUEPRINT.dials(draft, lane - 1) if dial.label == label)
    return dial.turned_to(list(dial.steps).index(step))


def test_the_blank_level_needs_one_log():
    assert len(BLUEPRINT.faults(BLUEPRINT.blank())) == 1
    assert BLUEPRINT.faults(paint(BLUEPRINT.blank(), 7, [10], "l")) == []


def test_a_stroke_lays_rides_end_to_end_and_stops_at_the_limit():
    draft = paint(draft_of("lane 2: right 30"), 2, range(21), "l")
    assert draft.settings["lane 2"] == "right 30 log 32 164 296 428 560"
    with pytest.raises(LimitError, match="A lane in the river may have 5 moving things"):
        paint(draft, 2, [18], "l")


def test_a_piece_takes_the_place_of_the_one_under_the_finger():
    draft = paint(draft_of("lane 3: left 9 turtle 100 500"), 3, [10], "d")
    assert draft.settings["lane 3"] == "left 9 turtle 100 diver 500"


@pytest.mark.parametrize(
    ("lane", "mark", "message"),
    [
        (2, "b", "A bus goes on the road."),
        (9, "g", "A long log goes in the river."),
        (14, "s", "A snake goes on the bank."),
        (1, "#", "A tree goes on the grass."),
        (3, "g", "There is no room here for a long log."),
    ],
)
def test_a_piece_that_cannot_go_there_says_why(lane, mark, message):
    with pytest.raises(LimitError, match=message):
        paint(draft_of("lane 3: log 350 680"), lane, [10], mark)


@pytest.mark.parametrize("index", range(10))
def test_everything_in_a_built_in_level_can_be_erased(index):
    draft = built_in(BLUEPRINT, index)
    for lane in [*range(1, 15)] * 2:  # Two things may start in one cell.
        draft = paint(draft, lane, range(21), ".")
    assert BLUEPRINT.counts(draft) == {}


def test_the_dials_set_a_lane_and_leave_its_trees():
    draft = turn(draft_of("lane 8: tree 96"), 8, "How many", "2")
    draft = turn(turn(draft, 8, "Speed", "33"), 8, "Direction", "Right")
    assert draft.settings == {"lane 8": "right 33 snake 256 768 tree 96"}
    assert turn(draft, 8, "Kind", "Nothing").settings == {"lane 8": "right 33 tree 96"}


def test_a_new_kind_keeps_the_places_if_it_fits_in_them():
    draft = draft_of("lane 2: left 9 log 100 240")
    assert turn(draft, 2, "Kind", "Long log").settings["lane 2"] == "left 9 longLog 75 701"
    draft = draft_of("lane 9: left 9 bus 100 150")
    assert turn(draft, 9, "Kind", "Racecar").settings["lane 9"] == "left 9 racecar 100 150"


def test_night_and_the_visitors_are_set_from_any_row():
    draft = turn(turn(turn(draft_of(), 1, "Lurker", "Yes"), 5, "Fly", "Yes"), 14, "Night", "Yes")
    assert draft.settings == {"visitors": "fly lurker", "night": "yes"}
    assert turn(turn(draft, 1, "Fly", "No"), 1, "Night", "No").settings == {"visitors": "lurker"}


def test_a_mover_waits_in_the_cell_where_it_was_painted_and_then_sets_off():
    shown = preview(paint(draft_of("lane 4: right 36"), 4, [6], "l"))

    def log_at(tick):
        drawn = Tracing(shown.size, lambda canvas: shown.draw(canvas, tick)).drawn
        return [place for place, pixels in drawn if pixels == art.log(44).pixels]

    x, y = shown.first_cell.moved(6 * 16, 3 * 16).centre
    assert log_at(0) == log_at(STILL_TICKS) == [(x, y)]
    assert log_at(STILL_TICKS + 10) == [(x + 10, y)]
    assert shown.size == (340, 256)
