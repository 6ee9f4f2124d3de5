"""Precompiles the app and the standard library, which Pyodide would otherwise do at every start."""

import ast
import json
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

from games.core.errors import CoinlessError
from games.site.node import WEB, cached_result, pinned
from games.site.packing import QUICK, brotli, tar_of

COMPILER = Path(__file__).with_name("compiler.py")
RUNNER = WEB / "run-python.js"
BROWSER_HOST = "games/hosts/browser.py"

# What the standard library and Pyodide import late, where no scan of the app can see it.
LATE_IMPORTS = (
    *("traceback", "linecache", "tokenize", "ast", "unicodedata", "warnings"),  # To report errors.
    *("copy", "copyreg", "heapq"),  # For dataclasses and collections.
    *(f"encodings.{codec}" for codec in ("ascii", "utf_8", "utf_8_sig", "cp1252", "latin_1")),
    *(f"encodings.{codec}" for codec in ("utf_16", "utf_16_le", "utf_16_be", "unicode_escape")),
    "pyodide.ffi",
)


def _imported_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        # A module taken from a package looks like any other name, but is in lower case.
        return [node.module, *(f"{node.module}.{a.name}" for a in node.names if a.name.islower())]
    return []


def stdlib_imports(sources: dict[str, str]) -> set[str]:
    """Whatever may be a standard module that these files import, even inside a function."""
    names: set[str] = set()
    for place, source in sources.items():
        try:
            tree = ast.parse(source)
        except SyntaxError as error:
            raise CoinlessError(f"{place}:{error.lineno}: {error.msg}") from None
        names.update(name for node in ast.walk(tree) for name in _imported_by(node))
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def lobby_files(sources: dict[str, str]) -> set[str]:
    """The files that `main.py` and the browser's host import at once, directly or not.

    The user's own games stand in the lobby, so they and the kit are among them.
    """
    found, places = set(), ["main.py", BROWSER_HOST]
    places += [place for place in sources if place.startswith("games/kit/")]
    while places:
        if (place := places.pop()) in sources and place not in found:
            found.add(place)
            statements = ast.parse(sources[place]).body
            for name in (name for node in statements for name in _imported_by(node)):
                parts = name.split(".")
                for path in ("/".join(parts[:end]) for end in range(1, len(parts) + 1)):
                    places += [f"{path}.py", f"{path}/__init__.py"]
    return found


class Precompiled(NamedTuple):
    """Two files, compressed with Brotli."""

    stdlib: bytes
    games: bytes
    """A tar of the app's bytecode that the lobby does not need."""


def precompile(app: Path, pyodide: Path) -> Precompiled:
    """Swap a staged app's `games/**.py` for `lobby.tar.br`, which has the lobby's bytecode."""
    sources = {}
    for path in sorted(app.rglob("*.py")):
        place = path.relative_to(app).as_posix()
        if not place.startswith("games/hosts/") or place in (
            BROWSER_HOST,
            "games/hosts/__init__.py",
            "games/hosts/pictures.py",
            "games/hosts/web_storage.py",
        ):
            sources[place] = path.read_text(encoding="utf-8")
        if place != "main.py":
            path.unlink()
    modules = sorted(stdlib_imports(sources).union(LATE_IMPORTS))
    stdlib = _compile({"modules": modules}, pyodide, pyodide / "python_stdlib.zip")
    early = lobby_files(sources)
    del sources["main.py"]
    with zipfile.ZipFile(_compile({"sources": sources}, pyodide, stdlib)) as compiled:
        lobby, games = (
            tar_of({f"{place}c": compiled.read(f"{place}c") for place in places})
            for places in (sources.keys() & early, sources.keys() - early)
        )
    (app / "lobby.tar.br").write_bytes(brotli(lobby))
    return Precompiled(brotli(stdlib.read_bytes()), brotli(games, QUICK))


def _compile(job: object, pyodide: Path, stdlib: Path) -> Path:
    return cached_result(
        "precompile the app",
        json.dumps(job).encode(),
        pinned("pyodide").encode() + COMPILER.read_bytes() + RUNNER.read_bytes(),
        lambda job_file, result: [RUNNER, pyodide, stdlib, COMPILER, job_file, result],
    )
