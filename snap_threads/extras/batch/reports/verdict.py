"""What a batch does and does not show."""

import math
from dataclasses import dataclass

from snap_threads.extras.batch.results import BatchResult, Score
from snap_threads.intervals import Z_95
from snap_threads.views import text

# As Z_95, for 99%: stricter, so that the threads are seldom blamed for luck.
Z_99 = 2.58
ONE_POINT = 0.01  # of a win rate: how closely the advised games would measure it
HARDEST_RATE = 0.5  # the nearer a rate is to this, the more games it takes

ONLY_LUCK = "Everyone has the same range, so any gap between their wins is luck."
NO_SNAPS = "Nobody won a race, so these games cannot tell the players apart."


@dataclass(frozen=True)
class Disagreement:
    """The threads favoured or hindered a player by more than chance."""

    name: str
    wins_gained: int  # over perfect timing; negative if they were lost

    def sentences(self) -> list[str]:
        verb = "gave" if self.wins_gained > 0 else "cost"
        wins = text.count(abs(self.wins_gained), "win")
        effect = f"{verb} {text.printable(self.name)} {wins}"
        return [
            "The threads and perfect timing disagree beyond sampling error.",
            f"It was the threads, and not the reactions, that {effect}.",
            "Only the rates under perfect timing show what the reactions are worth.",
        ]


def conclusion(result: BatchResult) -> list[str]:
    if found := disagreement(result):
        return found.sentences()
    if has_equal_players(result):
        return [ONLY_LUCK]
    if result.races == result.missed:
        return [NO_SNAPS]
    return _about_leader(result)


def has_equal_players(result: BatchResult) -> bool:
    return len(set(result.settings.ranges)) == 1


def disagreement(result: BatchResult) -> Disagreement | None:
    # Of two players who were moved as far as each other, it is the leader who is named.
    most_moved = max(_leader_first(result), key=lambda score: abs(_wins_gained(score)))
    # By chance alone, a changed game is as likely to cost a player a win as to give it.
    luck_explains = Z_99 * math.sqrt(result.changed_winners)
    if abs(_wins_gained(most_moved)) <= luck_explains:
        return None
    return Disagreement(most_moved.name, _wins_gained(most_moved))


def _wins_gained(score: Score) -> int:
    return score.wins - score.ideal_wins


def _leader_first(result: BatchResult) -> list[Score]:
    return sorted(result.players, key=lambda score: score.wins, reverse=True)


def _about_leader(result: BatchResult) -> list[str]:
    leader, *others = _leader_first(result)
    level = [score.name for score in others if _may_be_level(leader, score)]
    if not level:
        wins = text.does(text.printable(leader.name), "wins", "win")
        return [f"{wins} most often, by more than chance explains."]

    names = text.names([leader.name, *level])
    games = _games_for_one_point(leader)
    if games <= result.games:
        return [f"{names} cannot be told apart, even to plus or minus one point."]
    enough = f"About {games:,} games would give plus or minus one point."
    return [f"{names} cannot be told apart yet.", enough]


def _may_be_level(leader: Score, rival: Score) -> bool:
    leaders_least, _ = leader.win_rate_ci95
    _, rivals_most = rival.win_rate_ci95
    # In very few games, intervals can part for a lead that a coin would often give.
    lead_by_luck = Z_95 * math.sqrt(leader.wins + rival.wins) + 1
    return rivals_most >= leaders_least or leader.wins - rival.wins <= lead_by_luck


def _games_for_one_point(score: Score) -> int:
    """To the nearest hundred, for the hardest rate that this player's may be."""
    low, high = score.win_rate_ci95
    nearest_to_hardest = min(max(HARDEST_RATE, low), high)
    variance = nearest_to_hardest * (1 - nearest_to_hardest)
    games = variance * (Z_95 / ONE_POINT) ** 2
    return int(round(games, -2))
