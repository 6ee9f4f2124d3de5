"""A run goes from one phone to another and back, and leaves as a picture and as a clip."""

import pygame

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.links.codec import write_run
from tests.browser.hand import Hand
from tests.modes import piloted, replayed

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async (data) => { window.sent = { ...data, by: window.event?.type }; };
"""
USER_EVENTS = ("click", "pointerup", "touchend")
SHORT_RUN = "#" + write_run(piloted(Setup(GAMES[1], "arcade"), 240).recording._replace(by="ZOE"))
READ_CLIP = """async () => {
    const [file] = sent.files, video = document.createElement("video");
    video.src = URL.createObjectURL(file);
    await new Promise((then) => (video.onloadeddata = then));
    const sound = await new AudioContext().decodeAudioData(await file.arrayBuffer());
    const peak = sound.getChannelData(0).reduce((most, each) => Math.max(most, each), 0);
    return { name: file.name, width: video.videoWidth, seconds: sound.duration, peak };
}"""


def phone(new_arcade, link):
    arcade = new_arcade(**PHONE)
    arcade.page.add_init_script(SHARE_SHEET)
    return arcade.open(link)


def sent_by(arcade, button):
    arcade.tap(button)
    sent = arcade.page.wait_for_function("window.sent").json_value()
    assert sent["by"] in USER_EVENTS
    return sent


def play_by_touch(arcade):
    """Serve, and drag the paddle out of the ball's way."""
    arcade.wait_for_scene("play")
    hand = Hand(arcade)
    field = hand.middle_of("Field", "img")
    while not arcade.status()["outcome"]:
        hand.swipe(field, 0, 0)
        hand.swipe(field, -150, 0)
        arcade.wait_ticks(30)
    return arcade.wait_for_results()


def test_a_run_by_touch_is_shared_raced_on_another_phone_and_sent_back(new_arcade):
    mine = phone(new_arcade, "?from=chat#game=breakout&seed=7")
    mine.tap("Start game")
    first = play_by_touch(mine)
    sent = sent_by(mine, "Share")
    assert f"scored {first['score']} in Breakout Classic" in sent["text"]
    assert sent["url"].startswith(mine.url + "#run=2-")

    friend = phone(new_arcade, sent["url"].removeprefix(mine.url))
    friend.read(f"scored {first['score']}")
    friend.tap("Race")
    second = play_by_touch(friend)
    assert second["seed"] == first["seed"]
    answer = sent_by(friend, "Send it back")
    assert f"scored {second['score']} in Breakout Classic, against" in answer["text"]
    assert replayed(answer["url"])["tick"] == second["tick"]
    friend.page.close()

    mine.page.goto(answer["url"])
    mine.wait_for_scene("replay")
    mine.read(f"scored {second['score']}")


def test_a_pasted_message_opens_its_run_whose_picture_is_downloaded(arcade):
    arcade.open().page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        f"I am #1. Race the run: {arcade.url}{SHORT_RUN} Good luck!",
    )
    arcade.click("Watch", "More ways to share")
    with arcade.page.expect_download() as download:
        arcade.click("Picture")
    assert pygame.image.load(download.value.path()).get_size() == (1240, 760)


def test_a_phone_sends_a_picture_and_a_clip_with_sound_by_its_share_sheet(new_arcade):
    arcade = phone(new_arcade, SHORT_RUN)
    arcade.tap("Watch", "More ways to share")
    sent_by(arcade, "Picture")
    assert arcade.page.evaluate("sent.files[0].type") == "image/png"
    arcade.page.evaluate("delete window.sent")
    arcade.tap("Clip")
    sent_by(arcade, "Send clip")
    clip = arcade.page.evaluate(READ_CLIP)
    assert clip["name"].endswith((".mp4", ".webm"))
    assert clip["width"] > 600
    assert clip["seconds"] > 4
    assert clip["peak"] > 0.01
