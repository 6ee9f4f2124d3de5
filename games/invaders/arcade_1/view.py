"""Shows a game of version 1 of Arcade."""

from games.core.clock import seconds
from games.core.units import UNITS_PER_PIXEL, centre_in_pixels, to_pixels, to_units
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import PINK, STEEL, TEAL, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.invaders import arcade_art as art
from games.invaders import art as base_art
from games.invaders.arcade_1 import masonry
from games.invaders.arcade_1.bombs import BOMB_STEP_TICKS
from games.invaders.arcade_1.mothership import Move
from games.invaders.arcade_1.mothership_view import draw_health, draw_mothership
from games.invaders.arcade_1.ripple import head_count, rank
from games.invaders.arcade_1.rules import DIVER_BONUS, GUN_VALUE, ArcadeInvaders
from games.invaders.base_view import BEAM_IN_TICKS, GLIDE_TICKS, GROUND, BaseView
from games.invaders.events import EventKind
from games.invaders.pieces import LOOK_OF_ROW

MARCH_NOTES = 4
HURT_NOTES = 6
NEWS_TICKS = seconds(3)
RUMBLES = ((-40, -4), (30, -10), (-8, -22), (50, 2), (-22, 6), (12, 4), (-54, 0))
"""Where a falling mothership explodes, in turn."""


def _pose(row: int, beat: int) -> Sprite:
    return base_art.sprite(base_art.LOOKS[LOOK_OF_ROW[row]].name, beat)


