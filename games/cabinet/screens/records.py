"""The top ten and the lifetime stats of one game and mode."""

from functools import partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.requests import OpenInitials
from games.cabinet.services.links import read_replay
from games.cabinet.services.notices import Notices
from games.cabinet.services.rivalry import Standing
from games.cabinet.services.saves.document import NO_INITIALS, Entry
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.sharing import Sendable, Sharing
from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.clock import as_time
from games.core.links.envelope import LinkError
from games.core.run import FULL_SPEED
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import CAP_HEIGHT, LINE_HEIGHT
from games.engine.gfx.palette import GREY, INK, ORANGE, SILVER, WHITE, YELLOW
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, Rows, button_height, column, stack
from games.ui.panel import FIGURE_HEIGHT, SIDE_BY_SIDE
from games.ui.widget_art import icon
from games.ui.widgets import Button, Tab

MEDALS = (YELLOW[2:0:-1], (WHITE, SILVER), ORANGE[2:0:-1])
SIDE_WIDTH = 110
NO_SCORES = "No scores yet. Finish a game!"
TIES = "Of equal scores, the quicker is ahead."


class RecordsScreen(GamePanel):
    name = "records"
    heading = "Records"
    widest_side_by_side = 410

    def __init__(
        self, context: Context, saves: Saves, sharing: Sharing, notices: Notices, setup: Setup
    ) -> None:
        self._saves = saves
        self._sharing = sharing
        self._notices = notices
        newest = setup._replace(rules_version=None)
        earlier = (setup._replace(rules_version=old.rules.version) for old in newest.mode.earlier)
        self._setups = [newest, *(each for each in earlier if saves.record(each).top)]
        """The newest rules, and any earlier ones that have scores. The first of them is on show."""
        self._tabs = [
            Tab("Top ten", partial(self._show, lifetime=False), "move"),
            Tab("Lifetime", partial(self._show, lifetime=True), "move"),
        ]
        self._others = [Button("Initials", self._sign, icon="pen")]
        if len(self._setups) > 1:
            self._others.append(Button("Other rules", self._turn_rules, "move", "clock"))
        super().__init__(context, setup.game, [self._tabs])
        self._sharers: dict[Entry, Button] = {}
        self._table = Box(0, 0, 0, 0)
        self._line_height = 0
        self._show(lifetime=False)

    @property
    def _subject(self) -> str:
        setup = self._setups[0]
        rules = f", rules {setup.mode.rules.version}" * (len(self._setups) > 1)
        return (
            f"{setup.game.title}, {'your level' if setup.level else setup.mode_name.title()}{rules}"
        )

    def on_show(self) -> None:
        super().on_show()
        self._show(self._tabs[1].is_on)

    def _turn_rules(self) -> None:
        self._setups.append(self._setups.pop(0))
        self._show(self._tabs[1].is_on)

    def _sign(self) -> None:
        """New initials go on the latest line."""
        latest = max(self.record.top, key=lambda entry: entry.stamp, default=None)
        self.context.ask(OpenInitials(self._setups[0], latest))

    def _share(self, entry: Entry, link: str) -> None:
        try:
            setup, recording = read_replay([self._setups[0].game], link)
        except LinkError as error:
            self._notices.alert(f"That run cannot be opened: {error}. Share another.")
            return
        by = "" if entry.initials == NO_INITIALS else entry.initials
        has_won = bool(recording.claim and recording.claim.outcome == "won")
        standing = Standing(entry.score, recording.tape.ticks, has_won, by)
        self._sharing.send(Sendable(setup, recording._replace(by=by), standing))

    def _show(self, lifetime: bool) -> None:
        self.record = record = self._saves.record(self._setups[0])
        totals = record.totals
        self._tabs[0].is_on, self._tabs[1].is_on = not lifetime, lifetime
        self.figures = (
            ("Games played", totals.plays),
            ("Games won", totals.wins),
            ("Highest score", record.score),
            ("Average score", totals.points // max(totals.plays, 1)),
            ("Points in all", totals.points),
            ("Highest level", record.level),
            ("Time played", as_time(totals.ticks)),
        ) * lifetime
        links = {} if lifetime else self._saves.links_of(record)
        self._sharers = {
            entry: Button(
                f"Share: number {place}, {entry.score}",
                partial(self._share, entry, links[entry]),
                icon="share",
                style="icon",
            )
            for place, entry in enumerate(record.top, start=1)
            if entry in links
        }
        rows: Rows = [
            [self.back_button],
            self._tabs,
            self._others,
            *column(*self._sharers.values()),
        ]
        focus = self.menu.focus
        self.set_menu(rows, focus if any(focus in row for row in rows) else self._tabs[0])

    def lay_out_body(self, stage: Stage) -> int:
        """The buttons go beside the table on a wide stage, and above it on a narrow one."""
        body, side = self.body, button_height(stage)
        first, sharers = Box(body.x, body.y + LINE_HEIGHT + 2, body.width, side), self._sharers
        if stage.width < SIDE_BY_SIDE:
            self.set_rows([self._tabs, self._others, *column(*sharers.values())])
            foot = stack([self._tabs, self._others], first)
            table = first._replace(y=foot + GAP)
        else:
            self.set_rows([*column(*self._tabs, *self._others, *sharers.values())])
            foot = stack(column(*self._tabs, *self._others), first._replace(width=SIDE_WIDTH))
            table = first._replace(
                x=body.x + SIDE_WIDTH + 2 * GAP, width=body.width - SIDE_WIDTH - 2 * GAP
            )
        self.menu.is_list = stage.width >= SIDE_BY_SIDE
        self._table, self._line_height = table.moved(-body.x, -body.y), side + 1
        for place, entry in enumerate(self.record.top):
            if entry in sharers:
                sharers[entry].box = Box(
                    table.right - side, table.y + place * (side + 1), side, side
                )
        lines = len(self.record.top) * self._line_height + LINE_HEIGHT + GAP
        return max(foot, table.y + max(lines * (not self.figures), 7 * FIGURE_HEIGHT) + GAP)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        canvas.text(self._subject, body.centre[0], body.y, SILVER, "centre")
        line = self._table.moved(body.x, body.y)
        if self.figures:
            super().draw_body(canvas, line)
            return
        for place, entry in enumerate(self.record.top):
            _draw_entry(canvas, line._replace(width=line.width - line.height - 1), place, entry)
            line = line.moved(0, self._line_height)
        canvas.text(self._footnote, line.centre[0], line.y + 4, GREY, "centre")

    @property
    def _footnote(self) -> str:
        scores = [entry.score for entry in self.record.top]
        return TIES * (len(set(scores)) < len(scores)) if scores else NO_SCORES

    def speech(self) -> list[str]:
        top = [] if self.figures else [f"{e.initials} {e.score}" for e in self.record.top]
        top += [self._footnote] * bool(self._footnote and not self.figures)
        return [self.heading, self._subject, *super().speech()[1:], *top]


def _draw_entry(canvas: Canvas, line: Box, place: int, entry: Entry) -> None:
    """A slowed run shows its speed in place of its date."""
    canvas.rounded(INK, line)
    y, colour = line.centre[1] - CAP_HEIGHT // 2, WHITE if place else YELLOW.base
    if place < len(MEDALS):
        canvas.draw(icon("trophy", *MEDALS[place]), line.x + 4, y - 1)
    else:
        canvas.text(str(place + 1), line.x + 10, y, GREY, "centre")
    canvas.text(entry.initials, line.x + 20, y, colour)
    canvas.text(str(entry.score), line.right - 114, y, colour, "right")
    if entry.ticks:
        canvas.text(as_time(entry.ticks), line.right - 76, y, SILVER, "right")
    if entry.speed == FULL_SPEED:
        canvas.text(entry.date, line.right - 3, y, GREY, "right")
    else:
        canvas.text(f"At {entry.speed}%", line.right - 3, y, ORANGE.base, "right")
