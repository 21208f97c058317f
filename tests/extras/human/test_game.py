from dataclasses import replace

from snap_threads.extras.human.game import HUMAN, game_for
from tests.games import deal_by_hand


class Sitting:
    """A game in which `press` gives what became of the human's call."""

    def __init__(self, *hands):
        self.game, self.events = game_for(replace(deal_by_hand(*hands), human=True)), []
        self.game.listener = self.events.append

    def place(self, cards=1):
        for _ in range(cards):
            self.game.place()

    def settle(self, winner):
        self.game.settle(winner, winner and 500, self.game.delays())

    def press(self, ms=400):
        self.events.clear()
        ruling = self.game.judge(ms)
        self.game.call(ms, self.game.delays())
        told = [getattr(event, "ruling", "won") for event in self.events[:1]]
        assert told == ([] if ruling == "ignored" else [ruling])
        return ruling


def test_a_call_on_a_match_wins_is_no_upset_and_may_be_pressed_twice():
    table = Sitting("QH 2C", "QS 3C")
    assert table.press() == "ignored"
    table.place(2)
    assert [table.press(5000), table.press(5100)] == ["won", "ignored"]
    assert (table.game.seats[HUMAN].snaps, table.game.upsets) == (1, 0)


def test_a_wrong_call_costs_one_race_however_often_it_is_made():
    table = Sitting("QH QD 2C", "QS 3C")
    table.place()
    assert [table.press(), table.press()] == ["wrong", "ignored"]
    table.place()
    assert table.press() == "sitting-out"
    table.settle(None)
    table.place()
    assert table.press() == "won"


def test_holding_the_key_through_a_race_costs_the_next_one_too():
    table = Sitting("QH QD 2C", "QS 3C")
    table.place()
    table.press()
    table.place()
    table.settle(None)
    assert [table.press(30), table.press(1100)] == ["sitting-out", "wrong"]
    table.place()
    assert table.press(30) == "sitting-out"


def test_a_late_call_costs_nothing():
    table = Sitting("QH 7D 2C", "QS 7S 3C")
    table.place(2)
    table.settle(1)
    assert table.press(600) == "late"
    table.place(2)
    assert table.press() == "won"


def test_a_human_who_is_out_is_not_heard():
    table = Sitting("2C", "QH 3C", "QS 4C")
    table.place(3)
    assert table.press() == "ignored"


def test_a_wrong_call_notes_whether_a_missed_pair_is_still_showing():
    table = Sitting("QH 2C", "QS 3C", "4C 5C")
    old_pairs = []
    table.place(2)
    table.settle(None)
    for _ in range(2):
        table.place()
        assert table.press() == "wrong"
        old_pairs.append(table.events[0].old_pair)
    assert old_pairs == [True, False]
