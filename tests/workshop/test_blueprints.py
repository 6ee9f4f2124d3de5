"""What every game's level format promises, checked on its own levels and on random edits."""

import random
from contextlib import suppress

import pytest

from games.api.picture import silent_playback
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.cli import main
from games.core.assets import ASSETS, read_asset
from games.core.levels import LevelError, open_level
from games.core.workshop.drafts import Cell, LimitError
from games.core.workshop.plans import level_of
from games.core.workshop.text import built_in, draft_from, write_draft
from games.engine.gfx.canvas import Canvas
from games.engine.speaker import Nowhere

MAKERS = [game for game in GAMES if game.load().workshop]
pytestmark = pytest.mark.parametrize("game", MAKERS, ids=lambda game: game.name)


def parts(game):
    workshop = game.load().workshop
    return workshop, workshop.blueprint, game.load().modes[workshop.mode_name]


def built_ins(blueprint):
    return [built_in(blueprint, index) for index in range(len(blueprint.files))]


def edited(blueprint, draft, chance):
    columns, rows = blueprint.size(draft)
    with suppress(LimitError):
        if chance.random() < 0.25:
            dial = chance.choice(blueprint.dials(draft, chance.randrange(rows)))
            return dial.turned_to(chance.randrange(len(dial.steps)))
        count = chance.choice((1, 1, 1, 2, 8, 200))
        cells = [Cell(chance.randrange(columns), chance.randrange(rows)) for _ in range(count)]
        return blueprint.painted(draft, cells, chance.choice([*blueprint.pieces, blueprint.gap]))
    return draft


def test_the_built_in_levels_are_faultless_and_read_back_as_written(game):
    blueprint = parts(game)[1]
    for draft in built_ins(blueprint):
        assert blueprint.faults(draft) == []
        assert draft_from(blueprint, write_draft(blueprint, draft)) == draft


def test_check_accepts_every_level_file_of_the_game(game, capsys):
    files = [path for path in (ASSETS / "levels" / game.name).rglob("*") if path.is_file()]
    assert len(files) >= len(parts(game)[1].files) > 0
    for path in files:
        assert main(["check", game.name, str(path)]) == 0, capsys.readouterr().err


@pytest.mark.parametrize("seed", range(6))
def test_any_edits_leave_a_level_that_reads_back_is_drawn_and_plays(game, seed):
    workshop, blueprint, mode = parts(game)
    chance, canvas = random.Random(seed), Canvas(Nowhere())
    draft = chance.choice(built_ins(blueprint)) if seed % 3 else blueprint.blank()
    for count in range(40):
        assert draft_from(blueprint, write_draft(blueprint, draft)) == draft
        columns, rows = blueprint.size(draft)
        for fault in blueprint.faults(draft):
            assert all(0 <= x < columns and 0 <= y < rows for x, y in fault.cells)
        if count % 4 == 0:
            preview = workshop.preview(draft)
            canvas.begin(*preview.size)
            preview.draw(canvas, chance.randrange(1000))
            assert canvas.commands
            with suppress(LevelError):
                plan = level_of(blueprint, draft).plan
                play(game, mode, mode.rules.levels.new_world(seed, plan), canvas)
        draft = edited(blueprint, draft, chance)


def play(game, mode, world, canvas):
    pilot, playback = mode.new_autopilot(world), silent_playback(Setup(game, "arcade"), world)
    for _ in range(150):
        playback.advance(lambda: world.step(pilot.controls()), through_freezes=True)
    canvas.begin(*playback.view.size)
    playback.draw(canvas)


def test_every_piece_has_a_picture_and_a_mark_of_its_own(game):
    workshop, blueprint, _ = parts(game)
    marks = [*blueprint.pieces, blueprint.gap]
    assert len({mark.lower() for mark in marks}) == len(marks)
    assert len({workshop.picture(mark).pixels for mark in blueprint.pieces}) == len(marks) - 1


SAVED_WAYS = {
    "windows": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: "".join(f"  {line} \n\n" for line in text.split("\n")).encode(),
    "fenced": lambda text: f"```\n{text}```".encode(),
    "quoted": lambda text: "".join(f'"{line}",,\n' for line in text.split("\n")).encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "ellipses": lambda text: text.replace("...", "…").encode(),
}


@pytest.mark.parametrize("way", SAVED_WAYS)
def test_a_level_is_the_same_however_it_was_saved(game, way):
    _, blueprint, mode = parts(game)
    level = open_level(mode.rules.levels, "x", SAVED_WAYS[way](read_asset(blueprint.files[1])))
    assert level == level_of(blueprint, built_in(blueprint, 1))
