"""Files that the user names. An error with one says which it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from snap_threads.errors import UsageError, quote


class OutputFile:
    """UTF-8 text that holds each write whole or not at all, however the program ends."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._size = 0
        with naming_errors(path):
            self._file = open(os.path.expanduser(path), "wb", buffering=0)  # noqa: SIM115

    def write(self, text: str) -> None:
        left = data = text.encode()
        with naming_errors(self._path):
            try:
                while left:
                    left = left[self._file.write(left) :]
            except OSError:
                with suppress(OSError):  # a pipe cannot take anything back
                    self._file.truncate(self._size)
                raise
        self._size += len(data)

    def close(self) -> None:
        self._file.close()


def open_to_read(path: str) -> TextIO:
    with naming_errors(path, "read"):
        return open(
            os.path.expanduser(path), encoding="utf-8-sig", errors="surrogateescape"
        )


def replace_whole(path: str, content: bytes) -> None:
    """If this fails, what was there stays."""
    file = _behind_links(path)
    with naming_errors(path), TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        draft.write_bytes(content)
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)


def check_replaceable(path: str) -> None:
    """Fail now if `replace_whole` would fail later, and leave things as they are."""
    file = _behind_links(path)
    with naming_errors(path), TemporaryDirectory(dir=file.parent):
        if file.exists() and not (file.is_file() and os.access(file, os.W_OK)):
            raise OSError(0, "it is not an ordinary file that may be changed")


def check_apart(*paths: str | None) -> None:
    """Refuse outputs that would overwrite each other, or what is printed."""
    taken = [_identity(1)]
    for path in filter(None, paths):
        with naming_errors(path):
            identity = _identity(_behind_links(path))
        if identity and identity in taken:
            raise UsageError(
                f"two outputs would go to {quote(path)}; give each its own file"
            )
        taken.append(identity)


def _behind_links(path: str) -> Path:
    return Path(os.path.realpath(os.path.expanduser(path)))


def _identity(file: Path | int) -> object:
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
        raise OSError(
            f"cannot {verb} {quote(path, longest=200)}: {error.strerror}"
        ) from error
