"""The packages that only some flags need."""

import signal
from importlib import import_module

from snap_threads.cli import signals
from snap_threads.errors import SnapError

# Outside a venv, a system's own Python may refuse to install anything.
USE_A_VENV = 'activate a venv (see "Install" in the README)'


def require(module: str, flag: str, pip_target: str) -> None:
    """Import it now, so that a missing or broken one is found before any game."""
    try:
        # Let Ctrl-C kill us, as an import could turn its exception into a traceback.
        with signals.handled_by(signal.SIG_DFL):
            import_module(module)
    except ImportError as error:
        package, _, _ = module.partition(".")
        problem = f"{flag} needs {package}"
        if error.name != package:  # it is there, but broken
            problem += f" ({error})"
        advice = f"{USE_A_VENV}, and in the clone run: pip install {pip_target}"
        raise SnapError(f"{problem}; {advice}") from error
