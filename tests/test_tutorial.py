"""The tutorial is followed from its text, and the page of drawing calls matches the code."""

import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from coinless import kit
from games.core.assets import ROOT
from games.engine.gfx.palette import COLOURS
from games.kit import cabinet, checks, game

TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
DRAWING = (ROOT / "docs" / "drawing.md").read_text(encoding="utf-8")
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the tutorial's commands are for sh")


def blocks(language):
    return re.findall(f"^```{language}\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)


def snake():
    """As in any Python file, there are two blank lines before a function and one in a class."""
    gaps = ("\n\n" if block.startswith("def ") else "\n" for block in blocks("py"))
    return "".join(gap + block for gap, block in zip(gaps, blocks("py"), strict=True)).lstrip()


def replayed(commands, folder, checkout):
    """What the last of the commands prints, with this checkout's `coinless` and `python`."""
    env = {name: value for name, value in os.environ.items() if name != "COINLESS_GAMES"}
    env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), env["PATH"]])
    env["PYTHONPATH"] = str(checkout)
    done = subprocess.run(["sh", "-ec", commands], cwd=folder, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    status = json.loads(done.stdout)
    return status["game"], status["score"], status["outcome"]


def test_the_pieces_joined_are_the_example():
    assert snake() == (ROOT / "examples" / "snake.py").read_text(encoding="utf-8")


@needs_a_shell
def test_the_variable_leads_to_a_replayed_link(tmp_path):
    (tmp_path / "snake.py").write_text(snake(), encoding="utf-8")
    assert replayed("".join(blocks("sh")), tmp_path, ROOT) == ("snake", 10, "lost")


@needs_a_shell
def test_the_line_in_the_catalog_leads_to_a_replayed_link(tmp_path):
    checkout, left_out = tmp_path / "checkout", shutil.ignore_patterns("*.ogg")
    for folder in ("games", "coinless", "assets"):
        shutil.copytree(ROOT / folder, checkout / folder, ignore=left_out)
    (checkout / "examples").mkdir()
    (checkout / "examples" / "snake.py").write_text(snake(), encoding="utf-8")
    (diff,), catalog = blocks("diff"), checkout / "games" / "catalog.py"
    old, new = (line[1:] for line in diff.splitlines())
    # The developer may have followed the tutorial already.
    line = re.escape(old.removesuffix("]")) + r"[^]]*\]"
    text, count = re.subn(line, new, catalog.read_text(encoding="utf-8"))
    assert count == 1
    catalog.write_text(text, encoding="utf-8")
    assert replayed(blocks("sh")[-1], tmp_path, checkout) == ("snake", 10, "lost")


def test_the_tutorial_names_all_that_a_game_can_have():
    own = [name for name in vars(kit.Game) if not name.startswith("_")]
    names = {*own, *kit.Controls._fields, *cabinet.COLOURS, *checks.TUNES, *game.SOUNDS}
    assert names - set(re.findall(r"`(\w+)[`(]", TUTORIAL)) == {"step", "digest_values"}


def call(owner, name):
    parameters = list(inspect.signature(getattr(owner, name)).parameters.values())[1:]
    plain = (str(each.replace(annotation=each.empty)) for each in parameters)
    return f"{owner.__name__.lower()}.{name}({', '.join(plain)})"


def test_the_drawing_calls_are_those_of_the_code():
    listed = re.findall(r"^\| `(\w+\..*?)` \|", DRAWING, re.MULTILINE)
    of_canvas = [call(kit.Canvas, name) for name in vars(kit.Canvas) if not name.startswith("_")]
    of_sprite = [call(kit.Sprite, n) for n in ("flipped", "turned", "recoloured", "outlined")]
    assert listed == of_canvas + of_sprite


def test_the_palette_and_its_picture_are_those_of_the_code():
    listed = re.findall(r"`(\w)` #(\w{6})", DRAWING)
    assert listed == [(letter, rgba[:3].hex()) for letter, rgba in COLOURS.items()]
    with Image.open(ROOT / "docs" / "palette.png") as picture:
        side = picture.height // 2
        corners = [(at % 16 * side, at // 16 * side) for at in range(len(COLOURS))]
        assert [bytes(picture.getpixel(corner)) for corner in corners] == list(COLOURS.values())
