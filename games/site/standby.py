"""The lobby as HTML, shown while Python loads. `web/page/standby.css` lays it out."""

from html import escape

from games.cabinet.parts import lobby_layout as layout
from games.cabinet.parts.lobby_art import PLATE_Y, room, sign, upright
from games.cabinet.services.links import write_link
from games.cabinet.services.settings import FIRST_MODE
from games.cabinet.setup import DEFAULT_MODE, Setup
from games.catalog import GAMES
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import SILVER, WHITE, YELLOW
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.stage import Stage
from games.site.png import css_url
from games.ui.menu_screen import SIDEWAYS, UPRIGHT

WIDTH, HEIGHT = layout.CABINET_SIZE
FIGURES = "0123456789,"


def cabinet_links() -> str:
    """Each link is to the mode that a new player gets. The page changes it to their last."""
    links = []
    for game in GAMES:
        caption = lettering(f"Starting {game.title}", game.accent.light)
        style = _properties({"cabinet": _cabinet_states(game), "caption": caption})
        setup = Setup(game, FIRST_MODE if FIRST_MODE in game.mode_names else DEFAULT_MODE)
        links.append(
            f'<a href="#{escape(write_link(setup))}" aria-label="{escape(game.title)}"'
            f' data-game="{game.name}"'
            f' data-modes="{" ".join(game.mode_names)}" style="{style}"></a>'
        )
    return "\n        ".join(links)


def furnishings() -> str:
    """The lobby's pictures and measures, as CSS properties."""
    art = sheet("cabinet")
    smallest = layout.lobby_layout(Stage(*SIDEWAYS, 1, 0), 1)
    pictures = {name: art[name] for name in ("bricks", "carpet", "pointer")}
    pictures["sign"] = sign()
    pictures["neon"] = room(smallest).cropped(Box(0, smallest.sign_y - 10, 40, 18))
    pictures["caption"] = lettering("Switching on. Pick a game!", WHITE)
    pictures["figures"] = _figures()
    measures = {
        "figure-wide": pictures["figures"].width // len(FIGURES),
        "cabinet-wide": WIDTH,
        "cabinet-tall": HEIGHT,
        "least-pitch": layout.LEAST_PITCH,
        "most-pitch": layout.MOST_PITCH,
        "headroom": layout.HEADROOM,
        "least-aisle": layout.AISLE,
        "least-band": layout.BAND_HEIGHT,
        "upright-width": UPRIGHT[0],
        "upright-height": UPRIGHT[1],
        "sideways-width": SIDEWAYS[0],
        "sideways-height": SIDEWAYS[1],
    }
    numbers = "; ".join(f"--{name}: {value}" for name, value in measures.items())
    return f"#cover {{ {_properties(pictures)}; {numbers} }}\n"


def _properties(pictures: dict[str, Sprite]) -> str:
    return "; ".join(
        f"--{name}: {css_url(picture)}; --{name}-width: {picture.width}; "
        f"--{name}-height: {picture.height}"
        for name, picture in pictures.items()
    )


def _cabinet_states(game: Game) -> Sprite:
    """Side by side: dark, lit and chosen."""
    states = (
        (False, "Free play", SILVER),
        (True, "Free play", YELLOW.base),
        (True, "Up next!", WHITE),
    )
    strip = Bitmap(WIDTH * len(states), HEIGHT)
    for place, (is_lit, label, colour) in enumerate(states):
        strip.draw(upright(game, is_lit), place * WIDTH, 0)
        strip.text(label, place * WIDTH + WIDTH // 2, PLATE_Y, colour, "centre", None)
    return strip.sprite()


def _figures() -> Sprite:
    """The figures of a score, side by side in cells of one width."""
    figures = [logo(figure, 3, "6YYyO", "r") for figure in FIGURES]
    cell, height = max(each.width for each in figures), max(each.height for each in figures)
    strip = Bitmap(cell * len(figures), height)
    for place, figure in enumerate(figures):
        top = height - figure.height if FIGURES[place] == "," else 0
        strip.draw(figure, place * cell + (cell - figure.width) // 2, top)
    return strip.sprite()
