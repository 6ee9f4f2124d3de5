"""Shadow Leap's pictures: a frog in a red scarf, out at dusk.

A `depth` is that of the rows, in art pixels. Deep rows get the taller figures.
"""

from functools import cache

from games.core.box import Box
from games.core.rng import Rng
from games.engine.game import COVER_SIZE
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import logo
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.leap.costumes import dressed
from games.leap.pieces import BUBBLING_TICKS, SINKING_TICKS

TILE_PIXELS = 16
TALL_DEPTH = 24
"""The least depth of row that has room for the taller figures."""
FLIGHT_TICKS = 7
HOP_RISE = (1, 3, 4, 3, 2, 1, 0)
HOP_SIXTEENTHS_LEFT = (12, 9, 6, 4, 2, 1, 0)
"""A hop is drawn fast at first, so that the picture is never far behind the rules."""
WHEEL_TICKS = 6
LIVERIES = {
    "bus": ("Yyo", "Rre", "Ttn"),
    "racecar": ("sRre", "YOoW", "PmVv"),
    "lorry": ("Rre", "Bbn", "OoW"),
    "ice-cream-van": ("Pm", "Tt", "kB"),
    "camper": ("Oo", "mV", "Rr"),
    "tanker": ("Bb", "Rr", "Yy"),
}
"""The colours that a vehicle comes in. Its sprites are drawn in the first."""
_ORBIT = ((-8, 0), (-4, 2), (4, 2), (8, 0), (4, -2), (-4, -2))


@cache
def frames(name: str, depth: int = TILE_PIXELS) -> tuple[Sprite, ...]:
    """The frames of a sprite. A sheet is opened only if those before it lack the sprite."""
    titles = ("leap-tall", "leap") if depth >= TALL_DEPTH else ("leap",)
    holder = next((title for title in titles if name in sheet(title).names()), "leap-arcade")
    return sheet(holder).frames(name)


def sprite(name: str, frame: int = 0, depth: int = TILE_PIXELS) -> Sprite:
    cycle = frames(name, depth)
    return cycle[frame % len(cycle)]


@cache
def frog(pose: str, frame: int = 0, depth: int = TILE_PIXELS, look: str = "") -> Sprite:
    """The player's frog in one of its looks."""
    return dressed(sprite(pose, frame, depth), pose, frame, depth >= TALL_DEPTH, look)


def growth(depth: int) -> int:
    """How much further than the small ones the figures reach above and below their middles."""
    return 4 if depth >= TALL_DEPTH else 0


def facing(picture: Sprite, heading: int) -> Sprite:
    return picture.flipped() if heading < 0 else picture


@cache
def marquee() -> Sprite:
    """The game's logo: the frog leaps in under the first word, with its shadows trailing."""
    upper, lower = logo("Shadow", 3, "6PPPmmmVV", "v"), logo("Leap", 3, "6LLLGGGgg", "f")
    picture = Bitmap(upper.width + 20, upper.height + lower.height - 1)
    picture.draw(upper, 0, 0)
    picture.draw(lower, picture.width - lower.width, upper.height - 1)
    leaper, y = sprite("hop-right"), picture.height - lower.height // 2
    picture.centre(leaper.silhouette("v"), 12, y + 8)
    picture.centre(leaper.silhouette("V"), 29, y + 1)
    picture.centre(leaper, 48, y - 3)
    return picture.sprite()


def in_flight(
    x: int, y: int, way: tuple[int, int], hop_ticks: int, depth: int = TILE_PIXELS
) -> tuple[int, int, int]:
    """Where a frog that set off for (x, y) `hop_ticks` ago has got to, and how high it is."""
    if hop_ticks >= FLIGHT_TICKS:
        return x, y, 0
    to_go, rise = HOP_SIXTEENTHS_LEFT[hop_ticks], HOP_RISE[hop_ticks] * depth // TILE_PIXELS
    return x - way[0] * to_go, y - way[1] * to_go * depth // TILE_PIXELS, rise


