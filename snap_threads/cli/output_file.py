"""A file that the user asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self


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


def check_writable(path: str) -> None:
    """Fail now if writing would fail later, and leave things as they are."""
    file = Path(path).expanduser()
    with naming_errors(path):
        existed = file.exists()
        file.open("ab").close()
        if not existed:
            file.unlink()


@contextmanager
def naming_errors(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(f"cannot write {path!r}: {error.strerror}") from error
