"""The command: `python -m tools.sound [GROUP...]`."""

import argparse
import sys
from pathlib import Path

from tools.sound.files import ASSETS, SCORES, is_current, read_groups, write
from tools.sound.mp3 import TWINS, twin_of, write_twin
from tools.sound.score import ScoreError


def main(
    arguments: list[str], scores: Path = SCORES, assets: Path = ASSETS, twins: Path = TWINS
) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.sound", description="Render the sounds whose tables have changed."
    )
    parser.add_argument("groups", nargs="*", metavar="GROUP", help="a score's name (default: all)")
    parser.add_argument("--force", action="store_true", help="render unchanged sounds too")
    options = parser.parse_args(arguments)
    try:
        for path, sound in read_groups(scores, assets, options.groups).items():
            twin = twin_of(path, assets, twins)
            writers = {path: write, twin: write_twin}
            stale = [file for file in writers if options.force or not is_current(file, sound)]
            for file in stale:
                writers[file](file, sound)
            if stale:
                sizes = f"{path.stat().st_size:,} bytes, and {twin.stat().st_size:,} as MP3"
                print(f"{path.relative_to(assets).as_posix()}: {sizes}")
    except (ScoreError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
