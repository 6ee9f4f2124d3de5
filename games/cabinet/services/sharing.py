"""Runs, pictures and files on their way out of the arcade."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from games.cabinet.services.links import write_link
from games.cabinet.services.notices import Notices
from games.cabinet.services.rivalry import Standing, is_against_the_clock, marks
from games.cabinet.setup import Challenger, Setup
from games.core.clock import as_time
from games.core.errors import StorageError
from games.core.links.codec import write_run
from games.core.links.envelope import LinkError
from games.core.run import Recording
from games.engine.gfx.sprite import Sprite
from games.engine.host import ClipRecorder, Host

LONGEST_MESSAGE = 2000
"""The most characters that every chat app takes."""


class Sendable(NamedTuple):
    """A run with all that is said of it when it is shared."""

    setup: Setup
    recording: Recording
    standing: Standing
    answers: Standing | None = None
    """The run that this one was played against."""

    @property
    def title(self) -> str:
        return f"{self.setup.game.title} {self.setup.mode_name.title()}"

    @property
    def file_stem(self) -> str:
        return f"{self.setup.game.name}-{self.setup.mode_name}-{self.standing.score}"

    @property
    def sentence(self) -> str:
        """Such as `ZOE scored 8,640 in Breakout Arcade.`"""
        mine, theirs, recording = self.standing, self.answers, self.recording
        is_timed = is_against_the_clock(recording.rules, mine)
        if is_timed:
            deed = f"cleared {self.title} in {as_time(mine.ticks or 0)}"
        else:
            deed = f"scored {mine.score:,} in {self.title}"
        deed += marks(recording.speed, recording.is_practice)
        if theirs:
            both_timed = is_timed and is_against_the_clock(recording.rules, theirs)
            figure = as_time(theirs.ticks or 0) if both_timed else f"{theirs.score:,}"
            whose = f"{theirs.by}'s" if theirs.by else "your"
            deed += f", against {whose} {figure}"
        return f"{mine.by or 'I'} {deed}."


class Sharing:
    def __init__(self, host: Host, notices: Notices) -> None:
        self._host = host
        self._notices = notices

    def send(self, run: Sendable) -> None:
        """Send the whole run if it fits in a message, and otherwise the best thing that does."""
        words, link = self._message(run.sentence, "Race the run", self.run_link(run))
        if link and len(f"{words} {link}") <= LONGEST_MESSAGE:
            self._host.share(words, link)
        elif not run.setup.level:
            self._notices.hold("The run is too long for a message, so this link is a challenge.")
            self.send_challenge(run)
        elif link:
            self._notices.hold("The run is too long for a message, so send it as a file.")
            self.send_file(run)
        else:
            self._notices.alert("A replay holds four hours at most. Send a picture of this one.")

    def send_challenge(self, run: Sendable) -> None:
        (_, recording, standing, _), setup = run, run.setup
        challenger = Challenger(
            standing.ticks or 0,
            standing.has_won,
            standing.by,
            recording.speed,
            recording.is_practice,
        )
        challenge = Setup(
            setup.game, setup.mode_name, recording.seed, rules_version=setup.rules_version
        )
        fragment = write_link(challenge._replace(to_beat=standing.score, challenger=challenger))
        self._host.share(*self._message(run.sentence, "Beat it", self._link_to(fragment)))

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

    def _message(self, sentence: str, call: str, link: str) -> tuple[str, str]:
        """Where the site's address is not known, the words say how the link is opened."""
        if self._host.site_address():
            return f"{sentence} {call}:", link
        return (
            f"{sentence} To {call.lower()}, paste this into Coinless, or after its address:",
            link,
        )

    def offer_file(self, name: str, text: str) -> None:
        with self._telling():
            self._notices.show(self._host.offer_file(name, text))

    def offer_picture(self, name: str, picture: Sprite) -> None:
        with self._telling():
            self._notices.show(
                self._host.offer_picture(name, picture.width, picture.height, picture.rgba())
            )

    @property
    def can_record(self) -> bool:
        return self._host.abilities().can_record

    def recorder(self) -> ClipRecorder:
        self._notices.show("")  # A remark that lay over the field would be in the clip.
        return self._host.recorder()

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._notices.alert(
                f"The file cannot be saved, because {error}. Mend that, and try again."
            )
