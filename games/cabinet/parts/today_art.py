"""Pictures of a day's games: the lobby's Today sign, and a card for each game."""

from functools import lru_cache

from games.cabinet.parts.lobby_art import badge
from games.cabinet.parts.lobby_layout import TODAY_SIZE
from games.cabinet.parts.medal_art import medal
from games.cabinet.services.daily import Showing
from games.core.box import Box
from games.core.rush import RUSH
from games.engine.game import COVER_SIZE
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import text_width
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import GREEN, GREY, INK, NIGHT, SILVER, SLATE, TEAL, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.ui.widget_art import icon

CARD_SIZE = (80, 132)
LONGEST_SHOWN_STREAK = 9999


def day_medal(showing: Showing) -> Sprite:
    """A medal, or its socket on a ribbon of the game's colour. A try without one gets a tick."""
    large, accent = medal(showing.medal, is_large=True), showing.game.accent
    if showing.medal:
        return large
    picture = Bitmap.of(large)
    ribbon = large.cropped(Box(0, 0, large.width, 6))
    picture.draw(ribbon.recoloured("12", accent.dark + accent.base), 0, 0)
    if showing.tries:
        picture.centre(icon("check", GREEN.light, GREEN.base), large.width // 2, 14)
    return picture.sprite()


@lru_cache(maxsize=4)
def today_sign(showings: tuple[Showing, ...], streak: int, has_focus: bool) -> Sprite:
    """A lit button, with a tray for the day's medals."""
    width, height = TODAY_SIZE
    picture = Bitmap(width, height)
    picture.rounded(WHITE if has_focus else INK, picture.box)
    picture.rounded(TEAL.deep, picture.box.grown(-1))
    picture.rounded(WHITE if has_focus else TEAL.light, Box(1, 1, width - 2, height - 5))
    picture.rounded(TEAL.light if has_focus else TEAL.base, Box(1, 2, width - 2, height - 6))
    tray = Box(width - 99, 4, 95, height - 10)
    picture.rounded(TEAL.dark, tray.grown(1))
    picture.rounded(NIGHT, tray)
    pitch = (tray.width - 4) // max(len(showings), 5)
    for place, showing in enumerate(showings):
        x = tray.centre[0] + pitch * (2 * place + 1 - len(showings)) // 2
        picture.centre(day_medal(showing), x, tray.centre[1])
    middle = tray.x // 2
    picture.centre(small_logo("Today", "666YYy", "o"), middle, 11)
    words = f"★ {min(streak, LONGEST_SHOWN_STREAK)}" if streak else "▶ Play"
    picture.text(words, middle, 21, INK, "centre", None)
    return picture.sprite()


@lru_cache(maxsize=12)
def day_card(showing: Showing, waiting_score: int | None, has_focus: bool) -> Sprite:
    """A game's cover, over the day's medal and score, or the score of a first try that waits."""
    is_waiting = waiting_score is not None
    (width, height), (game, tries) = CARD_SIZE, showing
    picture, accent = Bitmap(width, height), game.accent
    picture.rounded(WHITE if has_focus else INK, picture.box)
    picture.rounded(accent.dark, picture.box.grown(-1))
    picture.rounded(WHITE if has_focus else accent.base, Box(1, 1, width - 2, height - 4))
    picture.rounded(NIGHT, Box(2, 2, width - 4, height - 6))
    picture.centre(badge(game), width // 2, 18)
    cover = Box((width - COVER_SIZE[0]) // 2, 35, *COVER_SIZE)
    picture.fill(INK, cover.grown(1))
    picture.draw(game.cover(), cover.x, cover.y)
    if showing.slowed:
        _label(picture, showing.slowed.capitalize(), cover.bottom - 12)
    picture.draw(day_medal(showing), 5, 93)
    if tries:
        picture.text(_figure(tries.score, 50), 50, 102, WHITE, "centre")
    elif waiting_score is not None:
        picture.text("So far", 50, 94, GREY, "centre", None)
        picture.text(_figure(waiting_score, 50), 50, 105, WHITE, "centre", None)
    elif scores := game.medals.get(RUSH):
        picture.text("Medal at", 50, 94, GREY, "centre", None)
        picture.text(_figure(scores[0], 50), 50, 105, SILVER, "centre", None)
    foot = Box(2, height - 16, width - 4, 13)
    if is_waiting or not tries:
        picture.fill(YELLOW.base if is_waiting else accent.base, foot)
        words, colour = "▶ Continue" if is_waiting else "▶ Play", INK
    elif tries.best > tries.score:
        picture.fill(SLATE, foot)
        words, colour = f"Best {_figure(tries.best, 44)}", YELLOW.base
    else:
        picture.fill(SLATE, foot)
        words, colour = "Try again", SILVER
    picture.text(words, width // 2, foot.y + 2, colour, "centre", None)
    return picture.sprite()


def _figure(score: int, room: int) -> str:
    return f"{score:,}" if text_width(f"{score:,}") <= room else str(score)


def _label(picture: Bitmap, words: str, y: int) -> None:
    width = text_width(words) + 6
    picture.fill(INK, Box((picture.width - width) // 2, y, width, 12))
    picture.text(words, picture.width // 2, y + 2, YELLOW.base, "centre", None)