class ArcadeView(BaseView[ArcadeInvaders]):
    def react(self, event: Event) -> None:
        x, y = to_pixels(event.x), to_pixels(event.y)
        self._show_field_effects(event, x, y)
        self._show_mothership_effects(event, x, y)
        if sound := self._own_sound(event):
            self.speaker.play(f"invaders/{sound}")
        else:
            super().react(event)

    def _own_sound(self, event: Event) -> str | None:
        """The sound of an event that does not simply go by its name."""
        mothership = self.world.mothership
        match event.kind:
            case EventKind.BEAT:
                return f"beat-{event.value % MARCH_NOTES}"
            case EventKind.BOMB:
                return f"launch-{event.value}"
            case EventKind.HURT:
                return f"hurt-{min(event.value // 2, HURT_NOTES - 1)}"
            case EventKind.WAVE if mothership:
                return "siren"
        return None

    def _show_field_effects(self, event: Event, x: int, y: int) -> None:
        effects = self.effects
        match event.kind:
            case EventKind.CHIP:
                effects.burst(x, y, TEAL[1:], count=4)
            case EventKind.GRIND:
                effects.burst(x, y, TEAL[1:], count=1)
            case EventKind.PARRY | EventKind.CLANG | EventKind.DENT:
                effects.animate(art.frames("ricochet"), x, y, ticks=12)
                effects.burst(x, y, STEEL[2:] if event.kind is EventKind.CLANG else YELLOW, count=4)
            case EventKind.LIFE:
                effects.popup("Extra life!", self.within_sides(x, 32), y - 20, YELLOW.base)
            case EventKind.DIVER:
                effects.popup(f"+{DIVER_BONUS}", x, y + 2, YELLOW.base)

    def _show_mothership_effects(self, event: Event, x: int, y: int) -> None:
        effects, fireball = self.effects, base_art.frames("big-blast")
        match event.kind:
            case EventKind.HURT:
                effects.animate(base_art.blast(TEAL), x, y, ticks=15)
                effects.burst(x, y, TEAL[1:], count=8)
            case EventKind.GUN:
                effects.animate(fireball, x, y, ticks=24)
                effects.burst(x, y, PINK, count=14)
                effects.popup(f"+{GUN_VALUE}", x, y + 22, YELLOW.base)
            case EventKind.BEAM | EventKind.RAGE | EventKind.FALL:
                effects.shake()
            case EventKind.RUMBLE:
                dx, dy = RUMBLES[event.value % len(RUMBLES)]
                effects.animate(fireball, x + dx, y + dy, ticks=30)
                effects.burst(x + dx, y + dy, PINK, count=6)
            case EventKind.BOUNTY:
                for index, (dx, dy) in enumerate(RUMBLES):
                    effects.animate(fireball, x + dx, y + dy, ticks=30 + 4 * index)
                effects.animate([base_art.prize(event.value)], x, 170, ticks=90, rise=10)
                effects.shake()

    def draw(self, canvas: Canvas) -> None:
        world, tick = self.world, self.shown_ticks
        base_art.draw_backdrop(canvas, tick, glow=art.GLOWS[(world.level - 1) % len(art.GLOWS)])
        self.draw_last_line(canvas)
        for bunker in world.bunkers:
            canvas.draw(
                masonry.bunker(bunker.mask),
                to_pixels(bunker.box.x) - 1,
                to_pixels(bunker.box.y) - 1,
            )
        self.draw_horde(canvas)
        self.draw_ship(canvas)
        if world.mothership:
            draw_mothership(canvas, world, world.mothership, tick)
            draw_health(canvas, world.mothership)
        self.draw_banner(canvas)
        self.draw_player(canvas)
        self.draw_divers(canvas)
        self.draw_shot(canvas)
        self.draw_bombs(canvas)

    def draw_horde(self, canvas: Canvas) -> None:
        """A stride is too short to need smoothing, but a drop glides."""
        world, draw = self.world, canvas.draw
        poses = [base_art.frames(base_art.LOOKS[look].name) for look in LOOK_OF_ROW]
        if 0 < world.horde.arrived_at > world.tick - BEAM_IN_TICKS:
            poses = [tuple(base_art.phased(pose, world.tick // 2) for pose in row) for row in poses]
        called = [diver.rank for diver in world.flight.divers]
        gliding_since = world.tick - GLIDE_TICKS
        cheer = self.shown_ticks // 15 if world.outcome else 0
        # The last few step on nearly every tick, which is too fast to flap to.
        slowing = 1 + 8 // max(head_count(world.horde), 1)
        for column in world.horde.columns:
            for alien in column:
                if called and rank(alien) in called:
                    continue
                x, y, _, _ = alien.box
                if alien.moved_at > gliding_since and y != alien.last_box.y:
                    x, y = self._corner_in_pixels(alien)
                else:
                    x, y = x // UNITS_PER_PIXEL, y // UNITS_PER_PIXEL
                pose = poses[alien.row][(alien.moves // slowing + cheer) % 2]
                if alien.fires_at is None:
                    draw(pose, x, y - 1)
                else:
                    self.draw_gunner(canvas, pose, x, y, alien.fires_at)

    def draw_divers(self, canvas: Canvas) -> None:
        tick = self.shown_ticks
        for diver in self.world.flight.divers:
            pose, (x, y) = _pose(diver.row, tick // 8), centre_in_pixels(diver.box)
            if not diver.is_away:
                art.draw_warning(canvas, pose, x, y, tick)
                continue
            if diver.is_diving:
                canvas.centre(art.sprite("mark", tick // 10), to_pixels(diver.target_x), GROUND + 6)
            art.draw_diver(canvas, pose, x, y, tick, diver.is_diving)

    def draw_bombs(self, canvas: Canvas) -> None:
        """Draw each bomb part of the way through its next step. Ring one that has struck."""
        has_struck = self.world.center.wrecked_at is not None
        for bomb in self.world.bombardment.bombs:
            picture, (x, y) = art.sprite(bomb.kind, self.world.tick // 4), bomb.box.centre
            x += bomb.dx * bomb.waited_ticks // BOMB_STEP_TICKS
            y += bomb.dy * bomb.waited_ticks // BOMB_STEP_TICKS
            canvas.centre(
                picture.outlined(WHITE) if has_struck else picture, to_pixels(x), to_pixels(y)
            )

    def draw_banner(self, canvas: Canvas) -> None:
        world, x = self.world, canvas.width // 2
        mothership = world.mothership
        if world.wave_due_at is not None:
            self.draw_cleared(canvas)
            return
        if mothership and mothership.move is Move.ARRIVE:
            canvas.centre(art.alarm("Warning!"), x, 140)
            news_y = 158
        elif not mothership and world.tick - world.horde.arrived_at < NEWS_TICKS:
            canvas.centre(base_art.banner(f"Wave {world.level}"), x, 42)
            news_y = 58
        else:
            return
        if world.wave.news:
            canvas.text(f"New: {world.wave.news}", x, news_y, YELLOW.base, "centre")

    @property
    def _is_alarming(self) -> bool:
        if mothership := self.world.mothership:
            return mothership.place.y > self.world.center.box.y - to_units(80)
        return super()._is_alarming

    def tune(self) -> str | None:
        mothership = self.world.mothership
        if mothership is None:
            return "invaders_arcade-hurry" if self._is_alarming else "invaders_arcade"
        if mothership.move in (Move.ARRIVE, Move.FALL):
            return None
        return "invaders_mothership-hurry" if mothership.is_enraged else "invaders_mothership"

    def verdict(self) -> str:
        if self.world.mothership and self.world.lives:
            return "The mothership has landed."
        return super().verdict()
