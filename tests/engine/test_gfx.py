import pytest

from games.core.assets import ASSETS
from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import lettering, text_width, wrap
from games.engine.gfx.palette import COLOURS
from games.engine.gfx.sheet import Sheet, sheet
from games.engine.gfx.sprite import Sprite
from games.engine.host import CLIP, RECT, SPRITE, STRETCH
from games.engine.speaker import Nowhere
from tests.rig import FakeHost


def grid(text):
    return Sprite.of_rows(text.encode().split())


def as_text(sprite):
    return b" ".join(sprite.rows()).decode()


def test_the_palette_has_32_different_colours():
    assert len(set(COLOURS.values())) == 32


def test_a_sprite_flips_turns_crops_and_changes_colour():
    sprite = grid("RG. BY6")
    assert as_text(sprite.flipped()) == ".GR 6YB"
    assert as_text(sprite.turned(1)) == "BR YG 6."
    assert as_text(sprite.cropped(Box(1, 1, 2, 1))) == "Y6"
    assert as_text(sprite.recoloured("RG", "GR")) == "GR. BY6"
    assert as_text(sprite.darkened()) == "rg. by5"


def test_an_outline_hugs_the_shape():
    assert as_text(grid("R. .R").outlined()) == ".0.. 0R0. .0R0 ..0."


def test_a_bitmap_clips_what_hangs_over_and_darkens_under_shadow():
    picture = Bitmap(3, 2, "R")
    picture.draw(grid("GG_. BB.Y"), -1, 0)
    assert as_text(picture.sprite()) == "GrR BRY"


def test_a_sheet_reads_frames_and_mirrors_them():
    frames = Sheet("# A comment.\n[walk] mirror\nR. .G\n", "test").frames("walk")
    assert list(map(as_text, frames)) == ["R..R", ".GG."]


@pytest.mark.parametrize(
    ("rows", "cause"), [("RR\nR!", "line 3: '!' is not in"), ("RR\nR", "line 3: this row")]
)
def test_a_bad_grid_is_refused_with_its_line(rows, cause):
    with pytest.raises(ValueError, match=cause):
        Sheet(f"[bad]\n{rows}", "test").frames("bad")


@pytest.mark.parametrize("path", sorted((ASSETS / "sprites").iterdir()), ids=lambda path: path.stem)
def test_every_sprite_can_be_read(path):
    art = sheet(path.stem)
    assert all(frame.width and frame.height for name in art.names() for frame in art.frames(name))


def test_the_font_has_all_of_ascii_and_shows_the_rest_as_question_marks():
    assert len({lettering(chr(code)).pixels for code in range(32, 127)}) == 95
    assert lettering("界").pixels == lettering("?").pixels


def test_the_font_has_every_western_letter_and_typeset_quotes_and_dashes():
    western = bytes(range(128, 256)).decode("cp1252", "ignore")
    for character in [*filter(str.isalpha, western), *"\u2018\u2019“”„\u2013—«»¡¿€ŁłőčęŞ"]:
        assert lettering(character).pixels != lettering("?").pixels, character


@pytest.mark.parametrize("family", ["aàáâãäåą", "AÀÁÂÃÄÅ", "iìíîï", "EÈÉÊË", "cçčć", "NÑ", "ZŽ"])
def test_each_accent_looks_different(family):
    assert len({lettering(letter).pixels for letter in family}) == len(family)


def test_an_accent_typed_apart_sits_on_its_letter():
    assert lettering("Cafe\u0301").pixels == lettering("Café").pixels


def test_wrapping_keeps_every_letter_within_the_width():
    text = "A few short words, then " + "w" * 300
    lines = wrap(text, 90)
    assert max(map(text_width, lines)) <= 90
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_window_moves_and_clips_what_is_drawn_in_it():
    canvas = Canvas(FakeHost())
    canvas.begin(100, 100)
    with canvas.window(Box(10, 20, 30, 30)):
        canvas.fill("R", Box(25, 0, 50, 5))
        canvas.draw(seen := grid("GG"), 1, 2)
        canvas.draw(seen, 30, 2)
    assert canvas.commands == [
        *(CLIP, 10, 20, 30, 30, 0, 0),
        *(RECT, 35, 20, 5, 5, ord("R"), 255),
        *(SPRITE, 11, 22, 2, 1, 1, 255),
        *(CLIP, 0, 0, 100, 100, 0, 0),
    ]


