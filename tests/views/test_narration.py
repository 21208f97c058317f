import re
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from snap_threads import Race
from snap_threads.views.commentary import Commentary
from snap_threads.views.narration import Narration
from tests.games import MISS, SNAP, deal_by_hand, equals, play_out, players, show


def tell(events, verbose=False):
    show(Narration(verbose), events)


def test_a_game_is_told_from_the_settings_to_the_winner(capsys):
    seats = players((250, 250), (400, 400))
    dealt = deal_by_hand("QH 7D 2C", "QS 7S", players=seats, speed=10)
    winners = iter([0, None])
    tell(play_out(dealt, lambda game: next(winners)))
    assert capsys.readouterr().out.splitlines() == [
        "Snap on same rank, with 2 players and 1 deck. Seed 0.",
        "Reactions: 250 ms for P0; 400 ms for P1. Window: 600 ms.",
        "",
        "Turn 2: Snap! P0 wins 2 cards (QH+QS), 250.0 ms to P1's 400.0.",
        "Turn 4: Missed! Nobody calls 7D+7S; P0's delay was 250.0 ms.",
        "  Upset: P0's thread ran late, so the referee got the lock first.",
        "Turn 4: P1 is out of cards.",
        "",
        "Hand  Stack  Placed  Snaps  Player",
        "   3      1       2      1  P0",
        "   0      1       2      0  P1",
        "",
        "One player is left after 4 turns: 2 races, 1 missed, 1 upset.",
        "Winner: P0",
    ]


def test_whoever_lasted_longer_stands_higher(capsys):
    """No card matches. Seat 1 starts, so it is out before seats 2 and 0."""
    dealt = deal_by_hand("2C 3C", "4C 5C", "6C 7C", "8C 9C 10C", "JC", seed=1)
    tell(play_out(dealt, choose_winner=None))
    table = capsys.readouterr().out.split("\n\n")[2]
    names = [row.split()[-1] for row in table.splitlines()[1:]]
    assert names == ["P3", "P0", "P2", "P1", "P4"]


def test_a_rival_called_you_has_your_time():
    [line] = Commentary(SNAP, ["A", "You"], window_ms=600).lines()
    assert line.endswith("300.0 ms to your 450.0.")


def test_verbose_gives_the_speed_and_the_delay_of_everyone_still_in(capsys):
    tell = Narration(verbose=True).tell
    tell(deal_by_hand("2C", "QH", "QS", speed=10))
    tell(Race(3, (1, 2), ("QH", "QS"), 1, 2, 1.5, (None, 1.2, 655), upset=False))
    told = capsys.readouterr().out
    assert "The clock runs at speed 10" in told
    assert told.endswith(
        "  Delays: P1 1.2 ms, P2 655.0 ms.\n  P1 got the lock at 1.5 ms.\n"
    )


@pytest.mark.parametrize(
    ("window_ms", "missed"),
    [(700, "no race"), (600, "6.25% of races"), (300, "every race")],
)
def test_verbose_says_how_many_races_should_be_missed(capsys, window_ms, missed):
    Narration(verbose=True).tell(deal_by_hand("QH", "QS", window_ms=window_ms))
    told = capsys.readouterr().out
    assert f"Until a player is out, {missed} should be missed." in told


@pytest.mark.parametrize("verbose", [False, True])
def test_only_verbose_tells_who_else_was_due(capsys, verbose):
    dealt = deal_by_hand("QH", "QS", "2C", players=equals(3, (0, 0)))
    tell(play_out(dealt, lambda _: 1), verbose)
    remark = "  P1 got the lock at 0.0 ms (also due: P2).\n"
    assert (remark in capsys.readouterr().out) == verbose


