"""Joe, the kids and the cars, in the colours that the player chose. All are placed by the feet."""

from collections.abc import Sequence
from functools import cache, lru_cache

from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import BLUE, GREEN, INK, PURPLE, WHITE, YELLOW, Colour
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.wardrobe import DYES, Outfit, Part

PARTS = (
    Part("joe-cap", "Joe", "Cap", "blue"),
    Part("joe-clothes", "Joe", "Clothes", "blue"),
    Part("joe-vest", "Joe", "Vest", "orange"),
    Part("joe-shoes", "Joe", "Shoes", "brown"),
    Part("kid-shirt", "Kids", "Shirt", "red"),
    Part("kid-trousers", "Kids", "Trousers", "blue"),
    Part("kid-backpack", "Kids", "Backpack", "green"),
    Part("kid-shoes", "Kids", "Shoes", "brown"),
    Part("car-body", "Cars", "Body", "teal"),
)
DEFAULT_OUTFIT: Outfit = {part.name: DYES[part.dye] for part in PARTS}

SHOES = "tTi"
PLACEHOLDER_COLOURS: dict[str, dict[str, Sequence[Colour]]] = {
    "joe": {"cap": BLUE, "clothes": PURPLE, "vest": GREEN, "shoes": SHOES},
    "kid": {"shirt": GREEN, "trousers": BLUE, "backpack": PURPLE, "shoes": SHOES},
    "car": {"body": PURPLE},
}
"""The colours in which the sheet draws each part."""
COMPLEXIONS = ("sOwWo", "oW123", "sOoyY", "OoewW", "sOroO", "oW0ww", "Oo123")
"""Each complexion is two shades of skin and three of hair, which stand apart from each other."""
SIGNS = {
    "Stop sign": "sign",
    "Lollipop": "lollipop",
    "Big hand": "hand",
    "Red light": "signal",
    "Sheriff": "badge",
}
"""The sprite of Joe's sign in each look. None of them takes the player's colours."""
MODELS = ("saloon", "racer", "pickup", "tourer")
FRAME_TICKS = {
    "stand": 24,
    "walk": 5,
    "stop": 40,
    "go": 7,
    "cheer": 10,
    "tumble": 1,
    "sit": 16,
    "blow": 1,
}
"""How long Joe holds each frame of a pose."""


def sprite(name: str, frame: int = 0) -> Sprite:
    cycle = frames(name)
    return cycle[frame % len(cycle)]


@cache
def frames(name: str) -> tuple[Sprite, ...]:
    return sheet("crossing").frames(name)


@cache
def _undressed_kid(body: Sprite, head: Sprite, nod: int) -> Sprite:
    picture = Bitmap(body.width, body.height + 1)
    picture.draw(body, 0, 1)
    picture.draw(head, 2, nod)
    return picture.sprite().outlined()


@lru_cache(maxsize=256)
def _dyed(figure: Sprite, old: str, new: str) -> Sprite:
    """Recolour a copy of the figure, which would itself cache every outfit that was ever tried."""
    return Sprite(figure.width, figure.height, figure.pixels).recoloured(old, new)


@cache
def _shadow(width: int) -> Sprite:
    picture = Bitmap(width, 5)
    picture.ellipse(INK, picture.box)
    return picture.sprite().silhouette()


def hop_height(pose: str, look: int, tick: int) -> int:
    """How far off the ground a kid is."""
    return to_and_fro(tick + 5 * look, 0, 4, 20) if pose == "cheer" else 0


def draw_with_shadow(surface: Surface, figure: Sprite, x: int, y: int, lift: int = 0) -> None:
    surface.centre(_shadow(figure.width - 6), x, y - 1)
    surface.stand(figure, x, y - lift)


def draw_highlighted(surface: Surface, figure: Sprite, x: int, y: int) -> None:
    """Draw a kid with the halo that shows that it would hear Joe's order."""
    surface.stand(figure.outlined(WHITE).outlined(YELLOW.dark), x, y + 2)


def draw_arrow(surface: Surface, x: int, y: int, tick: int) -> None:
    """Point at a kid's feet from below, where the arrow is clear of Joe and his sign."""
    surface.stand(sprite("arrow"), x, y + 14 + to_and_fro(tick, 0, 3, 32))


