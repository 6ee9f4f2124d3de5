"""The lobby as HTML, shown while Python loads. `web/page/standby.css` lays it out."""

from html import escape

from games.cabinet.parts.lobby_art import CABINET_SIZE, room, sign, upright
from games.cabinet.screens import lobby
from games.cabinet.services.links import write_link
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import SILVER, WHITE, YELLOW
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.site.png import css_url

WIDTH, HEIGHT = CABINET_SIZE
_NEON = Box(0, 16, 40, 18)
"""Where the tubes are in the smallest room."""


def cabinet_links() -> str:
    links = []
    for game in GAMES:
        caption = lettering(f"Starting {game.title}", game.accent.light)
        style = _properties({"cabinet": _cabinet_states(game), "caption": caption})
        links.append(
            f'<a href="#{write_link(Setup(game))}" aria-label="{escape(game.title)}"'
            f' style="{style}"></a>'
        )
    return "\n        ".join(links)


def furnishings() -> str:
    """The lobby's pictures and measures, as CSS properties."""
    art = sheet("cabinet")
    floor = lobby.HEADROOM + HEIGHT
    pictures = {name: art[name] for name in ("bricks", "carpet", "pointer")}
    pictures["sign"] = sign()
    pictures["neon"] = room(_NEON.width, floor + lobby.FOOTER, (floor,)).cropped(_NEON)
    pictures["caption"] = lettering("Switching on. Pick a game!", WHITE)
    wide = _measures(lobby.LANDSCAPE_COLUMNS, 0)
    tall = _measures(lobby.PORTRAIT_COLUMNS, lobby.BUTTON_ROW)
    return (
        f"#cover {{ {_properties(pictures)}; {wide} }}\n"
        f"@media (orientation: portrait) {{ #cover {{ {tall} }} }}\n"
    )


def _measures(columns: int, button_row: int) -> str:
    rows = -(-len(GAMES) // columns)
    cabinets = HEIGHT + (rows - 1) * lobby.ROW_PITCH
    measures = {
        "columns": columns,
        "headroom": lobby.HEADROOM,
        "row-pitch": lobby.ROW_PITCH,
        "least-width": columns * lobby.PITCH + 6,
        "least-height": lobby.HEADROOM + cabinets + lobby.FOOTER + button_row,
    }
    return "; ".join(f"--{name}: {value}" for name, value in measures.items())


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
        strip.text(label, place * WIDTH + WIDTH // 2, HEIGHT - 27, colour, "centre", None)
    return strip.sprite()
