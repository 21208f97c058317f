"""What the three kinds of workers have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

T = TypeVar("T")


class Workers(Executor, ABC):
    """An Executor, as Dask's own is, that can also say how large it is.

    It sees to it that a lost worker's task goes to another. Its `shutdown` always drops
    the tasks that are under way, whatever arguments it is given.
    """

    @abstractmethod
    def count(self) -> int:
        """How many there are now. Raises WorkerError if they can do no more."""

    @abstractmethod
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """The worker that runs `fn` adds what only it can know, as keyword arguments.

        - `core`: a number that counts up over a machine's workers, to keep them apart.
        - `stopped`: only in this process, where work cannot be killed and has to ask.
        """
