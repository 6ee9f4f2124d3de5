"""Packs the desktop app for this system into an archive in dist/, and tries that archive.

The links that the app shares lead to the address in COINLESS_URL.
"""

import io
import json
import os
import platform
import shutil
import struct
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pygame

from games.core.assets import ASSETS, ROOT
from games.core.errors import CoinlessError
from games.engine.gfx.sheet import sheet
from games.hosts.address import RECORDED, site_address
from games.site.identity import NAME
from games.site.licences import LICENCES, licences
from tools.record_runs import FOLDER as KEPT_RUNS

DIST = ROOT / "dist"
ENTRY = Path(__file__).with_name("app_entry.py")
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PROGRAM = {"windows": f"{NAME}.exe", "macos": f"{NAME}.app/Contents/MacOS/{NAME}"}.get(SYSTEM, NAME)
PATIENCE_SECONDS = 120

# pygame would bring these along wherever they are installed. The arcade uses none of them.
_UNUSED_MODULES = (
    "games.site",
    "games.gif",
    "PIL",
    "numpy",
    "gymnasium",
    "pkg_resources",
    "setuptools",
    "ssl",
    "_ssl",
    "_hashlib",
)
_ICO_SIDES = (16, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def coin_png(side: int) -> bytes:
    """In 32-bit colour, which is the only kind of PNG that Windows takes in an icon."""
    coin = sheet("cabinet")["coin"]
    picture = pygame.image.frombytes(coin.rgba(), (coin.width, coin.height), "RGBA")
    file = io.BytesIO()
    pygame.image.save(pygame.transform.scale(picture, (side, side)), file, "png")
    return file.getvalue()


def windows_icon() -> bytes:
    """An ICO file: a table of sizes and offsets, then the pictures. A side of 256 is written 0."""
    table, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIDES)), b""
    for side in _ICO_SIDES:
        picture, offset = coin_png(side), 6 + 16 * len(_ICO_SIDES) + len(pictures)
        table += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return table + pictures


def macos_icon() -> bytes:
    """An ICNS file: one chunk that holds a chunk for each size."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    pictures = (chunk(kind, coin_png(side)) for kind, side in _ICNS_SIDES.items())
    return chunk(b"icns", b"".join(pictures))


def freeze(work: Path) -> Path:
    """Run PyInstaller. Give the folder that a player gets."""
    assets = shutil.copytree(ASSETS, work / ASSETS.name)
    (assets / RECORDED.name).write_text(site_address(), encoding="utf-8")
    icon = work / ("coin.icns" if SYSTEM == "macos" else "coin.ico")
    icon.write_bytes(macos_icon() if SYSTEM == "macos" else windows_icon())

    command = [sys.executable, "-m", "PyInstaller", str(ENTRY), f"--name={NAME}", "--noupx"]
    command += [f"--paths={ROOT}", f"--add-data={assets}:{ASSETS.name}", "--log-level=WARN"]
    command += ["--hidden-import=coinless.kit"]  # Only a player's bot or game imports it.
    command += [f"--exclude-module={module}" for module in _UNUSED_MODULES]
    if SYSTEM != "linux":  # There a program has no icon of its own, and opens no console.
        command += ["--windowed", f"--icon={icon}"]
    if subprocess.run(command, cwd=work).returncode:
        raise CoinlessError("PyInstaller failed, for the reason above")

    folder = work / "dist" / NAME
    if SYSTEM == "macos":
        folder = work / NAME
        folder.mkdir()
        (work / "dist" / f"{NAME}.app").rename(folder / f"{NAME}.app")
    elif SYSTEM == "linux":
        (folder / "icon.png").write_bytes(coin_png(256))
        _trim_for_linux(folder / "_internal")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / LICENCES).write_text(licences("app"), encoding="utf-8")
    return folder


def _trim_for_linux(libraries: Path) -> None:
    # A newer system's graphics drivers will not load beside old copies of these.
    for name in ("libstdc++.so.6", "libgcc_s.so.1"):
        (libraries / name).unlink(missing_ok=True)
    # Python's debug symbols only: `strip` can break the patched libraries that a wheel carries.
    if pythons := [*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so")]:
        subprocess.run(["strip", *pythons], check=True)


def pack(folder: Path, out: Path) -> Path:
    """A tar keeps the executable bit and symbolic links. Windows needs neither."""
    name = f"{NAME}-{SYSTEM}-{platform.machine()}".lower()
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(out / name), kind, folder.parent, folder.name))


def try_app(folder: Path) -> None:
    """Each game is imported only when opened, so the app must replay a kept run of every mode."""
    link = folder / "run.txt"
    for path in sorted(KEPT_RUNS.glob("*.json")):
        kept = json.loads(path.read_bytes())
        link.write_text(kept["link"], encoding="utf-8")
        if kept["status"]["digest"] not in (said := _answer(folder, "verify", link.name)):
            raise CoinlessError(f"the app does not replay {path.name} as it was kept: {said}")
    bot = "import coinless\ndef choose(game): game.things()"
    (folder / "bot.py").write_text(bot, encoding="utf-8")
    if "#run=" not in (said := _answer(folder, "demo", "leap", "--bot=bot.py", "--ticks=9")):
        raise CoinlessError(f"the app does not run a bot: {said}")
    # To find that it has no screen, the app has to load its host, pygame and SDL.
    if "cannot open a window" not in (said := _answer(folder)):
        raise CoinlessError(f"the app does not get as far as its window: {said}")


def _answer(folder: Path, *arguments: str) -> str:
    """All that the app prints, on a machine with no screen."""
    return subprocess.run(
        [folder / PROGRAM, *arguments],
        cwd=folder,
        env=os.environ | {"SDL_VIDEODRIVER": "none", "SDL_AUDIODRIVER": "dummy"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE_SECONDS,
    ).stdout


def main() -> None:
    if not find_spec("PyInstaller"):
        sys.exit('PyInstaller is missing. To install it: pip install --editable ".[app]"')
    try:
        with tempfile.TemporaryDirectory() as name:
            work = Path(name)
            archive = pack(freeze(work), work)
            shutil.unpack_archive(archive, work / "unpacked")
            try_app(work / "unpacked" / NAME)
            DIST.mkdir(exist_ok=True)
            shutil.copyfile(archive, packed := DIST / archive.name)
    except (CoinlessError, OSError, subprocess.SubprocessError) as error:
        sys.exit(str(error))
    print(f"Packed {packed} ({packed.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
