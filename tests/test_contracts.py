"""What every listed game owes the cabinet, in every mode. A new game gets these for free."""

import ast
import copy
import dataclasses
import enum
from pathlib import Path

import pytest

import games
from games.catalog import GAMES
from games.core.assets import ASSETS
from games.engine.game import COVER_SIZE, FIGURE_SIZE, POSTER_SIZE
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import text_width
from games.engine.gfx.sheet import sheet
from games.engine.speaker import Speaker
from tests.modes import every_mode, mashing
from tests.rig import FakeHost

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def play(world, controls, ticks):
    for _ in range(ticks):
        world.step(next(controls))
    return world


class Screen:
    """A view of a world, on a host that objects to any sound that does not exist."""

    def __init__(self, setup, world):
        self.host = FakeHost()
        self.speaker = Speaker(self.host)
        self.canvas = Canvas(self.host)
        self.view = setup.mode.new_view(world, self.speaker)
        if wardrobe := setup.game.load().wardrobe:
            self.view.outfit = wardrobe.outfit({})

    def show(self, events=()):
        for event in events:
            self.view.react(event)
        self.view.update()
        self.speaker.update(self.view.world.tick * 17, self.view.tune())

    def draw(self):
        self.canvas.begin(*self.view.size)
        self.view.draw(self.canvas)
        self.view.draw_player(self.canvas)
        self.view.effects.draw(self.canvas)
        assert len(self.view.gauges()) <= 2


@every_mode
def test_the_same_seed_and_controls_give_the_same_state(setup):
    first, second, other = (
        play(setup.mode.rules.new_world(seed), mashing(setup.mode.rules.scheme, 1), 1500)
        for seed in (7, 7, 8)
    )
    assert first == second
    assert first != other


@every_mode
def test_a_copy_of_a_world_goes_on_as_the_world_does(setup):
    world = play(setup.mode.rules.new_world(3), mashing(setup.mode.rules.scheme, 2), 300)
    twin = copy.deepcopy(world)
    play(world, mashing(setup.mode.rules.scheme, 3), 600)
    assert play(twin, mashing(setup.mode.rules.scheme, 3), 600) == world


def leaves(value):
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return [leaf for part in value for leaf in leaves(part)]
    return [value.value if isinstance(value, enum.Enum) else value]


@every_mode
def test_the_state_holds_no_float(setup):
    world = play(setup.mode.rules.new_world(3), mashing(setup.mode.rules.scheme, 2), 900)
    assert not [leaf for leaf in leaves(world) if isinstance(leaf, float)]


@every_mode
@pytest.mark.parametrize("seed", range(3))
def test_random_controls_never_crash_and_showing_changes_no_state(setup, seed):
    world, unseen = setup.mode.rules.new_world(seed), setup.mode.rules.new_world(seed)
    screen, controls = Screen(setup, world), mashing(setup.mode.rules.scheme, seed)
    while not world.outcome and world.tick < 4000:
        screen.show(world.step(next(controls)))
        if world.events or world.tick % 40 == 0:
            screen.draw()
    assert world == play(unseen, mashing(setup.mode.rules.scheme, seed), world.tick)
    assert not world.outcome or screen.view.verdict()


@every_mode
def test_the_autopilot_scores_with_only_a_players_controls(setup):
    world, replayed, scheme = (
        setup.mode.rules.new_world(5),
        setup.mode.rules.new_world(5),
        setup.mode.rules.scheme,
    )
    pilot, screen = setup.mode.new_autopilot(world), Screen(setup, world)
    while not world.outcome and world.tick < 2400:
        held, tapped, act, aim = controls = pilot.controls()
        assert held in (None, *scheme.holds)
        assert tapped in (None, *scheme.taps)
        assert scheme.acts or not act
        assert aim is None or (scheme.aims and not held and 0 <= aim <= screen.view.size[0])
        screen.show(world.step(controls))
        replayed.step(controls)
        if world.tick % 200 == 0:
            screen.draw()
            Screen(setup, world).draw()  # A replay may join a run at any tick.
    assert world.score > 0
    assert world == replayed


@every_mode
def test_the_field_fits_a_phone_and_each_page_has_a_picture(setup):
    assert Screen(setup, setup.mode.rules.new_world(0)).view.size[0] <= 352
    assert text_width(setup.mode.summary) <= 170
    canvas = Canvas(FakeHost())
    pictures = [(page.figure, FIGURE_SIZE) for page in setup.mode.pages]
    for picture, size in [*pictures, (setup.game.load().poster, POSTER_SIZE)]:
        for tick in range(0, 600, 13):
            canvas.begin(*size)
            picture(canvas, tick)
            assert canvas.commands


@every_game
def test_a_game_has_its_cover_logo_and_tune(game):
    cover, logo = game.cover(), game.load().logo()
    assert (cover.width, cover.height) == COVER_SIZE
    assert game.mode_names == tuple(game.load().modes)
    assert logo.width <= 240
    assert logo.height <= 72
    assert (ASSETS / "music" / f"{game.name}.ogg").is_file()


def names_given_to(game, functions):
    """Each string that is the first argument of one of these functions, in the game's source."""
    for path in (Path(games.__file__).parent / game.name).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match call:
                case ast.Call(
                    func=ast.Attribute(attr=function) | ast.Name(id=function),
                    args=[ast.Constant(str(name)), *_],
                ) if function in functions:
                    yield name


@every_game
def test_every_sprite_and_sound_named_exists(game):
    sheets = [sheet(path.stem) for path in (ASSETS / "sprites").glob(f"{game.name}*.txt")]
    sprites = {name for art in sheets for name in art.names() if art.frames(name)}
    assert sprites
    assert set(names_given_to(game, ("sprite", "frame", "frames"))) <= sprites
    for name in names_given_to(game, ("play",)):
        assert (ASSETS / "sounds" / f"{name}.ogg").is_file()
