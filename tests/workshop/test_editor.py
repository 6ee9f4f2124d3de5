import random

import pytest

from games.cabinet.parts.editor import pilot
from games.catalog import GAMES
from games.core.workshop.text import draft_from
from games.engine.host import Focus, Key, Wheel
from games.engine.stage import Viewport
from tests.cabinet.visits import left_waiting, visit, waiting_in
from tests.workshop.making import clear_it, editing, editor, names_in, painted, place_of, stroke


def said(rig):
    return " ".join(rig.screen.speech())


def test_a_quick_stroke_leaves_no_holes_and_is_undone_and_redone_as_one():
    stroke(rig := editor(), (1, 2), (5, 2))
    line = [(column, 2) for column in range(1, 6)]
    assert painted(rig) == line
    assert painted(rig.follow("Undo")) == []
    assert painted(rig.follow("Redo")) == line


def test_mirror_paints_both_sides_and_erase_clears_both():
    stroke(rig := editor().follow("Mirror"), (1, 2), (2, 2))
    assert painted(rig) == [(1, 2), (2, 2), (12, 2), (13, 2)]
    stroke(rig.follow("Erase"), (13, 2))
    assert painted(rig) == [(2, 2), (12, 2)]


def test_fill_stops_at_other_pieces():
    stroke(rig := editor().follow("Red"), (0, 2), (14, 2))
    stroke(rig.follow("Blue", "Fill"), (3, 0))
    assert painted(rig) == [(column, row) for row in (0, 1) for column in range(15)]


@pytest.mark.parametrize(("tools", "aliens"), [(["Fill"], 48), (["Mirror", "Fill"], 47)])
def test_fill_paints_up_to_a_limit_and_says_so_and_is_undone_as_one(tools, aliens):
    """With Mirror, the last place stays free if only a pair could follow."""
    stroke(rig := editor("invaders").follow(*tools), (1, 1))
    mark = next(iter(editing(rig).blueprint.pieces))
    assert len(painted(rig, mark)) == aliens
    assert (1, 1) in painted(rig, mark)
    assert "A wave may have 48 aliens" in said(rig)
    assert painted(rig.follow("Undo"), mark) == []


def test_zoom_makes_a_cell_larger_and_a_press_still_lands_on_it():
    rig = editor()
    small = rig.screen.board.cell_box(rig.screen.board.cursor)
    rig.follow("Zoom", "Zoom")
    assert rig.screen.board.cell_box(rig.screen.board.cursor).height == 3 * small.height
    stroke(rig, (8, 6))
    assert painted(rig) == [(8, 6)]


def test_a_second_finger_takes_back_the_dab_and_moves_the_picture():
    rig = editor().follow("Zoom")
    x, y = place_of(rig, (7, 5))
    for phase, dx, finger in (("down", 0, 1), ("down", 40, 2), ("move", 30, 1), ("up", 30, 1)):
        rig.point(phase, x + dx, y, finger)
    assert (painted(rig), place_of(rig, (7, 5))) == ([], (x + 30, y))


def two_fingers(rig):
    x, y = rig.screen.board.box.centre
    for phase, finger in (("down", 1), ("down", 2), ("up", 1), ("up", 2)):
        rig.point(phase, x + 9 * finger, y, finger)


@pytest.mark.parametrize("tool", ["Zoom", "Move"])
def test_two_fingers_cost_neither_an_earlier_stroke_nor_what_can_be_redone(tool):
    stroke(rig := editor(), (1, 1))
    two_fingers(rig.follow(tool))
    assert painted(rig) == [(1, 1)]
    two_fingers(rig.follow("Undo"))
    assert painted(rig.follow("Redo")) == [(1, 1)]


def test_a_stray_finger_does_not_take_back_a_long_stroke():
    rig = editor()
    for phase, cell, finger in (("down", (1, 2), 1), ("move", (9, 2), 1), ("down", (5, 9), 2)):
        rig.point(phase, *place_of(rig, cell), finger)
    assert len(painted(rig)) == 9


