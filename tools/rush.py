"""Checks each game's Rush levels over many seeds, or draws a sheet of them.

python -m tools.rush [--seeds N] [GAME ...]
python -m tools.rush --sheet FILE.png GAME
"""

import argparse
import os
from pathlib import Path
from statistics import median
from time import perf_counter

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.rush import RUSH, generated
from games.core.workshop.drafts import Draft
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.stage import Stage

SHEET_COLUMNS, SHEET_ROWS = 6, 5


def level_of(game: Game, seed: int, level: int) -> Draft:
    workshop = game.load().workshop
    assert workshop
    assert workshop.generator
    return generated(workshop.generator, seed, level)


def try_seed(game: Game, seed: int) -> tuple[bool, float]:
    """Whether the autopilot clears the first level, and what its controls are worth elsewhere."""
    setup = Setup(game, RUSH, seed)
    world, other = (setup.mode.rules.new_world(each) for each in (seed, seed + 1000))
    pilot = setup.mode.new_autopilot(world)
    while not world.outcome:
        world.step(controls := pilot.controls())
        other.step(controls)
    return world.level > 1, other.score / max(world.score, 1)


def table_row(game: Game, seeds: range) -> str:
    cleared, shares = zip(*(try_seed(game, seed) for seed in seeds), strict=True)
    firsts = [level_of(game, seed, 1) for seed in seeds]
    times = []
    for seed in seeds:
        start = perf_counter()
        level_of(game, seed, 1 + seed % 8)
        times.append(1000 * (perf_counter() - start))
    cells = (
        game.title,
        f"{sum(cleared)} of {len(seeds)}",
        f"{len({(draft.rows, *draft.settings.items()) for draft in firsts})} of {len(seeds)}",
        f"{median(shares):.0%}",
        f"{median(times):.1f} ms ({max(times):.1f})",
    )
    return f"| {' | '.join(cells)} |"


def write_sheet(game: Game, path: Path) -> None:
    """Each row has other seeds, and a later level than the row above."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame

    from games.hosts.pygame_painter import Painter

    pygame.display.set_mode((1, 1))
    workshop, painter = game.load().workshop, Painter()
    assert workshop
    places = range(SHEET_COLUMNS * SHEET_ROWS)
    previews = [workshop.preview(level_of(game, at, 1 + at // SHEET_COLUMNS)) for at in places]
    width, height = (max(each.size[axis] for each in previews) + 4 for axis in (0, 1))
    sheet, canvas = pygame.Surface((SHEET_COLUMNS * width, SHEET_ROWS * height)), Canvas(painter)
    for at, preview in enumerate(previews):
        canvas.begin(*preview.size)
        preview.draw(canvas, 0)
        row, column = divmod(at, SHEET_COLUMNS)
        picture = painter.paint(Stage(*preview.size, 1, 0), canvas.commands)
        sheet.blit(picture, (column * width, row * height))
    pygame.image.save(sheet, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*")
    parser.add_argument("--seeds", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--sheet", type=Path)
    options = parser.parse_args()
    games = [game for game in GAMES if game.name in options.names or not options.names]
    if options.sheet:
        write_sheet(games[0], options.sheet)
        return
    print("| Game | First level cleared | Unlike | Score on another seed | Making one (longest) |")
    print("|---|---|---|---|---|")
    for game in games:
        print(table_row(game, range(options.seeds)), flush=True)


if __name__ == "__main__":
    main()
