"""Files that the user names. An error with one says which it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TextIO

from snap_threads.errors import quote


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


@contextmanager
def naming_errors(path: str, verb: str = "write") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(f"cannot {verb} {quote(path, longest=200)}: {error.strerror}") from error
