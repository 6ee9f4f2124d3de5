"""Shows a game of Arcade Invaders."""

from games.core.clock import seconds
from games.core.units import UNITS_PER_PIXEL, centre_in_pixels
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import PINK, STEEL, TEAL, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.invaders import art as classic
from games.invaders.arcade import art
from games.invaders.arcade.mothership_view import draw_health, draw_mothership
from games.invaders.arcade.pieces import BOMB_STEP_TICKS, head_count, rank
from games.invaders.arcade.rules import DIVER_BONUS, GUN_VALUE, ArcadeInvaders
from games.invaders.defence_view import BEAM_IN_TICKS, GLIDE_TICKS, GROUND, DefenceView
from games.invaders.pieces import LOOK_OF_ROW

MARCH_NOTES = 4
HURT_NOTES = 6
NEWS_TICKS = seconds(3)
RUMBLES = ((-40, -4), (30, -10), (-8, -22), (50, 2), (-22, 6), (12, 4), (-54, 0))
"""Where a falling mothership explodes, in turn."""


def _pose(row: int, beat: int) -> Sprite:
    return classic.sprite(classic.LOOKS[LOOK_OF_ROW[row]].name, beat)


class ArcadeView(DefenceView[ArcadeInvaders]):
    def react(self, event: Event) -> None:
        x, y = event.x // UNITS_PER_PIXEL, event.y // UNITS_PER_PIXEL
        self._show_skirmish(event, x, y)
        self._show_duel(event, x, y)
        if sound := self._own_sound(event):
            self.speaker.play(f"invaders/{sound}")
        else:
            super().react(event)

    def _own_sound(self, event: Event) -> str | None:
        """The sound of an event that does not simply go by its name."""
        mothership = self.world.mothership
        match event.kind:
            case "beat":
                return f"beat-{event.value % MARCH_NOTES}"
            case "bomb":
                return f"launch-{event.value}"
            case "hurt":
                return f"hurt-{min(event.value // 2, HURT_NOTES - 1)}"
            case "wave" if mothership:
                return "siren"
        return None

    def _show_skirmish(self, event: Event, x: int, y: int) -> None:
        effects = self.effects
        match event.kind:
            case "chip":
                effects.burst(x, y, TEAL[1:], count=4)
            case "grind":
                effects.burst(x, y, TEAL[1:], count=1)
            case "parry" | "clang" | "dent":
                effects.animate(art.frames("ricochet"), x, y, ticks=12)
                effects.burst(x, y, STEEL[2:] if event.kind == "clang" else YELLOW, count=4)
            case "life":
                effects.popup("Extra life!", self.within_sides(x, 32), y - 20, YELLOW.base)
            case "diver":
                effects.popup(f"+{DIVER_BONUS}", x, y + 2, YELLOW.base)

    def _show_duel(self, event: Event, x: int, y: int) -> None:
        effects, fireball = self.effects, classic.frames("big-blast")
        match event.kind:
            case "hurt":
                effects.animate(classic.blast(TEAL), x, y, ticks=15)
                effects.burst(x, y, TEAL[1:], count=8)
            case "gun":
                effects.animate(fireball, x, y, ticks=24)
                effects.burst(x, y, PINK, count=14)
                effects.popup(f"+{GUN_VALUE}", x, y + 22, YELLOW.base)
            case "beam" | "rage" | "fall":
                effects.shake()
            case "rumble":
                dx, dy = RUMBLES[event.value % len(RUMBLES)]
                effects.animate(fireball, x + dx, y + dy, ticks=30)
                effects.burst(x + dx, y + dy, PINK, count=6)
            case "bounty":
                for index, (dx, dy) in enumerate(RUMBLES):
                    effects.animate(fireball, x + dx, y + dy, ticks=30 + 4 * index)
                effects.animate([classic.prize(event.value)], x, 170, ticks=90, rise=10)
                effects.shake()

    def draw(self, canvas: Canvas) -> None:
        world, tick = self.world, self.shown_ticks
        classic.draw_backdrop(canvas, tick, glow=art.GLOWS[(world.level - 1) % len(art.GLOWS)])
        self.draw_last_line(canvas)
        for bunker in world.bunkers:
            canvas.draw(
                art.bunker(bunker.mask),
                bunker.box.x // UNITS_PER_PIXEL - 1,
                bunker.box.y // UNITS_PER_PIXEL - 1,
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
        poses = [classic.frames(classic.LOOKS[look].name) for look in LOOK_OF_ROW]
        if 0 < world.horde.arrived_at > world.tick - BEAM_IN_TICKS:
            poses = [tuple(classic.phased(pose, world.tick // 2) for pose in row) for row in poses]
        called = [diver.rank for diver in world.divers]
        gliding_since = world.tick - GLIDE_TICKS
        cheer = self.shown_ticks // 15 if world.outcome else 0
        # The last few step on nearly every tick, which is too fast to flap to.
        slowing = 1 + 8 // max(head_count(world.horde), 1)
        for column in world.horde.columns:
            for alien in column:
                if called and rank(alien) in called:
                    continue
                x, y, _, _ = alien.box
                if alien.moved_at > gliding_since and y != alien.was.y:
                    x, y = self._place(alien)
                else:
                    x, y = x // UNITS_PER_PIXEL, y // UNITS_PER_PIXEL
                pose = poses[alien.row][(alien.moves // slowing + cheer) % 2]
                if alien.fires_at is None:
                    draw(pose, x, y - 1)
                else:
                    self.draw_gunner(canvas, pose, x, y, alien.fires_at)

    def draw_divers(self, canvas: Canvas) -> None:
        tick = self.shown_ticks
        for diver in self.world.divers:
            pose, (x, y) = _pose(diver.row, tick // 8), centre_in_pixels(diver.box)
            if not diver.is_away:
                art.draw_warning(canvas, pose, x, y, tick)
                continue
            if diver.is_diving:
                canvas.centre(
                    art.sprite("mark", tick // 10), diver.target_x // UNITS_PER_PIXEL, GROUND + 6
                )
            art.draw_diver(canvas, pose, x, y, tick, diver.is_diving)

    def draw_bombs(self, canvas: Canvas) -> None:
        """Each is drawn part of the way through its next step. One that has struck is ringed."""
        has_struck = self.world.center.wrecked_at is not None
        for bomb in self.world.bombs:
            picture, (x, y) = art.sprite(bomb.kind, self.world.tick // 4), bomb.box.centre
            x += bomb.dx * bomb.waited_ticks // BOMB_STEP_TICKS
            y += bomb.dy * bomb.waited_ticks // BOMB_STEP_TICKS
            canvas.centre(
                picture.outlined(WHITE) if has_struck else picture,
                x // UNITS_PER_PIXEL,
                y // UNITS_PER_PIXEL,
            )

    def draw_banner(self, canvas: Canvas) -> None:
        world, x = self.world, canvas.width // 2
        mothership = world.mothership
        if world.wave_due_at is not None:
            self.draw_cleared(canvas)
            return
        if mothership and mothership.move == "arrive":
            canvas.centre(art.alarm("Warning!"), x, 140)
            news_y = 158
        elif not mothership and world.tick - world.horde.arrived_at < NEWS_TICKS:
            canvas.centre(classic.banner(f"Wave {world.level}"), x, 42)
            news_y = 58
        else:
            return
        if world.wave.news:
            canvas.text(f"New: {world.wave.news}", x, news_y, YELLOW.base, "centre")

    @property
    def _is_alarming(self) -> bool:
        if mothership := self.world.mothership:
            return mothership.place.y > self.world.center.box.y - 80 * UNITS_PER_PIXEL
        return super()._is_alarming

    def tune(self) -> str | None:
        mothership = self.world.mothership
        if mothership is None:
            return "invaders_arcade-hurry" if self._is_alarming else "invaders_arcade"
        if mothership.move in ("arrive", "fall"):
            return None
        return "invaders_mothership-hurry" if mothership.is_enraged else "invaders_mothership"

    def verdict(self) -> str:
        if self.world.mothership and self.world.lives:
            return "The mothership has landed."
        return super().verdict()
