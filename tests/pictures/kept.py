"""The kept reference pictures."""

from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).with_name("reference")


def path_of(name):
    return FOLDER / f"{name}.png"


def matches(name, picture):
    if not path_of(name).exists():
        return False
    with Image.open(path_of(name)) as kept:
        return (kept.size, kept.convert("RGB").tobytes()) == (picture.size, picture.tobytes())
