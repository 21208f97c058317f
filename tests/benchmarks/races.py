"""how long a race takes in a long game, compared with the plain loop"""

import time
from statistics import median

from snap_threads import Settings, play
from tests.benchmarks.command import measure
from tests.benchmarks.plain_loop import plain_rate
from tests.games import equals

TURNS = 4_000  # which make about 1,000 races


def report():
    for seats in (2, 4, 6):
        runs = [(plain_rate(), race_seconds(seats)) for _ in range(5)]
        plain, seconds = map(median, zip(*runs, strict=True))
        yield (
            f"{seats} players: {1000 * seconds:.2f} ms a race,"
            f" as long as {plain * seconds:.1f} games of the plain loop"
        )
    for seats, decks in [(4, 2), (4, 4), (6, 6)]:
        game = f"--players {seats} --decks {decks} --match suit"
        seconds = [measure(f"{game} --seed {seed}").seconds for seed in range(5)]
        yield f"{game}, to its end: {min(seconds):.1f} to {max(seconds):.1f} s"


def race_seconds(seats):
    settings = Settings(
        decks=100, match="suit", max_cards=TURNS // seats, players=equals(seats), seed=1
    )
    started = time.perf_counter()
    races = play(settings).races
    return (time.perf_counter() - started) / races
