"""The `coinless` command."""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TextIO

from games.api.bot_file import BotError, BotFile
from games.api.demo import many_runs, one_run
from games.api.sources import chosen_setup, name_of, replay_from
from games.app import run_arcade
from games.cabinet.requests import OpenTitle, Watch
from games.cabinet.services.links import write_level
from games.cabinet.services.rivalry import mismatch
from games.cabinet.setup import DEFAULT_MODE, Setup
from games.catalog import all_games
from games.core.clock import seconds
from games.core.errors import CoinlessError, quoted
from games.core.run import LONGEST_RUN_TICKS
from games.core.timeline import Timeline
from games.engine.screen import Request
from games.hosts import open_host
from games.hosts.address import site_address

SITE = Path("build/web")
DEMO_TICKS = seconds(20 * 60)
PROGRESS_STEP = 20
MOST_RUNS = 100_000
BOT_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CoinlessError(message)

    def print_help(self, file: object = None) -> None:
        """Unlike argparse's own, this lets a failed write be known."""
        print(self.format_help(), end="", flush=True)


def _complain(message: str) -> None:
    _tell(f"coinless: {message}")


def _tell(message: str) -> None:
    """One line on stderr, if that can still be written to."""
    if sys.stderr:
        try:
            print(*message.splitlines(), file=sys.stderr, flush=True)
        except OSError:
            _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Drop what could not be written, or Python would try again as it exits, and complain."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _number(least: int, most: int, remark: str = "") -> Callable[[str], int]:
    """The type of an option that takes a whole number."""

    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most):
            limit = f"from {least} to {most}{remark}"
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number {limit}")
        return int(text)

    return read


_port = _number(0, 65535)
_ticks = _number(0, LONGEST_RUN_TICKS, ", which is four hours")
_runs = _number(1, MOST_RUNS)


