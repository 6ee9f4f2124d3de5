"""`coinless clip` writes the end of a run as a GIF."""

import pytest
from PIL import Image, ImageChops, ImageSequence

from games import gif
from games.api.picture import silent_playback
from games.cli import main
from games.core.links.codec import write_run
from games.core.run import Claim
from tests.modes import SETUPS, name_of, piloted


def link(ticks, by="ZOE"):
    run = piloted(SETUPS[0], ticks)
    return "#" + write_run(run.recording.signed(run.world, by))


def clip(source, path):
    assert main(["clip", source, "--out", str(path)]) == 0
    return Image.open(path)


def test_a_clip_is_the_last_fifteen_seconds_with_hard_edges(tmp_path, capsys):
    with clip(f"ZOE scored 9. Race the run: {link(1200)}.", tmp_path / "run.gif") as picture:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(picture)]
        last = picture.convert("RGB")
    assert sum(durations) == 15_000 + 1000 - 50 + gif.LAST_FRAME_MS
    art = last.resize((last.width // 2, last.height // 2), Image.Resampling.NEAREST)
    assert art.resize(last.size, Image.Resampling.NEAREST) == last
    assert capsys.readouterr().err.endswith("Drawing: 80%\nDrawing: 100%\n")
    assert [path.name for path in tmp_path.iterdir()] == ["run.gif"]


@pytest.mark.parametrize("ticks", [0, 10])
def test_a_clip_of_the_shortest_run_shows_who_played(tmp_path, ticks):
    with (
        clip(link(ticks, "ZOE"), tmp_path / "zoe.gif") as zoe,
        clip(link(ticks, "MAX"), tmp_path / "max.gif") as other,
    ):
        _, _, _, bottom = ImageChops.difference(zoe.convert("RGB"), other.convert("RGB")).getbbox()
    assert bottom <= gif.BAND_HEIGHT * gif.SCALE


@pytest.mark.parametrize("setup", SETUPS, ids=name_of)
def test_every_mode_makes_a_clip_that_holds_its_whole_field(tmp_path, setup, monkeypatch):
    monkeypatch.setattr(gif, "AFTERMATH_TICKS", 2 * gif.TICKS_A_FRAME)
    run = piloted(setup, 3)
    width, height = silent_playback(setup, run.world).view.size
    with clip(write_run(run.recording), tmp_path / "run.gif") as picture:
        assert (picture.width > 2 * width, picture.height > 2 * height) == (True, True)


def test_a_result_that_is_not_true_is_told(tmp_path, capsys):
    forged = piloted(SETUPS[0], 10).recording._replace(claim=Claim(9999, None))
    clip(write_run(forged), tmp_path / "run.gif").close()
    assert "The link says 9,999, but its run scores 0." in capsys.readouterr().err


@pytest.mark.parametrize(
    ("cut", "name", "cause"),
    [
        (30, "run.gif", "cut short"),
        (None, "run.mp4", "must end in .gif"),
        (None, "nowhere/run.gif", "nowhere/run.gif: No such file"),
        (None, "x" * 300 + ".gif", "cannot write"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(tmp_path, capsys, cut, name, cause):
    assert main(["clip", link(10)[:cut], "--out", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err.replace("\\", "/")
    assert list(tmp_path.iterdir()) == []


def test_a_clip_that_is_interrupted_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (path := tmp_path / "run.gif").write_text("old")
    monkeypatch.setattr(gif, "_draw", interrupt)
    assert main(["clip", link(10), "--out", str(path)]) == 130
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
