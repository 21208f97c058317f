"""The rules written a second time, plainly, to check a game's events against.

It shares no logic with the package.
"""

from collections import Counter

from snap_threads import Out, Placed, Race, Result
from snap_threads.rules.events import FailedCall


def alike(one, other, match):
    rank, suit = one[:-1] == other[:-1], one[-1] == other[-1]
    return {"suit": suit, "value": rank, "both": rank and suit, "either": rank or suit}[
        match
    ]


def check_deal(dealt):
    cards = Counter(
        [*dealt.discarded, *(card for hand in dealt.hands for card in hand)]
    )
    assert list(cards.values()) == [dealt.settings.decks] * 52
    assert len({len(hand) for hand in dealt.hands}) == 1
    assert len(dealt.discarded) < len(dealt.hands)


def check_calls(events):
    """A wrong call costs the next race and no other. A late one follows its race."""
    owed = sitting_out = matched = settled = False
    for event in events:
        if isinstance(event, Placed):
            matched, settled, called = bool(event.stacks), False, False
            if matched:
                sitting_out, owed = owed, False
        elif isinstance(event, Race):
            settled = True
            if events[0].human and event.winner == 0:
                assert not sitting_out, "a human won a race that they were to sit out"
                called = True
        elif isinstance(event, FailedCall):
            fair = "sitting-out" if sitting_out else "late" if settled else "a win"
            assert event.ruling == (fair if matched and not called else "wrong"), (
                "a bad verdict"
            )
            owed, called = owed or event.ruling == "wrong", True


def check_game(events):
    """Follow the events to the Result. An interrupted game may stop at any card."""
    check_calls(events)
    dealt, *rest, result = (
        event for event in events if not isinstance(event, FailedCall)
    )
    model = Model(dealt)
    rest.reverse()
    while rest:
        assert not model.ending()
        if stacks := model.place(rest.pop()):
            if not rest:
                return model.check_result(result, ending=None)
            model.race(rest.pop(), stacks)
        if not model.hands[model.seat]:
            assert rest.pop() == Out(model.turn, model.seat)
            model.still_in.remove(model.seat)
    return model.check_result(result, model.ending())


class Model:
    def __init__(self, dealt):
        self.settings = dealt.settings
        self.people = {0} if dealt.human else set()
        self.hands = [list(hand) for hand in dealt.hands]
        self.stacks = [[] for _ in self.hands]
        self.seats = range(len(self.hands))
        self.still_in = set(self.seats)
        self.seat = self.settings.seed - 1
        self.turn = 0
        self.placed = Counter()
        self.wins = Counter()  # by seat, and under None the misses
        self.upsets = 0

    def place(self, event):
        self.seat = min(
            self.still_in, key=lambda seat: (seat - self.seat - 1) % len(self.seats)
        )
        self.turn += 1
        self.placed[self.seat] += 1
        card = self.hands[self.seat].pop(0)
        self.stacks[self.seat].append(card)
        showing = [seat for seat in self.seats if self.stacks[seat]]
        same = [
            seat
            for seat in showing
            if alike(card, self.stacks[seat][-1], self.settings.match)
        ]
        stacks = () if same == [self.seat] else tuple(same)
        assert event == Placed(self.turn, self.seat, card, stacks)
        return stacks

    def race(self, event, stacks):
        assert isinstance(event, Race)
        assert (event.turn, event.stacks) == (self.turn, stacks)
        assert event.tops == tuple(self.stacks[seat][-1] for seat in stacks)
        drawn = {seat: ms for seat, ms in enumerate(event.drawn_ms) if ms is not None}
        assert set(drawn) == self.still_in - self.people
        for seat, ms in drawn.items():
            low, high = self.settings.players[seat].reaction_ms
            assert low <= ms <= high

        shortest = min(drawn.values())
        in_time = shortest <= self.settings.window_ms
        if event.winner is None:
            assert (event.cards, event.called_ms, event.upset) == (0, None, in_time)
            if event.missed_ms is not None:
                assert event.missed_ms >= self.settings.window_ms, (
                    "a miss came before the window"
                )
        else:
            assert event.missed_ms is None
            if event.winner in self.people:
                assert not event.upset
            else:
                assert event.called_ms >= drawn[event.winner], (
                    "a call came before its delay"
                )
                assert event.upset == (not in_time or drawn[event.winner] > shortest)
            assert event.cards == sum(len(self.stacks[seat]) for seat in stacks)
            for seat in stacks:
                self.hands[event.winner] += self.stacks[seat]
                self.stacks[seat] = []
        self.wins[event.winner] += 1
        self.upsets += event.upset

    def ending(self):
        limit = self.settings.max_cards
        if len(self.still_in) == 1:
            return "last-player"
        if limit and all(self.placed[seat] >= limit for seat in self.still_in):
            return "card-limit"
        return None

    def check_result(self, result, ending):
        largest = max(map(len, self.hands))
        leaders = [seat for seat in self.still_in if len(self.hands[seat]) == largest]
        names = tuple(self.settings.players[seat].name for seat in sorted(leaders))
        assert isinstance(result, Result)
        assert (result.ending, result.winners) == (
            (ending, names) if ending else ("interrupted", ())
        )
        assert (result.turns, result.races) == (self.turn, self.wins.total())
        assert (result.missed, result.upsets) == (self.wins[None], self.upsets)
        assert [(p.hand, p.stack, p.placed, p.snaps) for p in result.players] == [
            (
                len(self.hands[seat]),
                len(self.stacks[seat]),
                self.placed[seat],
                self.wins[seat],
            )
            for seat in self.seats
        ]
