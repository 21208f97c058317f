"""starting up, and what ten times the work costs"""

from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.command import measure

LONG_GAME = "--decks 100 --match value --seed 1 --json"


def report():
    python = median(measure("", python="-c pass").seconds for _ in range(21))
    for command in ("play --decks 1 --match value", "simulate --games 10"):
        seconds = median(
            measure(f"{command} --seed {seed}").seconds for seed in range(21)
        )
        alone = f"Python alone takes {1000 * python:.0f} ms"
        yield f"{command}: {1000 * seconds:.0f} ms, where {alone}"

    with TemporaryDirectory() as folder:
        yield tenfold(
            "play", f"{LONG_GAME} --max-cards {{0}} --record {folder}/{{0}}", 3_000
        )
        yield tenfold("replay", f"{folder}/{{0}} --json", 3_000)
    yield tenfold("simulate", "--games {0} --seed 1 --json", 2_000)
    yield tenfold("simulate --ideal", "--games {0} --seed 1 --json", 10_000)


def tenfold(command, arguments, size):
    small, large = (
        measure(f"{command} {arguments.format(n)}") for n in (size, 10 * size)
    )
    return (
        f"{command}: {large.result['turns'] / small.result['turns']:.1f}"
        " times the turns took"
        f" {large.seconds / small.seconds:.1f} times as long ({large.seconds:.1f} s),"
        f" in {large.megabytes / small.megabytes:.2f} times the memory"
        f" ({large.megabytes:.0f} MB)"
    )
