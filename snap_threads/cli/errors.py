"""Failures that the command explains in its own words."""

from importlib.util import find_spec


class UsageError(Exception):
    """A bad flag or answer, which exits with status 2. Any other error exits with 1."""


def require(package: str, flag: str, install: str) -> None:
    if not find_spec(package):
        raise ImportError(f"{flag} needs {package}; in the clone, run: pip install {install}")
