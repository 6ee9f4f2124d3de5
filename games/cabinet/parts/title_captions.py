"""What the card on a title screen says of a level or a challenge."""

from games.cabinet.services.own_levels import maker_of
from games.cabinet.services.rivalry import challenge_of, goal, marks_alone
from games.cabinet.setup import Challenger, Setup
from games.core.errors import shortened
from games.core.workshop.plans import DraftPlan

CLEARED = "★ Cleared by its maker"


def card_lines(setup: Setup) -> list[str]:
    """There are none for a setup that has neither."""
    lines = []
    if level := setup.level:
        name, maker = shortened(level.name), maker_of(level)
        is_named = isinstance(level.plan, DraftPlan)
        lines.append(name + f", by {maker}" * bool(maker) if is_named else f"Level: {name}")
    if target := challenge_of(setup):
        run = setup.challenger or Challenger(0)
        words = goal(setup.mode.rules, target)
        if run.is_maker and run.has_won:
            lines += [CLEARED, words]
        else:
            lines.append(f"{target.by or 'Challenge'}: {words}")
        if made := marks_alone(run):
            lines.append(made.capitalize())  # On the line above, it could be cut off.
    return lines
