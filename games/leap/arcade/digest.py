"""Arcade's own pieces as plain values, for its digest.

Shared links depend on these values and on their order, which must never change.
"""

from games.leap.arcade.levels import LevelPlan
from games.leap.arcade.pieces import DivingTurtles, HoleVisitor
from games.leap.course import Course
from games.leap.digest import Values, course_values, hole_values, mover_values
from games.leap.pieces import Mover


def plan_values(plan: LevelPlan) -> Values:
    course = arcade_course_values(plan.course)
    lamps = [(lamp.x, lamp.y) for lamp in plan.lamps]
    return plan.name, course, plan.novelty, plan.visitors, plan.is_night, lamps


def arcade_course_values(course: Course) -> Values:
    return course_values(course, _arcade_mover_values)


def visitor_values(visitor: HoleVisitor) -> Values:
    return hole_values(visitor.hole), visitor.appeared_at


def _arcade_mover_values(mover: Mover) -> Values:
    values = mover_values(mover)
    return (*values, mover.lead_ticks) if isinstance(mover, DivingTurtles) else values
