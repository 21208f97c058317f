"""games a second, side by side"""

import os
import subprocess
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.command import against, busy_loops, measure
from tests.benchmarks.plain_loop import plain_rate
from tests.cli.process import ROOT

YARDSTICK = "2aa9c48"  # the last release
LEAST_RATIO = 0.9
MOST_UPSETS = 0.03


def report():
    with TemporaryDirectory() as folder:
        subprocess.run(
            f"git archive {YARDSTICK} | tar -xC {folder}",
            shell=True,
            cwd=ROOT,
            check=True,
        )
        yield from beside(folder)
    yield from tables()
    yield from ideal()


def beside(folder):
    yield compared("--games 50", folder)
    yield compared("--games 1000", folder)
    yield compared("--games 4000", folder)
    yield compared("--games 4000 --window 400", folder)
    yield compared("--match suit", folder)
    yield compared("--players 4", folder)
    yield compared("--speed 1", folder)
    yield compared("--speed 100 --games 500", folder)
    yield compared("--decks 1000 --max-cards 50 --games 100", folder)
    yield compared("--ideal --games 30000 --jobs 1", folder)
    yield compared("--ideal --games 30000", folder)
    with busy_loops(3 * os.cpu_count()):
        yield "beside three busy loops a core, " + compared("--games 2000", folder)


def compared(flags, folder):
    """Medians of three runs each, taken in turn."""
    runs = [(*batch(flags, cwd=folder), *batch(flags)) for _ in range(3)]
    old_rate, old_upsets, rate, upsets = map(median, zip(*runs, strict=True))
    ratio = rate / old_rate
    return (
        f"{flags}: {rate:,.0f}, or {ratio:.2f} times {YARDSTICK}"
        f" {against(LEAST_RATIO, ratio >= LEAST_RATIO)},"
        f" with {upsets:.1%} upsets to its {old_upsets:.1%}"
        f" {against(f'{MOST_UPSETS:.0%}', upsets <= MOST_UPSETS)}"
    )


def tables():
    one_table, upsets = batch("--jobs 1 --tables 1 --games 300")
    yield f"one table: {one_table:,.0f}, with {upsets:.1%} upsets"
    for games in (1_000, 10_000):
        rate, upsets = batch(f"--games {games}")
        times = f"{rate / one_table:.1f} times one table"
        yield f"{games:,} games: {rate:,.0f}, or {times}, with {upsets:.1%} upsets"


def ideal():
    plain = plain_rate(30_000)
    (one, _), (two, _) = (
        batch(f"--ideal --games 30000 --jobs {jobs}") for jobs in (1, 2)
    )
    yield f"plain loop: {plain:,.0f}"
    share, gain = one / plain, two / one
    yield f"--ideal, one job: {one:,.0f}, or {share:.2f} of that"
    yield f"--ideal, two jobs: {two:,.0f}, or {gain:.2f} times one"


def batch(flags, **options):
    """Its games a second, and its share of upsets."""
    result = measure(f"simulate {flags} --seed 1 --json", **options).result
    return result["games"] / result["seconds"], result["upsets"] / result["races"]
