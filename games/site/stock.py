"""The site's `pygame/` page: the same app on pygbag's stock runtime, with its default template."""

import shutil
import subprocess
import sys
import tempfile
import threading
from importlib.metadata import version
from pathlib import Path

from games.core.errors import CoinlessError
from games.site.staging import stage_app

CDN = f"https://pygame-web.github.io/cdn/{version('pygbag')}/"
TIME_LIMIT_SECONDS = 60

_DOWNLOAD_FAILED = "WARNING: web.get("


def add_stock_page(site: Path) -> None:
    """Write `site/pygame/`. If that cannot be done, the site is left as it was."""
    with tempfile.TemporaryDirectory() as scratch:
        app = Path(scratch) / "coinless"
        stage_app(app, with_audio=True)
        _pack(app)
        shutil.copytree(app / "build" / "web", site / "pygame", dirs_exist_ok=True)


def _pack(app: Path) -> None:
    """Run pygbag, which would otherwise ask its CDN for the template again and again for ever."""
    command = [sys.executable, "-u", "-m", "pygbag", "--build", "--no_opt", "--cdn", CDN]
    command += ["--title", "Coinless", "--ume_block", "0", str(app)]
    with subprocess.Popen(
        command,
        cwd=app,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as pygbag:
        timer = threading.Timer(TIME_LIMIT_SECONDS, pygbag.kill)
        timer.start()
        try:
            last_words = _follow(pygbag)
            pygbag.wait()
            out_of_time = timer.finished.is_set()
        finally:
            timer.cancel()
            pygbag.kill()
    if (app / "build" / "web" / "index.html").is_file() and pygbag.returncode == 0:
        return
    if out_of_time:
        raise _needs_cdn(f"no answer in {TIME_LIMIT_SECONDS} s")
    raise CoinlessError(f"pygbag could not build the pygame/ page from {CDN}: {last_words}")


def _follow(pygbag: "subprocess.Popen[str]") -> str:
    """Read what pygbag says, as far as a failed download. Give its last line."""
    last_words = "it gave no reason"
    for line in pygbag.stdout or ():
        if line.startswith(_DOWNLOAD_FAILED):
            raise _needs_cdn(line.partition(" : ")[2].strip())
        last_words = line.strip() or last_words
    return last_words


def _needs_cdn(cause: str) -> CoinlessError:
    return CoinlessError(
        f"the pygame/ page needs pygbag's CDN at {CDN} ({cause}); build without --with-stock"
    )
