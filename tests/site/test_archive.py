"""What a bare `pygbag .` packs, and that it plays within the stock runtime's limits."""

import json
import sys
import zipfile

import pytest

from games.site.staging import app_files

# The lobby deals any seed, and none can be lost this soon.
OPENING_TICKS = 45
WHOLE_GAME = 100_000


@pytest.fixture(scope="module")
def unpacked(checkout, run, tmp_path_factory):
    """The archive's files, alone in a folder."""
    folder = tmp_path_factory.mktemp("unpacked")
    template = folder / "page.tmpl"
    template.touch()
    # With a template and an icon at hand, pygbag asks its CDN for nothing.
    offline = ["--template", template, "--icon", template, "--cdn", "./"]
    run(sys.executable, "-m", "pygbag", "--build", "--no_opt", *offline, ".", cwd=checkout)
    with zipfile.ZipFile(checkout / "build" / "web" / "coinless.apk") as archive:
        archive.extractall(folder)
    return folder / "assets"


@pytest.fixture
def visit(unpacked, play, tmp_path):
    """Loads the page once and plays. Gives the player's report and the page as it was left."""

    def visit(fragment, storage, ticks):
        page = tmp_path / "page.json"
        page.write_text(json.dumps({"fragment": fragment, "storage": storage}))
        report = play("stock_runtime.py", page, str(ticks), cwd=unpacked)
        assert report["package"].startswith(str(unpacked))
        return report, json.loads(page.read_text())

    return visit


def test_pygbag_packs_the_app_and_nothing_else(unpacked):
    files = {
        path.relative_to(unpacked).as_posix() for path in unpacked.rglob("*") if path.is_file()
    }
    assert files == set(app_files(with_audio=True))


def test_the_archive_opens_on_the_lobby_and_the_page_follows_the_game(visit):
    report, page = visit("", {}, ticks=OPENING_TICKS)
    assert (report["scenes"][0], report["scenes"][-1]) == ("lobby", "play")
    assert page["status"] == report["status"]
    assert page["fragment"].startswith(f"#game={report['status']['game']}")


def test_a_linked_game_is_played_out_and_its_score_goes_to_local_storage(visit, saves):
    report, page = visit("#game=breakout&seed=7", {}, WHOLE_GAME)
    status = report["status"]
    assert (status["scene"], status["game"], status["seed"]) == ("results", "breakout", 7)
    assert status["score"] > 0
    assert all(key.startswith("coinless:") for key in page["storage"])
    assert any(str(status["score"]) in text for text in page["storage"].values())
    assert not any(saves.iterdir())


def test_a_game_is_played_out_with_local_storage_blocked(visit):
    report, _ = visit("#game=breakout&seed=7", None, WHOLE_GAME)
    assert report["status"]["scene"] == "results"
