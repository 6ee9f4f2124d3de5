"""Shows a game of Arcade Invaders."""

from games.core.clock import seconds
from games.core.units import centre_in_pixels, to_pixels
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREEN, SILVER, WHITE, YELLOW
from games.engine.speaker import Speaker
from games.invaders import arcade_art, insight
from games.invaders import art as base_art
from games.invaders.arcade import art, skies
from games.invaders.arcade.aliens import KINDS
from games.invaders.arcade.blueprint import WAVES_A_SECTOR
from games.invaders.arcade.boss_view import draw_boss
from games.invaders.arcade.formation import LANDING_Y
from games.invaders.arcade.meters import draw_meters, weapon_reading
from games.invaders.arcade.rules import ArcadeInvaders
from games.invaders.arcade.wave_view import BANNER_Y, draw_name, draw_seated, pose_of
from games.invaders.arcade.weapons import Weapon
from games.invaders.base_view import ALARM_GAP, GROUND, DefenceView
from games.invaders.events import EventKind
from games.invaders.pieces import CENTER_START

BANNER_TICKS = seconds(4)
HURT_NOTES = 6
FORESEEN_TICKS = seconds(1)
"""Practice shows a boss's volley this long before it is thrown."""
RUMBLES = ((-30, -4), (24, -10), (-8, -16), (36, 2), (-18, 6), (10, 4), (-40, 0))
"""Where a falling boss explodes, in turn."""


