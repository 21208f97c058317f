"""A game told in plain lines, from its settings to its winner."""

from collections.abc import Iterator
from contextlib import contextmanager

from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Listener,
    Out,
    Placed,
    Race,
    Result,
)
from snap_threads.stopping import Stop
from snap_threads.views import text
from snap_threads.views.commentary import Commentary, about_call
from snap_threads.views.heading import print_details, print_heading
from snap_threads.views.summary import print_summary
from snap_threads.views.view import View

INDENT = "  "


class Narration(View):
    def __init__(self, verbose: bool) -> None:
        self._verbose = verbose
        self._names: list[str] = []
        self._seats_out: set[int] = set()
        self._window_ms = 0.0
        self._race_ended_ms = 0.0  # of the latest race, to say how late a call was

    @contextmanager
    def open(self, stop: Stop) -> Iterator[Listener]:
        yield self.tell

    def announce(self, result: Result) -> None:
        print_summary(result)

    def tell(self, event: Event) -> None:
        match event:
            case Dealt():
                self._begin(event)
            case Placed(turn, seat, card) if self._verbose:
                places = text.does(self._names[seat], "places", "place")
                _say(f"Turn {turn}: {places} {card}.")
            case Race():
                self._tell_race(event)
            case FailedCall(turn, seat):
                is_out = seat in self._seats_out
                call = about_call(event, self._names[seat], self._race_ended_ms, is_out)
                _say(f"Turn {turn}: {call}")
            case Out(turn, seat):
                self._seats_out.add(seat)
                player_is = text.does(self._names[seat], "is", "are")
                _say(f"Turn {turn}: {player_is} out of cards.")

    def _begin(self, dealt: Dealt) -> None:
        settings = dealt.settings
        self._names = [text.printable(player.name) for player in settings.players]
        self._window_ms = settings.window_in_force_ms
        print_heading(dealt)
        if self._verbose:
            print_details(dealt)

    def _tell_race(self, race: Race) -> None:
        commentary = Commentary(race, self._names, self._window_ms)
        self._race_ended_ms = commentary.end_ms
        outcome, *remarks = commentary.lines()
        if self._verbose:
            remarks += commentary.details()
        _say(f"Turn {race.turn}: {outcome}")
        for remark in remarks:
            _say(INDENT + remark)


def _say(line: str) -> None:
    print(text.wrap(line, INDENT))
