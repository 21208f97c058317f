"""games a second, side by side"""

import os

from tests.benchmarks.command import against, measure
from tests.benchmarks.plain_loop import plain_rate


def report():
    yield from threaded()
    yield from ideal()
    yield from away_from_the_default()


def threaded():
    one_table, upsets = batch("--jobs 1 --tables 1 --games 300")
    yield f"one table: {one_table:,.0f}, with {upsets:.1%} upsets"
    for games in (1_000, 10_000):
        rate, upsets = batch(f"--games {games}")
        yield (
            f"{games:,} games: {rate:,.0f}, or {rate / one_table:.1f} times one table"
            f" {against(16, rate >= 16 * one_table)},"
            f" with {upsets:.1%} upsets {against('3%', upsets <= 0.03)}"
        )


def ideal():
    plain = plain_rate(30_000)
    (one, _), (two, _) = (batch(f"--ideal --games 30000 --jobs {jobs}") for jobs in (1, 2))
    yield f"plain loop: {plain:,.0f}"
    share, gain = one / plain, two / one
    yield f"--ideal, one job: {one:,.0f}, or {share:.2f} of that {against(0.5, share >= 0.5)}"
    yield f"--ideal, two jobs: {two:,.0f}, or {gain:.2f} times one {against(1.7, gain >= 1.7)}"


def away_from_the_default():
    for flags in (
        "--players 50 --games 40",
        "--match suit",
        "--decks 20 --max-cards 1000 --games 200",
    ):
        rate, upsets = batch(flags)
        yield f"{flags}: {rate:,.1f}, with {upsets:.1%} upsets"
    core = min(os.sched_getaffinity(0))
    rate, upsets = batch("--games 2000", preexec_fn=lambda: os.sched_setaffinity(0, [core]))
    yield f"one core: {rate:,.0f}, with {upsets:.1%} upsets"


def batch(flags, **options):
    """Its games a second, and its share of upsets."""
    result = measure(f"simulate {flags} --seed 1 --json", **options).result
    return result["games"] / result["seconds"], result["upsets"] / result["races"]
