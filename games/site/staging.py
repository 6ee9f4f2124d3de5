"""Gathers what a browser runs into a clean folder, since pygbag packs whatever it finds."""

import ast
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from games import catalog
from games.core.assets import ASSETS, ROOT
from games.core.errors import CoinlessError
from games.kit.files import CARRIED, named_files

PACKAGE = Path(__file__).parent.parent
AUDIO_FOLDERS = ("sounds", "music")

_DESKTOP_ONLY = ("api", "cli.py", "gif.py", "gym", "__main__.py", "site")
_CARRIED_BY_A_WHEEL = ("main.py", "assets", "web")


def files_under(folder: Path, leave_out: tuple[str, ...] = ()) -> Iterator[Path]:
    """Every file in a fixed order, without caches, hidden files and the named children."""
    for path in sorted(folder.iterdir()):
        if path.name in (*leave_out, "__pycache__") or path.name.startswith("."):
            continue
        if path.is_dir():
            yield from files_under(path)
        else:
            yield path


def _own_games() -> dict[str, Path]:
    """The user's games with the kit, or nothing if there are none.

    `coinless/__init__.py` needs a desktop, so on the site `coinless` is a namespace package.
    """
    catalog.all_games()  # A faulty file is refused here, and not in a player's browser.
    files = {}
    for number, path in enumerate(named_files(catalog.OWN_FILES)):
        _check_imports(path)
        files[f"games/kit/{CARRIED.name}/{number:03}.py"] = path
    if files:
        files["coinless/kit.py"] = PACKAGE.parent / "coinless" / "kit.py"
        files |= {f"games/kit/{path.name}": path for path in files_under(PACKAGE / "kit")}
    return files


def _check_imports(path: Path) -> None:
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for name in (package + alias.name for alias in node.names):
                parts = name.split(".")
                if parts[0] not in sys.stdlib_module_names and parts[:2] != ["coinless", "kit"]:
                    raise CoinlessError(
                        f"{path}:{node.lineno}: the site cannot import {name};"
                        " it has only coinless.kit and the standard library"
                    )


def app_files(with_audio: bool) -> dict[str, Path]:
    """Each file of the app, by its place in the staged folder."""
    files = {"main.py": ROOT / "main.py"} | _own_games()
    for place, folder, leave_out in (
        ("games", PACKAGE, (*_DESKTOP_ONLY, *_CARRIED_BY_A_WHEEL, "kit")),
        ("assets", ASSETS, () if with_audio else AUDIO_FOLDERS),
    ):
        for path in files_under(folder, leave_out):
            files[f"{place}/{path.relative_to(folder).as_posix()}"] = path
    return files


def copy_files(files: dict[str, Path], folder: Path) -> None:
    for place, source in files.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / place)


def stage_app(folder: Path, with_audio: bool) -> None:
    """Copy `main.py`, `games/` and `assets/` into a folder, which is made if need be."""
    copy_files(app_files(with_audio), folder)
