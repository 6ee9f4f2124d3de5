"""The figures of a paused run, beside those of all the player's runs."""

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.play_area import PlayArea
from games.core.clock import as_time
from games.engine.screen import Context


class StatsScreen(Dialog):
    name = "stats"
    heading = "Stats"
    back_label = "Back"

    def __init__(self, context: Context, area: PlayArea) -> None:
        super().__init__(context, area, [])
        session = area.session
        world, record = session.world, session.record_before
        counts, totals = session.counts, record.totals
        self.figures = (
            ("Level", world.level),
            ("Score", world.score),
            ("Highest level", max(world.level * counts, record.level)),
            ("Highest score", max(world.score * counts, record.score)),
            ("Games played", totals.plays + counts),
            ("Games won", totals.wins),
            ("Time played", as_time(totals.ticks + world.tick * counts)),
        )