def test_turning_the_phone_ends_a_stroke():
    rig = editor()
    rig.point("down", *place_of(rig, (1, 1)), 1)
    rig.host.screen = Viewport(780, 1328, 2)
    rig.wait(2)
    rig.point("move", *place_of(rig, (9, 9)), 1)
    assert painted(rig) == [(1, 1)]


def test_a_finger_paints_again_once_the_whole_level_is_in_sight():
    rig = editor().follow("Move")
    while rig.screen.board.zoom:
        rig.follow("Zoom")
    stroke(rig, (1, 1))
    assert painted(rig) == [(1, 1)]


@pytest.mark.parametrize(
    "name",
    ['"Hi", I said', "format: leap 1", "😀" * 20, "e\u0301" * 9, "\u0958" * 20, "Why\u037e"],
    ids=ascii,
)
def test_any_name_is_stored_and_sent_as_the_editor_has_it(name):
    stroke(rig := editor(), (1, 1))
    rig.follow("Share").screen.focus.change(name)
    ((_, link),), made = rig.follow("Share link").host.shared, editing(rig)
    assert draft_from(made.blueprint, made.text) == made.draft
    assert visit(link.partition("#")[2]).screen.setup.level.name == made.draft.name


def test_the_copy_that_a_second_window_causes_has_a_name_of_its_own():
    stroke(rig := editor(), (1, 1))
    other = visit(rig.host.address, rig.host.storage)
    other.wait(30)
    stroke(other, (2, 2))
    stroke(rig, (3, 3))
    assert names_in(rig.host.storage) == ["My level 2", "My level"]


def test_undo_leaves_the_name_alone():
    stroke(rig := editor(), (1, 1))
    rig.follow("Share").screen.focus.change("Mine")
    assert painted(rig.follow("Back", "Undo")) == []
    assert names_in(rig.host.storage) == ["Mine"]


def test_a_maze_that_is_narrowed_and_widened_again_is_as_it_was():
    rig = editor("pacman", start_from=1).follow("Set up")
    before = editing(rig).draft
    rig.screen.look_at(next(each for each in rig.screen.widgets() if each.label == "Width"))
    rig.press(*["ArrowLeft"] * 9)
    assert len(editing(rig).draft.rows[0]) == len(before.rows[0]) - 9
    rig.press(*["ArrowRight"] * 9)
    assert editing(rig).draft == before


def test_a_dragged_lair_clears_only_the_place_where_it_is_dropped():
    dragged, put = (editor("pacman", start_from=1).follow("Lair") for _ in range(2))
    before = editing(put).draft
    stroke(dragged, (13, 14), (20, 24), (6, 6))
    stroke(put, (6, 6))
    assert editing(dragged).draft == editing(put).draft != before
    assert editing(dragged.follow("Undo")).draft == before


def test_b_goes_to_the_tools_after_a_dab_with_no_move_before_it():
    (rig := editor()).push("A", "B")
    assert (rig.screen.name, rig.screen.focus.label) == ("editor", "Set up")


def test_keys_and_a_gamepad_paint():
    rig = editor()
    rig.send(Key("Space", True))
    rig.press("ArrowRight", "ArrowDown")
    rig.send(Key("Space", False))
    assert painted(rig) == [(7, 5), (8, 5), (8, 6)]
    rig.push("RB", "Left", "A")
    assert painted(rig, "T") == [(7, 6)]
    rig.push("Y")
    assert painted(rig, "T") == []
    rig.push("B")
    assert (rig.screen.name, rig.screen.focus.label) == ("editor", "Set up")


def test_a_held_arrow_stops_at_the_edge():
    (rig := editor()).send(Key("ArrowLeft", True))
    rig.wait(120)
    assert rig.screen.focus.label == "Level: row 6, column 1, empty"


def test_a_picker_goes_round_and_is_undone():
    rig = editor().follow("Set up")
    rig.screen.look_at(next(each for each in rig.screen.widgets() if each.label == "Backdrop"))
    rig.press("ArrowLeft")
    assert editing(rig).draft.settings == {"backdrop": "space"}
    assert editing(rig.follow("Undo")).draft.settings == {"backdrop": "city"}


