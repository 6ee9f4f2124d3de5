"""Fingers on the page."""


class Hand:
    """Gestures, which Playwright has no words for."""

    def __init__(self, arcade):
        self.arcade = arcade
        self.devtools = arcade.page.context.new_cdp_session(arcade.page)

    def middle_of(self, name, role="button"):
        control = self.arcade.control(name, role)
        control.tap(trial=True)  # Waits until the screen takes presses.
        box = control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *places):
        """`places` are those of all the fingers that are down."""
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.arcade.wait_frames(2)

    def swipe(self, place, dx, dy):
        self.touch("touchStart", place)
        self.touch("touchMove", (place[0] + dx, place[1] + dy))
        self.touch("touchEnd")
