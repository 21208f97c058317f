"""The card game Snap, raced on real threads. Only the names in `__all__` are public."""

from snap_threads.batch.results import BatchResult
from snap_threads.batch.simulate import simulate
from snap_threads.rules.events import Dealt, Out, Placed, Race, Result
from snap_threads.rules.settings import Player, Settings
from snap_threads.threads.threaded_game import play

__version__ = "1.1.0"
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
