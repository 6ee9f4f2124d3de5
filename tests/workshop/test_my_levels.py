import json

from games.engine.host import FileOpened
from tests.cabinet.visits import visit
from tests.workshop.making import editing, editor, names_in, painted, stroke


def with_a_level(storage, cell=(1, 1)):
    stroke(rig := editor(storage=storage), cell)
    return rig


def test_looking_at_a_level_stores_nothing():
    editor(storage=(storage := {}), start_from=1).follow("Back")
    assert names_in(storage) == []


def test_a_reload_opens_the_editor_on_the_last_stroke():
    again = visit(with_a_level(storage := {}).host.address, storage)
    assert (again.screen.name, painted(again)) == ("editor", [(1, 1)])
    assert again.follow("Back").screen.name == "workshop"


def test_a_level_is_copied_named_deleted_and_brought_back():
    rig = with_a_level(storage := {}).follow("Back", "Copy", "Name")
    rig.screen.focus.change("  <b>Fort</b>\n, ")
    rig.follow("Back")
    assert names_in(storage) == ["<b>Fort</b>", "My level"]
    rig.follow("Delete", "Delete")
    assert names_in(storage) == []
    rig.follow("Undo delete", "Undo delete")
    assert names_in(storage) == ["<b>Fort</b>", "My level"]


def test_a_double_tap_deletes_one_level():
    rig = with_a_level(storage := {}).follow("Back", "Copy", "Copy")
    rig.wait(30)
    place = rig.button("Delete: My level").centre
    rig.tap(*place)
    rig.tap(*place)
    assert names_in(storage) == ["My level 3", "My level 2"]


def test_two_windows_that_change_one_level_keep_both_versions():
    one = with_a_level(storage := {})
    other = visit(one.host.address, storage)
    stroke(other, (2, 2))
    stroke(one, (3, 3))
    levels = visit(None, storage).services.my_levels.of("breakout")
    assert {level.text for level in levels} == {editing(one).text, editing(other).text}
    assert "now a copy" in one.services.notices.text


def test_a_change_waits_for_full_storage():
    rig = editor(storage=(storage := {}))
    rig.host.unwritable = ("levels",)
    stroke(rig, (1, 1))
    assert "storage is full" in rig.services.notices.text
    rig.host.unwritable = ()
    rig.wait(130)
    assert names_in(storage) == ["My level"]


def test_levels_travel_with_the_save_and_a_second_import_adds_none():
    rig = visit(None, with_a_level({}).host.storage).follow("Settings", "Export save")
    (exported,) = rig.host.files.values()
    there = with_a_level(storage := {}, (2, 2))
    for _ in range(2):
        there.send(FileOpened("save.json", exported.encode()))
    assert names_in(storage) == ["My level", "My level"]


def test_an_unfinished_level_goes_out_and_comes_in_as_text():
    stroke(rig := editor().follow("Steel"), (1, 1))
    text = rig.follow("Share", "Save as file").host.files["breakout-my-level.txt"]
    there = visit("game=breakout").follow("Workshop")
    there.send(FileOpened("wall.txt", text.encode()))
    assert painted(there.follow("Edit"), "#") == [(1, 1)]


def test_damage_to_one_stored_level_costs_no_other():
    with_a_level(storage := {}).follow("Back", "Copy")
    damaged = storage["levels"] = storage["levels"].replace('"game"', '"ga', 1)
    rig = visit("game=breakout", storage).follow("Workshop")
    assert "damaged" in rig.services.notices.text
    assert [level["name"] for level in json.loads(storage["levels"])["levels"]] == ["My level 2"]
    assert damaged in storage.values()


def test_a_remix_of_ones_own_link_leaves_the_original():
    rig = with_a_level(storage := {}).follow("Share", "Share link")
    before = editing(rig).text
    rig = visit(rig.host.shared[0][1].partition("#")[2], storage).follow("Remix")
    rig.wait(30)
    stroke(rig, (5, 5))
    newer, older = rig.services.my_levels.of("breakout")
    assert (newer.name, older.text) == ("My level 2", before)


def test_a_tap_on_a_new_levels_picture_opens_it_and_a_stray_lift_does_not():
    rig = visit("game=breakout").follow("Workshop", "New level")
    rig.wait(60)
    spot = (rig.screen.body.x + 40, rig.screen.body.y + 40)
    rig.point("up", *spot, 1)
    assert rig.screen.name == "new-level"
    rig.tap(*spot)
    assert rig.screen.name == "editor"