def test_sprites_that_are_thrown_away_give_their_slots_back():
    host = FakeHost()
    canvas = Canvas(host)
    for _ in range(100):
        canvas.begin(10, 10)
        canvas.draw(grid("R"), 0, 0)
        canvas.draw(grid("G"), 0, 0)
    assert len(host.images) == 2


def test_a_layer_is_painted_again_only_when_its_state_its_place_or_a_slot_has_changed():
    canvas, painted = Canvas(FakeHost()), []
    sprites = [Sprite(1, 1, b"R")]

    def paint(canvas):
        painted.append(True)
        canvas.draw(sprites[0], 2, 2)

    def frame(state, dx=0):
        canvas.begin(10, 10)
        with canvas.shifted(dx, 0):
            canvas.layer("dot", state, paint)
        return canvas.commands[1], len(painted)

    assert [frame(1), frame(1), frame(2), frame(2, dx=3)] == [(2, 1), (2, 1), (2, 2), (5, 3)]
    sprites[0] = Sprite(1, 1, b"G")
    assert frame(2, dx=3) == (5, 4)


def shapes(canvas):
    """Each command but the clips, with its box and the clip that it is drawn under."""
    found, clip = [], None
    for at in range(0, len(canvas.commands), 7):
        op, *box = canvas.commands[at : at + 5]
        if op == CLIP:
            clip = tuple(box)
        else:
            found.append((op, tuple(box), clip))
    return found


def test_clips_nest_follow_a_shift_and_end_with_their_block():
    (canvas := Canvas(FakeHost())).begin(100, 100)
    dot = grid("R")
    with canvas.clipped(Box(10, 10, 20, 20)):
        with canvas.shifted(5, 0), canvas.clipped(Box(15, 0, 50, 50)):
            canvas.draw(dot, 16, 12)
            canvas.draw(dot, 40, 12)
        canvas.draw(dot, 11, 11)
    canvas.draw(dot, 90, 90)
    assert shapes(canvas) == [
        (SPRITE, (21, 12, 1, 1), (20, 10, 10, 20)),
        (SPRITE, (11, 11, 1, 1), (10, 10, 20, 20)),
        (SPRITE, (90, 90, 1, 1), (0, 0, 100, 100)),
    ]


@pytest.mark.parametrize(
    ("side", "op", "sprite_box", "fill_box"),
    [
        (10, SPRITE, (22, 34, 2, 2), (20, 30, 10, 2)),
        (30, STRETCH, (26, 42, 6, 6), (20, 30, 30, 6)),
        (5, STRETCH, (21, 32, 1, 1), (20, 30, 5, 1)),
    ],
)
def test_a_stretched_picture_fills_its_box_and_no_more(side, op, sprite_box, fill_box):
    def paint(inner):
        inner.draw(grid("RG BY"), 2, 4)
        inner.fill("R", Box(0, 0, 99, 2))

    (canvas := Canvas(FakeHost())).begin(100, 100)
    canvas.stretch((10, 10), box := Box(20, 30, side, side), paint)
    canvas.draw(grid("R"), 90, 90)
    sprite, (_, filled, clip), after = shapes(canvas)
    assert sprite == (op, sprite_box, box)
    assert Box(*filled).within(Box(*clip)) == fill_box
    assert after == (SPRITE, (90, 90, 1, 1), (0, 0, 100, 100))


def test_a_layer_of_plain_boxes_outlives_a_sprite_that_gives_up_its_slot():
    canvas, painted = Canvas(Nowhere()), []

    def paint(canvas):
        painted.append(True)
        canvas.fill("R", canvas.box)

    for _ in range(3):
        canvas.begin(4, 4)
        canvas.draw(Sprite(1, 1, b"R"), 0, 0)
        canvas.layer("grid", None, paint)
    assert len(painted) == 1
