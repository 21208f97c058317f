"""Whole games on real threads. Where timing matters, rivals are a minute apart."""

import threading
import time
from dataclasses import replace

import pytest
from hypothesis import given

from snap_threads import Dealt, Placed, Race, Settings, play
from snap_threads.threads import threaded_game
from snap_threads.threads.table import Table
from snap_threads.threads.threaded_game import ThreadedGame
from tests import model
from tests.games import any_settings, equals, players

MINUTE = 60_000
ENDLESS_RACE = Settings(
    match="either", players=equals(3, (MINUTE, MINUTE)), window_ms=MINUTE, speed=0.01, seed=1
)


def events_of(settings):
    events = []
    assert play(settings, events.append) == events[-1]
    return events


def races_of(settings):
    races = [event for event in events_of(settings) if isinstance(event, Race)]
    assert races
    return races


@given(any_settings(most_players=12))
def test_any_game_follows_the_model_and_leaves_no_thread(settings):
    before = set(threading.enumerate())
    model.check_game(events_of(replace(settings, speed=100_000)))
    assert set(threading.enumerate()) <= before


def test_the_quick_player_really_waits_and_nobody_waits_for_the_slow_one():
    seats = players((MINUTE, MINUTE), (20, 20))
    started = time.perf_counter()
    races = races_of(Settings(players=seats, window_ms=MINUTE, speed=1, seed=1))
    assert time.perf_counter() - started >= 0.020 * len(races)
    assert {race.winner for race in races} == {1}


def test_the_referee_really_waits_and_then_slow_players_have_missed():
    seats = equals(2, (MINUTE, MINUTE))
    started = time.perf_counter()
    races = races_of(Settings(players=seats, window_ms=20, speed=1, seed=1))
    assert time.perf_counter() - started >= 0.020 * len(races)
    assert {race.winner for race in races} == {None}


def test_the_threads_decide_so_a_held_up_favourite_loses(monkeypatch):
    call = Table.call

    def held_up(table, seat, turn):
        if seat == 0:
            table.wait(turn, until_ms=MINUTE)
        call(table, seat, turn)

    monkeypatch.setattr(Table, "call", held_up)
    races = races_of(Settings(players=players((0, 0), (5, 5)), window_ms=MINUTE, speed=1, seed=1))
    assert {(race.winner, race.upset) for race in races} == {(1, True)}


def test_a_listener_is_never_called_during_a_race():
    """So however long it stalls, it cannot change who wins one."""
    open_races = []

    def look(event):
        open_races.append(game._table._game.at_stake)

    game = ThreadedGame(Settings(match="suit", seed=1, speed=10_000), look)
    assert game.play().races
    assert set(open_races) == {()}


def test_the_game_waits_for_its_listener_and_keeps_no_backlog():
    backlog = []

    def dawdle(event):
        if isinstance(event, Placed):
            time.sleep(0.001)
            backlog.append(game._table.result().turns - event.turn)

    game = ThreadedGame(Settings(max_cards=10, seed=1), dawdle)
    game.play()
    assert backlog == [0] * 20


def test_a_stop_cuts_a_race_short():
    events = []
    game = ThreadedGame(ENDLESS_RACE, events.append)
    timer = threading.Timer(0.05, game.stop)
    timer.start()
    assert game.play().ending == "interrupted"
    timer.join()
    model.check_game(events)


def fail(*_, **__):
    raise LookupError("planted")


@pytest.mark.parametrize("method", ["watch", "wait", "deal", "place", "move_on"])
def test_an_error_in_a_player_or_the_referee_reaches_the_caller(monkeypatch, method):
    monkeypatch.setattr(Table, method, fail)
    with pytest.raises(LookupError, match="planted"):
        play(ENDLESS_RACE)


@pytest.mark.parametrize("error", [LookupError, StopIteration, SystemExit, KeyboardInterrupt])
@pytest.mark.parametrize("kind", [Dealt, Placed])
def test_a_listener_that_raises_stops_the_game_and_hears_no_more(kind, error):
    heard = []

    def listen(event):
        heard.append(event)
        if isinstance(event, kind):
            raise error

    with pytest.raises(error):
        play(ENDLESS_RACE, listen)
    assert [isinstance(event, kind) for event in heard].index(True) == len(heard) - 1


@pytest.mark.parametrize("name", ["player-0", "referee"])
def test_a_thread_that_cannot_start_stops_those_that_did(monkeypatch, name):
    class Scarce(threading.Thread):
        def start(self):
            if self.name == name:
                raise RuntimeError("can't start new thread")
            super().start()

    monkeypatch.setattr(threaded_game, "Thread", Scarce)
    with pytest.raises(RuntimeError, match=f"cannot start the thread {name}"):
        play(ENDLESS_RACE)
