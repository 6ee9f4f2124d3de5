"""Gathers what a browser runs into a clean folder, since pygbag packs whatever it finds."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from games.core.assets import ASSETS, ROOT

PACKAGE = Path(__file__).parent.parent
AUDIO_FOLDERS = ("sounds", "music")

_DESKTOP_ONLY = ("api", "cli", "cli.py", "gif.py", "gym", "__main__.py", "site")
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


def app_files(with_audio: bool) -> dict[str, Path]:
    """Each file of the app, by its place in the staged folder."""
    files = {"main.py": ROOT / "main.py"}
    for place, folder, leave_out in (
        ("games", PACKAGE, _DESKTOP_ONLY + _CARRIED_BY_A_WHEEL),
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
