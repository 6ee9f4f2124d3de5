"""Heads for the nearest dot, round the ghosts. Try it: coinless demo pacman --bot pacman.py"""

WAYS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}


def choose(game):
    things, (rows, cell) = game.things(), game.grid()

    def cell_of(thing):
        return int(thing.x // cell), int(thing.y // cell)

    def exits(x, y):
        for move, (dx, dy) in WAYS.items():
            to_x, to_y = (x + dx) % len(rows[0]), y + dy  # Tunnels lead to the other side.
            if 0 <= to_y < len(rows) and rows[to_y][to_x] != "#":
                yield move, (to_x, to_y)

    ghosts = [thing for thing in things if thing.kind == "ghost"]
    hunters = [cell_of(ghost) for ghost in ghosts if ghost.state not in ("frightened", "eyes")]

    def room(x, y):
        """How far a cell is from the nearest ghost that could catch PacMan."""
        return min((abs(x - ghost_x) + abs(y - ghost_y) for ghost_x, ghost_y in hunters), default=9)

    # Search outwards through the cells that no ghost is near, remembering each one's first move.
    start = cell_of(things[0])
    queue, seen = list(exits(*start)), {start}
    for first_move, (x, y) in queue:
        if (x, y) not in seen and room(x, y) > 2:
            if rows[y][x] in ".o":
                return first_move
            queue += [(first_move, place) for _, place in exits(x, y)]
        seen.add((x, y))

    # No dot can be reached, so run away.
    return max(exits(*start), key=lambda way: room(*way[1]))[0]
