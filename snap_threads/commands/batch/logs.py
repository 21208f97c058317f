"""What is logged during a batch."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def showing_only_our_logs() -> Iterator[None]:
    """Hide Dask's and matplotlib's logs, which tell of each failure a second time.

    With no handler at all, Python would print every package's warnings.
    """
    handler = logging.StreamHandler()
    handler.addFilter(logging.Filter("snap_threads"))
    handler.setFormatter(logging.Formatter("warning: %(message)s"))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
