"""upsets, misses and fair seats among equal players, with and without skipping"""

import os
import pty
import subprocess
from contextlib import contextmanager, redirect_stdout
from statistics import NormalDist

from snap_threads import Settings, play, simulate
from snap_threads.rules import odds
from snap_threads.views import text
from snap_threads.views.narration import Narration
from tests.games import equals

TURNS = 10_000  # which make about 2,000 races
CLOSE_RANGES = [(10, 10.2), (1, 1.02)]
SPEEDS = {"skipping": None, "at --speed 1": 1}


def report():
    for seats in (2, 4, 10):
        yield f"{seats} players on 300-700 ms: {one_game(equals(seats), speed=None)}"
    for reaction in CLOSE_RANGES:
        players = equals(2, reaction)
        title = f"2 players on {text.label(players[0].reaction_ms)}"
        for clock, speed in SPEEDS.items():
            yield f"{title}, {clock}: {one_game(players, speed)}"
        for jobs in (1, 2):
            yield f"{title}, in a batch with --jobs {jobs}: {batch(players, jobs)}"


def one_game(players, speed):
    """Narrated at a terminal. It ends before anyone is out, so the seats stay equal."""
    limit = TURNS // len(players)
    settings = Settings(
        decks=200, match="suit", max_cards=limit, players=players, speed=speed, seed=1
    )
    with terminal_output():
        result = play(settings, Narration(verbose=False))

    snaps = [player.snaps for player in result.players]
    return (
        f"{result.upsets / result.races:.1%} upsets in {result.races:,} races;"
        f" {result.missed / result.races:.2%} missed of {odds.miss_rate(settings):.2%};"
        f" seats took {min(snaps) / sum(snaps):.1%} to {max(snaps) / sum(snaps):.1%}"
        f" (p = {chance_of_such_a_spread(snaps):.2f})"
    )


def batch(players, jobs):
    result = simulate(Settings(players=players, seed=1), 500, jobs=jobs)
    return f"{result.upsets / result.races:.1%} upsets in {result.races:,} races"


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
