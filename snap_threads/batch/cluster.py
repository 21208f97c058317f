"""Workers on a Dask cluster."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from distributed import Client, get_worker
from distributed.comm.addressing import get_address_host

from snap_threads.batch.machine import Share
from snap_threads.batch.workers import Worker

CONNECT_SECONDS = 5
GOODBYE_SECONDS = 1


class _ImpatientClient(Client):
    def start(self, **options: Any) -> None:
        """Dask's own timeout misses an address that takes the connection and then says nothing."""
        super().start(callback_timeout=2 * CONNECT_SECONDS, **options)

    def close(self, timeout: Any = GOODBYE_SECONDS) -> None:
        """A scheduler that has gone silent needs no goodbye."""
        with suppress(TimeoutError):
            super().close(timeout)


@contextmanager
def cluster_workers(scheduler: str, jobs: int | None) -> Iterator[list[Worker]]:
    try:
        client = _ImpatientClient(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # Dask has many kinds for a bad address and for silence
        reason = str(error) or "timed out"
        raise ConnectionError(f"no Dask scheduler answers at {scheduler!r}: {reason}") from error
    try:
        by_host = defaultdict(list)
        for address in _addresses(client, scheduler)[:jobs]:
            by_host[get_address_host(address)].append(address)
        workers = [
            # Without pure=False, Dask answers a repeated call with the earlier result.
            Worker(client.get_executor(workers=[address], pure=False), Share(place, len(addresses)))
            for addresses in by_host.values()
            for place, address in enumerate(addresses)
        ]
        if sys.version_info < (3, 12):
            for worker in workers:
                worker.executor.submit(_stop_profiler)
        yield workers
    finally:
        client.close()


def _addresses(client: Client, scheduler: str) -> list[str]:
    try:
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except TimeoutError:
        raise ConnectionError(f"the Dask scheduler at {scheduler!r} has no workers") from None
    return sorted(client.nthreads())


def _stop_profiler() -> None:
    """Early releases of Python 3.11 can deadlock if stacks are sampled as threads come and go."""
    worker = get_worker()
    if profiler := worker.periodic_callbacks.get("profile"):
        worker.loop.add_callback(profiler.stop)
