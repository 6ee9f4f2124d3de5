"""Runs, pictures and files on their way out of the arcade."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from games.cabinet.services.daily import Showing, date_of, in_a_row
from games.cabinet.services.links import write_day, write_level, write_link
from games.cabinet.services.notices import Notices
from games.cabinet.services.own_levels import maker_of
from games.cabinet.services.rivalry import Standing, challenge_of, is_against_the_clock, marks
from games.cabinet.setup import Challenger, Setup
from games.core.clock import as_time
from games.core.errors import StorageError, shortened
from games.core.links.codec import write_run
from games.core.links.envelope import LinkError
from games.core.run import Recording
from games.engine.gfx.sprite import Sprite
from games.engine.host import ClipRecorder, Host

LONGEST_MESSAGE = 2000
"""The most characters that every chat app takes."""
MEDAL_EMOJI = "✅🥉🥈🥇"


class LinkMessage(NamedTuple):
    words: str
    link: str

    @property
    def fits(self) -> bool:
        return len(f"{self.words} {self.link}") <= LONGEST_MESSAGE


class Sendable(NamedTuple):
    """A run with all that is said of it when it is shared."""

    setup: Setup
    recording: Recording
    standing: Standing
    answers: Standing | None = None
    """The run that this one was played against."""

    @property
    def file_stem(self) -> str:
        return f"{self.setup.game.name}-{self.setup.mode_name}-{self.standing.score}"

    @property
    def sentence(self) -> str:
        """Such as `ZOE scored 8,640 in Breakout Arcade.`"""
        mine, theirs, recording = self.standing, self.answers, self.recording
        is_timed = is_against_the_clock(recording.rules, mine)
        if is_timed:
            deed = f"cleared {self.setup.title} in {as_time(mine.ticks or 0)}"
        else:
            deed = f"scored {mine.score:,} in {self.setup.title}"
        deed += marks(recording)
        if theirs:
            both_timed = is_timed and is_against_the_clock(recording.rules, theirs)
            figure = as_time(theirs.ticks or 0) if both_timed else f"{theirs.score:,}"
            whose = f"{theirs.by}'s" if theirs.by else "your"
            deed += f", against {whose} {figure}"
        return f"{mine.by or 'I'} {deed}."


def _level_sentence(setup: Setup) -> str:
    """Such as `"Moat" is a level for Breakout by ZOE. Its maker cleared it with 8,640.`"""
    assert setup.level
    # A reader would take a `#` in the name for the start of the link.
    name, maker = shortened(setup.level.name).replace("#", ""), maker_of(setup.level)
    sentence = f'"{name}" is a level for {setup.game.title}' + f" by {maker}" * bool(maker)
    if target := challenge_of(setup):
        run = setup.challenger or Challenger(0)
        who = "Its maker" if run.is_maker else run.by or "Someone"
        if is_against_the_clock(setup.mode.rules, target):
            deed = f"cleared it in {as_time(run.ticks)}"
        else:
            deed = f"{'cleared it with' if run.has_won else 'scored'} {target.score:,}"
        sentence += f". {who} {deed}{marks(run)}"
    return sentence + "."


def _day_line(showing: Showing) -> str:
    if not showing.tries:
        return f"⬜ {showing.game.title}"
    slowed = f" ({showing.slowed} speed)" * bool(showing.slowed)
    return f"{MEDAL_EMOJI[showing.medal]} {showing.game.title} {showing.tries.score:,}{slowed}"


class Sharing:
    def __init__(self, host: Host, notices: Notices) -> None:
        self._host = host
        self._notices = notices
        self.handovers = 0
        """How many messages, files, pictures and clips have been given to the host."""

    def send(self, run: Sendable) -> None:
        """Send the whole run if it fits in a message, and otherwise the best thing that does."""
        message = self._message(run.sentence, "Race the run", self.run_link(run))
        if message.link and message.fits:
            self._share(*message)
        elif not run.setup.level or self._challenge_message(run).fits:
            self._notices.hold("The run is too long for a message, so this link is a challenge.")
            self.send_challenge(run)
        elif message.link:
            self._notices.hold("The run is too long for a message, so send it as a file.")
            self.send_file(run)
        else:
            self._notices.alert("A replay holds four hours at most. Send a picture of this one.")

    def send_challenge(self, run: Sendable) -> None:
        self._share_or_save(self._challenge_message(run), f"{run.file_stem}-challenge")

    def send_level(self, setup: Setup) -> None:
        """Send a setup's level, with any score to beat."""
        assert setup.level
        call = "Play it" if setup.to_beat is None else "Beat it"
        message = self._message(_level_sentence(setup), call, self._link_to(write_level(setup)))
        words = re.findall(r"[a-z0-9]+", shortened(setup.level.name).lower())
        self._share_or_save(message, "-".join([setup.game.name, *words, "link"]))

    def send_day(self, day: int, showings: Sequence[Showing], streak: int) -> None:
        """Send a line for each of a day's games, and a link to the same games."""
        lines = [f"Coinless {date_of(day)}", *map(_day_line, showings)]
        lines += [f"🔥 {in_a_row(streak)}"] * bool(streak)
        call, link = self._message("", "Play the same games", self._link_to(write_day(day)))
        self._share("\n".join([*lines, call.lstrip()]), link)

    def _challenge_message(self, run: Sendable) -> LinkMessage:
        setup, recording, standing, _ = run
        ticks, has_won, by = standing.ticks or 0, standing.has_won, standing.by
        challenger = Challenger(ticks, has_won, by, recording.speed, recording.is_practice)
        challenge = Setup(
            setup.game,
            setup.mode_name,
            recording.seed,
            setup.level,
            setup.rules_version,
            to_beat=standing.score,
            challenger=challenger._replace(is_bot=recording.is_bot),
        )
        fragment = write_level(challenge) if setup.level else write_link(challenge)
        return self._message(run.sentence, "Beat it", self._link_to(fragment))

    def _share(self, words: str, link: str) -> None:
        self.handovers += 1
        self._host.share(words, link)

    def _share_or_save(self, message: LinkMessage, file_stem: str) -> None:
        if message.fits:
            self._share(*message)
        else:
            self._notices.hold("The level is too long for a message, so send it as a file.")
            self.offer_file(f"{file_stem}.txt", message.link + "\n")

    def send_file(self, run: Sendable) -> None:
        if link := self.run_link(run):
            self.offer_file(f"{run.file_stem}.coinless", link + "\n")

    def run_link(self, run: Sendable) -> str:
        """Empty for a run that is too long for any link."""
        try:
            return self._link_to(write_run(run.recording))
        except LinkError:
            return ""

    def _link_to(self, fragment: str) -> str:
        return f"{self._host.site_address()}#{fragment}"

    def _message(self, sentence: str, call: str, link: str) -> LinkMessage:
        """Where the site's address is not known, the words say how the link is opened."""
        if self._host.site_address():
            return LinkMessage(f"{sentence} {call}:", link)
        return LinkMessage(
            f"{sentence} To {call.lower()}, paste this into Coinless, or after its address:",
            link,
        )

    def offer_file(self, name: str, text: str) -> None:
        with self._handing_over_a_file():
            self._notices.show(self._host.offer_file(name, text))

    def offer_picture(self, name: str, picture: Sprite) -> None:
        with self._handing_over_a_file():
            self._notices.show(
                self._host.offer_picture(name, picture.width, picture.height, picture.rgba())
            )

    def offer_clip(self, stem: str) -> None:
        self.handovers += 1
        self._host.recorder().offer(stem)

    @property
    def can_record(self) -> bool:
        return self._host.abilities().can_record

    def recorder(self) -> ClipRecorder:
        self._notices.show("")  # A remark that lay over the field would be in the clip.
        return self._host.recorder()

    @contextmanager
    def _handing_over_a_file(self) -> Iterator[None]:
        self.handovers += 1
        try:
            yield
        except StorageError as error:
            self._notices.alert(
                f"The file cannot be saved, because {error}. Mend that, and try again."
            )