class ArcadeView(DefenceView[ArcadeInvaders]):
    hits: tuple[EventKind, ...] = (EventKind.POP, EventKind.PRIZE, EventKind.HURT, EventKind.GUN)

    def __init__(self, world: ArcadeInvaders, speaker: Speaker) -> None:
        super().__init__(world, speaker)
        self._shown_score = world.score

    def react(self, event: Event) -> None:
        x, y = to_pixels(event.x), to_pixels(event.y)
        self._show_points(event, x, y)
        self._show_field_effects(event, x, y)
        self._show_boss_effects(event, x, y)
        if sound := self._own_sound(event):
            self.speaker.play(f"invaders/{sound}")
        else:
            super().react(event)

    def _own_sound(self, event: Event) -> str | None:
        """The sound of an event that does not simply go by its name."""
        weapon = self.world.arsenal.weapon
        match event.kind:
            case EventKind.POP:
                return f"pop-{self.world.chain.multiplier - 1}"
            case EventKind.SHOOT if weapon is not Weapon.BOLT:
                return weapon.name.lower()
            case EventKind.BOMB:
                return f"launch-{event.value}"
            case EventKind.HURT:
                return f"hurt-{min(event.value // 5, HURT_NOTES - 1)}"
            case EventKind.WAVE if self.world.boss:
                return "siren"
        return None

    def _show_points(self, event: Event, x: int, y: int) -> None:
        """All the points of one tick float up as one number, so that a blast stays readable."""
        if event.kind in (*self.hits, EventKind.BOUNTY):
            points, self._shown_score = self.world.score - self._shown_score, self.world.score
            if points > 0 and event.kind in (EventKind.POP, EventKind.GUN):
                self.effects.popup(f"+{points}", self.within_sides(x, 16), y + 14)

    def _show_field_effects(self, event: Event, x: int, y: int) -> None:
        effects = self.effects
        match event.kind:
            case EventKind.POP:
                ramp = art.RAMPS[KINDS[event.value]]
                effects.animate(base_art.blast(ramp), x, y, ticks=18)
                if self.world.arsenal.weapon is Weapon.BOLT and not self.world.blasts:
                    effects.burst(x, y, ramp[1:], count=2)
            case EventKind.BLAST:
                effects.animate(art.shock_wave(to_pixels(event.value)), x, y, ticks=15)
            case EventKind.CLANG | EventKind.REFLECT:
                effects.animate(arcade_art.frames("ricochet"), x, y, ticks=12)
            case EventKind.MEND:
                effects.animate([art.ring(r, "GL") for r in (9, 12, 15)], x, y, ticks=15)
            case EventKind.WEAPON:
                weapon = Weapon(event.value)
                self._announce(f"{weapon.name.title()}!", art.WEAPON_RAMPS[weapon].light)
            case EventKind.CHAIN:
                self._announce(f"Chain ×{event.value}", YELLOW.base)
            case EventKind.PRIZE:
                prize = base_art.prize(event.value)
                effects.animate([prize], self.within_sides(x, 24), y + 8, ticks=70, rise=4)
            case EventKind.LIFE:
                self._announce("Extra life!", GREEN.light)

    def _announce(self, words: str, colour: str) -> None:
        self.effects.popup(words, self.within_sides(self.player_x(), 32), GROUND - 30, colour)

    def _show_boss_effects(self, event: Event, x: int, y: int) -> None:
        effects, fireball, boss = self.effects, base_art.frames("big-blast"), self.world.boss
        match event.kind:
            case EventKind.HURT:
                effects.animate(base_art.blast(YELLOW), x, y, ticks=15)
                effects.burst(x, y, YELLOW, count=4)
            case EventKind.GUN:
                effects.animate(fireball, x, y, ticks=24)
            case EventKind.SLAM if boss:
                for strike in boss.strikes:
                    effects.burst(to_pixels(strike.x), GROUND - 2, SILVER + WHITE, count=8)
                effects.shake()
            case EventKind.BEAM | EventKind.RAGE | EventKind.FALL:
                effects.shake()
            case EventKind.RUMBLE:
                dx, dy = RUMBLES[event.value % len(RUMBLES)]
                effects.animate(fireball, x + dx, y + dy, ticks=30)
            case EventKind.BOUNTY:
                for index, (dx, dy) in enumerate(RUMBLES):
                    effects.animate(fireball, x + dx, y + dy, ticks=30 + 4 * index)
                effects.animate(art.shock_wave(64), x, y, ticks=25)
                effects.animate([base_art.prize(event.value)], 137, 170, ticks=90, rise=10)
                effects.shake()

    def draw(self, canvas: Canvas) -> None:
        world, tick = self.world, self.shown_ticks
        sector = world.formation.wave.sector
        sky = (sector, skies.last_change(sector, tick))
        canvas.layer("sky", sky, lambda on: skies.draw_sky(on, *sky))
        if self._is_alarming:
            base_art.draw_last_line(canvas, to_pixels(CENTER_START.y), tick)
        self._draw_banner(canvas)
        if world.ship:
            canvas.centre(base_art.sprite("ship", tick // 10), *centre_in_pixels(world.ship.box))
        draw_seated(canvas, world.formation, world.raid, tick)
        self.draw_player(canvas)
        if world.boss:
            draw_boss(canvas, world.boss, tick)
            canvas.centre(arcade_art.health_bar(*world.boss.health), canvas.width // 2, 23)
        self._draw_flying(canvas)
        self._draw_projectiles(canvas)
        readings = (world.chain.links, weapon_reading(world.arsenal))
        canvas.layer("meters", readings, lambda on: draw_meters(on, world.chain, world.arsenal))

    def _draw_flying(self, canvas: Canvas) -> None:
        tick = self.shown_ticks
        for alien in self.world.formation.flying:
            pose, (x, y) = pose_of(alien, tick // 8), map(to_pixels, alien.place)
            if not (alien.flight and alien.flight.end):
                canvas.centre(pose, x, y)
                continue
            mark_x = to_pixels(alien.flight.end[0])
            canvas.centre(arcade_art.sprite("mark", tick // 10), mark_x, GROUND + 6)
            if alien.seat:
                arcade_art.draw_diver(canvas, pose, x, y, tick, is_diving=True)
            else:
                canvas.centre(pose.outlined(YELLOW.base), x, y)

    def _draw_projectiles(self, canvas: Canvas) -> None:
        """A bomb that has struck is ringed."""
        world, frame = self.world, self.world.tick // 4
        for shot in world.shots:
            canvas.centre(art.shot(shot.weapon, frame), to_pixels(shot.x), to_pixels(shot.y))
        has_struck = world.center.wrecked_at is not None and len(world.bombs) == 1
        for bomb in world.bombs:
            picture = art.bomb(bomb.kind, frame)
            x, y = to_pixels(bomb.x), to_pixels(bomb.y)
            canvas.centre(picture.outlined(WHITE) if has_struck else picture, x, y)

    def _draw_banner(self, canvas: Canvas) -> None:
        world, wave, x = self.world, self.world.formation.wave, canvas.width // 2
        if world.wave_due_at is not None:
            self.draw_cleared(canvas)
        elif world.formation.age_ticks < BANNER_TICKS:
            if words := self._caption():
                canvas.text(words, x, BANNER_Y - 24, SILVER, "centre")
            draw_name(canvas, wave)

    def _caption(self) -> str:
        """The line over a wave's name, if it has one."""
        world = self.world
        if world.level % WAVES_A_SECTOR != 1 or world.own_waves:
            return ""
        sky = skies.NAMES[world.formation.wave.sector]
        return f"Sector {world.level // WAVES_A_SECTOR + 1}: {sky}"

    def draw_insight(self, canvas: Canvas) -> None:
        world, raid, boss = self.world, self.world.raid, self.world.boss
        for bomb in world.bombs:
            insight.draw_course(canvas, bomb.x, bomb.y, bomb.dx, bomb.dy, is_falling=True)
        coming, wait = [], raid.bomb_wait_ticks
        if boss and not boss.is_falling:
            beat = next((beat for beat in boss.volley_beats if beat > boss.beat), None)
            if beat is not None and (wait := beat - boss.beat) <= FORESEEN_TICKS:
                coming = boss.volley(beat, world.center.x, raid.bomb_speed)
        elif raid.gunner and raid.gunner in world.formation.seated:
            coming = [raid.bomb_of(world.formation, raid.gunner, world.center.x)]
        for bomb in coming:
            insight.draw_course(canvas, bomb.x, bomb.y, bomb.dx, bomb.dy, is_falling=False)
        if coming:
            insight.draw_sights(canvas, coming[0].x, coming[0].y, wait)

    @property
    def _is_alarming(self) -> bool:
        return self.world.formation.lowest_y > LANDING_Y - ALARM_GAP

    def verdict(self) -> str:
        return "The sky is clear." if self.world.outcome == "won" else super().verdict()

    def tune(self) -> str | None:
        boss = self.world.boss
        if boss is None:
            tune = f"invaders_sector_{self.world.formation.wave.sector + 1}"
            return f"{tune}-hurry" if self._is_alarming else tune
        if boss.lift or boss.is_falling:
            return None
        return "invaders_mothership-hurry" if boss.is_enraged else "invaders_mothership"
