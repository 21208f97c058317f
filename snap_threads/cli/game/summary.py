"""What is said once a game is over."""

from snap_threads.cli.shared import advice, text
from snap_threads.rules.events import Event, Result

_ENDINGS = {
    "last-player": "One player is left",
    "card-limit": "The card limit is reached",
    "interrupted": "Stopped",
}


def sum_up(event: Event) -> None:
    if isinstance(event, Result):
        print("", _standings(event), "", text.wrap(_totals(event)), sep="\n")
        print(*advice.contention(event.upsets, event.races), winner_line(event), sep="\n")


def _totals(result: Result) -> str:
    races, upsets = text.count(result.races, "race"), text.count(result.upsets, "upset")
    counts = f"{races}, {result.missed:,} missed, {upsets}"
    if result.discarded:
        counts += f", {text.count(result.discarded, 'card')} not dealt"
    return f"{_ENDINGS[result.ending]} after {text.count(result.turns, 'turn')}: {counts}."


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
