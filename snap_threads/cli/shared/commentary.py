"""A race or a call put into words, for the narration and the live table alike."""

import math
from collections.abc import Sequence

from snap_threads.cli.shared import text
from snap_threads.rules.events import FailedCall, Race


def times(race: Race) -> dict[int, float]:
    """Each racer's delay, by seat. A human has none, so theirs is the time of a winning call."""
    found = {seat: ms for seat, ms in enumerate(race.drawn_ms) if ms is not None}
    if race.winner is not None and race.called_ms is not None:
        found.setdefault(race.winner, race.called_ms)
    return found


def places(race: Race, window_ms: float) -> int:
    """The decimals that it takes to tell the first two racers apart. The referee is one."""
    first, second, *_ = sorted([window_ms, *times(race).values()])
    return (
        1
        if first == second
        else min(6, max(1, 1 - math.floor(math.log10(second - first))))
    )


def about_race(race: Race, names: Sequence[str], window_ms: float) -> list[str]:
    """Who won, delay against delay. A second line tells of any race for the lock."""
    delays, cards, digits = times(race), "+".join(race.tops), places(race, window_ms)
    ended_ms = end_ms(race, window_ms)
    rivals = sorted(delays.keys() - {race.winner})
    due = [names[seat] for seat in rivals if delays[seat] <= ended_ms]
    rival = min(rivals, key=delays.__getitem__, default=None)

    if race.winner is None:
        assert rival is not None
        line = f"Missed! Nobody calls {cards} in time;"
        line += f" {names[rival]} needed {delays[rival]:.{digits}f} ms."
        lock = f"the referee got the lock after {text.label(window_ms)} ms"
    else:
        line = (
            f"Snap! {text.does(names[race.winner], 'wins', 'win')} {race.cards:,} cards"
        )
        line += f" ({cards}), {delays[race.winner]:.{digits}f} ms"
        line += (
            "."
            if rival is None
            else f" to {names[rival]}'s {delays[rival]:.{digits}f}."
        )
        lock = f"{names[race.winner]} got the lock at {ended_ms:.{digits}f} ms"
        if window_ms <= ended_ms:
            due.insert(0, "the referee")
    if not due:
        return [line]
    return [
        line,
        f"{'Upset: ' if race.upset else ''}{lock} (also due: {text.names(due)}).",
    ]


def about_call(call: FailedCall, name: str, race_ended_ms: float) -> str:
    """What became of a human's call that did not win."""
    match call.ruling:
        case "wrong":
            return f"Wrong call! {text.does(name, 'sits', 'sit')} out the next race."
        case "sitting-out":
            return f"{text.does(name, 'calls', 'call')}, but must sit out this race."
        case "late":
            late_ms = math.ceil(max(0, call.called_ms - race_ended_ms))
            return (
                f"{text.does(name, 'calls', 'call')} {late_ms:,} ms late, at no cost."
            )


def end_ms(race: Race, window_ms: float) -> float:
    return window_ms if race.called_ms is None else race.called_ms
