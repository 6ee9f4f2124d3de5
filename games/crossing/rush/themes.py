"""The kinds of day that Rush deals. They are part of its rules, down to their order."""

from typing import NamedTuple


class Theme(NamedTuple):
    """Vehicles and kids are given by their marks in a level's text."""

    star: str
    """The vehicle, kid or weather that the day is about."""
    vehicles: str
    """The usual vehicle, and then the guests that may join it."""
    kids: str
    """The usual kid, and then the guests that may join it."""
    names: dict[str, str]
    """The skies that the day can have, and its name under each."""
    traffic_percent: int = 100
    """Long vehicles and awkward kids get a quieter road, and small vehicles come thicker."""


# fmt: off
GENTLE = (
    Theme("bus", "bcs", "kr", {
        "clear": "Bus Parade", "dawn": "First Bus Out", "dusk": "Last Bus Home"}, 90),
    Theme("scooter", "sc", "kr", {
        "clear": "Scooter Club", "dawn": "Paper Round", "dusk": "Pizza Time"}, 170),
    Theme("runner", "csb", "rk", {
        "clear": "Sports Day", "dawn": "Sunrise Sprint", "night": "Moonlight Mile"}),
    Theme("rain", "csb", "krp", {"rain": "Puddle Jumpers"}, 90),
)
LIVELY = (
    Theme("pair", "csb", "pk", {
        "dawn": "Best Friends", "rain": "Two by Two", "dusk": "School Dance"}, 85),
    Theme("scooter", "s", "krp", {"dusk": "Scooter Swarm", "night": "Fireflies"}, 210),
    Theme("dawdler", "csb", "dk", {
        "dawn": "Sleepyheads", "clear": "Snail Race", "night": "Past Bedtime"}, 85),
    Theme("bus", "bc", "krp", {"fog": "Foggy Bus Parade"}, 90),
)
TRICKY = (
    Theme("bus", "bc", "pk", {
        "clear": "School Trip", "dawn": "Off to the Zoo", "rain": "Bus Wash"}, 80),
    Theme("ambulance", "ac", "kr", {
        "night": "Blue Lights", "dusk": "Siren Song", "clear": "Rescue Drill"}, 115),
    Theme("impatient", "csb", "ikr", {
        "clear": "Ants in Pants", "dusk": "Sugar Rush", "dawn": "Birthday Jitters"}, 90),
    Theme("changer", "lc", "kp", {
        "clear": "Driving School", "rain": "Slippery Slalom", "dusk": "Dodgems"}),
)
HARD = (
    Theme("runner", "sac", "ri", {
        "rain": "Mud Run", "fog": "Cross Country", "dawn": "Photo Finish"}, 150),
    Theme("ambulance", "as", "pk", {"fog": "Sirens in the Mist", "rain": "Storm Warning"}),
    Theme("changer", "ls", "dk", {"fog": "Lost in the Fog", "night": "Wrong Turn"}, 90),
    Theme("bus", "bl", "ri", {"night": "Night Buses", "dusk": "Catch That Bus"}, 95),
)
WILD = (
    Theme("impatient", "sal", "ir", {
        "clear": "Last Day of Term", "night": "Fireworks Night", "fog": "Trick or Treat"}, 130),
    Theme("changer", "lsa", "rp", {"clear": "Grand Prix", "night": "Midnight Rally"}, 110),
    Theme("dawdler", "bl", "dp", {"rain": "Snails in the Rain", "fog": "Pea Souper"}, 75),
    Theme("ambulance", "al", "ip", {"dawn": "Red Alert", "dusk": "Full Tilt"}),
)
# fmt: on


def themes_of(level: int) -> tuple[Theme, ...]:
    """After two easier days, three sets take turns, so that no day is like the two before it."""
    return (GENTLE, LIVELY)[level - 1] if level <= 2 else (TRICKY, HARD, WILD)[level % 3]
