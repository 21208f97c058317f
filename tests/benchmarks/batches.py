"""games a second, side by side"""

import os
from statistics import median

from tests.benchmarks.command import (
    YARDSTICK,
    against,
    busy_loops,
    last_release,
    measure,
)
from tests.benchmarks.plain_loop import plain_rate


def report():
    with last_release() as folder:
        yield from beside(folder)
    yield from ideal()


def beside(folder):
    yield compared("--games 1000", folder)
    yield compared("--games 1000 --jobs 1", folder, least_ratio=0.75)
    yield compared("--games 50", folder)
    yield compared("--games 4000", folder)
    yield compared("--match suit --games 500", folder)
    yield compared("--players 4 --games 500", folder)
    yield compared("--decks 4 --games 200", folder)
    yield compared("--speed 1 --games 1000", folder, least_ratio=6)
    yield compared("--speed 100 --games 1000", folder, least_ratio=6)
    yield compared("--ideal --games 30000 --jobs 1", folder)
    yield compared("--ideal --games 30000", folder)
    with busy_loops(3 * os.cpu_count()):
        yield "beside three busy loops a core, " + compared("--games 1000", folder)


def compared(flags, folder, least_ratio=0.9):
    """Medians of five runs each, taken in turn."""
    runs = [(*batch(flags, cwd=folder), *batch(flags)) for _ in range(5)]
    old_rate, old_upsets, rate, upsets = map(median, zip(*runs, strict=True))
    ratio = rate / old_rate
    return (
        f"{flags}: {rate:,.0f}, or {ratio:.2f} times {YARDSTICK}"
        f" {against(least_ratio, ratio >= least_ratio)},"
        f" with {upsets:.2%} upsets to its {old_upsets:.2%}"
    )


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
