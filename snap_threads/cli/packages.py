"""The packages that only some flags need."""

from importlib.util import find_spec

from snap_threads.errors import MissingPackageError


def require(package: str, flag: str, install: str) -> None:
    if not find_spec(package):
        raise MissingPackageError(f"{flag} needs {package}; run: pip install {install}")
