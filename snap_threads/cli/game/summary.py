"""What is said once a game is over."""

import shlex
from statistics import median, quantiles

from snap_threads.cli.shared import commentary, text
from snap_threads.cli.shared.parser import program_name
from snap_threads.human.game import HUMAN
from snap_threads.rules.events import Dealt, Event, FailedCall, Race, Result
from snap_threads.rules.settings import Range, Settings

FEWEST_CALLS = 5  # to judge a human's range by

_ENDINGS = {
    "last-player": "One player is left",
    "card-limit": "The card limit is reached",
    "interrupted": "Stopped",
}


class Summary:
    """Follows a game's events for what its Result does not hold."""

    def __init__(self) -> None:
        self._human = False
        self._ties = self._wrong_calls = 0
        self._calls_ms: list[float] = []  # the human's, in time or late

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._human = event.human
            case Race(winner=seat, called_ms=ms) if (
                self._human and seat == HUMAN and ms is not None
            ):
                self._calls_ms.append(ms)
            case Race():
                self._ties += commentary.is_tie(event)
            case FailedCall(ruling="late"):
                self._calls_ms.append(event.called_ms)
            case FailedCall(ruling="wrong"):
                self._wrong_calls += 1
            case Result():
                print("", _standings(event), "", text.wrap(self._totals(event)), sep="\n")
                print(winner_line(event))
                if self._human:
                    print("", *self._about_the_human(event), sep="\n")

    def _totals(self, result: Result) -> str:
        counts = [
            text.count(result.races, "race"),
            f"{result.missed:,} missed",
            text.count(result.upsets, "upset"),
        ]
        if self._ties:
            counts.append(f"{text.count(self._ties, 'tie')} broken by the threads")
        if result.discarded:
            counts.append(f"{text.count(result.discarded, 'card')} not dealt")
        turns = text.count(result.turns, "turn")
        return f"{_ENDINGS[result.ending]} after {turns}: {', '.join(counts)}."

    def _about_the_human(self, result: Result) -> list[str]:
        calls, won = self._calls_ms, result.players[HUMAN].snaps
        lines = [
            f"Your calls: {len(calls):,} on a match ({won:,} won, {len(calls) - won:,} late)"
            f" and {self._wrong_calls:,} wrong."
        ]
        if calls:
            lines.append(f"Your times: fastest {min(calls):.0f} ms, median {median(calls):.0f} ms.")
        if len(calls) < FEWEST_CALLS:
            return [
                *lines,
                f"That is too few calls to tell your range, which takes {FEWEST_CALLS}.",
            ]
        # The 5th to the 95th percentile, as for the usual range.
        low, *_, high = quantiles(calls, n=20, method="inclusive")
        command = _simulate_command(result.settings, Range(round(low), round(high)))
        return [*lines, "To see what your range is worth over many games, run:", command]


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


def _simulate_command(settings: Settings, humans_range: Range) -> str:
    words = ["simulate"]
    for seat, player in enumerate(settings.players):
        low, high = humans_range if seat == HUMAN else player.reaction_ms
        words += ["--player", f"{player.name}={text.number(low)}-{text.number(high)}"]
    words += ["--decks", str(settings.decks), "--match", settings.match]
    words += ["--window", text.number(settings.window_ms)]
    if settings.max_cards:
        words += ["--max-cards", str(settings.max_cards)]
    return f"  {program_name()} {text.printable(shlex.join(words))}"
