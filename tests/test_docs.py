"""The docs' examples work, their links lead somewhere, and the reference is complete."""

import importlib
import re
import shutil

import pytest

import coinless
from games.catalog import GAMES
from tests.doc_blocks import ROOT, Reader, blocks_of

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
TUTORIAL = DOCS / "tutorial.md"
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(path):
    return path.read_text(encoding="utf-8")


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """A folder with those files of the checkout that a page may name."""
    for folder in ("assets/levels", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", read(ROOT / "README.md"), re.MULTILINE)
    assert sorted(listed) == [page.name for page in PAGES[1:]]


@each_page
def test_every_code_block_works(page, scratch):
    if page == TUTORIAL:
        (follower,) = (ROOT / "tests").rglob("test_tutorial.py")
        assert TUTORIAL.name in read(follower)
    else:
        Reader(str(page)).follow(read(page))


@pytest.mark.parametrize(
    ("kind", "code"),
    [
        ("", "anything"),
        ("json", "{}"),
        ("python", "assert False"),
        ("sh", "coinless play leap --level absent.txt"),
        ("sh", "coinless serve --loud"),
        ("sh", "COINLESS_URL=nowhere coinless build"),
        ("sh", "git status && make believe"),
        ("sh", "python -m tools.absent"),
        ("sh", "python -m tools"),
        ("sh", "python absent.py"),
        ("sh", 'pip install ".[absent]"'),
        ("sh", "coinles"),
    ],
)
def test_a_block_that_does_not_work_is_found_out(kind, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(AssertionError) as caught:
        Reader("page").follow(f"- A list:\n  ```{kind}\n  {code}\n  ```\n")
    assert caught.value.__notes__ == ["in the block at page:3"]


def test_every_game_has_an_example_level():
    blocks = blocks_of(read(DOCS / "level-files.md"))
    assert {game.title for game in GAMES} <= {b.heading for b in blocks if b.kind == "level"}


def test_the_readmes_bot_wins(capsys):
    (bot,) = (block for block in blocks_of(read(ROOT / "README.md")) if block.kind == "python")
    Reader("README.md").python(bot)
    score, link = capsys.readouterr().out.split()
    *_, end = coinless.replay(link)
    assert (end.score, end.outcome, end.is_bot) == (int(score), "won", True)


def names_under(head):
    """The names in the first column of the reference's table that has this head."""
    table = read(DOCS / "reference.md").split(f"\n| {head} |")[1].partition("\n\n")[0]
    cells = [row.split("|")[1] for row in table.splitlines()[2:]]
    return {name for cell in cells for name in re.findall(r"`(\w+)[^`]*`", cell)}


@pytest.mark.parametrize("module", ["coinless", "coinless.kit"])
def test_the_reference_names_all_that_a_public_module_exports(module):
    assert names_under(f"In `{module}`") == set(importlib.import_module(module).__all__)


def test_the_reference_names_all_that_a_game_and_a_replay_offer():
    game = coinless.start("breakout")
    for each in (game, coinless.replay(game.link())):
        own = names_under(f"On a `{type(each).__name__}`")
        public = {name for name in dir(each) if not name.startswith("_")}
        assert own | names_under("On a `Game` or a `Replay`") == public
