"""What the three kinds of workers have in common."""

from abc import ABC, abstractmethod
from concurrent.futures import Executor


class Workers(Executor, ABC):
    """An Executor, as Dask's own is, that can also say how large it is.

    It sees to it that a lost worker's task goes to another. Its `shutdown` always drops
    the tasks that are under way, whatever arguments it is given.
    """

    @abstractmethod
    def count(self) -> int:
        """How many there are now. Raises WorkerError if they can do no more."""
