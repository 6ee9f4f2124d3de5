"""A run's result as a picture to send."""

from games.cabinet.services.rivalry import marks_alone
from games.cabinet.services.sharing import Sendable
from games.core.box import Box
from games.core.clock import as_time
from games.engine.game import COVER_SIZE
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import INK, NIGHT, SILVER, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.ui.decor import draw_bezel

CARD_SIZE = (248, 152)


def result_card(run: Sendable) -> Sprite:
    game, standing, recording = run.setup.game, run.standing, run.recording
    card, accent = Bitmap(*CARD_SIZE, INK), game.accent
    inside = card.box.grown(-3)
    card.rounded(accent.base, card.box.grown(-1))
    card.gradient((accent.deep, NIGHT, NIGHT, INK), inside)
    card.speckle((accent.dark, accent.base, SILVER), inside, 50, seed=standing.score)
    card.centre(game.load().logo(), card.width // 2, 42)
    cover = Box(12, 84, *COVER_SIZE)
    draw_bezel(card, cover, accent)
    card.draw(game.cover(), cover.x, cover.y)
    x = (cover.right + card.width) // 2
    did = "won with" if standing.has_won else "scored"
    card.text(f"{standing.by or 'I'} {did}", x, 82, WHITE, "centre")
    card.centre(logo(str(standing.score), 2, "6YYyO", "r"), x, 106)
    facts = f"{run.setup.mode_name.title()} · {as_time(standing.ticks or 0)}"
    card.text(facts, x, 121, SILVER, "centre")
    note = marks_alone(recording) or "Can you beat it?"
    card.text(note, x, 135, YELLOW.base, "centre")
    return card.sprite()
