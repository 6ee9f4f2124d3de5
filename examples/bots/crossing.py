"""Walks the kids from lane to lane. Try it: coinless demo crossing --bot crossing.py"""


def is_busy(lane, kid, cars):
    """Whether a car could pass along this lane in the 110 ticks that a slow kid needs."""
    for car in cars:
        reach = 70 if "left" in car.state or "right" in car.state else 29  # It is changing lanes.
        nose, tail = car.y + car.height / 2, car.y - car.height / 2
        if abs(car.x - lane.x) < reach and tail < kid.y < nose + car.dy * 110:
            return True
    return False


def choose(game):
    joe, *things = game.things()
    cars = [thing for thing in things if thing.kind == "car"]
    kids = [thing for thing in things if thing.kind == "kid"]
    kids = [kid for kid in kids if "crossed" not in kid.state and "carried" not in kid.state]
    if not kids:
        return None
    leader, *others = sorted(kids, key=lambda kid: kid.x)  # Kids cross to the left.

    # Between two lanes a kid is safe. Wait there for a gap, and for any kid who lags behind.
    ahead = [thing for thing in things if thing.kind == "lane" and 26 < leader.x - thing.x < 31]
    lags = any("walking" in kid.state and kid.x > leader.x + 2 for kid in others)
    if abs(leader.x - joe.x) < 18:
        if ahead and (lags or is_busy(ahead[0], leader, cars)):
            return "up"  # Stop!
        if "walking" not in leader.state:
            return "down"  # Go!
    if leader.x > 286 and abs(joe.x - 289) < 3:  # At the kerb, send a second kid if Joe can.
        is_next = any("chosen" in kid.state for kid in others)
        return "down" if is_next and game.mode != "classic" else None
    goal = min(leader.x, 289)
    return None if abs(goal - joe.x) < 2 else "left" if goal < joe.x else "right"
