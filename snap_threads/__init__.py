"""The card game Snap, raced on real threads. Only the names in `__all__` are public."""

import sys
from typing import TYPE_CHECKING

# Here, as `python -m` runs this file first, and an older Python fails on its imports.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("error: snap_threads needs Python 3.11 or later")

from snap_threads.rules.events import Dealt, Out, Placed, Race, Result
from snap_threads.rules.settings import Player, Settings
from snap_threads.threads.threaded_game import play

if TYPE_CHECKING:
    from snap_threads.batch.results import BatchResult
    from snap_threads.batch.simulate import simulate
else:

    def __getattr__(name: str) -> object:
        """Load batches only when they are used, so that one game starts sooner."""
        if name == "simulate":
            from snap_threads.batch.simulate import simulate

            return simulate
        if name == "BatchResult":
            from snap_threads.batch.results import BatchResult

            return BatchResult
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__version__ = "1.3.0"
__all__ = [
    "BatchResult",
    "Dealt",
    "Out",
    "Placed",
    "Player",
    "Race",
    "Result",
    "Settings",
    "play",
    "simulate",
]
