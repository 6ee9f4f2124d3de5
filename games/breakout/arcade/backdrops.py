"""The places behind the walls. They are kept dull, so that the ball stands out."""

from functools import cache

from games.breakout.arcade.art import sprite
from games.breakout.art import night
from games.core.box import Box
from games.core.rng import Rng
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import Colour
from games.engine.gfx.sprite import Sprite


@cache
def backdrop(name: str, width: int, height: int) -> Sprite:
    if name == "city":
        return night(width, height)
    picture = Bitmap(width, height)
    painters = {"peaks": _peaks, "forest": _forest, "sea": _sea, "dunes": _dunes, "space": _space}
    painters[name](picture, Rng(3))
    return picture.sprite()


def _sky(picture: Bitmap, colours: str, stars: int) -> None:
    picture.gradient(colours, picture.box)
    picture.speckle("2334", picture.box._replace(height=picture.height * 3 // 5), stars)


def _hills(picture: Bitmap, rng: Rng, colour: Colour, rim: Colour, rise: int) -> None:
    """Paint a row of low mounds along the foot, lit along their tops."""
    for x in range(-20, picture.width + 40, 70):
        mound = Box.around(x + rng.below(30), picture.height, 150, 2 * rise - rng.below(rise // 2))
        picture.ellipse(rim, mound)
        picture.ellipse(colour, mound.moved(1, 1))


def _mountain(picture: Bitmap, rng: Rng, x: int, rise: int, colours: str) -> None:
    """The colours are the lit and the shaded face, then the snow on each."""
    left = ridge = right = x
    for depth in range(rise):
        y = picture.height - rise + depth
        left, right = left - rng.between(0, 2), right + rng.between(0, 2)
        ridge += rng.between(-1, 1) + (depth % 3 == 0)
        faces = colours[2:] if depth < rise // 7 + rng.below(7) else colours[:2]
        picture.fill(faces[0], Box(left, y, right - left, 1))
        picture.fill(faces[1], Box(ridge, y, max(right - ridge, 0), 1))


def _peaks(picture: Bitmap, rng: Rng) -> None:
    _sky(picture, "011nnnb", 70)
    for x, rise in ((128, 74), (40, 92), (206, 100)):
        _mountain(picture, rng, x, rise, "2143")
    _hills(picture, rng, "1", "2", 38)
    pine = sprite("pine").silhouette("0")
    for x in range(4, picture.width, 9):
        picture.stand(pine, x + rng.below(5), picture.height - rng.below(12))
    picture.fill("0", Box(0, picture.height - 12, picture.width, 12))


def _forest(picture: Bitmap, rng: Rng) -> None:
    _sky(picture, "0011fff", 50)
    moon = Box.around(44, 158, 30, 30)
    picture.ellipse("2", moon)
    picture.ellipse("3", Box(moon.x, moon.y, 28, 28))
    for x, y, size in ((7, 6, 6), (16, 14, 8), (7, 18, 4)):
        picture.ellipse("2", Box(moon.x + x, moon.y + y, size, size))
    for colour, tallest in (("1", 96), ("0", 58)):
        for x in range(0, picture.width + 20, 21):
            rise, trunk = rng.between(tallest * 2 // 3, tallest), x + rng.below(10)
            for depth in range(rise):
                half = depth // 6 + depth % 9 // 2
                y = picture.height - rise + depth
                picture.fill(colour, Box(trunk - half, y, 2 * half + 1, 1))
    picture.speckle("ggG", Box(0, picture.height - 70, picture.width, 55), 26)


def _sea(picture: Bitmap, rng: Rng) -> None:
    picture.gradient("bnnnn111", picture.box)
    for _ in range(14):
        bubble = Box(rng.below(picture.width), rng.between(40, 130), 4, 4)
        picture.ellipse("b", bubble)
        picture.fill("n", bubble.grown(-1))
    fish = sprite("fish")
    for x, y in ((34, 140), (48, 133), (52, 146), (66, 139)):
        picture.draw(fish, x, y)
    for x, y in ((196, 158), (210, 151)):
        picture.draw(fish.flipped(), x, y)
    _hills(picture, rng, "1", "2", 44)
    for x in range(10, picture.width, 13):
        colour, sway = rng.choice("fffv"), rng.below(6)
        for step in range(rng.between(8, 24)):
            lean = (0, 1, 2, 2, 1, 0)[(step + sway) % 6]
            picture.fill(colour, Box(x + lean, picture.height - 3 * step, 2 + step % 2, 3))
    _hills(picture, rng, "0", "1", 20)


def _dunes(picture: Bitmap, rng: Rng) -> None:
    _sky(picture, "011vveerr", 60)
    sun = Box.around(182, picture.height - 58, 52, 52)
    picture.ellipse("r", sun.grown(2))
    picture.ellipse("W", sun)
    for x, rise in ((58, 82), (102, 66)):
        for depth in range(rise):
            y = picture.height - rise + depth
            picture.fill("w" if depth % 4 == 3 else "W", Box(x - depth, y, 2 * depth, 1))
            picture.fill("w", Box(x + depth // 3, y, depth - depth // 3, 1))
    _hills(picture, rng, "w", "W", 50)
    for x, rise in ((26, 22), (150, 20), (226, 23)):
        picture.stand(sprite("cactus"), x, picture.height - rise)
    _hills(picture, rng, "0", "e", 30)


def _space(picture: Bitmap, rng: Rng) -> None:
    picture.gradient("00011v10", picture.box)
    picture.speckle("22334V", picture.box, 190)
    for _ in range(9):
        x, y = rng.below(picture.width), rng.below(picture.height - 50)
        picture.fill("3", Box.around(x, y, 5, 1))
        picture.fill("3", Box.around(x, y, 1, 5))
        picture.dot("5", x, y)
    planet = Box.around(212, 164, 34, 34)
    picture.ellipse("n", planet)
    picture.ellipse("b", Box(planet.x + 1, planet.y + 1, 29, 29))
    for x, y, width in ((6, 7, 11), (4, 11, 8), (16, 17, 11), (13, 21, 9)):
        picture.ellipse("t", Box(planet.x + x, planet.y + y, width, 5))
    ground = Box.around(picture.width // 2, picture.height + 20, 440, 130)
    picture.ellipse("3", ground)
    picture.ellipse("2", ground.moved(0, 2))
    picture.ellipse("1", ground.moved(0, 22))
    for x, y, width in ((30, 30, 20), (84, 38, 14), (128, 34, 26), (186, 36, 12), (216, 29, 18)):
        crater = Box(x, picture.height - y, width, width // 4 + 1)
        picture.ellipse("3", crater.moved(0, 1))
        picture.ellipse("1", crater)
