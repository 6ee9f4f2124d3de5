"""Keeps the paddle under the ball. Try it: coinless demo breakout --bot breakout.py"""


def choose(game):
    things = game.things()
    paddle = things[0]
    balls = [thing for thing in things if thing.kind == "ball"]
    blocks = [thing for thing in things if thing.kind == "block" and thing.state != "steel"]

    # Of several balls, the lowest one that is falling needs the paddle first.
    ball = max(balls, key=lambda ball: (ball.dy > 0, ball.y))
    aim = ball.x + ball.dx

    # Meet the ball off centre. In Arcade and Rush, that sends it towards the blocks.
    if blocks:
        aim += paddle.width / 5 if blocks[-1].x < ball.x else -paddle.width / 5

    return {"aim": aim, "act": True}  # Acting serves the ball, and fires the laser.
