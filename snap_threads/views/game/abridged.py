"""A long game told in a screenful: its first races, and then only who goes out."""

import math
import time

from snap_threads.rules.events import Dealt, Event, Out, Placed, Race, Result
from snap_threads.views import status_line
from snap_threads.views.game.narration import Narration

RACES_TOLD = 20
REDRAW_SECONDS = 0.25
LEFT_OUT = "The other races are left out. Output to a pipe or a file has every race."


class AbridgedNarration:
    """A game with a chosen speed is there to be followed, and so is told in full."""

    def __init__(self) -> None:
        self._narrate = Narration(verbose=False)
        self._races_to_tell: float = RACES_TOLD
        self._is_leaving_races_out = False
        self._drawn_at = -math.inf

    def __call__(self, event: Event) -> None:
        if self._is_leaving_races_out:
            self._tell_briefly(event)
        else:
            self._tell_opening(event)

    def close(self) -> None:
        if self._is_leaving_races_out:
            status_line.clear()

    def _tell_opening(self, event: Event) -> None:
        match event:
            case Dealt(settings) if settings.speed:  # a human's game has one too
                self._races_to_tell = math.inf
            case Race() if self._races_to_tell == 0:
                print(LEFT_OUT)
                self._is_leaving_races_out = True
                return
            case Race():
                self._races_to_tell -= 1
        self._narrate(event)

    def _tell_briefly(self, event: Event) -> None:
        match event:
            case Placed(turn):
                self._show_turn(turn)
            case Out():
                status_line.clear()
                self._narrate(event)
            case Result(settings):
                status_line.clear()
                print(f"\nSeed {settings.seed}.")  # as the heading has scrolled away

    def _show_turn(self, turn: int) -> None:
        now = time.monotonic()
        if now - self._drawn_at >= REDRAW_SECONDS:
            status_line.draw(f"Turn {turn}...")
            self._drawn_at = now
