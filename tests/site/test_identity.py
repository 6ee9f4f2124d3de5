import io

import pygame
import pytest

from games.cabinet.parts.lobby_art import upright
from games.catalog import GAMES
from games.core.errors import CoinlessError
from games.engine.gfx.sprite import Sprite
from games.site.identity import head_tags
from games.site.png import enlarged, png


def test_a_png_reads_back_as_the_sprite_that_was_written():
    sprite = upright(GAMES[0], True)
    picture = pygame.image.load(io.BytesIO(png(sprite)))
    assert picture.get_size() == (sprite.width, sprite.height)
    assert pygame.image.tobytes(picture, "RGB") == bytes(
        byte for place, byte in enumerate(sprite.rgba()) if place % 4 != 3
    )


def test_enlarging_repeats_each_pixel_both_ways():
    assert enlarged(Sprite.of_rows([b"rR"]), 2).rows() == [b"rrRR", b"rrRR"]


@pytest.mark.parametrize(
    ("address", "preview"),
    [
        ("", "preview.png"),
        ("https://me.example/arcade", "https://me.example/arcade/preview.png"),
        ('https://me.example/"/', "https://me.example/&quot;/preview.png"),
    ],
)
def test_the_preview_is_at_the_sites_address_if_that_is_known(address, preview, monkeypatch):
    monkeypatch.setenv("COINLESS_URL", address)
    assert f'property="og:image" content="{preview}"' in head_tags()


def test_an_address_with_no_scheme_is_refused(monkeypatch):
    monkeypatch.setenv("COINLESS_URL", "me.example")
    with pytest.raises(CoinlessError, match="COINLESS_URL must start with https://"):
        head_tags()
