"""Finds Node, and fetches the pinned packages from npm once, and keeps what its scripts make."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from games.core.assets import ROOT
from games.core.errors import CoinlessError

WEB = ROOT / "web"
OLDEST_NODE = 20
TIME_LIMIT_SECONDS = 300
CACHED_RESULTS = 80


def cache_folder() -> Path:
    return platformdirs.user_cache_path("coinless", appauthor=False, ensure_exists=True)


def run_tool(task: str, command: Sequence[str | Path], folder: Path | None = None) -> str:
    """Give what a program printed. If it fails, say so in one line."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise CoinlessError(f"could not {task} in {TIME_LIMIT_SECONDS} seconds") from None
    if done.returncode:
        raise CoinlessError(f"could not {task}: {_cause(done.stderr or done.stdout)}")
    return done.stdout


def _cause(output: str) -> str:
    """npm opens its complaint with the cause. Python closes with it."""
    lines = output.strip().splitlines() or ["no reason was given"]
    from_npm = [line for line in lines if line.startswith(("npm error", "npm ERR!"))]
    return from_npm[0] if from_npm else lines[-1]


def _find(program: str) -> str:
    if not (path := shutil.which(program)):
        raise CoinlessError(
            f"{program} was not found: building the site needs Node {OLDEST_NODE} or newer, "
            "with npm (https://nodejs.org)"
        )
    return path


def find_node() -> str:
    node = _find("node")
    version = run_tool("run node", [node, "--version"]).strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise CoinlessError(f"building the site needs Node {OLDEST_NODE} or newer, not {version}")
    return node


def pinned(package: str) -> str:
    return str(json.loads((WEB / "package.json").read_bytes())["dependencies"][package])


def find_package(package: str) -> Path:
    """The folder of a pinned npm package, which is installed into the cache if need be."""
    version = pinned(package)
    cached = cache_folder() / f"{package}-{version}"
    for project in (WEB, cached):
        if _has(project, package, version):
            return project / "node_modules" / package
    find_node()
    command = [_find("npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund"]
    # Only a whole installation takes the cached name, however many builds run or are cut short.
    with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
        project = Path(scratch) / "project"
        project.mkdir()
        (project / "package.json").write_text(json.dumps({"dependencies": {package: version}}))
        run_tool(f"fetch {package} {version} from npm", command, project)
        if not _has(cached, package, version):
            shutil.rmtree(cached, ignore_errors=True)
            project.rename(cached)
    return cached / "node_modules" / package


def _has(project: Path, package: str, version: str) -> bool:
    try:
        found = json.loads((project / "node_modules" / package / "package.json").read_bytes())
    except (OSError, ValueError):
        return False
    return bool(found["version"] == version)


def cached_result(
    task: str, job: bytes, tools: bytes, arguments: Callable[[Path, Path], Sequence[str | Path]]
) -> Path:
    """Have a script of Node's make a result of a job, unless these `tools` have done so before.

    `arguments` gives the script and its arguments, for the job's file and the result's.
    """
    cached = cache_folder() / f"{hashlib.sha256(tools + job).hexdigest()[:32]}.result"
    if cached.is_file():
        cached.touch()
        return cached
    with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
        job_file, result = Path(scratch) / "job", Path(scratch) / "result"
        job_file.write_bytes(job)
        run_tool(task, [find_node(), *arguments(job_file, result)])
        result.replace(cached)
    with suppress(FileNotFoundError):  # Another build is clearing the same files away.
        by_age = sorted(cached.parent.glob("*.result"), key=lambda path: path.stat().st_mtime)
        for stale in by_age[:-CACHED_RESULTS]:
            stale.unlink()
    return cached
