"""A long game told in a screenful: its first races, and then only who goes out."""

import math
import time

from snap_threads.rules.events import Dealt, Event, Out, Placed, Race, Result
from snap_threads.views import status_line
from snap_threads.views.narration import Narration

RACES_TOLD = 20
REDRAW_SECONDS = 0.25


class AbridgedNarration:
    """Tells the first races in full. After those, one line shows the turn.

    A game with a chosen speed, as any with a human has, is told in full to its end.
    """

    def __init__(self, how_to_see_all: str) -> None:
        self._how_to_see_all = how_to_see_all
        self._narrate = Narration(verbose=False)
        self._has_chosen_speed = False
        self._races = 0
        self._is_leaving_races_out = False
        self._drawn_at = -math.inf

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt(settings):
                self._has_chosen_speed = settings.speed is not None
            case Race():
                self._count_race()
        if self._is_leaving_races_out:
            self._tell_briefly(event)
        else:
            self._narrate(event)

    def close(self) -> None:
        if self._is_leaving_races_out:
            status_line.clear()

    def _count_race(self) -> None:
        self._races += 1
        if self._races == RACES_TOLD + 1 and not self._has_chosen_speed:
            print(f"The other races are left out. {self._how_to_see_all}")
            self._is_leaving_races_out = True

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
