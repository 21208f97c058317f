"""drawing a card for --human"""

import time
from statistics import median
from threading import Condition

from snap_threads import Settings
from snap_threads.cli.live.human_view import HumanView
from snap_threads.cli.live.screen import Screen
from snap_threads.cli.live.terminal import Terminal
from snap_threads.human.game import HumanGame
from snap_threads.human.table import HumanTable
from snap_threads.rules.chance import shuffle_and_deal
from tests.benchmarks.timing import terminal_output

SETTINGS = Settings(decks=8, match="suit", seed=1)


def report():
    drawing, after = zip(*lags(cards=300), strict=True)
    for what, seconds in (
        ("drawing", drawing),
        ("from then until the clock starts", after),
    ):
        ms = [1000 * lag for lag in seconds]
        yield f"{what}: median {median(ms):.3f} ms, most {max(ms):.3f} ms"


def lags(cards):
    table = HumanTable(HumanGame(SETTINGS), 1, Condition(), time.perf_counter)
    dealt = shuffle_and_deal(SETTINGS)
    table.deal(dealt)
    with terminal_output(), Terminal() as terminal:
        view = HumanView(Screen(terminal), stopped=lambda: True)  # no countdown
        drawn = []
        view(dealt)

        def show_card():
            view.show_card()
            drawn.append(time.perf_counter())

        for _ in range(cards):
            started = time.perf_counter()
            table.show_and_place(show_card, speed=1)
            yield drawn[-1] - started, table._landed - drawn[-1]
            for event in table.move_on():
                view(event)
