"""Settings and games to test with."""

import io
from dataclasses import replace

from snap_threads import Dealt, Player, Race, Settings
from snap_threads.extras.recording.replay import replay
from snap_threads.rules.game import Game
from snap_threads.stopping import Stop

SNAP = Race(
    2, (0, 1), ("QH", "QS"), 0, 2, called_ms=303, drawn_ms=(300, 450), upset=False
)
MISS = replace(SNAP, winner=None, cards=0, called_ms=None, drawn_ms=(650, 700))


def players(*ranges):
    return [Player(f"P{seat}", reaction_ms) for seat, reaction_ms in enumerate(ranges)]


def equals(count, reaction_ms=(300, 700)):
    return players(*[reaction_ms] * count)


def deal_by_hand(*hands, **settings):
    """Each hand is written top card first, as in "QH 2C". Seat 0 starts."""
    settings = Settings(
        **{"seed": 0, "window_ms": 600, "players": equals(len(hands)), **settings}
    )
    return Dealt(settings, tuple(tuple(hand.split()) for hand in hands), discarded=())


def game_of(dealt):
    game = Game(dealt.settings)
    game.deal(dealt)
    return game


def cards_in(game):
    return sorted(card for seat in game.seats for card in (*seat.hand, *seat.stack))


def play_out(dealt, choose_winner):
    """The events of a whole game without threads, whose races end as the test says."""
    game, events = game_of(dealt), []
    game.listener = events.append
    yield dealt
    while not game.ending:
        game.place()
        if game.at_stake:
            winner, drawn_ms = choose_winner(game), game.delays()
            at_ms = game.settings.window_ms if winner is None else drawn_ms[winner]
            game.settle(winner, at_ms, drawn_ms)
        yield from events
        events.clear()
    yield game.result()


def show(view, events):
    """Put a game through a view, as the commands do."""
    with view.open(Stop()) as tell:
        for event in events:
            tell(event)
    view.announce(event)


def replayed(text):
    """The events of a recording, or else its fault."""
    events, stop = [], Stop()
    with stop.raising_first_error():
        result = replay(io.StringIO(text).readline, events.append, stop)
    assert result == events[-1]
    return events