def _open_window(opening: Request | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    asyncio.run(run_arcade(open_host(), opening))


def _setup(options: argparse.Namespace) -> Setup:
    return chosen_setup(options.game, options.mode, options.seed, options.level, "--mode {}")


def _replay(source: str) -> Watch:
    return Watch(*replay_from(source), is_from_outside=True)


def _setup_with_warnings(options: argparse.Namespace) -> Setup:
    setup = _setup(options)
    for warning in setup.level.warnings if setup.level else ():
        _complain(f"{name_of(options.level)}: {warning}")
    return setup


def _link(options: argparse.Namespace) -> None:
    site = site_address()
    print(f"{site}#{write_level(_setup_with_warnings(options))}")


def _play(options: argparse.Namespace) -> None:
    _open_window(OpenTitle(_setup_with_warnings(options)))


def _check(options: argparse.Namespace) -> None:
    level = _setup(options).level
    assert level
    print(json.dumps({"counts": dict(level.plan.counts), "warnings": level.warnings}))


def _demo(options: argparse.Namespace) -> None:
    setup = _setup_with_warnings(options)
    bot = BotFile(options.bot) if options.bot else None
    if options.runs:
        print(many_runs(setup, bot, options.ticks, options.runs, _tell))
    else:
        print(one_run(setup, bot, options.ticks))


def _verify(options: argparse.Namespace) -> None:
    timeline = Timeline(_replay(options.source).recording)
    timeline.finish()
    _tell_of_mismatch(timeline)
    by = timeline.recording.by or None
    mark = {"bot": True} if timeline.recording.is_bot else {}
    print(json.dumps({"scene": "replay"} | timeline.status() | {"by": by} | mark))


def _tell_of_mismatch(finished: Timeline) -> None:
    recording, end = finished.recording, finished.world
    if recording.claim and recording.belies(end):
        _complain(mismatch(recording.claim, end))


def _clip(options: argparse.Namespace) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from games.gif import write_gif

    watch, told = _replay(options.source), set()

    def report(task: str, percent: int) -> None:
        line = f"{task}: {percent - percent % PROGRESS_STEP}%"
        if line not in told:
            told.add(line)
            _tell(line)

    timeline = Timeline(watch.recording)
    write_gif(watch.setup, timeline, options.out, report)
    _tell_of_mismatch(timeline)
    print(f"Wrote {options.out}")


def _add_setup_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME", help=", ".join(game.name for game in all_games()))
    command.add_argument("--mode", metavar="M", help=f"default: {DEFAULT_MODE}, or the level's")
    command.add_argument("--seed", metavar="N", help="the same seed deals the same game")
    command.add_argument("--level", metavar="FILE_OR_LINK", help="play a level of your own")


def _build(options: argparse.Namespace) -> None:
    from games.site.build import build_site

    build_site(options.out, options.with_stock)
    print(f"Built the site in {options.out}")


def _serve(options: argparse.Namespace) -> None:
    from games.site.build import ensure_built
    from games.site.serve import serve_site

    ensure_built(SITE)
    serve_site(SITE, options.host, options.port, open_browser=not options.no_open)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="coinless", description="An arcade. With no command, opens its lobby.")
    parser.set_defaults(run=lambda _: _open_window(None))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = commands.add_parser("play", help="open a game's title screen")
    _add_setup_arguments(play)
    play.set_defaults(run=_play)

    check = commands.add_parser("check", help="report on a level, as JSON")
    check.add_argument("game", metavar="GAME")
    check.add_argument("level", metavar="FILE_OR_LINK")
    check.set_defaults(run=_check, mode=None, seed=None)

    link = commands.add_parser("link", help="print the link that opens a level")
    link.add_argument("game", metavar="GAME")
    link.add_argument("level", metavar="FILE")
    link.set_defaults(run=_link, mode=None, seed=None)

    demo = commands.add_parser("demo", help="let the autopilot or a bot play; print the link")
    _add_setup_arguments(demo)
    demo.add_argument(
        "--ticks",
        metavar="N",
        type=_ticks,
        default=DEMO_TICKS,
        help="at most; default: %(default)s",
    )
    demo.add_argument("--bot", metavar="FILE", type=Path, help="a Python file with choose(game)")
    demo.add_argument("--runs", metavar="N", type=_runs, help="play N seeds, and print a table")
    demo.set_defaults(run=_demo)

    verify = commands.add_parser("verify", help="replay a run, and print how it ends as JSON")
    verify.add_argument("source", metavar="LINK_OR_FILE")
    verify.set_defaults(run=_verify)

    watch = commands.add_parser("watch", help="play a replay in a window")
    watch.add_argument("source", metavar="LINK_OR_FILE")
    watch.set_defaults(run=lambda options: _open_window(_replay(options.source)))

    clip = commands.add_parser("clip", help="write the last 15 seconds of a run as a GIF")
    clip.add_argument("source", metavar="LINK_OR_FILE")
    clip.add_argument("--out", metavar="FILE.gif", type=Path, required=True)
    clip.set_defaults(run=_clip)

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("--out", metavar="DIR", type=Path, default=SITE, help="default: %(default)s")
    build.add_argument("--with-stock", action="store_true", help="add pygame/, from pygbag's CDN")
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="build if needed, serve, and open the browser")
    serve.add_argument("--port", metavar="N", type=_port, default=8000, help="default: %(default)s")
    serve.add_argument("--host", metavar="H", default="127.0.0.1", help="default: %(default)s")
    serve.add_argument("--no-open", action="store_true", help="do not open the browser")
    serve.set_defaults(run=_serve)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
        print(end="", flush=True)  # So that a failed write is heard of here.
    except BotError as error:
        for line in error.trace.splitlines():
            _tell(line)
        _complain(str(error))
        return BOT_FAILED
    except CoinlessError as error:
        _complain(str(error))
        return BAD_INPUT
    except BrokenPipeError:
        _abandon(sys.stdout)
        return PIPE_CLOSED
    except OSError as error:
        _abandon(sys.stdout)
        _complain(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
