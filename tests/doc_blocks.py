"""Finds the code blocks of a page, and runs each in the way that its kind asks for."""

import re
import shlex
import tomllib
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest

from games import cli
from games.cabinet.services.own_levels import with_level
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.hosts.address import site_address
from tools.sound.reader import read_score

ROOT = Path(__file__).parent.parent
SYSTEM_PROGRAMS = ("apt", "git", "micromamba")
"""Their lines change the machine or a remote, and name nothing of ours."""


class Block(NamedTuple):
    kind: str
    code: str
    line: int
    heading: str


def blocks_of(text):
    found, heading, opened, lines = [], "", None, []
    for number, line in enumerate(text.splitlines(), 1):
        fence = re.fullmatch(r"( *)(```+|~~~+)(.*)", line)
        if opened and fence and fence[2] == opened[2] and not fence[3]:
            found.append(Block(opened[3].strip(), "".join(lines), number - len(lines), heading))
            opened, lines = None, []
        elif opened:
            lines.append(line.removeprefix(opened[1]) + "\n")
        elif fence:
            opened = fence
        elif line.startswith("#"):
            heading = line.lstrip("# ")
    assert not opened, "a block is never closed"
    return found


class Reader:
    """Follows one page from its top, in the present folder."""

    def __init__(self, name):
        self.name = name
        self.namespace = {"__name__": "__main__"}

    def follow(self, text):
        ways = {"python": self.python, "sh": self.shell, "level": self.level, "toml": self.score}
        for block in blocks_of(text):
            try:
                if block.kind != "text":
                    assert block.kind in ways, f"fence it as text, or as one of {list(ways)}"
                    ways[block.kind](block)
            except BaseException as error:
                error.add_note(f"in the block at {self.name}:{block.line}")
                raise

    def python(self, block):
        """A block that starts with a file's name in a comment is saved as that file too."""
        if named := re.match(r"# (\w+\.py)\n", block.code):
            Path(named[1]).write_text(block.code, encoding="utf-8")
        exec(compile("\n" * (block.line - 1) + block.code, self.name, "exec"), self.namespace)

    def level(self, block):
        (game,) = (game for game in GAMES if block.heading.startswith(game.title))
        assert not with_level(Setup(game), "example", block.code.encode()).level.warnings

    def score(self, block):
        Path("score.toml").write_text(block.code, encoding="utf-8")
        assert read_score(Path("score.toml"))

    def shell(self, block):
        for line in block.code.replace("\\\n", "").splitlines():
            for command in line.split(" && "):
                words = shlex.split(command, comments=True)
                with pytest.MonkeyPatch.context() as patch:
                    while words and re.match(r"[A-Z_]+=", words[0]):
                        patch.setenv(*words.pop(0).split("=", 1))
                    if words:
                        assert works(words, patch), command


def works(words, patch):
    match words:
        case ["coinless", *arguments]:
            stop_short_of_windows_and_sites(patch)
            return cli.main(arguments) == 0
        case ["make", target, *_]:
            return f"\n{target}:" in (ROOT / "Makefile").read_text(encoding="utf-8")
        case ["pip", "install", *wanted] | ["python", "-m", "pip", "install", *wanted]:
            project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
            extras = ",".join(re.findall(r"\[(.*?)\]", " ".join(wanted))).split(",")
            return set(extras) <= {"", *project["project"]["optional-dependencies"]}
        case ["python", "-m", module, *_]:
            spec = find_spec(module)
            return spec and (not spec.submodule_search_locations or find_spec(f"{module}.__main__"))
        case ["python", script, *_]:
            return Path(script).is_file()
    return words[0] in SYSTEM_PROGRAMS


def stop_short_of_windows_and_sites(patch):
    """The command still parses its arguments and opens its inputs. Other tests take it further."""
    patch.setattr(cli, "_open_window", lambda _opening: None)
    patch.setattr("games.site.serve.serve_site", lambda *_, **__: None)
    patch.setattr("games.site.build.ensure_built", lambda _out: site_address())
    patch.setattr("games.site.build.build_site", lambda _out, _with_stock: site_address())
