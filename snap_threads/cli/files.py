"""Files that the user names. Nothing that they held is lost, and errors name them."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from io import FileIO
from pathlib import Path
from typing import TextIO

from snap_threads.cli.signals import STDIN, STDOUT
from snap_threads.errors import UsageError, quote

STANDARD = "-"  # as a path: standard output, or standard input
LONGEST_PATH_SHOWN = 200


class Output:
    """Somewhere to write. A file holds each write whole or not at all."""

    def __init__(self, path: str, file: FileIO | None = None) -> None:
        self._path = path
        self._file = file  # None until the first write, so that an old file stands

    def write(self, data: bytes) -> None:
        with _naming_errors(self._path):
            if self._file:
                _write_whole(self._file, data)
            else:
                self._file = self._begin(data)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _begin(self, data: bytes) -> FileIO:
        """Make the file, with this in it."""
        raise NotImplementedError


class Replacement(Output):
    """A new file in any old one's place, so that no other run can be writing it."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._target = _behind_links(path)
        _check_changeable(self._target)
        _check_can_create(self._target)

    def _begin(self, data: bytes) -> FileIO:
        with _draft_beside(self._target) as draft:
            if self._target.exists():
                shutil.copymode(self._target, draft)
            draft.write_bytes(data)
            ours = draft.stat()
            draft.replace(self._target)  # while it is closed, as Windows needs
        file = FileIO(self._target, "a")
        if not os.path.samestat(ours, os.fstat(file.fileno())):
            raise _taken_by_another_run(file)
        return file


class FirstOfItsName(Output):
    """Never replaces anything: only a missing or empty file will do."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._target = _behind_links(path)
        if not self._target.exists():
            _check_can_create(self._target)
            self._mode = "x"  # which fails if another run gets there first
        elif self._target.stat().st_size == 0:
            _check_changeable(self._target)
            self._mode = "a"
        else:
            problem = (
                f"{quote(path)} is not empty, and a recording never replaces a file"
            )
            raise UsageError(f"{problem}; choose another name")

    def _begin(self, data: bytes) -> FileIO:
        file = FileIO(self._target, self._mode)
        if file.tell():
            raise _taken_by_another_run(file)
        _write_whole(file, data)
        return file


@contextmanager
def open_output(
    path: str | None, kind: type[Replacement | FirstOfItsName]
) -> Iterator[Output | None]:
    """Fail now if writing would fail later. With no path, there is no output."""
    if path is None:
        yield None
    elif path == STANDARD:
        with redirect_stdout(sys.stderr):  # so that nothing else is mixed in
            yield Output(path, FileIO(STDOUT, "w", closefd=False))
    else:
        with _naming_errors(path):
            name = os.path.expanduser(path)
            is_pipe_or_device = os.path.exists(name) and not os.path.isfile(name)
            output = (
                Output(path, FileIO(name, "w")) if is_pipe_or_device else kind(path)
            )
        with closing(output):
            yield output


def open_to_read(path: str) -> TextIO:
    name = STDIN if path == STANDARD else os.path.expanduser(path)
    with _naming_errors(path, "read"):
        return open(name, encoding="utf-8-sig", errors="surrogateescape")


def check_apart(*paths: str | None) -> None:
    """Refuse outputs that would overwrite each other, or what is printed."""
    taken = [_identity(STDOUT)]
    for path in paths:
        if path is None or path == STANDARD:
            continue
        with _naming_errors(path):
            identity = _identity(_behind_links(path))
        if identity and identity in taken:
            problem = f"two outputs would go to {quote(path)}"
            raise UsageError(f"{problem}; give each its own file")
        taken.append(identity)


def _write_whole(file: FileIO, data: bytes) -> None:
    """If the disk fills part way, take back the part."""
    written = 0
    try:
        while written < len(data):
            written += file.write(data[written:])
    except OSError:
        if written:
            with suppress(OSError):  # a pipe cannot take anything back
                file.truncate(file.tell() - written)
        raise


def _check_changeable(file: Path) -> None:
    if file.exists() and not os.access(file, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _check_can_create(file: Path) -> None:
    with _draft_beside(file):
        pass


def _taken_by_another_run(file: FileIO) -> OSError:
    file.close()
    return OSError(errno.EEXIST, "another run has begun to write it")


@contextmanager
def _naming_errors(path: str, verb: str = "write") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if path == STANDARD:  # to be told just as a failed `print` is
            raise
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


def _behind_links(path: str) -> Path:
    name = os.path.expanduser(path)
    os.stat(os.path.dirname(name) or os.curdir)  # or missing/../old.csv is old.csv
    return Path(os.path.realpath(name))


def _identity(file: Path | int) -> object:
    """Something that is the same for every name of a file."""
    if not os.path.exists(file):
        return file  # it is yet to be made, so its path is all that it has
    if not os.path.isfile(file):
        return None  # a terminal or a pipe, which can be shared
    status = os.stat(file)
    return status.st_dev, status.st_ino
