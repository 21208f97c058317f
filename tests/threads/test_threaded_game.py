"""Whole games on real threads. Where timing matters, rivals are a minute apart."""

import _thread
import itertools
import os
import signal
import sys
import threading
import time
from dataclasses import replace

import pytest
from hypothesis import given

from snap_threads import Dealt, Placed, Race, Settings, ThreadStartError, play
from snap_threads.extras.human.threads import play_with_human
from snap_threads.rules.events import ignore
from snap_threads.stopping import Stop
from snap_threads.threads import thread_group
from snap_threads.threads.table import Table
from snap_threads.threads.threaded_game import play_threaded
from tests import model
from tests.games import equals, players
from tests.strategies import any_settings

MINUTE = 60_000
ENDLESS_RACE = Settings(
    match="either",
    players=equals(3, (MINUTE, MINUTE)),
    window_ms=MINUTE,
    speed=0.01,
    seed=1,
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


@pytest.mark.parametrize(("window_ms", "winner"), [(MINUTE, 1), (1000, None)])
def test_with_no_speed_the_waits_are_skipped_and_the_times_are_kept(window_ms, winner):
    """In real time these races would outlast the test's time limit."""
    seats = players((MINUTE, MINUTE), (30_000, 30_000))
    settings = Settings(
        decks=9, match="suit", max_cards=200, players=seats, window_ms=window_ms, seed=1
    )
    events = events_of(settings)
    model.check_game(events)
    assert events[-1].races > 60
    assert {event.winner for event in events if isinstance(event, Race)} == {winner}
    assert events[0].settings.speed is events[-1].settings.speed is None


def test_the_threads_decide_so_a_held_up_favourite_loses(monkeypatch):
    call = Table.call_snap

    def held_up(table, seat, turn):
        if seat == 0:
            table.wait(turn, until_ms=MINUTE)
        call(table, seat, turn)

    monkeypatch.setattr(Table, "call_snap", held_up)
    races = races_of(
        Settings(players=players((0, 0), (5, 5)), window_ms=MINUTE, speed=1, seed=1)
    )
    assert {(race.winner, race.upset) for race in races} == {(1, True)}


@pytest.fixture
def tables(monkeypatch):
    """Every table that is dealt on."""
    tables, deal = [], Table.deal
    monkeypatch.setattr(
        Table, "deal", lambda table, d: (tables.append(table), deal(table, d))
    )
    return tables


def test_a_listener_is_never_called_during_a_race(tables):
    """So however long it stalls, it cannot change who wins one."""
    open_races = set()
    settings = Settings(match="suit", seed=1, speed=10_000)
    assert play(settings, lambda event: open_races.add(tables[0]._game.at_stake)).races
    assert open_races == {()}


def test_the_game_waits_for_its_listener_and_keeps_no_backlog(tables):
    backlog = []

    def dawdle(event):
        if isinstance(event, Placed):
            time.sleep(0.001)
            backlog.append(tables[0].result().turns - event.turn)

    play(Settings(max_cards=10, seed=1), dawdle)
    assert backlog == [0] * 20


def test_none_means_no_listener():
    assert play(Settings(max_cards=2, seed=1), on_event=None).turns == 4


def test_a_stop_cuts_a_race_short():
    events, stop = [], Stop()
    threading.Timer(0.1, stop.request).start()
    result = play_threaded(ENDLESS_RACE, events.append, stop)
    assert result.ending == "interrupted"
    model.check_game(events)


def test_no_card_is_placed_if_the_stop_came_before_the_game():
    stop = Stop()
    stop.request()
    assert play_threaded(ENDLESS_RACE, ignore, stop).turns == 0


def test_ctrl_c_is_not_lost_when_it_fails_to_wake_the_main_thread():
    """As when it lands just before that thread's wait, or on another thread."""

    def interrupt(event):
        if isinstance(event, Dealt):
            time.sleep(0.05)
            _thread.interrupt_main()

    with pytest.raises(KeyboardInterrupt):
        play(ENDLESS_RACE, interrupt)


def test_ctrl_c_comes_out_only_once_the_referee_has_ended():
    """A real signal, as it has to break into the main thread's wait."""
    heard = []

    def interrupt(event):
        if isinstance(event, Dealt):
            time.sleep(0.05)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            time.sleep(0.5)
        heard.append(event)

    with pytest.raises(KeyboardInterrupt):
        play(ENDLESS_RACE, interrupt)
    assert heard[-1].ending == "interrupted"


class CtrlCAtCall:
    """For sys.setprofile. It raises KeyboardInterrupt at the nth call in threads/.

    If the wait for the game comes sooner, it raises there. That wait is the first
    `acquire` of a lock that is already held.
    """

    FOLDER = os.path.dirname(thread_group.__file__)

    def __init__(self, n):
        self.calls_left = n
        self.reached_the_wait = False

    def __call__(self, frame, event, function):
        is_in_folder = os.path.dirname(frame.f_code.co_filename) == self.FOLDER
        if not is_in_folder or event not in ("call", "c_call"):
            return
        self.calls_left -= 1
        self.reached_the_wait = event == "c_call" and waits_for_a_lock(function)
        if self.calls_left == 0 or self.reached_the_wait:
            raise KeyboardInterrupt  # which also ends the profiling


def waits_for_a_lock(function):
    return function.__name__ == "acquire" and function.__self__.locked()


def play_with_no_human(settings, stop):
    play_threaded(settings, ignore, stop)


def play_as_a_human(settings, stop=None):
    play_with_human(settings, ignore, lambda: time.sleep(0.01), stop or Stop())


@pytest.mark.parametrize("play_game", [play_with_no_human, play_as_a_human])
def test_ctrl_c_at_any_call_up_to_the_wait_for_the_game_leaves_no_thread(play_game):
    before = set(threading.enumerate())
    for number in itertools.count(1):
        ctrl_c, stop = CtrlCAtCall(number), Stop()
        sys.setprofile(ctrl_c)
        with pytest.raises(KeyboardInterrupt) as caught:
            play_game(ENDLESS_RACE, stop)
        playing_on = set(threading.enumerate()) - before
        stop.request()  # or any such threads would keep pytest from ending
        assert not playing_on, f"after Ctrl-C at call {number}"
        if ctrl_c.reached_the_wait:
            break
    assert "wait_for" in [entry.name for entry in caught.traceback]


def fail(*_, **__):
    raise LookupError("planted")


@pytest.mark.parametrize(
    "method",
    [
        "watch",
        "wait",
        "deal",
        "place_card",
        "wait_for_snap_or_miss",
        "take_events",
        "wait_for_race",
    ],
)
def test_an_error_in_a_player_or_the_referee_reaches_the_caller(monkeypatch, method):
    monkeypatch.setattr(Table, method, fail)
    with pytest.raises(LookupError, match="planted"):
        play(ENDLESS_RACE)


@pytest.mark.parametrize(
    "error", [LookupError, StopIteration, SystemExit, KeyboardInterrupt]
)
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


def leave_no_room_for(name, monkeypatch):
    """Returns a list that will hold the names of the threads that did start."""
    started = []

    class Scarce(threading.Thread):
        def start(self):
            if self.name == name:
                raise RuntimeError("can't start new thread")
            started.append(self.name)
            super().start()

    monkeypatch.setattr(thread_group, "Thread", Scarce)
    return started


@pytest.mark.parametrize("name", ["player-0", "timer", "referee"])
def test_a_thread_that_cannot_start_stops_those_that_did(monkeypatch, name):
    leave_no_room_for(name, monkeypatch)
    with pytest.raises(RuntimeError, match=f"cannot start the thread {name}"):
        play(ENDLESS_RACE)


@pytest.mark.parametrize("play_game", [play, play_as_a_human])
def test_the_players_start_in_turn_order_and_the_referee_last(monkeypatch, play_game):
    started = leave_no_room_for("referee", monkeypatch)
    with pytest.raises(ThreadStartError):
        play_game(Settings(players=equals(3), seed=2))
    assert started == ["player-2", "player-0", "player-1", "timer"]


@pytest.mark.parametrize("play_game", [play, play_as_a_human])
@pytest.mark.parametrize(("seats", "advice"), [(2, ""), (3, "; try fewer players")])
def test_fewer_players_are_advised_only_if_there_can_be_fewer(
    monkeypatch, play_game, seats, advice
):
    leave_no_room_for("timer", monkeypatch)
    with pytest.raises(ThreadStartError) as caught:
        play_game(Settings(players=equals(seats)))
    assert str(caught.value).endswith(f"(can't start new thread){advice}")
