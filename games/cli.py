"""The `coinless` command."""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from games.app import run_arcade
from games.cabinet.links import choose
from games.cabinet.own_levels import with_level
from games.catalog import GAMES
from games.engine.errors import CoinlessError, quoted
from games.engine.levels import LevelError
from games.engine.run import DEFAULT_MODE, Setup
from games.hosts import open_host
from games.hosts.files import read_file

SITE = Path("build/web")
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CoinlessError(message)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 0 to 65535")
    return int(text)


def _open_window(setup: Setup | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    asyncio.run(run_arcade(open_host(), setup))


def _setup(options: argparse.Namespace) -> Setup:
    setup = choose(GAMES, options.game, options.mode, options.seed)
    if options.level is None:
        return setup
    try:
        return with_level(setup, options.level.name, read_file(options.level))
    except LevelError as error:
        raise CoinlessError(f"{options.level}: {error}") from error


def _play(options: argparse.Namespace) -> None:
    setup = _setup(options)
    for warning in setup.level.plan.warnings if setup.level else ():
        print(f"coinless: {options.level}: {warning}", file=sys.stderr)
    _open_window(setup)


def _check(options: argparse.Namespace) -> None:
    level = _setup(options).level
    assert level
    print(json.dumps({"counts": dict(level.plan.counts), "warnings": level.plan.warnings}))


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
    play.add_argument("game", metavar="GAME", help=", ".join(game.name for game in GAMES))
    play.add_argument("--mode", metavar="M", default=DEFAULT_MODE, help="default: %(default)s")
    play.add_argument("--seed", metavar="N", help="the same seed deals the same game")
    play.add_argument("--level", metavar="FILE", type=Path, help="play a level of your own")
    play.set_defaults(run=_play)

    check = commands.add_parser("check", help="report on a level file, as JSON")
    check.add_argument("game", metavar="GAME")
    check.add_argument("level", metavar="FILE", type=Path)
    check.set_defaults(run=_check, mode=DEFAULT_MODE, seed=None)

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
    except CoinlessError as error:
        print("coinless:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
