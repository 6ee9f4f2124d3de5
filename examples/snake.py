"""Snake, in one file. Play it with: COINLESS_GAMES=snake.py coinless play snake"""

from itertools import pairwise

from coinless.kit import Canvas, Controls, Game, Thing, Way, sprite

CELL = 12
SIDE = 19
LAWN = [(x, y) for y in range(1, SIDE - 1) for x in range(1, SIDE - 1)]

HEAD = sprite("""
    ....y6666.....
    ...yY6600y....
    ..yYY6600Yy...
    ..YYYYyyYYYy.R
    ..YYYYYYYYYyR.
    ..YYYYYYYYYyR.
    ..YYYYyyYYYy.R
    ..yYY6600Yy...
    ...yY6600y....
    ....y6666.....
""").outlined()
APPLE = sprite("""
    ....w.LL..
    ....wLG...
    .rRRwRRr..
    rR6sRRRRr.
    rRsRRRRRr.
    rRRRRRRRr.
    rRRRRRRrr.
    .rRRRRrr..
    ..rr.rr...
""").outlined()
BRICKS = sprite("OOOOOOOOOOOw " + 3 * "OooooooooooW " + "WWWWWWWWWWWw wwwwwwwwwwww")
GRASS = sprite("G...G .G.G. .G.G.")
SCALES = sprite(".oo. oRRo oRRo .oo.")


def middle(cell: tuple[int, int]) -> tuple[int, int]:
    return cell[0] * CELL + CELL // 2, cell[1] * CELL + CELL // 2


class Snake(Game):
    tagline = "Eat, grow, mind your tail"
    colour = "green"
    size = (SIDE * CELL, SIDE * CELL)

    def start(self) -> None:
        self.body = [(9, 9), (8, 9), (8, 10), (7, 10), (6, 10)]  # The head is first.
        self.apple = (11, 9)
        self.ways = [Way.RIGHT]  # The way it is going, and then the turns that wait.
        self.wait = 60

    def advance(self, controls: Controls) -> None:
        turn, last = controls.tapped, self.ways[-1]
        if turn and turn not in (last, last.opposite) and len(self.ways) < 3:
            self.ways.append(turn)
        self.wait -= 1
        if self.wait == 0:
            self.wait = max(5, 11 - len(self.body) // 6)
            self.ways = self.ways[1:] or self.ways
            self.crawl(self.ways[0])

    def crawl(self, way: Way) -> None:
        x, y = self.body[0]
        head = (x + way.dx, y + way.dy)
        if head not in LAWN or head in self.body[:-1]:
            self.burst(*middle(head), "Y")
            self.outcome = "lost"
        elif head == self.apple:
            self.body = [head, *self.body]
            self.eat()
        else:
            self.body = [head, *self.body[:-1]]

    def eat(self) -> None:
        self.score += 10
        self.sound("coin")
        self.burst(*middle(self.apple), "R")
        if free := [cell for cell in LAWN if cell not in self.body]:
            self.apple = self.rng.choice(free)
        else:
            self.outcome = "won"

    def draw(self, canvas: Canvas) -> None:
        for y in range(0, SIDE * CELL, CELL // 2):
            for x in range(-(y % CELL), SIDE * CELL, CELL):
                if min(x, y) < CELL or max(x, y) > (SIDE - 2) * CELL:
                    canvas.draw(BRICKS, x, y)
        canvas.fill("g", CELL, CELL, (SIDE - 2) * CELL, (SIDE - 2) * CELL)
        for cell in LAWN[::2]:
            canvas.centre(GRASS, *middle(cell))
        canvas.centre(APPLE, *middle(self.apple))
        self.draw_player(canvas)

    def draw_player(self, canvas: Canvas) -> None:
        spine = [middle(cell) for cell in self.body]
        for colour, reach in (("0", 5), ("y", 4), ("Y", 3)):
            for (x, y), (to_x, to_y) in pairwise(spine):
                width, height = abs(to_x - x) + 2 * reach, abs(to_y - y) + 2 * reach
                canvas.fill(colour, min(x, to_x) - reach, min(y, to_y) - reach, width, height)
        for place in spine[1:]:
            canvas.centre(SCALES, *place)
        quarters = [Way.RIGHT, Way.DOWN, Way.LEFT, Way.UP].index(self.ways[0])
        canvas.centre(HEAD.turned(quarters), *spine[0])

    def things(self) -> list[Thing]:
        cells = [("head", self.body[0]), ("apple", self.apple)]
        cells += [("body", cell) for cell in self.body[1:]]
        return [Thing(kind, *middle(cell), CELL, CELL) for kind, cell in cells]
