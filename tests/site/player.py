"""A player for an arcade in another process: `python player.py TICKS PROGRAM [ARGUMENT...]`.

It runs the program, starts whatever is on screen with real pygame key events, keeps serving until
the run is TICKS old or over, and prints a JSON report as its last line.
"""

import json
import runpy
import sys

import pygame

import games.app

MAX_FRAMES = 5000
FRAME_MS = 50  # A slow display, so that each frame is worth three ticks.
ENTER = {"key": pygame.K_RETURN, "scancode": pygame.KSCAN_RETURN}
SPACE = {"key": pygame.K_SPACE, "scancode": pygame.KSCAN_SPACE}


class Player:
    """Stands between the arcade and its real host."""

    def __init__(self, host, ticks):
        self.host = host
        self.ticks = ticks
        self.frames = 0
        self.scenes = []

    def __getattr__(self, name):
        return getattr(self.host, name)

    def offer_status(self, status):
        self.status = status
        self.host.offer_status(status)

    async def next_frame(self):
        await self.host.next_frame()
        self.frames += 1
        status = self.status()
        if status["scene"] not in self.scenes:
            self.scenes.append(status["scene"])
        is_done = status["scene"] == "results" or (status["tick"] or 0) >= self.ticks
        if is_done or self.frames > MAX_FRAMES:
            print(json.dumps({"status": status, "scenes": self.scenes, "package": games.__file__}))
            return None
        self.tap(SPACE if status["scene"] == "play" else ENTER)
        return self.frames * FRAME_MS

    def tap(self, key):
        if self.frames % 6 == 2:
            self.held = key
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key))
        elif self.frames % 6 == 4:
            pygame.event.post(pygame.event.Event(pygame.KEYUP, self.held))


def play(ticks, program, *arguments):
    run_arcade = games.app.run_arcade
    games.app.run_arcade = lambda host, *rest: run_arcade(Player(host, int(ticks)), *rest)
    sys.argv = [program, *arguments]
    runpy.run_path(program, run_name="__main__")


if __name__ == "__main__":
    play(*sys.argv[1:])
