import time

from snap_threads.human import threads
from tests import model
from tests.games import deal_by_hand, players

HUMAN_AND_TWO = players((0, 300), (100, 300), (100, 300))


def test_once_the_human_is_out_no_card_is_left_standing(monkeypatch):
    """At 300 ms each, the cards after the human's one would outlast the time limit."""
    dealt = deal_by_hand(
        "2C", "3C " * 500, "4C " * 500, players=HUMAN_AND_TWO, window_ms=300
    )
    monkeypatch.setattr(threads, "shuffle_and_deal", lambda _: dealt)
    monkeypatch.setattr(threads, "AFTER_RACE_MS", 0)
    events = []
    result = threads.play_with_human(
        dealt.settings,
        events.append,
        lambda: None,
        lambda: time.sleep(0.01),
        lambda: False,
    )
    assert (result.turns, result.winners) == (1000, ("P2",))
    model.check_game(events)
