"""What a human is told after a game: how quick they were, and what to try next."""

from statistics import median, quantiles

from snap_threads.cli.one_game.next_commands import suggest_commands
from snap_threads.cli.shared import text
from snap_threads.human.game import HUMAN
from snap_threads.rules.events import Dealt, Event, FailedCall, Race, Result
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Range

FEWEST_CALLS = 5  # to judge a range by
GUESS_MS = 150  # nobody compares two cards any sooner


class OwnRange:
    """A listener that says nothing unless the game has a human."""

    def __init__(self) -> None:
        self._has_human = False
        self._calls_ms: list[float] = []  # on a match, in time or late
        self._wrong_calls = 0

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._has_human = event.human
            case Race() if self._has_human and event.winner == HUMAN:
                self._calls_ms.append(event.called_ms or 0)
            case FailedCall(ruling="late"):
                self._calls_ms.append(event.called_ms)
            case FailedCall(ruling="wrong"):
                self._wrong_calls += 1
            case Result() if self._has_human:
                self._tell_calls(won=event.players[HUMAN].snaps)
                self._tell_times()
                self._tell_range(event)

    def _tell_calls(self, won: int) -> None:
        calls = len(self._calls_ms)
        on_a_match = f"{calls:,} on a match ({won:,} won, {calls - won:,} late)"
        print(f"\nYour calls: {on_a_match} and {self._wrong_calls:,} wrong.")

    def _tell_times(self) -> None:
        times_ms = self._times_ms()
        guesses = len(self._calls_ms) - len(times_ms)
        if guesses:
            calls = text.count(guesses, "call")
            print(f"Left out as guesses: {calls} under {GUESS_MS} ms.")
        if times_ms:
            fastest, middle = min(times_ms), median(times_ms)
            print(f"Your times: fastest {fastest:.0f} ms, median {middle:.0f} ms.")

    def _tell_range(self, result: Result) -> None:
        if self._wrong_calls > len(self._calls_ms):  # so the rest may well be luck
            print("With more wrong calls than right ones, your range cannot be told.")
            return
        times_ms = self._times_ms()
        if len(times_ms) < FEWEST_CALLS:
            problem = "That is too few calls to tell your range"
            print(f"{problem}, which takes {FEWEST_CALLS}.")
            return
        # The 5th to the 95th percentile, as for the usual range.
        low, *_, high = quantiles(times_ms, n=20, method="inclusive")
        suggest_commands(result.settings, Range(round(low), round(high)))

    def _times_ms(self) -> list[float]:
        """Of the calls that were no guess, each within what a range may hold."""
        return [min(ms, LONGEST_WAIT_MS) for ms in self._calls_ms if ms >= GUESS_MS]
