"""One game on real threads, from its settings to its result."""

from functools import partial

from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Listener, Result
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop
from snap_threads.threads.clock import Clock, usual_clock
from snap_threads.threads.player import player
from snap_threads.threads.referee import referee, timer
from snap_threads.threads.running import run_threads
from snap_threads.threads.table import Table


def play_threaded(
    settings: Settings, tell: Listener, stop: Stop, clock: Clock | None = None
) -> Result:
    """Play until the game is over, or is stopped. `tell` is called with each event."""
    dealt = shuffle_and_deal(settings)
    table = Table(Game(settings), clock or usual_clock(settings.speed))
    players = {
        seat: partial(player, table, settings, seat) for seat in settings.turn_order
    }
    run_threads(
        table,
        referee=partial(referee, table, dealt, tell),
        timer=partial(timer, table, settings),
        players=players,
        stop=stop,
    )
    return table.result()
