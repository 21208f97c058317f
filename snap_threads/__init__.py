"""The card game Snap, raced on real threads. Only the names in `__all__` are public."""

import sys

# Here, as `python -m` runs this file first, and an older Python fails on its imports.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("error: snap_threads needs Python 3.11 or later")

from snap_threads.errors import SettingError, SnapError, ThreadStartError, WorkerError
from snap_threads.extras.batch.library import simulate, sweep
from snap_threads.extras.batch.outcome import Outcome
from snap_threads.extras.batch.results import BatchResult, Score
from snap_threads.rules.events import (
    Dealt,
    Event,
    FailedCall,
    Out,
    Placed,
    Race,
    Result,
    Standing,
)
from snap_threads.rules.settings import Player, Range, Settings
from snap_threads.threads.library import play
from snap_threads.version import __version__ as __version__

__all__ = [
    "BatchResult",
    "Dealt",
    "Event",
    "FailedCall",
    "Out",
    "Outcome",
    "Placed",
    "Player",
    "Race",
    "Range",
    "Result",
    "Score",
    "SettingError",
    "Settings",
    "SnapError",
    "Standing",
    "ThreadStartError",
    "WorkerError",
    "play",
    "simulate",
    "sweep",
]
