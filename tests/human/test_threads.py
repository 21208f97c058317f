import time
from dataclasses import replace

from snap_threads.human import game
from snap_threads.human.threads import HumanPace, play_with_human
from snap_threads.stopping import Stop
from snap_threads.threads import referee
from tests import model
from tests.games import deal_by_hand, players

HUMAN_AND_TWO = players((0, 300), (100, 300), (100, 300))


def test_once_the_human_is_out_no_card_is_left_standing(monkeypatch):
    """At 300 ms each, the cards after the human's one would outlast the time limit."""
    dealt = deal_by_hand(
        "2C", "3C " * 500, "4C " * 500, players=HUMAN_AND_TWO, window_ms=300
    )
    monkeypatch.setattr(referee, "shuffle_and_deal", lambda _: dealt)
    monkeypatch.setattr(game, "AFTER_RACE_MS", 0)
    events = []
    play_with_human(dealt.settings, events.append, lambda: time.sleep(0.01), Stop())
    assert (events[-1].turns, events[-1].winners) == (1000, ("P2",))
    model.check_game(events)


def test_the_clock_keeps_real_time_until_the_human_is_out():
    dealt = replace(deal_by_hand("2C", "3C 4C", "5C 6C"), human=True)
    human_game = game.game_for(dealt)
    pace = HumanPace(human_game)
    speeds = []
    for _ in range(2):
        human_game.place()
        for _ in range(1000):
            pace.learn(0.1)
        speeds.append(pace.speed())
    assert speeds[0] == 1 < speeds[1]
