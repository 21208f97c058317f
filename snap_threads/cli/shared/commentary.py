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
    return 1 if first == second else min(6, max(1, 1 - math.floor(math.log10(second - first))))


def is_tie(race: Race) -> bool:
    delays = sorted(times(race).values())
    return race.winner is not None and not race.upset and delays[1:2] == delays[:1]


def about_race(race: Race, names: Sequence[str], window_ms: float) -> list[str]:
    """Who won, delay against delay. A second line explains an upset."""
    delays, cards = times(race), "+".join(race.tops)
    shown = {seat: f"{ms:.{places(race, window_ms)}f}" for seat, ms in delays.items()}
    rival = min(delays.keys() - {race.winner}, key=lambda seat: (delays[seat], seat), default=None)

    if race.winner is None:
        assert rival is not None
        line = f"Missed! Nobody calls {cards} in time; {names[rival]} needed {shown[rival]} ms."
        why = "that was in time, but the referee's thread got the lock first"
    else:
        winner = names[race.winner]
        line = f"Snap! {text.does(winner, 'wins', 'win')} {race.cards:,} cards ({cards})"
        line += f", {shown[race.winner]} ms"
        line += "." if rival is None else f" to {names[rival]}'s {shown[rival]}."
        why = f"that was too slow, but {winner}'s thread got the lock before the referee's"
        if rival is not None and delays[rival] < delays[race.winner]:
            why = f"{names[rival]} was quicker, but {winner}'s thread got the lock first"
    return [line, f"Upset: {why}."] if race.upset else [line]


def about_call(call: FailedCall, name: str, race_ended_ms: float) -> str:
    """What became of a human's call that did not win."""
    match call.ruling:
        case "wrong":
            return f"Wrong call! {text.does(name, 'sits', 'sit')} out the next race."
        case "sitting-out":
            return f"{text.does(name, 'calls', 'call')}, but must sit out this race."
        case "late":
            late_ms = math.ceil(max(0, call.called_ms - race_ended_ms))
            return f"{text.does(name, 'calls', 'call')} {late_ms:,} ms late, at no cost."


def end_ms(race: Race, window_ms: float) -> float:
    return window_ms if race.called_ms is None else race.called_ms
