"""A game told in plain lines."""

from snap_threads import forecast
from snap_threads.cli.output import text
from snap_threads.rules.cards import MEANINGS
from snap_threads.rules.events import Dealt, Event, Out, Placed, Race, Result
from snap_threads.rules.settings import Settings


class Narration:
    def __init__(self, verbose: bool) -> None:
        self._verbose = verbose
        self._names: list[str] = []

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._names = [text.printable(player.name) for player in event.settings.players]
                print(introduction(event.settings), end="\n\n")
            case Placed() if self._verbose:
                print(f"Turn {event.turn}: {self._names[event.seat]} places {event.card}.")
            case Race():
                print(f"Turn {event.turn}: {self._race(event)}")
                if self._verbose:
                    print(f"  Delays: {self._delays(event)}.")
            case Out():
                print(f"Turn {event.turn}: {self._names[event.seat]} is out of cards.")
            case Result():
                print(f"\n{standings(event)}")

    def _race(self, race: Race) -> str:
        cards = "+".join(race.tops)
        due_ms, next_seat = next_in_line(race)
        rival = f"{self._names[next_seat]} was due at {text.delay(due_ms)}"
        upset = " An upset!" if race.upset else ""
        if race.winner is None or race.called_ms is None:
            return f"Missed! Nobody calls {cards} in time; {rival}.{upset}"
        return (
            f"Snap! {self._names[race.winner]} calls {cards} at {text.delay(race.called_ms)}"
            f" and wins {race.cards:,} cards; {rival}.{upset}"
        )

    def _delays(self, race: Race) -> str:
        delays = zip(self._names, race.drawn_ms, strict=True)
        return ", ".join(f"{name} {text.delay(ms)}" for name, ms in delays if ms is not None)


def next_in_line(race: Race) -> tuple[float, int]:
    """The delay and seat of the quickest player who did not win."""
    delays = enumerate(race.drawn_ms)
    return min((ms, seat) for seat, ms in delays if ms is not None and seat != race.winner)


def introduction(settings: Settings) -> str:
    return (
        f"Snap with {describe(settings)}.\n"
        f"Reactions: {text.reactions(settings.players, len(settings.players))}.\n"
        f"The referee waits {text.number(settings.window_ms)} ms, so about"
        f" {text.percent(forecast.miss_rate(settings))} of races should be missed.\n"
        f"The clock runs at speed {text.number(settings.speed or 1)}, where 1 is real time.\n"
        f"Seed {settings.seed} fixes the deal and the delays; threads can still change the game."
    )


def describe(settings: Settings) -> str:
    limit = f", at most {text.count(settings.max_cards, 'card')} each" if settings.max_cards else ""
    return (
        f"{len(settings.players)} players and {text.count(settings.decks, 'deck')},"
        f" matching on {settings.match} ({MEANINGS[settings.match]}){limit}"
    )


def standings(result: Result) -> str:
    rows = [["Hand", "Stack", "Placed", "Snaps", "Player"]]
    for player in sorted(result.players, key=lambda player: -player.hand):
        counts = (player.hand, player.stack, player.placed, player.snaps)
        rows.append([*(f"{count:,}" for count in counts), text.printable(player.name)])
    ending = {
        "last-player": "One player is left",
        "card-limit": "The card limit is reached",
        "interrupted": "Stopped",
    }[result.ending]
    discarded = f", {text.count(result.discarded, 'card')} not dealt" if result.discarded else ""
    return (
        f"{text.table(rows)}\n\n"
        f"{ending} after {text.count(result.turns, 'turn')}: {text.count(result.races, 'race')},"
        f" {result.missed:,} missed, {text.count(result.upsets, 'upset')}{discarded}.\n"
        f"{verdict(result)}"
    )


def verdict(result: Result) -> str:
    if not result.winners:
        return "Interrupted: no winner"
    names = text.printable(", ".join(result.winners))
    return f"Winner: {names}" if len(result.winners) == 1 else f"Draw: {names}"
