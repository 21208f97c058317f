"""drawing a card for --human"""

import time
from statistics import median

from snap_threads import Placed, Settings
from snap_threads.extras.live.human_view import HumanView
from snap_threads.extras.live.terminal import Terminal
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.stopping import Stop
from tests.benchmarks.timing import terminal_output
from tests.games import play_out

SETTINGS = Settings(decks=8, match="suit", max_cards=150, seed=1)


def report():
    ms = [1000 * seconds for seconds in lags()]
    yield f"median {median(ms):.1f} ms, most {max(ms):.1f} ms"


def lags():
    stop = Stop()
    stop.request()  # so that there is no countdown
    with terminal_output(), HumanView(Terminal()).open(stop) as tell:
        for event in play_out(shuffle_and_deal(SETTINGS), lambda game: 1):
            started = time.perf_counter()
            tell(event)
            if isinstance(event, Placed):
                yield time.perf_counter() - started
