"""games a second, compared with the plain loop"""

from statistics import median

from tests.benchmarks.command import busy_loops, measure
from tests.benchmarks.plain_loop import plain_rate

BATCHES = [
    "--games 50",
    "--games 1000",
    "--games 4000",
    "--games 1000 --jobs 1",
    "--games 500 --match suit",
    "--games 500 --players 4",
    "--games 200 --decks 4",
    "--games 1000 --speed 1",
    "--games 1000 --speed 100",
    "--games 30000 --ideal --jobs 1",
    "--games 30000 --ideal",
]


def report():
    yield from map(compared, BATCHES)
    with busy_loops(6):
        yield "beside six busy loops, " + compared("--games 1000")


def compared(flags):
    """Medians of five runs each, taken in turn."""
    runs = [(plain_rate(), *batch(flags)) for _ in range(5)]
    plain, rate, upsets = map(median, zip(*runs, strict=True))
    return (
        f"{flags}: {rate:,.0f} games a second, with {upsets:.2%} upsets;"
        f" the plain loop plays {plain:,.0f}, or {plain / rate:.1f} times as many"
    )


def batch(flags):
    """Its games a second, and its share of upsets."""
    result = measure(f"simulate {flags} --seed 1 --json").result
    return result["games"] / result["seconds"], result["upsets"] / result["races"]
