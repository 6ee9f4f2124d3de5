"""Shows a game of Invaders."""

from games.engine.box import Box, clamp
from games.engine.clock import seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import BLUE, RED, STEEL, TEAL, YELLOW
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View
from games.engine.world import Event
from games.invaders import art
from games.invaders.pieces import FIELD, GROUND_Y, LOOK_OF_ROW, PIXEL, ROW_PITCH, Alien
from games.invaders.rules import ROW_VALUES, WIND_UP_TICKS, Invaders

GROUND = GROUND_Y // PIXEL
MARCH_NOTES = 6
GLIDE_TICKS = 4
RECOIL_TICKS = 6
BEAM_IN_TICKS = 18
BANNER_TICKS = seconds(1.5)
FREEZE_TICKS = seconds(0.4)
WAKE = 28 * PIXEL
"""How far behind a shot an alien goes on shimmering."""
ALARM_GAP = 3 * ROW_PITCH
"""A horde this near to the command center is an emergency."""


def _centre(box: Box) -> tuple[int, int]:
    x, y = box.centre
    return x // PIXEL, y // PIXEL


class InvadersView(View[Invaders]):
    size = (FIELD.width // PIXEL, FIELD.height // PIXEL)

    def __init__(self, world: Invaders, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._shown_ticks = world.tick
        self._was_phasing = False

    def react(self, event: Event) -> None:
        x, y = event.x // PIXEL, event.y // PIXEL
        effects, sound = self.effects, event.kind
        match event.kind:
            case "step":
                sound = f"step-{event.value % MARCH_NOTES}"
            case "shoot":
                effects.animate(art.frames("muzzle"), x, y - 1, ticks=9)
            case "miss":
                effects.burst(x, 2, TEAL[1:], count=3)
            case "alien":
                sound = f"alien-{LOOK_OF_ROW[event.value]}"
                self._pop(x, y, event.value)
            case "ground":
                effects.animate(art.frames("splash"), x, GROUND - 3, ticks=15)
                effects.burst(x, GROUND - 2, STEEL[1:], count=3)
            case "prize":
                effects.animate(art.frames("big-blast"), x, y, ticks=20)
                effects.burst(x, y, YELLOW, count=20)
            case "wreck":
                effects.animate(art.frames("big-blast"), x, y, ticks=FREEZE_TICKS + 6)
                effects.burst(x, y, BLUE[1:] + STEEL[2:], count=28)
                self._jolt()
            case "invaded":
                effects.burst(x, y + 6, RED[1:], count=24)
                self._jolt()
            case "clear":
                for column, look in enumerate(art.LOOKS):
                    effects.burst(68 + 70 * column, 96 - column % 2 * 24, look.ramp[1:], count=18)
        self.speaker.play(f"invaders/{sound}")

    def _pop(self, x: int, y: int, row: int) -> None:
        ramp = art.LOOKS[LOOK_OF_ROW[row]].ramp
        self.effects.animate(art.blast(ramp), x, y, ticks=18)
        self.effects.burst(x, y, ramp[1:], count=9)
        # The score floats up into the gap, and not over the alien above.
        self.effects.popup(f"+{ROW_VALUES[row]}", x, y + 14)

    def _jolt(self) -> None:
        self.effects.shake()
        self.effects.freeze(FREEZE_TICKS)

    def update(self) -> None:
        super().update()
        self._shown_ticks += 1
        is_phasing = bool(self.phased_aliens())
        if is_phasing and not self._was_phasing:
            self.speaker.play("invaders/phase")
        self._was_phasing = is_phasing

    def phased_aliens(self) -> list[Alien]:
        """Those that the shot is passing through, or has just passed through."""
        if self.world.shot is None:
            return []
        shot = self.world.shot.box
        wake = shot._replace(height=shot.height + WAKE)
        return [
            alien
            for column in self.world.horde.columns
            if column and column[0].box.x < wake.right and wake.x < column[0].box.right
            for alien in column[:-1]
            if wake.overlaps(alien.box)
        ]

    @property
    def _is_alarming(self) -> bool:
        alarm_y = self.world.center.box.y - ALARM_GAP
        return any(alien.box.bottom > alarm_y for alien in self.world.horde.front)

    def draw(self, canvas: Canvas) -> None:
        art.draw_backdrop(canvas, self._shown_ticks)
        if self._is_alarming:
            art.draw_last_line(canvas, self.world.center.box.y // PIXEL, self._shown_ticks)
        self.draw_banner(canvas)
        self.draw_player(canvas)
        self.draw_horde(canvas)
        self.draw_ship(canvas)
        self.draw_projectiles(canvas)

    def draw_player(self, canvas: Canvas) -> None:
        center, tick = self.world.center, self.world.tick
        x, foot = center.box.centre[0] // PIXEL, center.box.bottom // PIXEL
        if center.wrecked_at is not None:
            art.draw_wreck(canvas, x, foot, self._shown_ticks)
            return
        is_firing = center.fired_at is not None and tick - center.fired_at < RECOIL_TICKS
        cannon = art.sprite("cannon-firing" if is_firing else "cannon", x // 3)
        if center.arrived_at and tick - center.arrived_at < BEAM_IN_TICKS:
            cannon = art.phased(cannon, tick // 2)
        canvas.stand(cannon, x, foot + 1)

    def player_x(self) -> int:
        return _centre(self.world.center.box)[0]

    def draw_horde(self, canvas: Canvas) -> None:
        world = self.world
        phased = {(alien.row, alien.column) for alien in self.phased_aliens()}
        is_arriving = 0 < world.horde.arrived_at > world.tick - BEAM_IN_TICKS
        poses = [art.frames(look.name) for look in art.LOOKS]
        for alien in world.horde.aliens:
            x, y = self._place(alien)
            beat = self._shown_ticks // 15 if world.outcome else alien.moves
            pose = poses[alien.look][(beat + alien.row) % 2]
            if is_arriving or (phased and (alien.row, alien.column) in phased):
                canvas.draw(art.phased(pose, world.tick // 2), x - 1, y - 1)
            elif alien.fires_at is None:
                canvas.draw(pose, x, y - 1)
            else:
                wound_ticks = WIND_UP_TICKS - (alien.fires_at - world.tick)
                art.draw_gunner(canvas, pose, x + 8, y + 7, wound_ticks, WIND_UP_TICKS)

    def _place(self, alien: Alien) -> tuple[int, int]:
        """An alien's top left corner, which glides after each step."""
        box, was = alien.box, alien.was
        behind = GLIDE_TICKS - 1 - (self.world.tick - alien.moved_at)
        if behind <= 0 or self.world.outcome:
            return box.x // PIXEL, box.y // PIXEL
        x = box.x + (was.x - box.x) * behind // GLIDE_TICKS
        y = box.y + (was.y - box.y) * behind // GLIDE_TICKS
        return x // PIXEL, y // PIXEL

    def draw_ship(self, canvas: Canvas) -> None:
        if ship := self.world.ship:
            saucer = art.sprite("ship", self._shown_ticks // 10)
            canvas.centre(saucer, *_centre(ship.box))
        if prize := self.world.prize:
            label = art.prize(prize.value)
            x, y = _centre(prize.box)
            margin = label.width // 2 + 1
            canvas.centre(label, clamp(x, margin, canvas.width - margin), y)

    def draw_projectiles(self, canvas: Canvas) -> None:
        frame = self.world.tick // 4
        if shot := self.world.shot:
            canvas.centre(art.sprite("shot", frame), *_centre(shot.box))
        for bomb in self.world.bombs:
            canvas.centre(art.sprite("bomb", frame), *_centre(bomb.box))

    def draw_banner(self, canvas: Canvas) -> None:
        world, horde = self.world, self.world.horde
        if world.wave_due_at is not None:
            canvas.centre(art.banner("Wave clear!"), canvas.width // 2, 130)
        elif world.tick - horde.arrived_at < BANNER_TICKS and horde.is_alive:
            top = min(alien.box.y for alien in horde.aliens) // PIXEL
            y = top - 28 if top > 80 else top + 114  # On whichever side of the horde has room.
            canvas.centre(art.banner(f"Wave {world.level}"), canvas.width // 2, y)

    def gauges(self) -> list[Gauge]:
        world = self.world
        return [Gauge("Wave", world.level), Gauge("Lives", world.lives, art.sprite("life"))]

    def tune(self) -> str:
        return "invaders-hurry" if self._is_alarming else "invaders"

    def verdict(self) -> str:
        if self.world.lives:
            return "The horde has landed."
        return "Your last defender fell."
