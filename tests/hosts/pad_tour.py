"""A player with only a gamepad goes round the arcade, on any host."""

from itertools import cycle, islice

from games.catalog import GAMES

# For each game: some buttons, and a figure that soon changes with them and not without.
MOVES = {
    "leap": (["Up"], "lives"),
    "invaders": (["A"], "score"),
    "breakout": (["A"], "score"),
    "crossing": (["Down"], "lives"),
    "pacman": (["Left"], "score"),
}
MOST_PUSHES = 300


def tour(push, status):
    """`push` presses and releases a button, such as `A`. Starts and ends in the lobby."""

    def go(scene, *buttons):
        for button in buttons:
            push(button)
        assert status()["scene"] == scene

    for game in GAMES:
        go("title", "A")
        go("play", "A")
        start = status()
        assert start["game"] == game.name
        moves, figure = MOVES[game.name]
        for move in islice(cycle(moves), MOST_PUSHES):
            push(move)
            if status()[figure] != start[figure]:
                break
        assert status()[figure] != start[figure], game.name
        go("pause", "Start")
        go("confirm", "Up", "A")
        go("title", "Down", "A")
        go("lobby", "B", "Right")
