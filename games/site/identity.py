"""How the site shows elsewhere: as an installed app, and as a link in a chat."""

import json
from html import escape
from pathlib import Path

from games.cabinet.parts.lobby_art import draw_plate, room, sign, upright
from games.cabinet.parts.lobby_layout import LONGEST_ROW, lobby_layout
from games.catalog import all_games
from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import INK, RGBA, WHITE
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.stage import Stage
from games.hosts.address import site_address
from games.site.png import enlarged, png

NAME = "Coinless"
SLOGAN = "A free arcade in your browser. No coins needed."
MANIFEST = "manifest.webmanifest"
APPLE_ICON = "apple-touch-icon.png"
PREVIEW = "preview.png"
PREVIEW_SIZE = (1200, 630)

_THEME = "#" + RGBA[ord(INK)][:3].hex()
_PREVIEW_ZOOM = 2
_PREVIEW_DROP = 24
"""How far the cabinets are moved down, to make room for a larger sign."""


def description() -> str:
    *titles, last = (game.title for game in all_games())
    return f"{SLOGAN} Play {', '.join(titles)} and {last}."


def head_tags() -> str:
    address = site_address()
    named = {"description": description(), "theme-color": _THEME}
    named["twitter:card"] = "summary_large_image"
    open_graph = {
        "type": "website",
        "title": NAME,
        "description": description(),
        "url": address,
        "image": address + PREVIEW,
        "image:width": str(PREVIEW_SIZE[0]),
        "image:height": str(PREVIEW_SIZE[1]),
        "image:alt": "A row of arcade cabinets under a neon sign",
    }
    tags = [f'<meta name="{name}" content="{escape(text)}">' for name, text in named.items()]
    tags += [
        f'<meta property="og:{name}" content="{escape(text)}">'
        for name, text in open_graph.items()
        if text
    ]
    tags.append(f'<link rel="manifest" href="{MANIFEST}">')
    tags.append(f'<link rel="apple-touch-icon" href="{APPLE_ICON}">')
    return "\n  ".join(tags)


def write_identity(site: Path) -> None:
    """Write the manifest, its icons and the preview. Their addresses outlast a deploy."""
    coin = sheet("cabinet")["coin"]
    icons = {
        ("icon-192.png", "any"): enlarged(coin, 192 // coin.width),
        ("icon-512.png", "any"): enlarged(coin, 512 // coin.width),
        # A launcher may cut away all but a circle of four fifths of the side.
        ("icon-maskable.png", "maskable"): _on_the_wall(coin, side=512, zoom=20),
    }
    manifest = {
        "name": NAME,
        "short_name": NAME,
        "description": description(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _THEME,
        "theme_color": _THEME,
        "categories": ["games"],
        "icons": [
            {"src": name, "sizes": f"{icon.width}x{icon.height}", "purpose": purpose}
            for (name, purpose), icon in icons.items()
        ],
    }
    (site / MANIFEST).write_text(json.dumps(manifest, indent=2), encoding="utf-8")
    pictures = {name: icon for (name, _), icon in icons.items()}
    pictures |= {APPLE_ICON: _on_the_wall(coin, side=180, zoom=8), PREVIEW: _preview()}
    for name, picture in pictures.items():
        (site / name).write_bytes(png(picture))


def _on_the_wall(coin: Sprite, side: int, zoom: int) -> Sprite:
    icon = Bitmap(side, side, INK)
    icon.tile(enlarged(sheet("cabinet")["bricks"], zoom), Box(0, 0, side, side))
    icon.centre(enlarged(coin, zoom), *icon.box.centre)
    return icon.sprite()


def _preview() -> Sprite:
    """The lobby with every cabinet lit, or as many of the last as fit in a row."""
    width, height = (side // _PREVIEW_ZOOM for side in PREVIEW_SIZE)
    picture = Bitmap(width, height)
    games = all_games()[-LONGEST_ROW:]
    layout = lobby_layout(Stage(width, height, 1, 0), len(games))
    cabinets = tuple(box.moved(0, _PREVIEW_DROP) for box in layout.cabinets)
    layout = layout._replace(cabinets=cabinets, sign_y=layout.sign_y + _PREVIEW_DROP // 2)
    picture.draw(room(layout), 0, 0)
    picture.centre(enlarged(sign(), 2), width // 2, layout.sign_y)
    for game, box in zip(games, cabinets, strict=True):
        picture.draw(upright(game, True), box.x, box.y)
        draw_plate(picture, box, (1, 2, 3) if game.medals else ())
    picture.text(SLOGAN, width // 2, layout.band.centre[1] - 4, WHITE, "centre")
    return enlarged(picture.sprite(), _PREVIEW_ZOOM)
