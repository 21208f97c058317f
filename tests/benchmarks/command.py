"""Measuring a run of the command."""

import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

from tests.commands.process import start

# A child's peak memory starts from its parent's, so it needs a parent smaller than us.
METER = """
import os, sys, time
started = time.perf_counter()
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - started, usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


@dataclass
class Measured:
    output: str
    seconds: float
    megabytes: float  # the peak of its largest process

    @property
    def result(self):
        return json.loads(self.output)


def measure(arguments, python="-m snap_threads"):
    with start(f"{python} {arguments}", python=f"-S -c '{METER}'") as process:
        output, errors = process.communicate()
    assert process.returncode == 0, errors
    seconds, kilobytes = map(float, errors.split()[-2:])
    return Measured(output, seconds, kilobytes / 1024)


def against(target, met):
    return f"(target {target}: {'met' if met else 'MISSED'})"


@contextmanager
def busy_loops(count):
    loops = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"])
        for _ in range(count)
    ]
    try:
        yield
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()
