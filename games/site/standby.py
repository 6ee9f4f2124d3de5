"""The lobby as HTML, shown while Python loads. `web/page/standby.css` lays it out."""

from html import escape

from games.cabinet.parts import lobby_layout as layout
from games.cabinet.parts.lobby_art import PLATE_Y, draw_plate, room, sign, upright
from games.cabinet.parts.today_art import today_sign
from games.cabinet.services.daily import Showing, with_rush
from games.cabinet.services.links import write_link
from games.cabinet.services.medals import medal_modes
from games.cabinet.services.settings import FIRST_MODE
from games.cabinet.setup import DEFAULT_MODE, Setup
from games.catalog import all_games
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import TEAL, WHITE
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
    for game in all_games():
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
    pictures["starting-today"] = lettering("Starting Today", TEAL.light)
    unplayed = tuple(Showing(game, None) for game in with_rush(all_games()))
    pictures["today"], pictures["lit-today"] = (today_sign(unplayed, 0, f) for f in (False, True))
    pictures["figures"] = _figures()
    measures = {
        "figure-wide": pictures["figures"].width // len(FIGURES),
        "cabinet-wide": WIDTH,
        "cabinet-tall": HEIGHT,
        "least-pitch": layout.LEAST_PITCH,
        "most-pitch": layout.MOST_PITCH,
        "headroom": layout.HEADROOM,
        "today-drop": layout.TODAY_DROP,
        "today-room": layout.TODAY_ROOM,
        "least-aisle": layout.AISLE,
        "least-band": layout.BAND_HEIGHT,
        "upright-width": UPRIGHT[0],
        "upright-height": layout.UPRIGHT_HEIGHT,
        "sideways-width": max(SIDEWAYS[0], layout.row_width(len(all_games()))),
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
    strip = Bitmap(3 * WIDTH, HEIGHT)
    dark, lit, chosen = (Box(place * WIDTH, 0, WIDTH, HEIGHT) for place in range(3))
    for box in (dark, lit, chosen):
        strip.draw(upright(game, box != dark), box.x, 0)
    for box in (dark, lit):
        draw_plate(strip, box, [0] * len(medal_modes(game)))
    strip.text("Up next!", chosen.centre[0], PLATE_Y, WHITE, "centre", None)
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
