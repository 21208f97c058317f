import time

from snap_threads import Placed, Race
from snap_threads.extras.human import game, threads
from snap_threads.extras.human.table import HumanTable
from snap_threads.stopping import Stop
from snap_threads.threads.clock import Clock
from tests import model
from tests.games import deal_by_hand, players


def play(dealt, tell, monkeypatch, stop=None):
    """The human presses no key."""
    monkeypatch.setattr(threads, "shuffle_and_deal", lambda _: dealt)
    monkeypatch.setattr(game, "AFTER_RACE_MS", 0)
    threads.play_with_human(
        dealt.settings, tell, lambda: time.sleep(0.01), stop or Stop()
    )


def test_once_the_human_is_out_the_others_finish_at_once(monkeypatch):
    """In real time, the cards after the human's one would outlast the time limit."""
    seats = players((0, 300), (50_000, 50_000), (60_000, 60_000))
    hands = "2C", "3C " * 500, "3S " * 500
    dealt = deal_by_hand(*hands, players=seats, window_ms=300, speed=1)
    events = []
    play(dealt, events.append, monkeypatch)
    assert (events[-1].turns, events[-1].winners) == (1000, ("P2",))
    assert events[-1].missed == 998
    assert events[0].settings.speed == 1
    model.check_game(events)


def test_while_they_are_in_a_rival_really_waits_from_when_the_card_is_drawn(
    monkeypatch,
):
    seats = players((0, 400), (200, 200))
    told_at = {}

    def draw_slowly(event):
        if isinstance(event, Placed):
            time.sleep(0.3)
        told_at[type(event)] = time.perf_counter()

    dealt = deal_by_hand("QH 2C", "QS 3C", players=seats, window_ms=400, max_cards=1)
    play(dealt, draw_slowly, monkeypatch)
    assert told_at[Race] - told_at[Placed] >= 0.2


def test_after_they_win_a_race_a_rival_still_really_waits():
    """The two deadlines of that race must not count towards the three of a skip."""
    dealt = deal_by_hand("QH 2C", "QS 2D")
    table = HumanTable(game.HumanGame(dealt.settings), Clock(1, skips=True))
    table.deal(dealt)

    def open_a_race():
        table.place_card()
        table.place_card()
        table.start_clock()

    open_a_race()
    table.wait(turn=2, until_ms=100)
    table.wait(turn=2, until_ms=100)
    table.press_key()
    assert table.result().players[0].snaps == 1

    started = time.perf_counter()
    open_a_race()
    table.wait(turn=4, until_ms=100)
    assert time.perf_counter() - started >= 0.1


def test_a_listener_may_stop_the_game_as_a_view_that_fails_does(monkeypatch):
    events, stop = [], Stop()

    def fail(event):
        events.append(event)
        if isinstance(event, Placed):
            stop.request()

    play(deal_by_hand("QH 2C", "QS 3C"), fail, monkeypatch, stop)
    assert (events[-1].ending, events[-1].turns) == ("interrupted", 1)
