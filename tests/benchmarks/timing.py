"""equal players at one table, on the automatic speed"""

import os
import pty
import subprocess
from collections import Counter
from contextlib import contextmanager, nullcontext, redirect_stdout
from itertools import count
from statistics import NormalDist

from snap_threads import Settings, forecast, play
from snap_threads.cli.live.screen import Screen
from snap_threads.cli.live.terminal import Terminal
from snap_threads.cli.live.watch import Watch
from snap_threads.cli.one_game.narration import Narration
from snap_threads.threads.speed import automatic_speed
from tests.benchmarks.command import against
from tests.games import equals


@contextmanager
def watching(speed):
    with Terminal() as terminal:
        yield Watch(Screen(terminal), speed, stopped=lambda: False)


RACES = {
    2: 4000,
    4: 2000,
    10: 1000,
    50: 1000,
}  # by players; more players make a slower clock
VIEWS = {
    "no view": lambda speed: nullcontext(lambda event: None),
    "narration": lambda speed: nullcontext(Narration(verbose=True)),
    "--watch": watching,
}


def report():
    for seats, races in RACES.items():
        yield row(seats, races, "no view")
        yield row(seats, races, "narration")
    yield row(2, 500, "--watch")
    yield row(10, 500, "--watch")


def row(seats, races, view):
    totals, snaps = Counter(), Counter()
    with terminal_output():
        for seed in count():
            # The limit ends each game before anyone is out, so the seats stay equal.
            limit = min(50, 200 // seats)
            settings = Settings(
                decks=seats, max_cards=limit, players=equals(seats), seed=seed
            )
            with VIEWS[view](automatic_speed(settings)) as listener:
                result = play(settings, listener)
            totals.update(
                races=result.races, missed=result.missed, upsets=result.upsets
            )
            snaps.update({player.name: player.snaps for player in result.players})
            if totals["races"] >= races:
                break

    upsets = totals["upsets"] / totals["races"]
    least, most = (end(snaps.values()) / snaps.total() for end in (min, max))
    return (
        f"{seats} players, {view}, speed {result.settings.speed},"
        f" {totals['races']:,} races:"
        f" {upsets:.1%} upsets {against('3%', upsets <= 0.03)};"
        f" {totals['missed'] / totals['races']:.2%} missed"
        f" of {forecast.miss_rate(settings):.2%};"
        f" seats took {least:.1%} to {most:.1%}"
        f" (p = {chance_of_such_a_spread(snaps.values()):.2f})"
    )


def chance_of_such_a_spread(counts):
    """Among fair seats: a chi-squared test, by the Wilson-Hilferty approximation."""
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    chi_squared = sum((count - expected) ** 2 / expected for count in counts)
    variance = 2 / (9 * freedom)
    return 1 - NormalDist(1 - variance, variance**0.5).cdf(
        (chi_squared / freedom) ** (1 / 3)
    )


@contextmanager
def terminal_output():
    """Printing costs what it does for a user: another process reads each line."""
    screen, line = pty.openpty()
    with (
        subprocess.Popen(
            "cat", stdin=screen, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ),
        open(line, "w", encoding="utf-8") as output,
        redirect_stdout(output),
    ):
        os.close(screen)
        yield
