"""The docs' examples work, and their links lead somewhere."""

import re
from pathlib import Path

import pytest

from games.cabinet.services.own_levels import with_level
from games.cabinet.setup import Setup
from games.catalog import GAMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_each_example_level_loads_without_a_warning():
    text = (ROOT / "docs" / "level-files.md").read_text(encoding="utf-8")
    examples = re.findall(
        r"^##+ ([^\n]+)\n[^#`]*?(?:`[^`\n]+`[^#`]*?)*```\n(.*?)```", text, re.MULTILINE | re.DOTALL
    )
    assert len(examples) == len(GAMES) + 2
    for title, example in examples:
        (game,) = (game for game in GAMES if title.startswith(game.title))
        assert not with_level(Setup(game), "example", example.encode()).level.warnings
