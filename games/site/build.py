"""Writes the static site into a folder, in place of an earlier build and of nothing else."""

import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from games.core.assets import ROOT
from games.core.errors import CoinlessError
from games.hosts.address import site_address
from games.site.audio import PROBE
from games.site.node import WEB
from games.site.page import ARCHIVE, GAMES_ARCHIVE, LOADER, digest, write_page
from games.site.staging import app_files, copy_files, files_under
from games.site.stock import add_stock_page

RECORD = ".coinless-build.json"
# A bare `pygbag .` writes here too, so files that we did not write may be replaced.
OWN_FOLDER = ROOT / "build" / "web"
# A folder that holds only these is as good as empty.
_CLUTTER = {".git", ".gitignore", ".gitkeep", ".DS_Store", "Thumbs.db", "desktop.ini"}


class Record(NamedTuple):
    """What a build leaves beside its files."""

    names: list[str]
    """The files and folders that it wrote."""
    sources: str = ""
    """The digest of what it was built from, and its address. Empty until it is whole."""
    output: str = ""


def build_site(out: Path, with_stock: bool = False) -> None:
    """Build the site. If that fails, an earlier build is left as it was."""
    try:
        earlier = _earlier_build(out)
        sources = _sources_digest()
        with tempfile.TemporaryDirectory() as scratch:
            site = Path(scratch) / "site"
            write_page(site, Path(scratch))
            if with_stock:
                add_stock_page(site)
            _install(site, out, earlier, sources)
    except OSError as error:
        cause = error.strerror or error
        raise CoinlessError(f"cannot build the site: {error.filename or out}: {cause}") from error


def ensure_built(out: Path) -> None:
    """Build the site, unless `out` holds an untouched build of today's sources."""
    try:
        names, sources, output = _earlier_build(out)
        is_fresh = sources == _sources_digest() and output == _output_digest(out, names)
    except OSError:
        is_fresh = False  # Building either mends what cannot be read, or says why not.
    if not is_fresh:
        build_site(out)


def _earlier_build(out: Path) -> Record:
    if not out.exists() or all(path.name in _CLUTTER for path in out.iterdir()):
        return Record([])
    if record := _read_record(out):
        return record
    # A build whose record is damaged or gone is known by what is left of it.
    folders = [path.name for path in out.iterdir() if _is_build_folder(path)]
    if folders or (out / RECORD).exists() or out.resolve() == OWN_FOLDER.resolve():
        return Record(folders)
    raise CoinlessError(f"{out} is not empty and is not a Coinless build: choose another folder")


def _read_record(out: Path) -> Record | None:
    try:
        record = Record(**json.loads((out / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return None
    is_sound = isinstance(record.names, list) and all(isinstance(n, str) for n in record.names)
    return record if is_sound else None


def _is_build_folder(path: Path) -> bool:
    """Whether this is one of a build's folders, which are named after their digests."""
    signs = (path / name for name in (ARCHIVE, GAMES_ARCHIVE, LOADER, PROBE))
    return bool(re.fullmatch("[0-9a-f]{16}", path.name)) and any(map(Path.is_file, signs))


def _install(site: Path, out: Path, earlier: Record, sources: str) -> None:
    """Files that no build wrote, such as a CNAME or `.git`, stay."""
    names = sorted(path.name for path in site.iterdir())
    out.mkdir(parents=True, exist_ok=True)
    _write_record(out, Record([*earlier.names, *names]))
    for path in list(out.iterdir()):
        if path.name in earlier.names:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
    # `shutil.copytree` would bury the cause of a failure, such as a full disk, in a list.
    files = (path for path in sorted(site.rglob("*")) if path.is_file())
    copy_files({path.relative_to(site).as_posix(): path for path in files}, out)
    _write_record(out, Record(names, sources, _output_digest(out, names)))


def _write_record(out: Path, record: Record) -> None:
    (out / RECORD).write_text(json.dumps(record._asdict()), encoding="utf-8")


def _sources_digest() -> str:
    builder = [*files_under(Path(__file__).parent), *files_under(WEB, ("node_modules",))]
    files = app_files(with_audio=True) | {f"{p.parent.name}/{p.name}": p for p in builder}
    return digest(files) + site_address()


def _output_digest(out: Path, names: list[str]) -> str:
    others = tuple(path.name for path in out.iterdir() if path.name not in names)
    return digest({path.relative_to(out).as_posix(): path for path in files_under(out, others)})
