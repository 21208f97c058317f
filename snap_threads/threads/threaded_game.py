"""One game on real threads, from its settings to its result."""

from collections.abc import Mapping
from functools import partial

from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Dealt, Listener, Result
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings, with_seed_and_window
from snap_threads.stopping import Stop
from snap_threads.threads.clock import REAL_TIME, Clock
from snap_threads.threads.player import player
from snap_threads.threads.referee import referee, timer
from snap_threads.threads.running import Work, run_threads
from snap_threads.threads.table import Table


def play(settings: Settings, on_event: Listener | None = None) -> Result:
    """Play one game on real threads and return its result.

    `on_event` hears each event in order, on the referee's thread, and the game waits
    for it. An error in it or in any thread stops the game, and is raised here once all
    threads have ended. The game skips its waits unless the settings choose a speed.
    """
    settings = with_seed_and_window(settings)
    return play_threaded(settings, on_event, Stop(), skips=settings.speed is None)


def play_threaded(
    settings: Settings, on_event: Listener | None, stop: Stop, *, skips: bool
) -> Result:
    """As `play`, for settings already filled in. A stop ends it where it stands.

    With `skips`, the clock jumps ahead whenever everyone is waiting.
    """
    clock = Clock(settings.speed or REAL_TIME, skips)
    table = Table(Game(settings), clock)
    tell = (lambda event: None) if on_event is None else on_event
    run_game(table, shuffle_and_deal(settings), tell, stop, stand_ins={})
    return table.result()


def run_game(
    table: Table,
    dealt: Dealt,
    tell: Listener,
    stop: Stop,
    stand_ins: Mapping[int, Work],
) -> None:
    """Run a game's threads. A stand-in runs in place of the player in its seat."""
    settings = dealt.settings
    # The thread that starts first has an edge in ties. In turn order, that rotates.
    players: dict[int, Work] = {
        seat: partial(player, table, settings, seat) for seat in settings.turn_order
    }
    players.update(stand_ins)
    run_threads(
        table,
        referee=partial(referee, table, dealt, tell),
        timer=partial(timer, table, settings),
        players=players,
        stop=stop,
    )
