"""Running batches, and reading what they leave."""

import csv
import os
import time
from contextlib import contextmanager, suppress

import psutil

from tests.commands.process import ROOT, start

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


def in_each_game(line, folder):
    """An environment in which every process runs this line as it begins a game."""
    (folder / "sitecustomize.py").write_text(
        "import os, sys, threading, time\n"
        "from snap_threads.rules.game import Game\n"
        f"def deal(game, dealt, deal=Game.deal):\n    {line}\n    deal(game, dealt)\n"
        "Game.deal = deal\n"
    )
    return {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
