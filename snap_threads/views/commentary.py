"""A race or a call put into words, for the narration and the live table alike."""

import math
from collections.abc import Sequence

from snap_threads.rules.events import FailedCall, Race
from snap_threads.views import text
from snap_threads.views.decimals import decimals_for

REFEREE = "the referee"


class Commentary:
    """What there is to say of one race."""

    def __init__(self, race: Race, names: Sequence[str], window_ms: float) -> None:
        self._race = race
        self._names = names
        self._window_ms = window_ms
        self.times_ms = _times_by_seat(race)
        # An older recording has no time for a miss, so the window stands in.
        self.end_ms = window_ms if race.lock_won_ms is None else race.lock_won_ms
        self._decimals = decimals_for(self.times_ms.values(), window_ms, self.end_ms)

    def digits(self, ms: float) -> str:
        return f"{ms:.{self._decimals}f}"

    def lines(self) -> list[str]:
        """Who won, delay against delay, and after an upset, whose thread was late."""
        winner = self._race.winner
        lines = [self._miss() if winner is None else self._snap(winner)]
        if self._race.upset:
            lines.append(self._upset())
        return lines

    def details(self) -> list[str]:
        """Every delay, and when the lock was won."""
        seats = sorted(self.times_ms)
        delays = [f"{self._names[seat]} {self._time_of(seat)} ms" for seat in seats]
        lines = [f"Delays: {', '.join(delays)}."]
        if self._race.lock_won_ms is not None:
            lines.append(self._who_got_the_lock())
        return lines

    def _miss(self) -> str:
        cards = "+".join(self._race.tops)
        quickest = self._losers()[0]
        name, delay = self._names[quickest], self._time_of(quickest)
        if self.times_ms[quickest] > self._window_ms:
            return f"Missed! Nobody calls {cards} in time; {name} needed {delay} ms."
        # That delay was short enough, and the line about the upset says why it lost.
        return f"Missed! Nobody calls {cards}; {text.whose(name)} delay was {delay} ms."

    def _snap(self, winner: int) -> str:
        wins = text.does(self._names[winner], "wins", "win")
        cards = f"{self._race.cards:,} cards ({'+'.join(self._race.tops)})"
        times = f"{self._time_of(winner)} ms"
        if self._losers():
            rival = self._losers()[0]
            times += f" to {text.whose(self._names[rival])} {self._time_of(rival)}"
        return f"Snap! {wins} {cards}, {times}."

    def _upset(self) -> str:
        shortest_ms = min(self.times_ms.values())
        if shortest_ms > self._window_ms:
            late_call = f"a call after the {text.label(self._window_ms)} ms window"
            return f"Upset: {REFEREE}'s timer ran late, so {late_call} counted."

        seats = [seat for seat, ms in self.times_ms.items() if ms == shortest_ms]
        quickest = text.names([self._names[seat] for seat in seats])
        if len(seats) == 1:
            threads = f"{text.whose(quickest)} thread"
        else:
            threads = f"the threads of {quickest}"
        winner = self._race.winner
        first = REFEREE if winner is None else self._names[winner]
        return f"Upset: {threads} ran late, so {first} got the lock first."

    def _who_got_the_lock(self) -> str:
        winner = self._race.winner
        who = REFEREE.capitalize() if winner is None else self._names[winner]
        lock = f"{who} got the lock at {self.digits(self.end_ms)} ms"
        if also_due := self._also_due():
            return f"{lock} (also due: {text.names(also_due)})."
        return f"{lock}."

    def _also_due(self) -> list[str]:
        """The others whose wait was over when the lock was won."""
        due = [seat for seat in self._losers() if self.times_ms[seat] <= self.end_ms]
        names = [self._names[seat] for seat in sorted(due)]
        referee_lost = self._race.winner is not None
        if referee_lost and self._window_ms <= self.end_ms:
            names.insert(0, REFEREE)
        return names

    def _losers(self) -> list[int]:
        """Their seats, the quickest first."""
        seats = [seat for seat in self.times_ms if seat != self._race.winner]
        return sorted(seats, key=lambda seat: self.times_ms[seat])

    def _time_of(self, seat: int) -> str:
        return self.digits(self.times_ms[seat])


def about_call(
    call: FailedCall, name: str, race_ended_ms: float, is_out: bool = False
) -> str:
    """What became of a human's call that did not win."""
    match call.ruling:
        case "wrong":
            sentences = ["Wrong call!"]
            if call.old_pair:
                sentences.append("That pair's race is over.")
            if not is_out:
                sentences.append(sits_out_next_race(name))
            return " ".join(sentences)
        case "sitting-out":
            return f"{text.does(name, 'is', 'are')} sitting out this race."
        case "late":
            late_ms = math.ceil(max(0, call.called_ms - race_ended_ms))
            calls = text.does(name, "calls", "call")
            return f"{calls} {late_ms:,} ms late, at no cost."


def sits_out_next_race(name: str) -> str:
    return f"{text.does(name, 'sits', 'sit')} out the next race."


def _times_by_seat(race: Race) -> dict[int, float]:
    """Each racer's delay. A human has none, so their winning call stands in for it."""
    times_ms = {seat: ms for seat, ms in enumerate(race.drawn_ms) if ms is not None}
    if race.winner is not None and race.called_ms is not None:
        times_ms.setdefault(race.winner, race.called_ms)
    return times_ms
