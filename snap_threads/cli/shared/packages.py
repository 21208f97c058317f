"""The packages that only some flags need."""

import logging
from importlib import import_module

from snap_threads.errors import SnapError


def require(module: str, flag: str, install: str) -> None:
    """Import it now, so that a missing or broken one is found before any game is played."""
    logging.disable()  # or it would print its own account of a failure on top of ours
    try:
        import_module(module)
    except ImportError as error:
        package = module.partition(".")[0]
        cause = "" if error.name == package else f" ({error})"
        raise SnapError(
            f"{flag} needs {package}{cause}; run: pip install {install}"
        ) from error
