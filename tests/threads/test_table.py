"""The table's methods, driven from one thread on a clock that the test controls."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snap_threads import Placed
from snap_threads.rules import game
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.game import Game
from snap_threads.threads.clock import Clock
from snap_threads.threads.table import Table
from tests.games import deal_by_hand
from tests.strategies import any_settings


def table_of(dealt, real_seconds=lambda: 0):
    clock = Clock(1, skips=False, real_seconds=real_seconds)
    table = Table(Game(dealt.settings), clock)
    table.deal(dealt)
    return table


def finish_turn(table):
    table.wait_for_snap_or_miss()
    return table.take_events()


def table_in_a_race(real_seconds=lambda: 0):
    table = table_of(deal_by_hand("QH 2C", "QS 3C"), real_seconds)
    table.place_card()
    finish_turn(table)
    table.place_card()
    return table


def test_the_first_call_wins_whatever_the_delays():
    for first in (0, 1):
        table = table_in_a_race()
        table.call_snap(first, turn=2)
        table.call_snap(1 - first, turn=2)
        _, race = finish_turn(table)
        assert race.winner == first


def test_a_snap_is_missed_when_the_timer_gets_there_first():
    table = table_in_a_race()
    table.declare_miss(turn=2)
    _, race = finish_turn(table)
    table.call_snap(0, turn=2)
    assert race.winner is None
    assert table.result().players[0].snaps == 0


def test_a_miss_keeps_the_time_at_which_the_timer_got_the_lock():
    seconds = 0
    table = table_in_a_race(real_seconds=lambda: seconds)
    seconds = 0.75
    table.declare_miss(turn=2)
    _, race = finish_turn(table)
    assert (race.missed_ms, race.called_ms) == (750, None)


@pytest.mark.parametrize("is_miss", [False, True])
def test_the_time_of_a_race_leaves_out_the_work_of_reporting_it(monkeypatch, is_miss):
    seconds = 0

    def draw_slowly(*_):
        nonlocal seconds
        seconds += 1
        return 300

    monkeypatch.setattr(game, "draw_delay", draw_slowly)
    table = table_in_a_race(real_seconds=lambda: seconds)
    seconds = 0.75
    if is_miss:
        table.declare_miss(turn=2)
    else:
        table.call_snap(0, turn=2)
    _, race = finish_turn(table)
    assert race.lock_won_ms == 750


def test_a_stop_leaves_the_race_neither_won_nor_missed():
    table = table_in_a_race()
    table.stop()
    table.call_snap(0, turn=2)
    assert finish_turn(table) == (Placed(turn=2, seat=1, card="QS", stacks=(0, 1)),)
    assert (table.result().races, table.place_card()) == (0, False)


def test_a_player_who_is_out_is_shown_nothing_more():
    table = table_of(deal_by_hand("2C", "3C 4C", "5C 6C"))
    table.place_card()
    finish_turn(table)
    table.place_card()
    assert table.watch(seat=0, seen=0) is None
    assert table.watch(seat=1, seen=0).tops == ("2C", "3C", None)


@given(any_settings(most_players=8), st.randoms(use_true_random=True))
def test_a_call_for_an_earlier_turn_changes_nothing(settings, chance):
    table = table_of(shuffle_and_deal(settings))
    while table.place_card():
        before = table.result()
        turn = before.turns
        seat = chance.choice(table._game.still_in)
        table.call_snap(seat, turn=chance.randrange(turn))
        table.declare_miss(turn=chance.randrange(turn))
        assert table.result() == before
        if chance.random() < 0.5:
            table.call_snap(seat, turn)
        table.declare_miss(turn)
        finish_turn(table)
