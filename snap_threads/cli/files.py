"""Files that the user names. An error with one says which it was."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from functools import partial
from io import FileIO
from pathlib import Path
from typing import TextIO

from snap_threads.cli.advice import warn
from snap_threads.errors import UsageError, quote

STDIN, STDOUT, STDERR = 0, 1, 2
STDIO_PATH = "-"  # standard output, or standard input
LONGEST_PATH_SHOWN = 200

Begin = Callable[[bytes], FileIO]  # makes the first write, and returns the open file


class Output:
    """Touches nothing before its first write, so that an old file stands until then."""

    def __init__(self, path: str, begin: Begin) -> None:
        self._path = path
        self._begin = begin
        self._file: FileIO | None = None

    def write(self, data: bytes) -> None:
        with _naming_errors(self._path):
            if self._file:
                _write_whole(self._file, data)
            else:
                self._file = self._begin(data)

    def close(self) -> None:
        if not self._file:
            return
        with self._file:
            status = os.fstat(self._file.fileno())
        if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
            warn(f"{quote(self._path)} was replaced or deleted while this run wrote it")


@contextmanager
def open_output(path: str | None, may_replace: bool) -> Iterator[Output | None]:
    """Fail now if writing would fail later. With no path, there is no output."""
    if path is None:
        yield None
    elif path == STDIO_PATH:
        stdout = FileIO(STDOUT, "w", closefd=False)
        with redirect_stdout(sys.stderr):  # so that nothing else is mixed in
            yield Output(path, partial(_write_whole, stdout))
    else:
        with _naming_errors(path):
            begin = _way_to_begin(path, may_replace)
        with closing(Output(path, begin)) as output:
            yield output


def open_to_read(path: str) -> TextIO:
    name = STDIN if path == STDIO_PATH else os.path.expanduser(path)
    with _naming_errors(path, "read"):
        return open(name, encoding="utf-8-sig", errors="surrogateescape")


def check_outputs_differ(*paths: str | None) -> None:
    """Refuse files that would overwrite each other, or what is printed."""
    taken = [_identity(STDOUT), _identity(STDERR)]
    for path in paths:
        if path is None or path == STDIO_PATH:
            continue
        with _naming_errors(path):
            identity = _identity(_behind_links(path))
        if identity and identity in taken:
            problem = f"two outputs would go to {quote(path)}"
            raise UsageError(f"{problem}; give each its own file")
        taken.append(identity)


def discard_output(*streams: int) -> None:
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)


def _way_to_begin(path: str, may_replace: bool) -> Begin:
    name = os.path.expanduser(path)
    is_pipe_or_device = os.path.exists(name) and not os.path.isfile(name)
    if is_pipe_or_device:
        return partial(_write_whole, FileIO(name, "w"))
    return _plan_to_replace(path) if may_replace else _plan_to_fill(path)


def _plan_to_replace(path: str) -> Begin:
    target = _behind_links(path)
    if target.exists():
        _check_may_write(target)
    _check_may_create(target)
    return partial(_replace, target)


def _plan_to_fill(path: str) -> Begin:
    """Only a missing or empty file will do."""
    target = _behind_links(path)
    if not target.exists():
        _check_may_create(target)
        return partial(_fill, target, "x")
    if target.stat().st_size:
        problem = f"{quote(path)} is not empty, and will not be replaced"
        raise UsageError(f"{problem}; choose another name")
    _check_may_write(target)
    return partial(_fill, target, "a")


def _check_may_write(target: Path) -> None:
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _check_may_create(target: Path) -> None:
    with _draft_beside(target):
        pass


def _replace(target: Path, data: bytes) -> FileIO:
    """Put a new file in the old one's place, so no other run can be writing to it."""
    with _draft_beside(target) as draft:
        if target.exists():
            shutil.copymode(target, draft)
        draft.write_bytes(data)
        ours = draft.stat()
        draft.replace(target)  # while it is closed, as Windows needs
    file = FileIO(target, "a")
    if not os.path.samestat(ours, os.fstat(file.fileno())):
        raise _taken_by_another_run(file)
    return file


def _fill(target: Path, mode: str, data: bytes) -> FileIO:
    """Write to a file that was missing or empty, unless another run got there first."""
    file = FileIO(target, mode)
    if file.tell():
        raise _taken_by_another_run(file)
    return _write_whole(file, data)


def _write_whole(file: FileIO, data: bytes) -> FileIO:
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
    return file


def _taken_by_another_run(file: FileIO) -> OSError:
    file.close()
    return OSError(errno.EEXIST, "another run has begun to write it")


@contextmanager
def _naming_errors(path: str, verb: str = "write") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if path == STDIO_PATH:  # to be told just as a failed `print` is
            raise
        name = quote(path, LONGEST_PATH_SHOWN)
        raise OSError(f"cannot {verb} {name}: {error.strerror}") from error


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    """A new file with the usual permissions, which `tempfile` would not give it."""
    draft = file.with_name(f".draft-{os.urandom(8).hex()}")
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _behind_links(path: str) -> Path:
    name = os.path.expanduser(path)
    os.stat(os.path.dirname(name) or os.curdir)  # realpath lets missing/../a pass
    return Path(os.path.realpath(name))


def _identity(file: Path | int) -> object:
    """Something that is the same for every name of a file."""
    if not os.path.exists(file):
        return file  # it is yet to be made, so its path is all that it has
    if not os.path.isfile(file):
        return None  # a terminal or a pipe, which can be shared
    status = os.stat(file)
    return status.st_dev, status.st_ino
