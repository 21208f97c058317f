"""equal players at one narrated table, at a measured pace"""

import os
import pty
import subprocess
from collections import Counter
from contextlib import contextmanager, redirect_stdout
from itertools import count
from statistics import NormalDist

from snap_threads import Settings
from snap_threads.rules import odds
from snap_threads.stopping import Stop
from snap_threads.threads.pace import pace_for
from snap_threads.threads.threaded_game import play_threaded
from snap_threads.views.game.narration import Narration
from tests.benchmarks.command import against
from tests.games import equals

RACES = {2: 2000, 4: 1000, 10: 1000}  # by players; more players make a slower clock


def report():
    for seats, races in RACES.items():
        yield row(seats, races)


def row(seats, races):
    totals, snaps = Counter(), Counter()
    pace = pace_for(Settings(players=equals(seats)))  # as in one long game
    with terminal_output():
        for seed in count():
            # The limit ends each game before anyone is out, so the seats stay equal.
            limit = min(50, 200 // seats)
            settings = Settings(
                decks=seats, max_cards=limit, players=equals(seats), seed=seed
            )
            result = play_threaded(settings, Narration(verbose=True), pace, Stop())
            totals.update(
                races=result.races, missed=result.missed, upsets=result.upsets
            )
            snaps.update({player.name: player.snaps for player in result.players})
            if totals["races"] >= races:
                break

    upsets = totals["upsets"] / totals["races"]
    least, most = (end(snaps.values()) / snaps.total() for end in (min, max))
    return (
        f"{seats} players, speed {pace.speed()},"
        f" {totals['races']:,} races:"
        f" {upsets:.1%} upsets {against('3%', upsets <= 0.03)};"
        f" {totals['missed'] / totals['races']:.2%} missed"
        f" of {odds.miss_rate(settings):.2%};"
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
