"""The small games whose schedules are explored."""

from dataclasses import dataclass

from snap_threads import Dealt
from tests.games import deal_by_hand, equals, players

MISS = None


@dataclass
class Scenario:
    dealt: Dealt
    outcomes: set  # as Run.outcome gives them: some schedule must reach each
    skips: bool = True
    stop: bool = False
    lag_seconds: float = 0  # of real time, which pass at any one step
    presses: int = 0  # of the key, by a human in seat 0
    head_start: int = 0  # steps that the referee takes alone in the quick tests


def deal(*hands, max_cards):
    """Everyone is due at once. Times are whole seconds, so their sums are exact."""
    seats = equals(len(hands), (1000, 1000))
    return deal_by_hand(*hands, players=seats, window_ms=1000, max_cards=max_cards)


STAGGERED = {
    "players": players((1000, 1000), (2000, 2000)),
    "window_ms": 3000,
    "max_cards": 1,
}
CLOSE = STAGGERED | {"players": players((1000, 1000), (1250, 1250))}

# A head start ends as the first race opens. In "stop" it ends at the first card.
SCENARIOS = {
    "two-players": Scenario(
        deal_by_hand("QH 2C", "QS 3C", **STAGGERED), {(0,), (1,), (MISS,)}
    ),
    "stop": Scenario(
        deal("QH 2C", "QS 3C", max_cards=1),
        {(), (0,), (1,), (MISS,)},
        stop=True,
        head_start=2,
    ),
    "no-skips": Scenario(
        deal_by_hand("QH 2C", "QS 3C", **STAGGERED, speed=2),
        {(0,), (1,), (MISS,)},
        skips=False,
        head_start=5,
    ),
    # As in a batch. On the clock, this lag is as long as that in "close-rivals".
    "skips-at-speed": Scenario(
        deal_by_hand("QH 2C", "QS 3C", **CLOSE, speed=2),
        {(0,), (1,), (MISS,)},
        lag_seconds=0.25,
        head_start=5,
    ),
    # If the lag falls within the race, the clock has to stop short of both players.
    "close-rivals": Scenario(
        deal_by_hand("QH 2C", "QS 3C", **CLOSE),
        {(0,), (1,), (MISS,)},
        lag_seconds=0.5,
        head_start=5,
    ),
    "three-players": Scenario(
        deal("2C 3C", "QH 4C", "QS 5C", max_cards=1),
        {(0,), (1,), (2,), (MISS,)},
        head_start=8,
    ),
    # If the first race is missed, the very next card opens another.
    "after-a-miss": Scenario(
        deal("QH QD", "QS 3C", max_cards=2),
        {(0,), (1,), (MISS, 0), (MISS, 1), (MISS, MISS)},
        head_start=5,
    ),
    # Seat 1 is out. Seat 2 races on its last card, and a win leads to another race.
    "last-cards": Scenario(
        deal("QH 2D", "2C", "QS", max_cards=2),
        {(0,), (MISS,), (2, 0), (2, 2), (2, MISS)},
        head_start=8,
    ),
    # Two presses, at any moments, on a card that does not match and then one that does.
    "human": Scenario(
        deal("QH 2C", "QS 3C", max_cards=1),
        {
            *[(winner,) for winner in (0, 1, MISS)],
            *[(other, "late") for other in (1, MISS)],
            (0, "wrong"),
            *[(other, "late", "wrong") for other in (1, MISS)],
            *[("wrong", other) for other in (1, MISS)],
            *[("wrong", "sitting-out", other) for other in (1, MISS)],
            *[("wrong", other, "sitting-out") for other in (1, MISS)],
        },
        presses=2,
    ),
}
