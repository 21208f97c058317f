"""A long game told in a screenful: its first races, and then only who goes out."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from snap_threads.rules.events import Dealt, Event, Listener, Out, Placed, Race, Result
from snap_threads.stopping import Stop
from snap_threads.views.narration import Narration
from snap_threads.views.status_line import StatusLine

RACES_TOLD = 20
REDRAW_SECONDS = 0.25


class AbridgedNarration(Narration):
    """Tells the first races in full. After those, one line shows the turn.

    A game with a chosen speed is told in full, as someone means to follow it.
    """

    def __init__(self, status_line: StatusLine, how_to_see_all: str) -> None:
        super().__init__(verbose=False)
        self._status_line = status_line
        self._how_to_see_all = how_to_see_all
        self._has_chosen_speed = False
        self._races = 0
        self._is_leaving_races_out = False
        self._drawn_at = -math.inf

    @contextmanager
    def open(self, stop: Stop) -> Iterator[Listener]:
        try:
            yield self.tell
        finally:
            if self._is_leaving_races_out:
                self._status_line.clear()

    def announce(self, result: Result) -> None:
        if self._is_leaving_races_out:
            print(f"\nSeed {result.settings.seed}.")  # as the heading has scrolled away
        super().announce(result)

    def tell(self, event: Event) -> None:
        match event:
            case Dealt(settings):
                self._has_chosen_speed = settings.speed is not None
            case Race():
                self._count_race()
        if self._is_leaving_races_out:
            self._tell_briefly(event)
        else:
            super().tell(event)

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
                self._status_line.clear()
                super().tell(event)

    def _show_turn(self, turn: int) -> None:
        now = time.monotonic()
        if now - self._drawn_at >= REDRAW_SECONDS:
            self._status_line.draw(f"Turn {turn}...")
            self._drawn_at = now
