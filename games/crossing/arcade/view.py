"""Shows a game of Arcade Crossing Guard Joe."""

from games.core.box import clamp
from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.world import Event
from games.crossing import weather
from games.crossing.arcade import art, hud
from games.crossing.arcade.pieces import Pupil
from games.crossing.arcade.rules import FRET_TICKS, HURRY_TICKS, RECHARGE_TICKS, ArcadeCrossing
from games.crossing.arcade.week import WEEKDAYS
from games.crossing.base_view import (
    BANNER_TICKS,
    CONFETTI,
    CROSSING_Y,
    JOE_Y,
    KIDS_Y,
    STARTLE_TICKS,
    STREET,
    STREET_WALK_Y,
    WARNING_Y,
    BaseView,
)
from games.crossing.cast import (
    draw_arrow,
    draw_highlighted,
    draw_vehicle,
    draw_with_shadow,
    frames,
    sprite,
)
from games.crossing.events import EventKind
from games.crossing.pieces import FIELD, LEFT_KERB_X, QUEUE_HEAD_X, RIGHT_KERB_X, Sky
from games.crossing.trips import Trip
from games.crossing.units import to_pixels
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREEN, RED, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.view import Gauge

ROW_PLACES = ((-3, -3), (3, 6), (6, -7), (-6, 8))
"""Each row's offset from the queue's line. The rows zigzag, so that a huddle can be counted."""
KERB_WALK = QUEUE_HEAD_X - RIGHT_KERB_X
HUDDLE_WIDTH = 14
"""Kids who are nearer together than this share an arrow."""
LOW_HP = 2
FOG_BEAT_TICKS = 5
"""The quickest bank of fog takes this long to drift a pixel."""
BLOW_TICKS = seconds(0.5)
NEWS_TICKS = seconds(3.5)
CARD_DROP = 32
"""How far below the banner a card lies."""
FOOTNOTE_Y = CROSSING_Y + 23
"""The day's news moves here, below the crossing, once the day is under way."""


