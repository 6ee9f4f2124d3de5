"""Invaders' title picture, and Classic's instructions."""

from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import SILVER, TEAL, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.invaders import art
from games.invaders.rules import ROW_VALUES, SHIP_VALUES

GROUND_DEPTH = 8
STEP_TICKS = 24
BLAST_TICKS = 20
PITCH = 19


def marching(look: art.Look, tick: int) -> Sprite:
    return art.sprite(look.name, tick // STEP_TICKS + art.LOOKS.index(look))


def draw_cannon(canvas: Canvas, x: int, fired_ticks: int = -1) -> None:
    foot = canvas.height - GROUND_DEPTH + 1
    is_firing = 0 <= fired_ticks < 9
    canvas.stand(art.sprite("cannon-firing" if is_firing else "cannon", x // 3), x, foot)
    if is_firing:
        canvas.stand(art.sprite("muzzle", fired_ticks // 3), x, foot - 14)


def draw_victim(canvas: Canvas, look: art.Look, x: int, y: int, tick: int, hit_ticks: int) -> None:
    """Draw an alien before, during or after its explosion."""
    if hit_ticks < 0:
        canvas.centre(marching(look, tick), x, y)
    elif hit_ticks < BLAST_TICKS:
        blast = art.blast(look.ramp)
        canvas.centre(blast[hit_ticks * len(blast) // BLAST_TICKS], x, y)


def poster(canvas: Canvas, tick: int) -> None:
    art.draw_backdrop(canvas, tick, GROUND_DEPTH)
    canvas.centre(art.sprite("ship", tick // 10), (tick // 2 + 70) % 300 - 20, 9)
    left = 24 + 3 * to_and_fro(tick // STEP_TICKS, 0, 6, 12)
    volley, age = divmod(tick + 30, 5 * STEP_TICKS)
    target, next_target = ((3, 5, 2, 4)[(volley + ahead) % 4] for ahead in (0, 1))
    for row, look in enumerate(art.LOOKS):
        for column in range(9):
            x, y = left + PITCH * column, 26 + 18 * row
            if look is not art.CHOMPER or column != target:
                canvas.centre(marching(look, tick), x, y)
            elif age < 108:
                draw_victim(canvas, look, x, y, tick, age - 44)
            else:
                canvas.centre(art.phased(marching(look, tick), tick // 2), x, y)
    rolled = PITCH * (next_target - target) * max(age - 60, 0) // 60
    x = 33 + PITCH * target + rolled
    draw_cannon(canvas, x, age - 24)
    if 24 <= age < 44:
        canvas.centre(art.sprite("shot", tick // 4), x, 106 - 2 * (age - 24))
    for bomb_x, delay in ((46, 20), (168, 65)):
        fall = (tick + delay) % 90
        if fall < 48:
            canvas.centre(art.sprite("bomb", tick // 4), bomb_x, 72 + fall)
        elif fall < 63:
            canvas.stand(art.sprite("splash", (fall - 48) // 5), bomb_x, 124)


def _cannon_figure(canvas: Canvas, tick: int) -> None:
    art.draw_backdrop(canvas, tick, GROUND_DEPTH)

    def place(when: int) -> int:
        return to_and_fro(when + 45, 60, 156, 180)

    x, age = place(tick), tick % 40
    draw_cannon(canvas, x, age)
    canvas.centre(art.sprite("shot", tick // 4), place(tick - age), 56 - 2 * age)
    canvas.text("←", x - 22, 63, YELLOW.base, "centre")
    canvas.text("→", x + 22, 63, YELLOW.base, "centre")


def _phase_figure(canvas: Canvas, tick: int) -> None:
    """Draw one shot that hits the foot of a column, and one that a column steps over."""
    canvas.draw(art.sky(canvas.width, canvas.height), 0, 0)
    age = (tick + 30) % 120
    shot, shot_y = art.sprite("shot", tick // 4), 90 - age
    ghost_x = 134 - 3 * (age >= 50) - 7 * (age >= 52)
    for row, look in enumerate(art.LOOKS):
        y = 14 + 18 * row
        pose = marching(look, tick)
        draw_victim(canvas, look, 70, y, tick, age - 30 if look is art.CHOMPER else -1)
        is_phased = look is not art.CHOMPER and age >= 52 and y - 24 < shot_y < y + 12
        canvas.centre(art.phased(pose, tick // 3) if is_phased else pose, ghost_x, y)
    if age < 30:
        canvas.centre(shot, 70, shot_y)
    canvas.centre(shot, 123, shot_y)
    canvas.text("Lowest:", 6, 39, SILVER)
    canvas.text("a hit", 6, 52, YELLOW.base)
    canvas.text("Others:", 152, 13, SILVER)
    canvas.text("no harm", 152, 26, TEAL.base)


def _score_figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(art.sky(canvas.width, canvas.height), 0, 0)
    canvas.centre(art.sprite("ship", tick // 10), 46, 12)
    canvas.text(f"{min(SHIP_VALUES)} to {max(SHIP_VALUES)}", 190, 8, YELLOW.base, "right")
    canvas.text("Ship", 68, 8, WHITE)
    for row, (look, value) in enumerate(zip(art.LOOKS, ROW_VALUES[::2], strict=True)):
        y = 31 + 20 * row
        canvas.centre(marching(look, tick), 46, y)
        canvas.text(look.name.capitalize(), 68, y - 4, WHITE)
        canvas.text(str(value), 190, y - 4, YELLOW.base, "right")


def _danger_figure(canvas: Canvas, tick: int) -> None:
    art.draw_backdrop(canvas, tick, GROUND_DEPTH)
    art.draw_last_line(canvas, 60, tick)
    age = (tick + 20) % 150
    for column in range(5):
        x, pose = 70 + PITCH * column, marching(art.CHOMPER, tick)
        if column == 2 and age < 40:
            art.draw_gunner(canvas, pose, x, 13, age, 40)
        else:
            canvas.centre(pose, x, 13)
    if age < 80:
        draw_cannon(canvas, 108)
    else:
        art.draw_wreck(canvas, 108, canvas.height - GROUND_DEPTH, tick)
    if 40 <= age < 80:
        canvas.centre(art.sprite("bomb", tick // 4), 108, age - 20)
    elif 80 <= age < 104:
        canvas.centre(art.sprite("big-blast", (age - 80) // 4), 108, 66)


PAGES = (
    Page("The command center", "Only one shot flies at a time, so make it count.", _cannon_figure),
    Page(
        "Lowest first",
        "A shot destroys only the lowest alien of a column. Any other shimmers, "
        "and the shot passes through.",
        _phase_figure,
    ),
    Page(
        "The scores",
        "The horde speeds up as it marches, and each new wave starts lower. "
        "Watch the top for the spaceship.",
        _score_figure,
    ),
    Page(
        "Three lives",
        "An alien trembles before it drops a bomb. A hit costs a life. "
        "An alien below the red line ends the game.",
        _danger_figure,
    ),
)
