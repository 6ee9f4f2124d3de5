"""Every screen fits or scrolls at every size, judged from its widgets' boxes."""

from functools import partial
from itertools import combinations

import pytest

from games.cabinet.requests import OpenEnding
from games.cabinet.services.links import write_level
from games.cabinet.services.saves.document import Result
from games.cabinet.services.saves.store import slot_of
from games.core.box import Box
from games.engine.host import Abilities, FileOpened, Wheel
from games.engine.stage import Viewport
from games.ui.widgets import Button
from tests.cabinet.visits import FRIENDS_RUN, INVADERS, left_waiting, score_some, visit
from tests.sharing.levels import CLEARED

SIZES = [
    *((320, 454, 2), (375, 553, 2), (390, 664, 3), (768, 1024, 2)),
    *((640, 280, 2), (667, 331, 2), (844, 340, 3), (1280, 720, 1), (1280, 800, 1), (3840, 2160, 1)),
]
IPHONE = Abilities(
    can_fill_screen=False, has_home_screen=True, has_silent_switch=True, may_forget=True
)
POND = FileOpened("pond.lvl", b"tree,24,48\ntree,1000,48\nboulder,1,2")


def at_results(link, *path):
    rig = visit(link).follow(*path)
    rig.wait(70)
    rig.press("ArrowLeft")
    rig.world.score, rig.world.outcome = 1234567, "lost"
    rig.session.close()
    rig.wait_for("results")
    rig.wait(60)
    return rig


def with_level():
    (rig := visit()).send(POND)
    return rig


def with_uneven_wall():
    (rig := visit()).send(FileOpened("wall.txt", b"format: breakout 1\nRRRR\nRRR\nRRRR"))
    assert {"Remix", "Share level", "Warnings", "Put away"} <= set(rig.labels())
    return rig


def asked_to_end():
    score_some(rig := visit(INVADERS).follow("Start game"))
    return rig.follow("Pause", "Exit")


def on_an_iphone():
    (rig := visit(None, {"save": "{"}).follow("Dismiss")).host.can = IPHONE
    return rig.follow("Settings")


def at_the_demo():
    (rig := visit("game=crossing")).wait_for("attract")
    return rig


def at_the_ending(link):
    rig = visit(link).follow("Start game")
    rig.router.ask(OpenEnding())
    rig.wait(60)
    assert rig.screen.name == ("ending" if rig.setup.mode.ending else "play")
    return rig


def after_a_round(link):
    rig = visit(link).follow("More", "Two players", "Start")
    for run in rig.screen.match.runs:
        run.world.score = 1234567
    rig.follow("Pause", "End round").wait(60)
    return rig


def with_levels_reached(link):
    rig = visit(link)
    rig.services.saves.count(Result("run", slot_of(rig.screen.setup), 10, 12, 60, False, 100), "")
    return rig.follow("More")


def with_clip(link):
    rig = at_results(link, "Start game").follow("More ways to share", "Clip")
    rig.wait(300)
    assert "Send clip" in rig.labels()
    return rig


def in_the_editor(link, *path):
    rig = visit(link).follow("Workshop", "New level")
    rig.press("ArrowRight")
    rig.follow("Edit")
    return rig.follow(*(label for label in path if label in rig.labels()))


def with_my_levels():
    rig = in_the_editor("game=breakout", "Fill", "Level", "Share")
    rig.screen.focus.change("W" * 20)
    return rig.follow("Back", "Back", "Copy", "Copy", "Delete")


def menus(link, *path):
    return lambda: visit(link).follow(*path)