def draw_frog(
    surface: Surface,
    x: int,
    y: int,
    way: tuple[int, int],
    hop_ticks: int,
    depth: int = TILE_PIXELS,
    look: str = "",
) -> None:
    """Draw a frog that set off for (x, y) `hop_ticks` ago, and has sat there since it landed."""
    dx, dy = way
    side = "right" if dx else "down" if dy > 0 else "up"
    x, y, rise = in_flight(x, y, way, hop_ticks, depth)
    if hop_ticks < FLIGHT_TICKS:
        pose = frog(f"hop-{side}", hop_ticks > FLIGHT_TICKS // 2, depth, look)
    else:
        pose = frog(f"sit-{side}", 2 if hop_ticks % 200 > 190 else hop_ticks // 30 % 2, depth, look)
    surface.centre(sprite("shadow"), x + 1, y + 7 + growth(depth))
    surface.centre(facing(pose, dx), x, y - rise)


def draw_at_home(
    surface: Surface,
    x: int,
    y: int,
    tick: int,
    cheering: bool = False,
    depth: int = TILE_PIXELS,
    look: str = "",
) -> None:
    rise = HOP_RISE[tick // 3 % FLIGHT_TICKS] if cheering else 0
    surface.centre(frog("at-home", cheering or tick % 180 > 130, depth, look), x, y - rise)


def draw_death(
    surface: Surface, pose: str, x: int, y: int, ticks: int, depth: int, look: str = ""
) -> None:
    """Draw a frog that was squashed, or that fell in with a splash, `ticks` ago."""
    if pose == "splash":
        surface.centre(frog(pose, min(ticks // 12, 3), look=look), x, y)
        return
    surface.centre(frog(pose, 0, depth, look), x, y)
    draw_stars(surface, x, y - growth(depth), ticks)


def draw_stars(surface: Surface, x: int, y: int, ticks: int) -> None:
    """Draw the stars that circle the head of a dazed frog at (x, y)."""
    for turn in (0, 3):
        dx, dy = _ORBIT[(ticks // 5 + turn) % len(_ORBIT)]
        surface.centre(sprite("star", dy < 0), x + dx, y - 9 + dy)


def draw_turtles(
    surface: Surface,
    x: int,
    y: int,
    heading: int,
    tick: int,
    to_dive: int,
    breed: str = "turtle",
    depth: int = TILE_PIXELS,
) -> None:
    """Draw three turtles, which bubble and then settle in the water as their dive comes near."""
    if to_dive <= 0:
        return
    if to_dive <= SINKING_TICKS:
        shells = raft("turtle-sinking", to_dive <= SINKING_TICKS // 2, depth)
    else:
        shells = raft(breed, (0, 1, 0, 2)[tick // 9 % 4], depth)
    surface.centre(facing(shells, heading), x, y)
    draw_bubbles(surface, x, y, heading, tick, to_dive, depth)


def draw_bubbles(
    surface: Surface, x: int, y: int, heading: int, tick: int, to_dive: int, depth: int
) -> None:
    if 0 < to_dive <= BUBBLING_TICKS:
        surface.centre(raft("bubbles", tick // 8 % 3), x + 3 * heading, y - 7 - growth(depth))


def draw_vehicle(
    surface: Surface,
    name: str,
    x: int,
    y: int,
    heading: int,
    tick: int,
    depth: int = TILE_PIXELS,
    livery: int = 0,
) -> None:
    surface.centre(vehicle(name, tick // WHEEL_TICKS % 2, heading, depth, livery), x, y)


@cache
def vehicle(name: str, frame: int, heading: int, depth: int, livery: int) -> Sprite:
    """A vehicle in one of its liveries, with its shadow."""
    body = sprite(name, frame, depth)
    if paints := LIVERIES.get(name):
        body = body.recoloured(paints[0], paints[livery % len(paints)])
    picture = Bitmap(body.width, body.height + 2)
    picture.ellipse("1", Box(0, picture.height - 5, picture.width, 5))
    picture.draw(body, 0, 1)
    return facing(picture.sprite(), heading)


@cache
def raft(name: str, frame: int, depth: int = TILE_PIXELS) -> Sprite:
    one = sprite(name, frame, depth)
    picture = Bitmap(3 * TILE_PIXELS, one.height)
    for place in range(3):
        picture.draw(one, place * TILE_PIXELS + (TILE_PIXELS - one.width) // 2, 0)
    return picture.sprite()


@cache
def log(width: int, depth: int = TILE_PIXELS) -> Sprite:
    left, bark, right = (sprite(part, 0, depth) for part in ("log-left", "bark", "log-right"))
    trunk = Bitmap(width - left.width - right.width, bark.height)
    for x in range(0, trunk.width, bark.width):
        trunk.draw(bark, x, 0)
    picture = Bitmap(width, bark.height)
    picture.draw(left, 0, 0)
    picture.draw(trunk.sprite(), left.width, 0)
    picture.draw(right, width - right.width, 0)
    if width > 4 * TILE_PIXELS:
        picture.draw(sprite("sprig", 0, depth), width // 2 + 4, 0)
    return picture.sprite()


@cache
def sunset(width: int, height: int) -> Sprite:
    """The sun going down behind a wood."""
    picture = Bitmap(width, height)
    picture.gradient("1vVmRO", picture.box)
    picture.speckle("45P", Box(0, 0, width, height // 3), width // 9, seed=3)
    sun = Box.around(width // 2, height * 5 // 8, height * 7 // 8, height * 7 // 8)
    picture.ellipse("O", sun.grown(2))
    picture.ellipse("Y", sun)
    rng = Rng(2)
    for colour, tallest in (("v", height // 2), ("1", height // 3)):
        for x in range(0, width + 7, 7):
            rise = 2 + rng.between(tallest // 2, tallest) * abs(2 * x - width) // width
            picture.ellipse(colour, Box(x - 6, height - rise, 12, 10))
            picture.fill(colour, Box(x - 6, height - rise + 5, 12, rise))
    return picture.sprite()


@cache
def cover() -> Sprite:
    width, height = COVER_SIZE
    picture = Bitmap(width, height, "n")
    picture.draw(sunset(width, 28), 0, 0)
    for row, (colour, span) in enumerate((("Y", 18), ("O", 12), ("m", 16), ("V", 8))):
        picture.fill(colour, Box.around(width // 2 + row % 2 * 3, 29 + 2 * row, span, 1))
    for frame, (x, y) in enumerate(((2, 31), (48, 30), (30, 51), (50, 52)), start=1):
        picture.draw(sprite("ripple", frame), x, y)
    picture.draw(log(44), -16, 38)
    picture.centre(sprite("turtle").flipped(), 52, 43)
    picture.centre(sprite("hop-right"), 31, 18)
    return picture.sprite()
