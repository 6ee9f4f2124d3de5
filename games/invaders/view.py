"""Shows a game of Classic Invaders."""

from games.core.clock import seconds
from games.core.units import centre_in_pixels, to_pixels, to_units
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.speaker import Speaker
from games.invaders import art, insight
from games.invaders.base_view import BEAM_IN_TICKS, BaseView
from games.invaders.events import EventKind
from games.invaders.pieces import WIND_UP_TICKS, Alien
from games.invaders.rules import ClassicInvaders

MARCH_NOTES = 6
BANNER_TICKS = seconds(1.5)
WAKE = to_units(28)
"""How far behind a shot an alien goes on shimmering."""


class ClassicView(BaseView[ClassicInvaders]):
    def __init__(self, world: ClassicInvaders, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._was_phasing = False

    def react(self, event: Event) -> None:
        if event.kind is EventKind.STEP:
            self.speaker.play(f"invaders/step-{event.value % MARCH_NOTES}")
        else:
            super().react(event)

    def update(self) -> None:
        super().update()
        is_phasing = bool(self.phased_aliens())
        if is_phasing and not self._was_phasing:
            self.speaker.play("invaders/phase")
        self._was_phasing = is_phasing

    def phased_aliens(self) -> list[Alien]:
        """The aliens that the shot is passing through, or has just passed through."""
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

    def draw(self, canvas: Canvas) -> None:
        art.draw_backdrop(canvas, self.shown_ticks)
        self.draw_last_line(canvas)
        self.draw_banner(canvas)
        self.draw_player(canvas)
        self.draw_horde(canvas)
        self.draw_ship(canvas)
        self.draw_projectiles(canvas)

    def draw_horde(self, canvas: Canvas) -> None:
        world = self.world
        phased = {(alien.row, alien.column) for alien in self.phased_aliens()}
        is_arriving = 0 < world.horde.arrived_at > world.tick - BEAM_IN_TICKS
        poses = [art.frames(look.name) for look in art.LOOKS]
        for alien in world.horde.aliens:
            x, y = self._corner_in_pixels(alien)
            beat = self.shown_ticks // 15 if world.outcome else alien.moves
            pose = poses[alien.look][(beat + alien.row) % 2]
            if is_arriving or (phased and (alien.row, alien.column) in phased):
                canvas.draw(art.phased(pose, world.tick // 2), x - 1, y - 1)
            elif alien.fires_at is None:
                canvas.draw(pose, x, y - 1)
            else:
                self.draw_gunner(canvas, pose, x, y, alien.fires_at)

    def draw_projectiles(self, canvas: Canvas) -> None:
        self.draw_shot(canvas)
        for bomb in self.world.bombs:
            canvas.centre(art.sprite("bomb", self.world.tick // 4), *centre_in_pixels(bomb.box))

    def draw_banner(self, canvas: Canvas) -> None:
        world, horde = self.world, self.world.horde
        if world.wave_due_at is not None:
            self.draw_cleared(canvas)
        elif world.tick - horde.arrived_at < BANNER_TICKS and horde.is_alive:
            top = to_pixels(min(alien.box.y for alien in horde.aliens))
            y = top - 28 if top > 80 else top + 114  # On whichever side of the horde has room.
            canvas.centre(art.banner(f"Wave {world.level}"), canvas.width // 2, y)

    def draw_insight(self, canvas: Canvas) -> None:
        world = self.world
        for bomb in world.bombs:
            insight.draw_course(canvas, *bomb.box.centre, 0, bomb.dy, is_falling=True)
        if world.wave_due_at is not None or world.center.wrecked_at is not None:
            return
        due = [(alien, alien.fires_at) for alien in world.horde.front if alien.fires_at]
        if not due and (gunner := world.next_gunner()):
            due = [(gunner, world.charge_due_at + WIND_UP_TICKS)]
        for alien, fires_at in due:
            insight.draw_course(canvas, *alien.box.centre, 0, 1, is_falling=False)
            insight.draw_sights(canvas, *alien.box.centre, fires_at - world.tick)

    def tune(self) -> str:
        return "invaders-hurry" if self._is_alarming else "invaders"
