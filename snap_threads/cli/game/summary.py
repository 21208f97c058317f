"""What is said once a game is over."""

from snap_threads.cli.shared import advice, commentary, text
from snap_threads.rules.events import Event, Race, Result

_ENDINGS = {
    "last-player": "One player is left",
    "card-limit": "The card limit is reached",
    "interrupted": "Stopped",
}


class Summary:
    """Follows a game's events for what its Result does not hold."""

    def __init__(self) -> None:
        self._ties = 0

    def __call__(self, event: Event) -> None:
        if isinstance(event, Race):
            self._ties += commentary.is_tie(event)
        elif isinstance(event, Result):
            print("", _standings(event), "", text.wrap(self._totals(event)), sep="\n")
            print(*advice.contention(event.upsets, event.races), winner_line(event), sep="\n")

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