@cache
def _exhaust(frame: int) -> Sprite:
    """Two puffs, one above the other."""
    lower, upper = sprite("exhaust", frame), sprite("exhaust", frame + 2)
    picture = Bitmap(lower.width, lower.height + upper.height)
    picture.draw(upper, 0, 0)
    picture.draw(lower, 0, upper.height)
    return picture.sprite()


def draw_vehicle(surface: Surface, figure: Sprite, x: int, nose_y: int, tick: int) -> None:
    surface.stand(figure.silhouette(), x + 3, nose_y + 2)
    surface.stand(figure, x, nose_y)
    pipe_x, tail_y = x + figure.width * 2 // 7, nose_y - figure.height
    surface.centre(_exhaust(tick % 12 // 6), pipe_x, tail_y - tick % 12 // 2 - 3)


class Cast:
    """Draws the figures in one outfit. Each is recoloured in one pass, and then kept."""

    def __init__(self, outfit: Outfit, look: str = "") -> None:
        self.outfit, self.look = outfit, look
        self._sign = SIGNS.get(look, "sign")
        self._swaps: dict[str, tuple[str, str]] = {}
        for owner, parts in PLACEHOLDER_COLOURS.items():
            old = new = ""
            for part, shades in parts.items():
                old += "".join(shades)
                new += "".join(outfit[f"{owner}-{part}"][-len(shades) :])
            self._swaps[owner] = (old, new)

    def joe(self, pose: str, tick: int = 0) -> Sprite:
        return _dyed(sprite(f"joe-{pose}", tick // FRAME_TICKS[pose]), *self._swaps["joe"])

    def kid(self, pose: str, look: int, tick: int = 0) -> Sprite:
        """A kid's picture, in which `look` chooses the hairstyle, the hair and the skin."""
        beat = (tick + 7 * look) // (30 if pose == "wait" else 7)
        figure = _undressed_kid(sprite(f"kid-{pose}", beat), sprite("kid-head", look), ~beat % 2)
        return self.dressed(figure, look)

    def dressed(self, figure: Sprite, look: int) -> Sprite:
        old, new = self._swaps["kid"]
        return _dyed(figure, old + "sOwWy", new + COMPLEXIONS[look % len(COMPLEXIONS)])

    def car(self, look: int) -> Sprite:
        return self.painted(sprite(MODELS[look % len(MODELS)]))

    def painted(self, figure: Sprite) -> Sprite:
        return _dyed(figure, *self._swaps["car"])

    def draw_joe(
        self, surface: Surface, pose: str, x: int, y: int, tick: int, faces_right: bool = False
    ) -> None:
        """Draw Joe and his sign, which is overhead in the `stop` pose and otherwise hangs down."""
        figure = self.joe(pose, tick)
        surface.centre(_shadow(18), x, y - 1)
        if pose == "stop":
            surface.stand(sprite(self._sign), x - 12, y - 18)
        surface.stand(figure.flipped() if faces_right else figure, x, y)
        if pose in ("stand", "walk", "go"):
            surface.stand(sprite(f"{self._sign}-down"), x + (-9 if faces_right else 9), y + 1)
        elif pose == "sit":
            for star in range(3):
                turn = tick + 16 * star
                across, up = to_and_fro(turn, -10, 10, 48), to_and_fro(turn + 12, 0, 5, 48)
                surface.centre(sprite("star"), x + across, y - 26 - up)

    def draw_thrown_joe(self, surface: Surface, x: int, y: int, ticks: int, total: int) -> None:
        """Draw Joe's somersault, `ticks` into a flight that lasts `total`."""
        height = 4 * 26 * ticks * (total - ticks) // total**2
        surface.centre(_shadow(12), x, y - 1)
        surface.centre(self.joe("tumble").turned((ticks * 8 // total + 1) // 2), x, y - 14 - height)

    def draw_kid(self, surface: Surface, pose: str, look: int, x: int, y: int, tick: int) -> None:
        draw_with_shadow(surface, self.kid(pose, look, tick), x, y, hop_height(pose, look, tick))

    def draw_car(self, surface: Surface, look: int, x: int, nose_y: int, tick: int) -> None:
        draw_vehicle(surface, self.car(look), x, nose_y, tick)