GAMES_BY_LINK = [
    f"game={name}&mode=arcade" for name in ("breakout", "invaders", "leap", "crossing", "pacman")
]
SCREENS = {
    "lobby": menus(None),
    "lobby with a waiting run": lambda: visit(None, left_waiting({})[0].host.storage),
    "title with a waiting run": lambda: left_waiting({})[0],
    "title with a level": with_level,
    "title with a cleared level": menus(write_level(CLEARED)),
    "title with every button on its card": with_uneven_wall,
    "title with a challenge": menus("game=crossing&seed=1&beat=9999999999"),
    "today": menus("today"),
    "a past day": menus("today=2024-09-25"),
    "a calendar of six weeks": menus("today=2024-09-25", "Calendar"),
    "warnings": lambda: with_level().follow("Warnings"),
    "settings": menus(None, "Settings"),
    "settings on an iPhone": on_an_iphone,
    "keys": menus(None, "Settings", "Keys"),
    **{
        name: menus("game=crossing", name)
        for name in ("Instructions", "Customize", "Records", "More", "Medals")
    },
    "initials": menus("game=leap", "Records", "Initials"),
    "confirm": asked_to_end,
    "stats": menus("game=breakout", "Start game", "Pause", "Stats"),
    "share": lambda: at_results("game=leap", "Start game").follow("More ways to share"),
    "results of practice": lambda: at_results("game=breakout", "More", "Practice"),
    "invitation": menus(FRIENDS_RUN),
    "replay": menus(FRIENDS_RUN, "Watch"),
    "clip": menus(FRIENDS_RUN, "Watch", "More ways to share", "Clip"),
    **{f"finished clip of {link}": partial(with_clip, link) for link in GAMES_BY_LINK},
    "open": menus(None, "Open a replay"),
    "results of a race": lambda: at_results(FRIENDS_RUN, "Race"),
    "records with scores": lambda: at_results("game=leap", "Start game").follow("Exit", "Records"),
    "demo": at_the_demo,
    "my levels": with_my_levels,
    "your level": partial(in_the_editor, "game=breakout", "Share"),
    "two players' keys": menus("game=crossing&mode=arcade", "More", "Two players"),
    **{
        f"two players at {link}": menus(link, "More", "Two players", "Start")
        for link in GAMES_BY_LINK
    },
    "two players paused": menus("game=leap", "More", "Two players", "Start", "Pause"),
    **{
        f"{name} of {link}": partial(reach, link)
        for name, reach in (
            ("ending", at_the_ending),
            ("two players' results", after_a_round),
            ("practice choices", with_levels_reached),
            ("new level", lambda link: visit(link).follow("Workshop", "New level")),
            ("pieces", lambda link: in_the_editor(link, "Paint")),
            ("dials", lambda link: in_the_editor(link, "Set up")),
        )
        for link in GAMES_BY_LINK
    },
    **{f"pause of {link}": menus(link, "Start game", "Pause") for link in GAMES_BY_LINK},
    **{f"results of {link}": partial(at_results, link, "Start game") for link in GAMES_BY_LINK},
}


def faults(rig, ratio):
    stage, most_scroll = rig.host.stage, getattr(rig.screen, "most_scroll", 0)
    whole = Box(0, 0, stage.width, stage.height + most_scroll)
    widgets = [widget for widget in rig.screen.widgets() if widget.role != "img"]
    for widget in widgets:
        if widget.box.within(whole) != widget.box:
            yield f"{widget.label} is off the screen"
        if min(widget.box[2:]) * stage.scale / ratio < 44:
            yield f"{widget.label} is under 44 CSS pixels"
        if isinstance(widget, Button) and widget.is_clipped:
            yield f"{widget.label} is clipped"
    for one, other in combinations(widgets, 2):
        if one.box.overlaps(other.box):
            yield f"{one.label} overlaps {other.label}"


@pytest.mark.parametrize("name", SCREENS)
def test_no_widget_is_off_screen_overlapping_clipped_or_too_small(name):
    rig, found = SCREENS[name](), []
    for width, height, ratio in SIZES:
        for device, hand in (("touch", "right"), ("touch", "left"), ("keys", "right")):
            rig.services.settings.choose({"hand": hand})
            rig.host.screen, rig.services.input.device = (
                Viewport(width * ratio, height * ratio, ratio),
                device,
            )
            rig.screen.rearrange()
            rig.send(Wheel(-9999))
            found += [f"{width}×{height} by {device}: {fault}" for fault in faults(rig, ratio)]
    assert sorted(set(found)) == []


def small_settings():
    rig = visit().follow("Settings")
    rig.host.screen = Viewport(640, 908, 2)
    rig.wait(30)
    assert rig.screen.most_scroll
    return rig


def test_a_drag_scrolls_and_presses_nothing():
    rig = small_settings()
    x, y = rig.button("Scanlines").centre
    for phase, dy in (("down", 0), ("move", -20), ("move", -60), ("up", -60)):
        rig.point(phase, x, y + dy, finger=1)
    assert (rig.button("Scanlines").centre[1], rig.host.scanlines) == (y - 60, False)


def test_the_focus_is_scrolled_into_view():
    rig = small_settings()
    for _ in rig.screen.widgets():
        rig.press("ArrowDown")
        assert 0 <= rig.screen.focus.box.y <= rig.host.stage.height - rig.screen.focus.box.height
