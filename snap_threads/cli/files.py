"""Files that the user names. An error with one says which it was."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from io import FileIO
from typing import TextIO

from snap_threads.cli.streams import (
    INPUT_ENCODING,
    STDERR,
    STDOUT,
    is_closed_pipe,
    open_standard_input,
)
from snap_threads.errors import FileError, UsageError, quote

STDIO_PATH = "-"  # standard output, or standard input
LONGEST_PATH_SHOWN = 200


class Output:
    """A file that is written in place. What it held stands until the first write."""

    def __init__(self, path: str, file: FileIO, may_replace: bool) -> None:
        self.is_stdout = path == STDIO_PATH
        self._path = path
        self._file = file
        self._may_replace = may_replace
        self._has_begun = False

    def write(self, data: bytes) -> None:
        try:
            if not self._has_begun:
                self._begin()
            _write_whole(self._file, data)
        except OSError as error:
            if is_closed_pipe(error):
                raise
            raise _cannot("write", self._path, error.strerror) from error

    def _begin(self) -> None:
        self._has_begun = True
        if self.is_stdout or not _holds_anything(self._file):
            return
        if not self._may_replace:  # it was empty when we opened it
            raise _cannot("write", self._path, "another program has written to it")
        self._file.truncate(0)


@contextmanager
def open_output(path: str | None, may_replace: bool) -> Iterator[Output | None]:
    """Open it now, so that a bad one is refused before any game. No path, no output."""
    if path is None:
        yield None
    elif path == STDIO_PATH:
        with redirect_stdout(sys.stderr):  # so that nothing else is mixed in
            yield Output(path, FileIO(STDOUT, "w", closefd=False), may_replace)
    else:
        with _open_to_append(path) as file:
            _lock(file, path)
            if _holds_anything(file) and not may_replace:
                problem = f"{quote(path)} is not empty, and will not be replaced"
                raise UsageError(f"{problem}; choose another name")
            yield Output(path, file, may_replace)


def open_to_read(path: str) -> TextIO:
    errors = "surrogateescape"  # so that replay can name the line that is not UTF-8
    try:
        if path == STDIO_PATH:
            return open_standard_input(errors)
        return open(os.path.expanduser(path), encoding=INPUT_ENCODING, errors=errors)
    except OSError as error:
        raise _cannot("read", path, error.strerror) from error


def check_outputs_differ(*paths: str | None) -> None:
    """Refuse files that would overwrite each other, or what is printed."""
    taken = [_identity(STDOUT), _identity(STDERR)]
    for path in paths:
        if path is None or path == STDIO_PATH:
            continue
        identity = _identity(os.path.realpath(os.path.expanduser(path)))
        if identity and identity in taken:
            problem = f"two outputs would go to {quote(path)}"
            raise UsageError(f"{problem}; give each its own file")
        taken.append(identity)


def _open_to_append(path: str) -> FileIO:
    try:
        return FileIO(os.path.expanduser(path), "a")
    except OSError as error:
        raise _cannot("write", path, error.strerror) from error


def _lock(file: FileIO, path: str) -> None:
    """Keep other runs off a regular file, for as long as it is open."""
    if sys.platform == "win32" or not os.path.isfile(file.fileno()):
        return
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise _cannot("write", path, "another run is using it") from None
    except OSError:
        pass  # some network file systems have no locks


def _holds_anything(file: FileIO) -> bool:
    """Never true of a pipe or a device."""
    return os.path.isfile(file.fileno()) and os.path.getsize(file.fileno()) > 0


def _write_whole(file: FileIO, data: bytes) -> None:
    """If the disk fills part way, take back the part."""
    written = 0
    try:
        while written < len(data):
            written += os.write(file.fileno(), data[written:])
    except OSError:
        if written:
            with suppress(OSError):  # a pipe cannot take anything back
                file.truncate(file.tell() - written)
        raise


def _cannot(verb: str, path: str, cause: str | None) -> FileError:
    return FileError(f"cannot {verb} {quote(path, LONGEST_PATH_SHOWN)}: {cause}")


def _identity(file: str | int) -> object:
    """Something that is the same for every name of a file."""
    if not os.path.exists(file):
        return file  # it is yet to be made, so its path is all that it has
    if not os.path.isfile(file):
        return None  # a terminal or a pipe, which can be shared
    status = os.stat(file)
    return status.st_dev, status.st_ino
