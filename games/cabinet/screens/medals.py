"""One game's medals and feats, and the looks that they unlock."""

from functools import cache, partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.parts.medal_art import medal
from games.cabinet.parts.progress import draw_progress
from games.cabinet.parts.tiles import tile_height
from games.cabinet.parts.wells import Well
from games.cabinet.services import medals
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings, look_choice, paint_choice
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.gfx.palette import DUSK, GREY, INK, NIGHT, SILVER, WHITE, YELLOW, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, line_up
from games.ui.panel import SIDE_BY_SIDE
from games.ui.widgets import Button

MODES_HEIGHT, FEAT_HEIGHT = 58, 18
BOARD_WIDTH = 244


@cache
def _small_cabinet(ramp: Ramp) -> Sprite:
    picture = Bitmap(16, 24)
    picture.rounded(INK, picture.box)
    picture.fill(ramp.dark, picture.box.grown(-1))
    for colour, box in (
        (ramp.light, (1, 1, 14, 4)),
        (INK, (3, 6, 10, 7)),
        (ramp.base, (1, 14, 14, 3)),
        (NIGHT, (4, 18, 8, 5)),
    ):
        picture.fill(colour, Box(*box))
    return picture.sprite()


def _in_words(stars: int) -> str:
    return f"{stars} star" + "s" * (stars != 1)


class MedalsScreen(GamePanel):
    name = "medals"
    heading = "Medals"
    widest_side_by_side = 480

    def __init__(self, context: Context, saves: Saves, settings: Settings, game: Game) -> None:
        self._saves = saves
        self._settings = settings
        self._game = game
        self._stars = medals.stars_won(saves, game)
        self._won = {name: medals.medal_won(saves, game, name) for name in game.mode_names}
        self._choices: dict[Well, tuple[str, str]] = {}
        looks = zip(game.load().looks, medals.LOOK_STARS, strict=False)
        rows = [
            [self._well(look_choice(game), look.name, look.picture(), n) for look, n in looks],
            [
                self._well(paint_choice(game), name, _small_cabinet(ramp or game.accent), stars)
                for name, ramp, stars in medals.PAINTS
            ],
        ]
        super().__init__(context, game, [row for row in rows if row])
        self._words = "Win stars to open them."
        self._words_box = Box(0, 0, 0, 0)
        self._light_chosen()

    def _well(self, choice: str, name: str, picture: Sprite, stars: int) -> Button:
        is_locked = stars > self._stars
        label = name + f": needs {_in_words(stars)}" * is_locked
        well = Well(label, picture, partial(self._choose, choice, name, stars))
        well.lock, well.sound = (f"★{stars}", "refuse") if is_locked else ("", "move")
        self._choices[well] = (choice, name)
        return well

    def _choose(self, choice: str, name: str, stars: int) -> None:
        self._words = name
        if stars > self._stars:
            self._words = f"{name}: {stars - self._stars} more ★"
        else:
            self._settings.choose({choice: name})
            self._light_chosen()

    def _light_chosen(self) -> None:
        chosen = self._settings.choices
        for row in self.rows:
            wells = [well for well in self._choices if well in row]
            matches = (w for w in wells if chosen.get(self._choices[w][0]) == self._choices[w][1])
            lit = next(matches, wells[0])
            for well in wells:
                well.is_on = well is lit

    def lay_out_body(self, stage: Stage) -> int:
        """The looks are under the medals, or beside them on a wide stage."""
        body, side = self.body, max(tile_height(stage), 34)
        board = MODES_HEIGHT + len(self._game.load().feats) * FEAT_HEIGHT + GAP
        looks = Box(0, board + GAP, body.width, side)
        self._board_width = body.width
        if stage.width >= SIDE_BY_SIDE:
            self._board_width = BOARD_WIDTH
            looks = Box(BOARD_WIDTH + 2 * GAP, 0, body.width - BOARD_WIDTH - 2 * GAP, side)
        self._words_box = looks
        row_box = looks.moved(body.x, body.y + 2 * LINE_HEIGHT + 2)
        for row in self.rows:
            line_up(row, row_box)
            row_box = row_box.moved(0, side + GAP)
        return max(row_box.y, body.y + board)

    def _mode_lines(self) -> list[tuple[str, str]]:
        """Each mode, and what its next medal takes."""
        lines = []
        for name, rank in self._won.items():
            ahead = medals.medal_scores(self._game, name)[rank:]
            lines.append((name.title(), f"Next {ahead[0]:,}" if ahead else "All won" * (rank > 0)))
        return lines

    def _feat_lines(self) -> list[tuple[str, int, int]]:
        return [
            (feat.words, self._saves.best(medals.feat_key(self._game, feat)), feat.goal)
            for feat in self._game.load().feats
        ]

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        pitch = (self._board_width + GAP) // len(self._won)
        for at, (rank, (name, ahead)) in enumerate(
            zip(self._won.values(), self._mode_lines(), strict=True)
        ):
            box = Box(body.x + at * pitch, body.y, pitch - GAP, MODES_HEIGHT - GAP)
            canvas.rounded(INK, box)
            canvas.centre(medal(rank, is_large=True), box.centre[0], box.y + 14)
            canvas.text(name, box.centre[0], box.y + 29, WHITE, "centre")
            canvas.text(ahead, box.centre[0], box.y + 42, GREY, "centre")
        for at, (words, reached, goal) in enumerate(self._feat_lines()):
            line = Box(body.x, body.y + MODES_HEIGHT + at * FEAT_HEIGHT, self._board_width, 17)
            is_done = reached >= goal
            canvas.rounded(INK, line)
            canvas.text("★", line.x + 4, line.y + 3, YELLOW.base if is_done else DUSK)
            canvas.text(words, line.x + 18, line.y + 3, WHITE if is_done else SILVER)
            if 0 < reached < goal:
                draw_progress(canvas, Box(line.x + 18, line.y + 15, 220, 1), reached, goal)
        x, y = self._words_box.moved(body.x, body.y).centre[0], body.y + self._words_box.y
        canvas.text(f"Looks: you have ★{self._stars}", x, y + 1, YELLOW.base, "centre")
        canvas.text(self._words, x, y + LINE_HEIGHT + 1, SILVER, "centre")

    def speech(self) -> list[str]:
        pairs = zip(self._won.values(), self._mode_lines(), strict=True)
        modes = [f"{name}: {medals.MEDAL_NAMES[rank]}. {ahead}" for rank, (name, ahead) in pairs]
        feats = [f"{words}: {reached} of {goal}" for words, reached, goal in self._feat_lines()]
        return [self.heading, *modes, *feats, _in_words(self._stars), self._words]
