"""The command: `python -m tools.sound [GROUP...]`."""

import argparse
import sys
from pathlib import Path

from tools.sound.files import ASSETS, SCORES, is_current, read_groups, write
from tools.sound.score import ScoreError


def main(arguments: list[str], scores: Path = SCORES, assets: Path = ASSETS) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.sound", description="Render the sounds whose tables have changed."
    )
    parser.add_argument("groups", nargs="*", metavar="GROUP", help="a score's name (default: all)")
    parser.add_argument("--force", action="store_true", help="render unchanged sounds too")
    options = parser.parse_args(arguments)
    try:
        for path, sound in read_groups(scores, assets, options.groups).items():
            if options.force or not is_current(path, sound):
                write(path, sound)
                print(f"{path.relative_to(assets).as_posix()}: {path.stat().st_size:,} bytes")
    except (ScoreError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
