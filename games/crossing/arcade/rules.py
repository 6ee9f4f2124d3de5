"""Arcade Crossing Guard Joe: herd the kids over, line by line, before the school bell rings."""

from dataclasses import dataclass, field
from typing import ClassVar

from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.controls import SIDEWAYS, Controls, Scheme, Way
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.workshop.plans import level_format
from games.crossing.arcade.blueprint import BLUEPRINT, day_from
from games.crossing.arcade.day import Day
from games.crossing.arcade.digest import pupil_values, vehicle_values
from games.crossing.arcade.pieces import (
    LINE_SLACK,
    ROWS,
    Pupil,
    PupilKind,
    Vehicle,
    VehicleKind,
    nearest_line,
)
from games.crossing.arcade.traffic import Lane, admit, new_vehicle
from games.crossing.arcade.week import day_of
from games.crossing.base_rules import BETWEEN_LEVELS_TICKS, LOOK_COUNT, BaseCrossing
from games.crossing.digest import joe_values
from games.crossing.events import EventKind
from games.crossing.pieces import (
    FIELD,
    KID_WIDTH,
    LANES,
    LEFT_KERB_X,
    QUEUE_HEAD_X,
    REACH,
    WALK_Y,
)
from games.crossing.units import UNITS_PER_CM

SCHEME = Scheme(holds=SIDEWAYS, taps=(Way.UP, Way.DOWN), acts=True)

HP = 5
JOE_SPEED = 5 * UNITS_PER_CM
QUEUE_LENGTH = 4
"""This many kids wait on the pavement, or just out of sight. The rest are `to_come`."""
RECHARGE_TICKS = seconds(10)
LATE_PATIENCE_TICKS = seconds(1.5)
"""How long any kid stands after the bell, before it frets."""
FRET_TICKS = seconds(1.5)
"""How long a kid frets before it bolts."""
HURRY_TICKS = seconds(10)
RETRY_TICKS = 3
"""A vehicle for which there is no room tries another lane after this long."""

KID_POINTS, COMPANY_POINTS, SECOND_POINTS = 100, 25, 50
STREAK_STEP, TOP_MULTIPLIER = 5, 5


