"""Makes the docs' pictures of phones from scripted input: `python -m tools.phone_picture`."""

from importlib import import_module
from pathlib import Path

from PIL import Image, ImageDraw

from games.catalog import GAMES

DOCS = Path(__file__).parent.parent / "docs"
PICTURES = {
    "phone.png": (
        "lobby",
        "leap-arcade-title",
        "invaders-arcade-opening",
        "crossing-arcade-opening",
        "pacman-arcade-opening",
    ),
    "workshop.png": tuple(f"{game.name}-editor" for game in GAMES),
}
"""Names from tests/pictures/scripts.py, which plays each one by touch."""
SCREEN_WIDTH, SCREEN_HEIGHT = 390, 664
RIM, CHIN, GAP = 10, 26, 16
BODY, EDGE = "#08060f", "#5b5a78"


def in_a_phone(screen: Image.Image) -> Image.Image:
    phone = Image.new("RGBA", (SCREEN_WIDTH + 2 * RIM, SCREEN_HEIGHT + 2 * CHIN))
    outline = (0, 0, phone.width - 1, phone.height - 1)
    ImageDraw.Draw(phone).rounded_rectangle(outline, CHIN + RIM, BODY, EDGE, width=3)
    # Games differ in their art pixels' size. Enlarging first keeps the pixels even.
    large = screen.resize((4 * screen.width, 4 * screen.height), Image.Resampling.NEAREST)
    phone.paste(large.resize((SCREEN_WIDTH, SCREEN_HEIGHT), Image.Resampling.BOX), (RIM, CHIN))
    return phone


def write(picture: Path, names: tuple[str, ...]) -> None:
    scripts = import_module("tests.pictures.scripts")  # By name: the tests have no types to check.
    phones = [in_a_phone(scripts.take(f"{name}.phone")) for name in names]
    pitch = phones[0].width + GAP
    row = Image.new("RGBA", (pitch * len(phones) - GAP, phones[0].height))
    for place, phone in enumerate(phones):
        row.paste(phone, (place * pitch, 0))
    row.quantize(255, Image.Quantize.FASTOCTREE).save(picture, optimize=True)
    print(f"Wrote {picture.name}: {picture.stat().st_size:,} bytes")


def main() -> None:
    for name, scripts in PICTURES.items():
        write(DOCS / name, scripts)


if __name__ == "__main__":
    main()
