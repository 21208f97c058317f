"""The packages that only some flags need."""

import signal
from importlib import import_module

from snap_threads.cli import signals
from snap_threads.errors import SnapError

# Outside a venv, a system's own Python may refuse to install anything.
IN_A_VENV = 'activate a venv (see "Install" in the README), and in the clone run'


def require(module: str, flag: str, install: str) -> None:
    """Import it now, so that a missing or broken one is found before any game."""
    try:
        # An import can turn Ctrl-C's exception into an error with a traceback.
        with signals.handled_by(signal.SIG_DFL):
            import_module(module)
    except ImportError as error:
        package, _, _ = module.partition(".")
        problem = f"{flag} needs {package}"
        if error.name != package:  # it is there, but broken
            problem += f" ({error})"
        raise SnapError(f"{problem}; {IN_A_VENV}: pip install {install}") from error
