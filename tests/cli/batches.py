"""Running batches, and reading what they leave."""

import csv
import time
from contextlib import contextmanager, suppress

import psutil

from tests.cli.process import start

ENDLESS = "--games 100000000 --max-cards 5 --seed 1 --json"


def wait_until(condition):
    """The test's own time limit ends a wait that never would."""
    while not condition():
        time.sleep(0.01)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@contextmanager
def batch_under_way(command, folder, **options):
    """Gives the process and its workers once games have finished. All must end."""
    csv = folder / "games.csv"
    with start(f"{command} {ENDLESS} --csv {csv}", **options) as process:
        wait_until(
            lambda: (
                process.poll() or (csv.exists() and csv.read_bytes().count(b"\n") > 2)
            )
        )
        children = psutil.Process(process.pid).children()
        yield process, children
    wait_until(lambda: all(map(has_ended, children)))


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
