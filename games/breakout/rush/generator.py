"""Makes the walls of Rush. Any change here, or to the sketches, changes the rules."""

from games.breakout.arcade.blueprint import BLUEPRINT
from games.breakout.arcade.wall import COLUMNS, GAP
from games.breakout.rush.sketches import PATTERNS, PICTURES, mirrored
from games.core.rng import Rng
from games.core.workshop.drafts import Draft

SCENES = (("city", "forest", "space"), ("peaks", "dunes", "sea"))
"""Odd and even levels have their own backdrops, so that the music changes with every wall."""
FIRST_SILVER, FIRST_STEEL, FIRST_GOLD = 2, 3, 5
SHIELDS = (
    ("...#....", "..#.....", ".....#..", "......##"),
    ("..##....", "....##..", "...#...#", "##.....#"),
    ("..##...#", ".#...##.", "...##..#", "##....##"),
)
"""Left halves of the row of steel that guards a wall from below, for each level from the first."""
LOWEST_ROW = 12
"""Below this, a ball would come back too soon to be answered."""
TRIMS = ("c", "bc", "cbc", "b!b", "c!b", "c!c", "a!a", "bb!c", "c.b", "a!c", "cb!b", "ab")
"""What may hang on each side of a narrow sketch, from the top down."""


def generate(rng: Rng, level: int) -> Draft:
    """Pictures and patterns take turns. Steel lies in a row of its own, so it shuts nothing in."""
    name, colours, rows = rng.choice(PICTURES if level % 2 else PATTERNS)(rng)
    rows = _trimmed([row for row in rows if row.strip(GAP)], rng)
    if level >= FIRST_STEEL:
        shields = SHIELDS[min(level - FIRST_STEEL, len(SHIELDS) - 1)]
        rows += [GAP * COLUMNS, *mirrored([rng.choice(shields)])]
    room = max(LOWEST_ROW + 1 - len(rows), 0)
    rows = [GAP * COLUMNS] * rng.between(room // 3, min(room, 3)) + rows
    armour = "3" if level >= FIRST_GOLD else "2" if level >= FIRST_SILVER else colours[1]
    blocks = str.maketrans("abch", colours + armour)
    settings = {"backdrop": rng.choice(SCENES[(level - 1) % 2])}
    return BLUEPRINT.completed(Draft(name, settings, tuple(row.translate(blocks) for row in rows)))


def _trimmed(rows: list[str], rng: Rng) -> list[str]:
    """Hang a matching pair of ornaments beside a sketch, where they stand well clear of it."""
    margin = min(len(row) - len(row.lstrip(GAP)) for row in rows)
    if margin < 2:
        return rows
    trim, inset = rng.choice(TRIMS), rng.below(2) if margin > 2 else 0
    marks = (GAP * rng.below(len(rows) - len(trim) + 1) + trim).ljust(len(rows), GAP)
    edges = [(GAP * inset + mark).ljust(2, GAP) for mark in marks]
    return [edge + row[2:-2] + edge[::-1] for edge, row in zip(edges, rows, strict=True)]