@pytest.mark.parametrize(
    ("missed_ms", "remarks"),
    [
        (600.5, ["The referee got the lock at 600.5 ms."]),
        (660, ["The referee got the lock at 660.0 ms (also due: B)."]),
        (None, []),  # as in an older recording
    ],
)
def test_a_miss_tells_when_the_referee_got_the_lock(missed_ms, remarks):
    miss = replace(MISS, drawn_ms=(700, 650), missed_ms=missed_ms)
    _, *after_delays = Commentary(miss, ["A", "B"], window_ms=600).details()
    assert after_delays == remarks


@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        ({}, ["Snap! A wins 2 cards (QH+QS), 300.0 ms to B's 450.0."]),
        (
            {
                "winner": 1,
                "drawn_ms": (1.0011, 1.0042),
                "called_ms": 1.17,
                "upset": True,
            },
            [
                "Snap! B wins 2 cards (QH+QS), 1.0042 ms to A's 1.0011.",
                "Upset: A's thread ran late, so B got the lock first.",
            ],
        ),
        (
            {"drawn_ms": (610, 650), "called_ms": 612, "upset": True},
            [
                "Snap! A wins 2 cards (QH+QS), 610.0 ms to B's 650.0.",
                "Upset: the referee's timer ran late,"
                " so a call after the 600 ms window counted.",
            ],
        ),
        (
            {"winner": None, "called_ms": None, "drawn_ms": (650, 600.02)},
            ["Missed! Nobody calls QH+QS in time; B needed 600.020 ms."],
        ),
        (
            {"winner": None, "called_ms": None, "drawn_ms": (5, 5), "upset": True},
            [
                "Missed! Nobody calls QH+QS; A's delay was 5.0 ms.",
                "Upset: the threads of A and B ran late,"
                " so the referee got the lock first.",
            ],
        ),
        (
            {"drawn_ms": (300, 302)},
            [
                "Snap! A wins 2 cards (QH+QS), 300.0 ms to B's 302.0.",
            ],
        ),
        (
            {"drawn_ms": (None, 450)},
            ["Snap! A wins 2 cards (QH+QS), 303.0 ms to B's 450.0."],
        ),
    ],
)
def test_each_kind_of_race_explains_itself_in_enough_digits(changes, lines):
    race = replace(SNAP, **changes)
    assert Commentary(race, ["A", "B"], window_ms=600).lines() == lines


def test_two_close_delays_are_told_apart_even_after_the_window():
    late = replace(SNAP, drawn_ms=(650.01, 650.04), called_ms=651, upset=True)
    outcome, _ = Commentary(late, ["A", "B"], window_ms=600).lines()
    assert outcome.endswith("650.010 ms to B's 650.040.")


def test_a_delay_that_equals_the_window_was_in_time():
    miss = replace(MISS, drawn_ms=(600, 600), missed_ms=600.1, upset=True)
    outcome, _ = Commentary(miss, ["A", "B"], window_ms=600).lines()
    assert outcome == "Missed! Nobody calls QH+QS; A's delay was 600.0 ms."


CLOSE_TIMES = st.integers(10_000, 13_000).map(lambda number: number / 10_000)


@given(st.tuples(CLOSE_TIMES, CLOSE_TIMES, CLOSE_TIMES), CLOSE_TIMES, CLOSE_TIMES)
@example(delays=(1.1, 1.1, 1.1), window=1.12, lock=1.13)
@example(delays=(0, 0, 1.14), window=1.12, lock=1.13)
@example(delays=(0, 0, 1.155), window=1.16, lock=1.3)
def test_no_time_seems_to_fall_on_the_wrong_side_of_another(delays, window, lock):
    miss = replace(MISS, drawn_ms=delays, missed_ms=lock)
    details = " ".join(Commentary(miss, ["A", "B", "C"], window).details())
    *shown_delays, shown_lock = map(float, re.findall(r"([\d.]+) ms", details))
    assert (shown_lock >= window) == (lock >= window)
    for shown, delay in zip(shown_delays, delays, strict=True):
        assert (shown < window, shown > window) == (delay < window, delay > window)
        assert (shown <= shown_lock) == (delay <= lock)
