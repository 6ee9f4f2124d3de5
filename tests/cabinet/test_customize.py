from games.engine.wardrobe import DYES
from tests.rig import FakeHost, Rig


def customize(storage):
    rig = Rig("game=crossing", FakeHost(storage=storage))
    rig.click("Customize")
    return rig


def outfit_in_play(storage):
    rig = Rig("game=crossing", FakeHost(storage=storage))
    rig.press("Enter")
    return rig.view.outfit


def test_joes_title_menu_is_that_of_the_brief():
    rig = Rig("game=crossing")
    labels = []
    for _ in range(4):
        labels.append(rig.screen.menu.focus.label)
        rig.press("ArrowDown")
    assert labels == ["Start game", "Instructions", "Customize", "Exit"]


def test_nine_colours_are_chosen_saved_and_worn():
    storage = {}
    before, rig = outfit_in_play(storage), customize(storage)
    for choice in rig.screen.menu.buttons[:9]:
        rig.click(choice.label)
    after = outfit_in_play(storage)
    assert len(after) == 9
    assert all(after[part] != before[part] for part in before)
    rig.click("Reset")
    assert outfit_in_play(storage) == before


def test_a_part_goes_through_every_dye_and_the_preview_follows():
    rig, seen = customize({}), set()
    for _ in DYES:
        uploaded = dict(rig.host.images)
        rig.press("Enter")
        seen.add(rig.screen.menu.focus.tint)
        assert rig.host.images != uploaded or len(seen) == len(DYES)
    assert seen == set(DYES.values())


def test_a_parts_label_names_its_colour():
    rig = customize({})
    rig.press("Enter")
    assert "Cap: Joe, purple" in [control.label for control in rig.host.outline.controls]
