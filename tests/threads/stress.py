"""Games on real threads under pressure, each checked against the model of the rules.

python -m tests.threads.stress [RACES]
"""

import os
import random
import subprocess
import sys
import threading
from collections import Counter
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from snap_threads import Settings, play
from snap_threads.rules.cards import MODES
from snap_threads.threads import threaded_game
from snap_threads.threads.table import Table
from tests import model
from tests.games import players
from tests.interleavings.guard import guard

# Spins for half of the time, until its parent has gone.
# Under unbroken load free-threaded Python,
# which yields the core when a lock is busy, manages only a few dozen races a second.
BUSY_LOOP = """
import os, sys, time
while os.getppid() == int(sys.argv[1]):
    if time.time() % 0.2 > 0.1:
        time.sleep(0.1)
"""


@contextmanager
def pressure():
    """Threads switch as often as Python can, and work comes and goes on every core."""
    with ExitStack() as stack:
        stack.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1e-6)
        for _ in range(os.cpu_count()):
            busy = subprocess.Popen([sys.executable, "-c", BUSY_LOOP, str(os.getpid())])
            stack.enter_context(busy)
            stack.callback(busy.kill)
        yield


def hurried_settings(seed, seats=None):
    """So short that the callers and the referee reach the lock together."""
    chance = random.Random(seed)
    seats = seats or chance.randint(2, chance.choices([3, 10, 200], [80, 19, 1])[0])
    return Settings(
        decks=seats // 20 + chance.randint(1, 3),
        match=chance.choices(list(MODES), [4, 1, 1, 4])[0],
        max_cards=1 + 400 // seats,
        players=players(
            *chance.choices([(0, 0), (0, 0.01), (0, 0.2), (0.1, 0.1)], k=seats)
        ),
        window_ms=chance.choice([0.001, 0.05, 0.2, 5]),
        speed=chance.choice([1, None]),
        seed=seed,
    )


def guarded_table(*arguments):
    table = Table(*arguments)
    table._lock = threading.RLock()  # which knows who holds it
    table._changed = threading.Condition(table._lock)
    guard(table, is_held=table._lock._is_owned)
    return table


def play_and_check(settings, guarded):
    """The guard changes the timing, so games are played both with it and without."""
    events = []
    threads = threading.active_count()
    with patch.object(threaded_game, "Table", guarded_table if guarded else Table):
        result = play(settings, events.append)
    model.check_deal(events[0])
    model.check_game(events)
    assert result.winners
    assert threading.active_count() <= threads
    return result


def stress(races):
    totals = Counter()
    with pressure():
        while totals["races"] < races:
            seed = totals["games"]
            try:
                result = play_and_check(hurried_settings(seed), guarded=seed % 4 == 0)
            except Exception as error:
                error.add_note(f"in the game of hurried_settings({seed})")
                raise
            totals.update(
                games=1, races=result.races, missed=result.missed, upsets=result.upsets
            )
            totals["most players"] = max(totals["most players"], len(result.players))
    return totals


if __name__ == "__main__":
    totals = stress(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
    print(", ".join(f"{count:,} {name}" for name, count in totals.items()))
