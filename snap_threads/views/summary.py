"""What is said of a game after its last card."""

from snap_threads.rules.events import Ending, Result, Standing
from snap_threads.views import text
from snap_threads.views.columns import Row, in_columns

_ENDINGS: dict[Ending, str] = {
    "last-player": "One player is left",
    "card-limit": "The card limit is reached",
    "interrupted": "Stopped",
}


def print_summary(result: Result) -> None:
    print()
    print(_standings(result))
    print()
    print(text.wrap(_totals(result)))
    print(winner_line(result))


def winner_line(result: Result) -> str:
    if not result.winners:
        return "Interrupted: no winner"
    names = text.printable(", ".join(result.winners))
    return f"Winner: {names}" if len(result.winners) == 1 else f"Draw: {names}"


def _standings(result: Result) -> str:
    """The largest hand first, and of those who are out, whoever lasted longest."""
    still_in = [player for player in result.players if player.hand]
    still_in.sort(key=lambda player: player.hand, reverse=True)
    last_out_first = reversed(_in_order_of_going_out(result))
    return in_columns([_row(player) for player in [*still_in, *last_out_first]])


def _in_order_of_going_out(result: Result) -> list[Standing]:
    """By the round in which they placed their last card, then by their turn in it."""
    in_turn = [result.players[seat] for seat in result.settings.turn_order]
    out = [player for player in in_turn if not player.hand]
    return sorted(out, key=lambda player: player.placed)


def _row(player: Standing) -> Row:
    return {
        "Hand": f"{player.hand:,}",
        "Stack": f"{player.stack:,}",
        "Placed": f"{player.placed:,}",
        "Snaps": f"{player.snaps:,}",
        "Player": text.printable(player.name),
    }


def _totals(result: Result) -> str:
    counts = [
        text.count(result.races, "race"),
        f"{result.missed:,} missed",
        text.count(result.upsets, "upset"),
    ]
    if result.discarded:
        counts.append(f"{text.count(result.discarded, 'card')} not dealt")
    turns = text.count(result.turns, "turn")
    return f"{_ENDINGS[result.ending]} after {turns}: {', '.join(counts)}."
