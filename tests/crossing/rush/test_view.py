from itertools import count

import pytest

from games.core.controls import Controls, Way
from games.crossing.arcade import art, hud
from games.crossing.art import banner
from games.crossing.base_view import STREET
from games.crossing.rush.rules import new_game
from games.crossing.rush.view import RushView
from games.crossing.units import LEAST_HEIGHT
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, YELLOW
from tests.screen import Screen


def bus_day(height):
    world = next(world for world in map(new_game, count()) if world.day.new == "bus")
    screen = Screen(world, RushView)
    screen.view.set_height(height)
    screen.play(150)
    return screen


def is_over_the_first_bus(screen, sprite):
    order = [pixels for _, pixels in screen.drawn()]
    bus = art.vehicle(screen.view.cast, "bus", screen.world.cars[0].look, screen.world.tick)
    return order.index(sprite.pixels) > order.index(bus.pixels)


@pytest.mark.parametrize("height", [LEAST_HEIGHT, STREET.height])
def test_buses_drive_under_the_days_name_and_its_news(height):
    screen = bus_day(height)
    card = hud.card("New: buses", hud.NEWS["bus"][1], art.emblem(screen.view.cast, "bus"))
    assert is_over_the_first_bus(screen, card)
    assert is_over_the_first_bus(screen, banner(screen.world.day.name))
    screen.play(1, Controls(tapped=Way.UP))
    footnote = lettering(screen.world.day.name, YELLOW.base).outlined(INK)
    assert is_over_the_first_bus(screen, footnote)
