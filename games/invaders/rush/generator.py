"""Makes the waves of Rush: a figure, painted in the plain kinds and dressed with strangers."""

from collections.abc import Callable

from games.core.rng import Rng
from games.core.workshop.drafts import Cell, Draft
from games.invaders.arcade.aliens import Kind
from games.invaders.arcade.blueprint import BLUEPRINT, COLUMNS, HINTS, NONE, ROWS, SKIES
from games.invaders.arcade.weapons import RUN_FOR_WEAPON
from games.invaders.rush.figures import BODY, EYE, FIGURES, FUSE, GUARD, TRIMMINGS

BOSS_EVERY = 4
BOSS_NAMES = {"pincer": "The Pincer", "wyrm": "The Wyrm", "mothership": "The Mothership"}
MIDDLE = COLUMNS // 2
EMPTY_ROWS = (BLUEPRINT.gap * COLUMNS,) * ROWS
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
FRONT, BACK, DETAIL = range(3)
"""The coats of paint. The body has two, and the third is for eyes and fuses that stay plain."""
EPITHETS = {
    Kind.MENDER: "Undying",
    Kind.MIRROR: "Glass",
    Kind.JELLY: "Quivering",
    Kind.WARDEN: "Iron",
    Kind.KEG: "Powder",
    Kind.CHOMPER: "Jade",
    Kind.PEEPER: "Amber",
    Kind.BOFFIN: "Rose",
}

Pattern = Callable[[int, int], bool]
"""Tells a seat of the back coat, from how far it is from the middle and from the top."""

PATTERNS: tuple[Pattern, ...] = (
    lambda out, down: down < 2,
    lambda out, down: down < 3,
    lambda out, down: down in (1, 2),
    lambda out, down: out < 2,
    lambda out, down: out > 2,
    lambda out, down: out + down < 5,
    lambda out, down: out >= down,
)


def generate(rng: Rng, level: int) -> Draft:
    settings = _settings(rng, level)
    if level % BOSS_EVERY == 0:
        boss = rng.choice(("pincer", "wyrm") if level == BOSS_EVERY else tuple(BOSS_NAMES))
        settings |= {"boss": boss, "hint": HINTS[boss]}
        return Draft(BOSS_NAMES[boss], settings, EMPTY_ROWS)
    figure = rng.choice(tuple(FIGURES))
    roles = _roles(rng, FIGURES[figure])
    strangers = _strangers(rng, level)
    body = [cell for cell, role in roles.items() if role not in (EYE, FUSE, *strangers)]
    coats = _coats(rng, body)
    kegs = [cell for cell, role in roles.items() if strangers.get(role) is Kind.KEG]
    colours = _colours(rng, coats, kegs)
    kinds = {
        cell: strangers.get(role, colours[coats.get(cell, DETAIL)]) for cell, role in roles.items()
    }
    commonest = colours[max((FRONT, BACK), key=list(coats.values()).count)]
    epithet = EPITHETS[rng.choice(tuple(strangers.values())) if level > 1 else commonest]
    marks = {cell: kind.value for cell, kind in kinds.items()}
    return Draft(f"{epithet} {figure}", settings, EMPTY_ROWS).marked(marks)


def _settings(rng: Rng, level: int) -> dict[str, str]:
    """The sky, and with it the tune, changes with every wave."""
    step = min(level, 10) - 1
    return {
        "sky": SKIES[(level - 1) % len(SKIES)],
        "motion": rng.choice(("march", "ripple", "shear")[: 2 if level < 3 else 3]),
        "boss": NONE,
        "bombs": str(min(rng.between(5, 8) + 4 * step, 40)),
        "dives": str(step),
        "pace": str(rng.between(14, 26) + 2 * step),
        "descent": str(rng.between(18, 24) + 2 * step),
        "haste": str(min(3 * level - 2, 25)),
        "entry": rng.choice(("top", "sides", "loop", "cross")),
    }


def _roles(rng: Rng, figure: str) -> dict[Cell, str]:
    """Both halves of a figure, with some of its trimmings."""
    for trimming in TRIMMINGS:
        figure = figure.replace(trimming, rng.choice((BODY, ".")))
    return {
        Cell(column, row): role
        for row, half in enumerate(figure.split())
        for column, role in enumerate(half + half[-2::-1])
        if role != "."
    }


def _strangers(rng: Rng, level: int) -> dict[str, Kind]:
    """The roles that strangers take: kegs from the first wave, then guards, and then eyes."""
    strangers = {FUSE: Kind.KEG} if rng.below(3) else {}
    if level > 1:
        strangers[GUARD] = rng.choice((Kind.WARDEN, Kind.MIRROR)) if level > 2 else Kind.WARDEN
    if level > 2:
        strangers[EYE] = rng.choice((Kind.JELLY, Kind.MENDER))
    return strangers


def _coats(rng: Rng, body: list[Cell]) -> dict[Cell, int]:
    """Paint in a pattern that leaves a weapon's worth of one kind at the feet of the columns."""
    feet = {cell.column: cell for cell in body}.values()
    options = (
        {cell: BACK if pattern(abs(cell.column - MIDDLE), cell.row) else FRONT for cell in body}
        for pattern in PATTERNS
    )
    return rng.choice(
        [coats for coats in options if sum(coats[at] == FRONT for at in feet) >= RUN_FOR_WEAPON]
    )


def _colours(rng: Rng, coats: dict[Cell, int], kegs: list[Cell]) -> list[Kind]:
    """The kind of each coat. Peepers look much like kegs, so they avoid the coat around them."""
    around = [coats.get(Cell(x + dx, y + dy)) for x, y in kegs for dx, dy in SIDES]
    setting = max((FRONT, BACK), key=around.count) if kegs else None
    colours = list(rng.choice(((Kind.CHOMPER, Kind.BOFFIN), (Kind.BOFFIN, Kind.CHOMPER))))
    places = [coat for coat in (FRONT, BACK, DETAIL) if coat != setting]
    colours.insert(rng.choice(places), Kind.PEEPER)
    return colours
