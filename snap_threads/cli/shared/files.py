"""Files that the user names. An error with one says which it was."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from snap_threads.cli.shared.stop import STDOUT
from snap_threads.errors import UsageError, quote

LONGEST_PATH_SHOWN = 200


class OutputFile:
    """UTF-8 text that holds each write whole or not at all, even on a full disk."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._whole_size = 0
        with naming_errors(path):
            self._file = _expanded(path).open("wb", buffering=0)

    def write(self, text: str) -> None:
        data = text.encode()
        with naming_errors(self._path):
            try:
                self._write_all(data)
            except OSError:
                with suppress(OSError):  # a pipe cannot take anything back
                    self._file.truncate(self._whole_size)
                raise
        self._whole_size += len(data)

    def close(self) -> None:
        self._file.close()

    def _write_all(self, data: bytes) -> None:
        while data:
            written = self._file.write(data)
            data = data[written:]


def open_to_read(path: str) -> TextIO:
    with naming_errors(path, "read"):
        return _expanded(path).open(encoding="utf-8-sig", errors="surrogateescape")


def replace_whole(path: str, content: bytes) -> None:
    """If this fails, what was there stays."""
    file = _behind_links(path)
    with naming_errors(path), _draft_beside(file) as draft:
        draft.write_bytes(content)
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)


def check_replaceable(path: str) -> None:
    """Fail now if `replace_whole` would fail later, and leave things as they are."""
    file = _behind_links(path)
    with naming_errors(path), _draft_beside(file):
        may_change = file.is_file() and os.access(file, os.W_OK)
        if file.exists() and not may_change:
            raise OSError(
                errno.EACCES, "it is not an ordinary file that may be changed"
            )


def check_apart(*paths: str | None) -> None:
    """Refuse outputs that would overwrite each other, or what is printed."""
    taken = [_identity(STDOUT)]
    for path in filter(None, paths):
        with naming_errors(path):
            identity = _identity(_behind_links(path))
        if identity and identity in taken:
            problem = f"two outputs would go to {quote(path)}"
            raise UsageError(f"{problem}; give each its own file")
        taken.append(identity)


@contextmanager
def naming_errors(path: str, verb: str = "write") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = quote(path, LONGEST_PATH_SHOWN)
        raise OSError(f"cannot {verb} {name}: {error.strerror}") from error


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    """Not by `tempfile`, whose private permissions the finished file would keep."""
    draft = file.with_name(f".draft-{os.urandom(8).hex()}")
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _expanded(path: str) -> Path:
    """Not by Path.expanduser, which refuses a name such as ~game."""
    return Path(os.path.expanduser(path))


def _behind_links(path: str) -> Path:
    return Path(os.path.realpath(_expanded(path)))


def _identity(file: Path | int) -> object:
    """Something that is the same for every name of a file."""
    if not os.path.exists(file):
        return file  # it is yet to be made, so its path is all that it has
    if not os.path.isfile(file):
        return None  # a terminal or a pipe, which can be shared
    status = os.stat(file)
    return status.st_dev, status.st_ino
