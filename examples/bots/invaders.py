"""Dodges, and shoots ahead of its target. Try it: coinless demo invaders --bot invaders.py"""

SHOT_SPEED = 5.5  # About this many pixels a tick.


def dangers(things, ship):
    """Where each thing that is coming down will land, and how far to keep from there."""
    for thing in things:
        if thing.kind == "bomb" and thing.dy > 0 and thing.y > ship.y - 90:
            yield thing.x + thing.dx * (ship.y - thing.y) / thing.dy, 15
        elif thing.kind in ("mark", "strike"):
            yield thing.x, thing.width / 2 + 14


def choose(game):
    things = game.things()
    ship = things[0]
    targets = [thing for thing in things if thing.kind == "alien" or thing.state == "weak"]

    goal = ship.x
    if targets:
        target = max(targets, key=lambda thing: thing.y - abs(thing.x - ship.x) / 2)
        goal = target.x + target.dx * (ship.y - target.y) / SHOT_SPEED

    # Go as near to the goal as is safe, in short moves that never cross under a bomb.
    landings = list(dangers(things, ship))

    def cost(x):
        risk = sum(max(room - abs(x - landing), 0) for landing, room in landings)
        return 100 * risk + abs(x - goal)

    places = [ship.x + step for step in range(-20, 21, 4) if 11 <= ship.x + step <= 264]
    return {"aim": min(places, key=cost), "act": abs(goal - ship.x) < 10}
