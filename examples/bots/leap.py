"""Looks before it leaps. Try it: coinless demo leap --bot leap.py"""

HOPS = {"up": (0, -16), None: (0, 0), "left": (-16, 0), "right": (16, 0), "down": (0, 16)}
DANGERS = ("car", "bulldozer", "snake", "jaws", "tree")
RIDES = ("log", "turtle", "crocodile")


def is_safe(things, x, y):
    """Whether a frog could sit at this place for a moment."""
    row = [thing for thing in things if abs(thing.y - y) < 8]
    under = [thing for thing in row if abs(thing.x - x) < thing.width / 2]
    if any(thing.kind == "hole" for thing in row):
        return any(thing.kind == "hole" and "open" in thing.state for thing in under)
    for thing in row:
        nearest = min(abs(thing.x + thing.dx * ticks - x) for ticks in (0, 7, 14))
        if thing.kind in DANGERS and nearest < thing.width / 2 + 10:
            return False
    if any(thing.kind == "water" for thing in under):
        rides = [thing for thing in under if thing.kind in RIDES and thing.state != "sinking"]
        return any(10 < x + ride.dx * 40 < 332 for ride in rides)
    return 10 < x < 332 and y <= 240


def choose(game):
    things = game.things()
    frog = things[0]
    if "ready" not in frog.state:
        return None
    holes = [thing for thing in things if thing.kind == "hole" and "open" in thing.state]
    goal = min((hole.x for hole in holes), key=lambda x: abs(x - frog.x), default=frog.x)

    # Of the safe hops, take the one that gets furthest up, and then nearest to an open hole.
    def distance(move):
        dx, dy = HOPS[move]
        return 3 * dy + abs(frog.x + dx - goal)

    safe = [move for move, (dx, dy) in HOPS.items() if is_safe(things, frog.x + dx, frog.y + dy)]
    return min(safe, key=distance, default=None)