class ArcadeView(BaseView[ArcadeCrossing]):
    plaques_y = 1

    @property
    def sky(self) -> Sky:
        return self.world.day.sky

    def react(self, event: Event) -> None:
        x, effects, sound = to_pixels(event.x), self.effects, event.kind.value
        match event.kind:
            case EventKind.HORN if (kind := self._vehicle_kind(event.value)) != "car":
                sound = f"horn_{kind}"
            case EventKind.RECHARGED:
                effects.animate([art.sprite("whistle")], x, JOE_Y - 38, ticks=40, rise=10)
            case EventKind.BOLT:
                effects.animate(frames("puff"), x + 8, KIDS_Y - 3, ticks=16, rise=3)
                effects.animate(frames("alarm"), x, KIDS_Y - 34, ticks=STARTLE_TICKS, rise=4)
            case EventKind.CALMED:
                effects.animate(frames("heart"), x, KIDS_Y - 30, ticks=30, rise=10)
            case EventKind.FULL:
                effects.popup("No room", x - 8, KIDS_Y - 44)
            case EventKind.MULTIPLIER if event.value > 1:
                sound = f"multiplier-{event.value - 2}"
                effects.popup(f"×{event.value}!", x + 18, KIDS_Y - 52, GREEN.light)
                effects.burst(self.size[0] - hud.WIDTH // 2, self.top + 14, CONFETTI, count=14)
            case EventKind.MULTIPLIER:
                sound = "streak_lost"
                effects.popup("×1", self.size[0] - hud.WIDTH // 2, self.top + 48, RED.light)
            case EventKind.HURRY:
                effects.popup("Hurry!", 26, self.top + 42, YELLOW.base)
            case EventKind.BELL:
                effects.popup("Rrring!", 26, CROSSING_Y - 108, YELLOW.base)
            case EventKind.WHISTLE | EventKind.FRET | EventKind.BONUS:
                pass  # The world itself shows these for as long as they last.
            case _:
                super().react(event)
                return
        self.speaker.play(f"crossing/{sound}")

    def _vehicle_kind(self, look: int) -> str:
        return next((car.kind for car in reversed(self.world.cars) if car.look == look), "car")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        world = self.world
        is_urgent = world.bell_ticks <= HURRY_TICKS
        clock = (-world.bell_ticks // TICKS_PER_SECOND, is_urgent and self.shown_ticks)
        state = (clock, world.recharge_ticks, world.multiplier, world.streak, self.size)
        canvas.layer("plaques", state, self._draw_plaques)

    def _draw_plaques(self, canvas: Canvas) -> None:
        world = self.world
        hud.draw_clock(canvas, 1, self.plaques_y, world.bell_ticks, self.shown_ticks)
        hud.draw_whistle(canvas, 1, canvas.height - hud.HEIGHT - 1, world.recharge_ticks)
        right_x = canvas.width - hud.WIDTH - 1
        hud.draw_multiplier(canvas, right_x, self.plaques_y, world.multiplier, world.streak)

    def draw_scene(self, canvas: Canvas, trips: list[Trip]) -> None:
        world = self.world
        self.draw_ground(canvas)
        if (line_x := world.held_line_x) is not None:
            art.draw_stop_line(canvas, to_pixels(line_x), CROSSING_Y)
        if self._is_news_on_top:
            self._draw_traffic(canvas, trips)
            self._draw_news(canvas)
        else:
            self._draw_news(canvas)
            self._draw_traffic(canvas, trips)
        if not (world.outcome or self.prompt()) and (words := self._footnote()):
            canvas.text(words, canvas.width // 2, FOOTNOTE_Y, YELLOW.base, "centre")
        self._draw_air(canvas)
        self._draw_warnings(canvas, trips)
        self.draw_player(canvas)
        self.draw_leavers(canvas, trips)
        self._draw_kids(canvas)
        if (blown_ticks := self._blown_ticks) is not None:
            art.draw_blast(canvas, to_pixels(world.joe.x), JOE_Y, blown_ticks, self.effects.is_calm)

    def _draw_air(self, canvas: Canvas) -> None:
        sky = self.sky
        tick = self.shown_ticks if sky in ("rain", "fog") and not self.effects.is_calm else 0
        tick -= tick % FOG_BEAT_TICKS if sky == "fog" else 0

        def paint(canvas: Canvas) -> None:
            with canvas.window(STREET):
                weather.draw_air(canvas, sky, STREET_WALK_Y, tick)

        canvas.layer("air", (sky, tick), paint)

    def _draw_traffic(self, canvas: Canvas, trips: list[Trip]) -> None:
        tick = self.world.tick
        self.draw_headlights(canvas, trips)
        for trip in trips:
            x, nose_y = to_pixels(trip.car.x), self.nose_y(trip)
            if nose_y > self.top:
                figure = art.vehicle(self.cast, trip.car.kind, trip.car.look, tick)
                with canvas.faded(self.strength(trip)):
                    draw_vehicle(canvas, figure, x, nose_y, tick)

    def _draw_warnings(self, canvas: Canvas, trips: list[Trip]) -> None:
        """Draw the warning signs over any fog. A changer still indicates after its sign goes."""
        tick = self.world.tick
        for car in self.announced_cars(trips):
            art.draw_warning(canvas, car.kind, car.signal, to_pixels(car.x), WARNING_Y, tick)
        for trip in trips:
            if (signal := trip.car.signal) and self.has_arrived(trip):
                x = to_pixels(trip.car.x) + 29 * signal
                art.draw_indicator(canvas, signal, x, self.nose_y(trip) - 10, tick)

    @property
    def _blown_ticks(self) -> int | None:
        """How long Joe has been blowing the whistle, if he is."""
        ticks = RECHARGE_TICKS - self.world.recharge_ticks
        return ticks if ticks < BLOW_TICKS and not self.world.outcome else None

    def _joes_pose(self) -> str:
        pose = super()._joes_pose()
        return "blow" if pose in ("stand", "go") and self._blown_ticks is not None else pose

    def _kids_pose(self, kid: Pupil) -> str:
        return super()._kids_pose(kid) if kid.bolts_at is None else "stamp"

    def figure(self, kid: Pupil, pose: str) -> Sprite:
        return art.pupil(self.cast, kid.kind, pose, kid.look, self.shown_ticks)

    def feet_y(self, kid: Pupil) -> int:
        return _feet_in_pixels(kid)[1]

    def _draw_kids(self, canvas: Canvas) -> None:
        world, tick = self.world, self.shown_ticks
        targets = [] if world.outcome else list(map(id, world.targets))
        placed = [(kid, *_feet_in_pixels(kid)) for kid in reversed(world.kids)]
        placed.sort(key=lambda each: each[2])
        for kid, x, y in placed:
            if id(kid) in targets:  # First, so that a huddle has one halo.
                draw_highlighted(canvas, self.figure(kid, self._kids_pose(kid)), x, y)
        for kid, x, y in placed:
            if kid.kind == "runner" and kid.state == "walking":
                art.draw_dash(canvas, x, y, tick)
            draw_figure = Surface.stand if id(kid) in targets else draw_with_shadow
            draw_figure(canvas, self.figure(kid, self._kids_pose(kid)), x, y)
        arrow_xs: list[int] = []
        for kid, x, y in reversed(placed):
            if id(kid) in targets and all(abs(x - other) > HUDDLE_WIDTH for other in arrow_xs):
                arrow_xs.append(x)
                draw_arrow(canvas, x, y, tick)
            if kid.bolts_at is not None and not world.outcome:
                head_y = y - self.figure(kid, "stamp").height
                art.draw_fret(canvas, x, head_y, kid.bolts_at - world.tick, FRET_TICKS)
        if unseen := len(world.to_come) + sum(kid.x > FIELD.right for kid in world.kids):
            canvas.text(f"+{unseen}", canvas.width - 3, KIDS_Y + 4, WHITE, "right")

    @property
    def _is_news_on_top(self) -> bool:
        """The banner and the card cover only traffic that is past, or that cannot hit Joe."""
        is_in_road = LEFT_KERB_X < self.world.joe.x < RIGHT_KERB_X
        return not self.world.outcome and (self.banner_y > CROSSING_Y or not is_in_road)

    @property
    def _is_day_new(self) -> bool:
        return self.world.tick - self.world.day_began_at < NEWS_TICKS

    @property
    def _is_announcing(self) -> bool:
        """The day is new, and the player has yet to begin it."""
        return self._is_day_new and not self.is_under_way(self.world.day_began_at)

    def _draw_news(self, canvas: Canvas) -> None:
        if not self.world.outcome and (card := self._card()):
            canvas.centre(card, canvas.width // 2, self.banner_y + CARD_DROP)
        self.draw_banner(canvas)

    def _card(self) -> Sprite | None:
        world, new = self.world, self.world.day.new
        if world.level_due_at is not None:
            heading = f"Bell bonus +{world.bonus:,}" if world.bonus else "No bell bonus"
            return hud.card(heading, self._bonus_reason())
        if new and self._is_announcing:
            name, line = hud.NEWS[new]
            return hud.card(f"New: {name}", line, art.emblem(self.cast, new))
        return None

    def _footnote(self) -> str | None:
        world, new = self.world, self.world.day.new
        if new and world.kids and self._is_day_new and not self._is_announcing:
            return f"New: {hud.NEWS[new][0]}"
        return None

    def _bonus_reason(self) -> str:
        bell_ticks = self.world.bell_ticks
        return f"{bell_ticks // TICKS_PER_SECOND} s to spare" if bell_ticks else "Late!"

    @property
    def _date(self) -> tuple[int, str]:
        """The number of the week, and the name of the day."""
        weeks, day = divmod(self.world.level - 1, len(WEEKDAYS))
        return weeks + 1, WEEKDAYS[day]

    def headline(self) -> str | None:
        world, (_, weekday) = self.world, self._date
        if world.level_due_at is not None:
            return "Weekend!" if weekday == WEEKDAYS[-1] and not world.own_days else "Day done!"
        is_fresh = world.tick - world.day_began_at < BANNER_TICKS
        name = world.day.name if world.own_days else weekday
        return name if is_fresh and not self.is_under_way(world.day_began_at) else None

    def gauges(self) -> list[Gauge]:
        week, weekday = self._date
        world = self.world
        day = Gauge("Day", world.level) if world.own_days else Gauge(f"Week {week}", weekday[:3])
        return [day, Gauge("HP", world.lives, sprite("heart"))]

    def tune(self) -> str:
        world = self.world
        if world.lives <= LOW_HP or world.bell_ticks <= HURRY_TICKS:
            return "crossing_arcade-hurry"
        if self.sky != "clear":
            return "crossing_dusk" if self.sky == "night" else f"crossing_{self.sky}"
        _, weekday = self._date
        return "crossing_arcade" if weekday == WEEKDAYS[0] else "crossing_midweek"

    def verdict(self) -> str:
        world = self.world
        if world.outcome == "won":
            return "The kids are in\n" + ("before the bell." if world.bell_ticks else "but late.")
        if world.own_days:
            return "The traffic won today."
        week, weekday = self._date
        return f"You lasted until\n{weekday} of week {week}."


def _feet_in_pixels(kid: Pupil) -> tuple[int, int]:
    """Where a kid's feet are drawn. It steps into its row between the queue and the kerb."""
    if kid.row is None:
        return to_pixels(kid.x), KIDS_Y
    (dx, dy), walked = ROW_PLACES[kid.row], clamp(QUEUE_HEAD_X - kid.x, 0, KERB_WALK)
    return to_pixels(kid.x) + dx * walked // KERB_WALK, KIDS_Y + dy * walked // KERB_WALK
