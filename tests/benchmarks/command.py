"""Measuring a run of the command."""

import json
import os
import time
from dataclasses import dataclass

from tests.cli.process import start


@dataclass
class Measured:
    output: str
    seconds: float
    megabytes: float  # the peak of its largest process

    @property
    def result(self):
        return json.loads(self.output)


def measure(arguments, **options):
    started = time.perf_counter()
    with start(arguments, stderr=None, **options) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{arguments} failed"
    return Measured(output, time.perf_counter() - started, usage.ru_maxrss / 1024)


def against(target, met):
    return f"(target {target}: {'met' if met else 'MISSED'})"
