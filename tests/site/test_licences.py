"""The notices that go with the site and the packed apps."""

import re
from pathlib import Path

import pygame
import pytest

from games.site.licences import licences


def test_the_site_names_its_runtime_with_the_texts_and_where_the_source_is():
    text = licences("site")
    assert "https://github.com/pyodide/pyodide" in text
    assert "Mozilla Public License Version 2.0" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert "pygame" not in text


def test_the_app_names_every_library_that_pygames_wheel_carries():
    libraries = Path(pygame.__file__).parents[1] / "pygame_ce.libs"
    if not libraries.is_dir():
        pytest.skip("Only the Linux wheel keeps its libraries in one folder")
    text = licences("app")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    # The first four letters, since one project may make several, such as libvorbisenc.
    stems = {re.match("lib([a-z]{3,4})", path.name.lower())[1] for path in libraries.iterdir()}
    assert [stem for stem in stems if stem not in text.lower()] == []
