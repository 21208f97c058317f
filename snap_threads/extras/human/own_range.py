"""A human's calls in one game, and the reaction range that they add up to."""

from statistics import quantiles

from snap_threads.extras.human.game import HUMAN
from snap_threads.rules.events import Dealt, Event, FailedCall, Race
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Range

FEWEST_CALLS = 5  # to judge a range by
GUESS_MS = 150  # nobody compares two cards any sooner


class Calls:
    """A listener. In a game with no human, it counts nothing."""

    def __init__(self) -> None:
        self.has_human = False
        self.on_a_match_ms: list[float] = []  # in time or late
        self.wrong = 0
        self.while_sitting_out = 0

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self.has_human = event.human
            case Race() if self.has_human and event.winner == HUMAN:
                self.on_a_match_ms.append(event.called_ms or 0)
            case FailedCall(ruling="late"):
                self.on_a_match_ms.append(event.called_ms)
            case FailedCall(ruling="wrong"):
                self.wrong += 1
            case FailedCall(ruling="sitting-out"):
                self.while_sitting_out += 1

    @property
    def times_ms(self) -> list[float]:
        """Of the calls on a match that were no guess."""
        return [ms for ms in self.on_a_match_ms if ms >= GUESS_MS]

    @property
    def mostly_wrong(self) -> bool:
        """If so, the rest may well be luck."""
        return self.wrong > len(self.on_a_match_ms)

    def own_range(self) -> Range | None:
        """The even range with the same quartiles. A few slow calls barely move it."""
        if self.mostly_wrong or len(self.times_ms) < FEWEST_CALLS:
            return None
        lower, _, upper = quantiles(self.times_ms, n=4, method="inclusive")
        quarter_of_range = (upper - lower) / 2
        low = _within_limits(lower - quarter_of_range)
        high = _within_limits(upper + quarter_of_range)
        return Range(low, high)


def _within_limits(ms: float) -> int:
    return min(max(0, round(ms)), LONGEST_WAIT_MS)
