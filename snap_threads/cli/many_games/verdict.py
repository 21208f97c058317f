"""What a batch does and does not show."""

import math

from snap_threads.batch.results import BatchResult
from snap_threads.cli.shared import text
from snap_threads.intervals import Z_95

Z_99 = (
    2.58  # stricter than the intervals, so that the threads are seldom blamed for luck
)
ONLY_LUCK = "Everyone has the same range, so any gap between their wins is luck."


def has_equal_players(result: BatchResult) -> bool:
    return len(set(result.settings.ranges)) == 1


def disagreement(result: BatchResult) -> list[str]:
    """Nothing, unless the threads favoured or hindered a player by more than chance."""
    score = max(result.players, key=lambda s: (abs(s.wins - s.ideal_wins), s.wins))
    gain = score.wins - score.ideal_wins
    # By chance alone, each changed game is as likely to cost a player a win as to give one.
    if abs(gain) <= Z_99 * math.sqrt(result.changed_winners):
        return []
    effect = f"{'gave' if gain > 0 else 'cost'} {text.printable(score.name)}"
    return [
        "The threads and perfect timing disagree beyond sampling error.",
        f"It was the threads, and not the reactions, that {effect} {text.count(abs(gain), 'win')}.",
        "To see what the reactions are worth, try --ideal.",
    ]


def leader(result: BatchResult) -> list[str]:
    if has_equal_players(result):
        return [ONLY_LUCK]
    first, *others = sorted(result.players, key=lambda score: -score.wins)
    low, high = first.win_rate_ci95
    level = [score for score in others if score.win_rate_ci95[1] >= low]
    if not level:
        return [
            f"{text.printable(first.name)} wins most often, by more than chance explains."
        ]

    names = text.names([score.name for score in (first, *level)])
    rate = min(
        max(low, 0.5), high
    )  # of those it may be, the one that takes the most games
    games = round(Z_95**2 * rate * (1 - rate) / 0.01**2 / 100) * 100
    if games <= result.games:
        return [f"{names} cannot be told apart, even to plus or minus one point."]
    advice = f"About {games:,} games would give plus or minus one point: try --games {games}."
    return [f"{names} cannot be told apart yet.", advice]
