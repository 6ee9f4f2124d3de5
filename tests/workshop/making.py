"""A maker's hands, for the Workshop's tests."""

from games.core.workshop.drafts import Cell
from tests.cabinet.visits import visit


def editor(game="breakout", storage=None, start_from=0):
    rig = visit(f"game={game}&mode=arcade", storage).follow("Workshop", "New level")
    rig.press(*["ArrowRight"] * start_from)
    rig.follow("Edit").wait(30)
    return rig


def editing(rig):
    return next(screen.editing for screen in rig.router.screens if screen.name == "editor")


def place_of(rig, cell):
    return rig.screen.board.cell_box(Cell(*cell)).centre


def stroke(rig, first, *others, finger=1):
    rig.point("down", *place_of(rig, first), finger)
    for cell in others:
        rig.point("move", *place_of(rig, cell), finger)
    rig.point("up", *place_of(rig, (first, *others)[-1]), finger)


def painted(rig, mark="B"):
    return [tuple(cell) for cell in editing(rig).draft.find(mark)]


def clear_it(rig):
    """The autopilot's controls go in where the player's would."""
    pilot = rig.setup.mode.new_autopilot(rig.world)
    while not rig.world.outcome:
        rig.session.step(pilot.controls())
    rig.wait_for("results")
    rig.wait(60)


def names_in(storage, game="breakout"):
    return [level.name for level in visit(None, dict(storage)).services.my_levels.of(game)]