@dataclass(kw_only=True)
class ArcadeCrossing(BaseCrossing[Pupil, Vehicle]):
    """A level is a day. Kids cross side by side, so they pass each other and wait in a huddle."""

    pause_ticks: ClassVar[int] = BETWEEN_LEVELS_TICKS
    """How long it is from one day's end to the next one's start."""

    own_days: tuple[Day, ...] = ()
    """Days to play in place of the endless calendar. Clearing the last wins."""
    to_come: list[PupilKind] = field(default_factory=list)
    """Today's kids who have yet to join the queue."""
    lanes: list[Lane] = field(default_factory=lambda: [Lane() for _ in range(LANES)])
    next_vehicle: VehicleKind = "car"
    day_began_at: int = 0
    bell_ticks: int = 0
    """Ticks left until the school bell rings. The count pauses between days."""
    bonus: int = 0
    """The points for the seconds to spare on the last day that was cleared."""
    recharge_ticks: int = 0
    """Ticks left until the whistle can be blown again."""
    was_acting: bool = False
    streak: int = 0
    """How many kids have crossed since one was last hit."""

    @property
    def day(self) -> Day:
        return self.own_days[self.level - 1] if self.own_days else day_of(self.level)

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // STREAK_STEP, TOP_MULTIPLIER)

    @property
    def second_points(self) -> int:
        """What each second to spare before the bell is worth, before the multiplier."""
        return SECOND_POINTS

    @property
    def on_road(self) -> list[Pupil]:
        return [kid for kid in self.kids if kid.row is not None]

    @property
    def queue(self) -> list[Pupil]:
        return [kid for kid in self.kids if kid.row is None]

    @property
    def held_line_x(self) -> int | None:
        """The line nearest to Joe, on which his raised sign stops kids. None if it is down."""
        return nearest_line(self.joe.x) if self.joe.is_sign_up else None

    @property
    def targets(self) -> list[Pupil]:
        """The kids whom Go sends: all who stand in reach or were whistled, or the next in line."""
        standing = [
            kid
            for kid in self.kids
            if kid.state == "stopped" and (kid.is_whistled or self._is_in_reach(kid))
        ]
        return standing or [kid for kid in self.queue[:1] if self._is_in_reach(kid)]

    def begin_day(self, head_x: int) -> None:
        """Start the clock, the queue and the traffic."""
        kinds = self.day.pupils
        self.to_come = [kinds[-1], kinds[0]]
        self.to_come += [self.rng.choice(kinds) for _ in range(self.day.kids - 2)]
        self.next_vehicle = self.day.vehicles[0]
        self.day_began_at, self.bell_ticks = self.tick, seconds(self.day.bell_seconds)
        for place in range(QUEUE_LENGTH):
            self._join_queue(head_x + place * KID_WIDTH)

    def digest_values(self) -> tuple[object, ...]:
        return (
            *self.common_values(),
            joe_values(self.joe),
            [pupil_values(kid) for kid in self.kids],
            [pupil_values(kid) for kid in self.leavers],
            [vehicle_values(car) for car in self.cars],
            self.car_due_at,
            self.order_lapses_at,
            self.level_due_at,
            self.to_come,
            [(lane.busy_from, lane.busy_until) for lane in self.lanes],
            self.next_vehicle,
            self.day_began_at,
            self.bell_ticks,
            self.bonus,
            self.recharge_ticks,
            self.was_acting,
            self.streak,
        )

    def advance(self, controls: Controls) -> None:
        self._move_joe(controls.held, JOE_SPEED)
        self._take_order(controls.tapped)
        self._pass_on_order()
        self._update_whistle(controls.act)
        self._move_leavers()
        self._move_kids()
        self._drive_cars()
        self._admit_car()
        self._run_clock()
        self._check_progress()

    def _is_in_reach(self, kid: Pupil) -> bool:
        return abs(kid.x - self.joe.x) <= REACH

    def _pass_on_order(self) -> None:
        if self.tick > self.order_lapses_at:
            return
        if self.joe.order == "stop":
            self.order_lapses_at = 0
            for kid in self.kids:
                if self.bell_ticks and self._is_in_reach(kid):
                    self._calm(kid)
            return
        for kid in self.targets:
            self.order_lapses_at = 0
            if kid.row is None and len(self.on_road) >= ROWS:
                self.report(EventKind.FULL, kid.x, kid.y)
            else:
                self._set_off(kid, EventKind.SENT)

    def _set_off(self, kid: Pupil, cause: EventKind) -> None:
        if kid.row is None:
            taken = [other.row for other in self.on_road]
            kid.row = min(range(ROWS), key=taken.count)
            for walker in self.on_road:
                walker.company = max(walker.company, len(taken))
            if self.to_come:
                self._join_queue(max(self.kids[-1].x, FIELD.right) + KID_WIDTH)
        kid.is_whistled = False
        kid.calm_down()
        self._send(kid, cause)

    def _join_queue(self, x: int) -> None:
        kind = self.to_come.pop(0)
        speed, look = self.day.speed_of(kind), self.rng.below(LOOK_COUNT)
        kid = Pupil(x, speed, look, changed_at=self.tick, kind=kind)
        if queue := self.queue:
            kid.x = max(x, queue[-1].x + (queue[-1].width + kid.width) // 2)
        self.kids.append(kid)

    def _calm(self, kid: Pupil) -> None:
        if kid.bolts_at is not None:
            self.report(EventKind.CALMED, kid.x, kid.y)
        kid.calm_down()

    def _update_whistle(self, is_acting: bool) -> None:
        if self.recharge_ticks:
            self.recharge_ticks -= 1
            if not self.recharge_ticks:
                self.report(EventKind.RECHARGED, self.joe.x, WALK_Y)
        if is_acting and not self.was_acting and not self.recharge_ticks:
            self.recharge_ticks, self.order_lapses_at = RECHARGE_TICKS, 0
            walkers = [kid for kid in self.kids if kid.state == "walking"]
            self.report(EventKind.WHISTLE, self.joe.x, WALK_Y, len(walkers))
            for kid in walkers:
                kid.is_whistled = True
                self._stop(kid, EventKind.HALT)
            for kid in self.kids:
                self._calm(kid)
        self.was_acting = is_acting

    def _move_kids(self) -> None:
        line_x, free_x = self.held_line_x, None
        for kid in tuple(self.kids):
            if kid.state == "walking":
                self._walk(kid, line_x)
            elif kid.state == "stopped":
                self._lose_patience(kid)
            else:
                half_width = kid.width // 2
                kid.shuffle_up(QUEUE_HEAD_X if free_x is None else free_x + half_width, self.tick)
                if free_x is None and kid.state == "queuing":
                    self._lose_patience(kid)
                free_x = kid.x + half_width

    def _walk(self, kid: Pupil, line_x: int | None) -> None:
        if line_x is not None and line_x != kid.defies_x and 0 <= line_x - kid.x <= LINE_SLACK:
            self._stop(kid, EventKind.HALT)
            return
        kid.x -= kid.speed
        if kid.x <= LEFT_KERB_X:
            multiplier = self.multiplier
            points = KID_POINTS + COMPANY_POINTS * min(kid.company, ROWS - 1)
            self._finish_crossing(kid, points * kid.heads * multiplier)
            self._set_streak(self.streak + kid.heads, kid)

    def _lose_patience(self, kid: Pupil) -> None:
        """Make a standing kid fret and then bolt, if it is impatient or the bell has rung."""
        if kid.kind != "impatient" and self.bell_ticks:
            return
        kid.waited_ticks += 1
        patience_ticks = self.day.patience_ticks if self.bell_ticks else LATE_PATIENCE_TICKS
        if kid.bolts_at is None and kid.waited_ticks >= patience_ticks:
            kid.bolts_at = self.tick + FRET_TICKS
            self.report(EventKind.FRET, kid.x, kid.y)
        elif self.tick == kid.bolts_at:
            if kid.row is not None and kid.x <= nearest_line(kid.x):
                kid.defies_x = nearest_line(kid.x)
            self._set_off(kid, EventKind.BOLT)

    def _set_streak(self, streak: int, kid: Pupil) -> None:
        before, self.streak = self.multiplier, streak
        if self.multiplier != before:
            self.report(EventKind.MULTIPLIER, kid.x, kid.y, self.multiplier)

    def _carry_off(self, kid: Pupil, car: Vehicle) -> None:
        super()._carry_off(kid, car)
        self._set_streak(0, kid)

    def _admit_car(self) -> None:
        if self.tick < self.car_due_at:
            return
        day, lane = self.day, self.rng.below(LANES)
        car = new_vehicle(self.next_vehicle, lane, day.warning_ticks, self.rng)
        if admit(car, self.cars, self.lanes[lane], self.tick):
            spread = day.car_gap_ticks // 4
            self.car_due_at = self.tick + day.car_gap_ticks + self.rng.between(-spread, spread)
            self.next_vehicle = self.rng.choice(day.vehicles)
            self.report(EventKind.HORN, car.x, FIELD.y, car.look)
        else:
            self.car_due_at = self.tick + RETRY_TICKS

    def _run_clock(self) -> None:
        if self.kids and self.bell_ticks:
            self.bell_ticks -= 1
            if self.bell_ticks == HURRY_TICKS:
                self.report(EventKind.HURRY)
            elif not self.bell_ticks:
                self.report(EventKind.BELL)

    def _clear_level(self) -> None:
        self.level_due_at = self.tick + self.pause_ticks
        self.bonus = self.bell_ticks // TICKS_PER_SECOND * self.second_points * self.multiplier
        if self.bonus:
            self.score += self.bonus
            self.report(EventKind.BONUS, value=self.bonus)
        if self.level == len(self.own_days):
            self.outcome = "won"

    def _prepare_level(self) -> None:
        self.begin_day(FIELD.right + KID_WIDTH // 2)


def new_game(seed: int, level: int = 1) -> ArcadeCrossing:
    world = ArcadeCrossing(rng=Rng(seed), lives=HP, level=level)
    world.begin_day(QUEUE_HEAD_X)
    return world


def new_game_on(seed: int, *own_days: Day) -> ArcadeCrossing:
    world = ArcadeCrossing(rng=Rng(seed), lives=HP, own_days=own_days)
    world.begin_day(QUEUE_HEAD_X)
    return world


LEVELS = level_format(BLUEPRINT, lambda seed, draft: new_game_on(seed, day_from(draft)))
RULES = Rules("crossing", "arcade", new_game, SCHEME, LEVELS, new_world_at=new_game)