def test_a_fault_is_told_as_it_is_drawn_and_keeps_the_level_from_being_played():
    stroke(rig := editor(), (3, 0))
    stroke(rig.follow("Steel"), (0, 2), (14, 2))
    assert editing(rig).faults[0].cells == ((3, 0),)
    assert "cannot be played yet: steel shuts the ball out" in said(rig.follow("Play"))
    assert "Share link" not in rig.follow("Share").labels()


def test_play_comes_back_with_undo_intact_and_displaces_no_waiting_run():
    storage = left_waiting({})[0].host.storage
    rig, waiting = editor("invaders", storage, start_from=1), waiting_in(storage)
    before = editing(rig).draft
    stroke(rig, (0, 0))
    rig.follow("Play").wait(200)
    rig.press("Space", "ArrowLeft")
    rig.follow("Pause", "Edit")
    assert editing(rig).draft != before == editing(rig.follow("Undo")).draft
    assert waiting_in(storage) == waiting
    assert '"invaders/' not in rig.services.saves.exported()


def test_a_cleared_level_is_sent_with_its_score_until_it_is_changed():
    stroke(rig := editor(), (7, 8))
    clear_it(rig.follow("Play"))
    score = rig.world.score
    rig.follow("Share")
    rig.screen.focus.change("Renamed")
    rig.follow("Share link", "Back").wait(30)
    stroke(rig, (1, 1))
    rig.follow("Share", "Share link")
    cleared, changed = (visit(link.partition("#")[2]).screen.setup for _, link in rig.host.shared)
    assert (cleared.level.name, cleared.to_beat, cleared.challenger.is_maker) == (
        "Renamed",
        score,
        True,
    )
    assert changed.to_beat is None


def test_the_autopilot_tries_a_level_over_many_frames():
    stroke(rig := editor(), (7, 8))
    assert "is trying" in said(rig.follow("Autopilot"))
    while "is trying" in said(rig):
        rig.wait()
    assert "The autopilot cleared it in" in said(rig)
    assert editing(rig).clearing is None


def test_an_autopilot_that_fails_does_not_call_the_level_impossible(monkeypatch):
    monkeypatch.setattr(pilot, "MOST_TICKS", 60)
    (rig := editor(start_from=1).follow("Autopilot")).wait(20)
    assert "gave up after 0:01. A person may still clear it." in said(rig)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_no_sequence_of_presses_crashes_the_editor_or_loses_a_change(game, seed):
    rig, chance = editor(game, start_from=2 * seed), random.Random(seed)
    screen, made = rig.screen, editing(rig)
    codes = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "PadY", "PadX", "PadRB"]
    for _ in range(250):
        box = chance.choice([screen.board] * 6 + [*screen.widgets()]).box
        x, y = box.x + chance.randrange(box.width), box.y + chance.randrange(box.height)
        match chance.randrange(12):
            case 0 | 1 | 2:
                rig.send(Key(chance.choice(codes), chance.random() < 0.6))
            case 3:
                rig.host.screen = chance.choice([Viewport(640, 908, 2), Viewport(1280, 560, 2)])
                rig.send(Wheel(chance.randrange(-99, 99)))
            case 4 | 5:
                rig.point(chance.choice(["down", "move", "up"]), x, y, chance.randrange(2))
            case _ if y > screen.board.box.y + 40:
                rig.send(Focus(False), Focus(True))
                rig.tap(x, y)
        if screen not in rig.router.screens:
            break
        while rig.screen is not screen:
            rig.back()
    rig.send(Focus(False))
    assert draft_from(made.blueprint, rig.services.my_levels.find(made.id).text) == made.draft


def test_a_maker_is_told_to_win_the_level_in_words_that_cannot_mean_erasing_it():
    rig = editor()
    stroke(rig, (5, 5))
    rig.wait(300)
    assert "Saved. Win it to set a score to beat." in rig.screen.speech()
    assert rig.follow("Share").screen.message.startswith("Play it and win, ")
