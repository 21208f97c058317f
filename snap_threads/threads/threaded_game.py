"""One game on real threads, from its settings to its result."""

import time
from dataclasses import replace
from functools import partial
from threading import Condition

from snap_threads.rules.events import Listener, Result
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop
from snap_threads.threads.pace import Pace, pace_for
from snap_threads.threads.player import player
from snap_threads.threads.referee import referee, timer
from snap_threads.threads.running import run_threads
from snap_threads.threads.table import Table


def play(settings: Settings, on_event: Listener | None = None) -> Result:
    """Play one game on real threads and return its result.

    `on_event` hears each event in order, on the referee's thread, and the game waits
    for it. An error in it or in any thread stops the game, and is raised here once all
    threads have ended.
    """
    return play_threaded(settings, on_event, pace_for(settings), Stop())


def play_threaded(
    settings: Settings, on_event: Listener | None, pace: Pace, stop: Stop
) -> Result:
    """As `play`, but a stop ends the game where it stands."""
    settings = replace(settings, speed=pace.speed())  # events give the first speed
    table = Table(Game(settings), pace, Condition(), time.perf_counter)
    tell = (lambda event: None) if on_event is None else on_event
    # The thread that starts first wakes first, so turn order shares that out.
    players = {
        seat: partial(player, table, settings, seat) for seat in settings.turn_order
    }
    run_threads(
        table,
        referee=partial(referee, table, settings, tell),
        timer=partial(timer, table, settings),
        players=players,
        stop=stop,
    )
    return table.result()
