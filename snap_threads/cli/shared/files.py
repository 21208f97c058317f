"""Files that the user names. An error with one says which it was."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TextIO

from snap_threads.errors import UsageError, quote


class OutputFile:
    """Flushed at every write, so that it is whole however the program ends."""

    def __init__(self, path: str, encoding: str = "utf-8") -> None:
        self._path = path
        with naming_errors(path):
            self._file = Path(path).expanduser().open("w", encoding=encoding, newline="")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with naming_errors(self._path):
            self._file.close()

    def write(self, text: str) -> None:
        with naming_errors(self._path):
            self._file.write(text)
            self._file.flush()


def open_to_read(path: str) -> TextIO:
    with naming_errors(path, "read"):
        return Path(path).expanduser().open(encoding="utf-8-sig", errors="surrogateescape")


def check_writable(path: str) -> None:
    """Fail now if writing would fail later, and leave things as they are."""
    file = Path(path).expanduser()
    with naming_errors(path):
        existed = file.exists()
        file.open("ab").close()
        if not existed:
            file.unlink()


def check_apart(*paths: str | None) -> None:
    """Refuse outputs that would overwrite each other, or what is printed."""
    taken = [_identity(1)]
    for path in filter(None, paths):
        with naming_errors(path):
            identity = _identity(os.path.realpath(os.path.expanduser(path)))
        if identity and identity in taken:
            raise UsageError(f"two outputs would go to {quote(path)}; give each its own file")
        taken.append(identity)


def _identity(file: str | int) -> object:
    """The same for every name of a file. None for a terminal or a pipe, which can be shared."""
    if not os.path.exists(file):
        return file
    status = os.stat(file)
    return (status.st_dev, status.st_ino) if os.path.isfile(file) else None


@contextmanager
def naming_errors(path: str, verb: str = "write") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(f"cannot {verb} {quote(path, longest=200)}: {error.strerror}") from error
