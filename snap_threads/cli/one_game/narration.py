"""A game told in plain lines: its settings, its turns and how it ended."""

from snap_threads import forecast
from snap_threads.cli.shared import advice, commentary, text
from snap_threads.rules.cards import MODES
from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Out,
    Placed,
    Race,
    Result,
)
from snap_threads.rules.settings import Settings
from snap_threads.threads.speed import speed_of

_ENDINGS = {
    "last-player": "One player is left",
    "card-limit": "The card limit is reached",
    "interrupted": "Stopped",
}


class Narration:
    def __init__(self, verbose: bool) -> None:
        self._verbose = verbose
        self._names: list[str] = []
        self._window_ms = self._race_ended_ms = 0.0

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt(settings):
                self._names = [
                    text.printable(player.name) for player in settings.players
                ]
                self._window_ms = settings.window_ms
                if self._verbose:
                    print(*_details(settings), "", sep="\n")
            case Placed(turn, seat, card) if self._verbose:
                _say(turn, f"{text.does(self._names[seat], 'places', 'place')} {card}.")
            case Race(turn):
                self._race_ended_ms = commentary.end_ms(event, self._window_ms)
                delays = [self._delays(event)] if self._verbose else []
                _say(
                    turn,
                    *commentary.about_race(event, self._names, self._window_ms),
                    *delays,
                )
            case FailedCall(turn, seat):
                _say(
                    turn,
                    commentary.about_call(
                        event, self._names[seat], self._race_ended_ms
                    ),
                )
            case Out(turn, seat):
                _say(turn, f"{text.does(self._names[seat], 'is', 'are')} out of cards.")

    def _delays(self, race: Race) -> str:
        places = commentary.places(race, self._window_ms)
        delays = sorted(commentary.times(race).items())
        told = ", ".join(
            f"{self._names[seat]} {ms:.{places}f} ms" for seat, ms in delays
        )
        called = (
            f" The call came at {race.called_ms:.{places}f} ms."
            if race.called_ms
            else ""
        )
        return f"Delays: {told}.{called}"


def _say(turn: int, first: str, *more: str) -> None:
    for line in (f"Turn {turn}: {first}", *(f"  {line}" for line in more)):
        print(text.wrap(line, indent="  "))


def introduce(event: Event) -> None:
    if isinstance(event, Dealt):
        settings, seats = event.settings, len(event.settings.players)
        game = f"Snap on {MODES[settings.match].meaning}, with {seats} players"
        print(
            text.wrap(
                f"{game} and {text.count(settings.decks, 'deck')}. Seed {settings.seed}."
            )
        )
        reactions = text.reactions(
            settings.players[1:] if event.human else settings.players, seats
        )
        print(
            text.wrap(
                f"Reactions: {reactions}. Window: {text.label(settings.window_ms)} ms."
            )
        )
        print()


def _details(settings: Settings) -> list[str]:
    limit = settings.max_cards
    return [
        f"The limit is {text.count(limit, 'card')} each."
        if limit
        else "There is no card limit.",
        f"About {text.percent(forecast.miss_rate(settings), 2)} of races should be missed.",
        f"The clock runs at speed {text.label(speed_of(settings))}, where 1 is real time.",
        "The seed fixes the deal and the delays; threads can still change the game.",
    ]


def sum_up(event: Event) -> None:
    if isinstance(event, Result):
        print("", _standings(event), "", text.wrap(_totals(event)), sep="\n")
        print(
            *advice.contention(event.upsets, event.races), winner_line(event), sep="\n"
        )


def _totals(result: Result) -> str:
    races, upsets = text.count(result.races, "race"), text.count(result.upsets, "upset")
    counts = f"{races}, {result.missed:,} missed, {upsets}"
    if result.discarded:
        counts += f", {text.count(result.discarded, 'card')} not dealt"
    return (
        f"{_ENDINGS[result.ending]} after {text.count(result.turns, 'turn')}: {counts}."
    )


def winner_line(result: Result) -> str:
    if not result.winners:
        return "Interrupted: no winner"
    names = text.printable(", ".join(result.winners))
    return f"Winner: {names}" if len(result.winners) == 1 else f"Draw: {names}"


def _standings(result: Result) -> str:
    rows = [["Hand", "Stack", "Placed", "Snaps", "Player"]]
    for player in sorted(result.players, key=lambda player: -player.hand):
        counts = (player.hand, player.stack, player.placed, player.snaps)
        rows.append([*(f"{count:,}" for count in counts), text.printable(player.name)])
    return text.table(rows)
