"""Standard input, output and error."""

import errno
import io
import os
import select
import sys
from typing import Any, TextIO

STDIN, STDOUT, STDERR = 0, 1, 2
INPUT_ENCODING = "utf-8-sig"  # as text from Windows may begin with a byte-order mark


def open_standard_input(errors: str) -> TextIO:
    file = _WaitingFile(STDIN, closefd=False)
    return io.TextIOWrapper(io.BufferedReader(file), INPUT_ENCODING, errors)


class _WaitingFile(io.FileIO):
    """Waits while a non-blocking pipe is empty, as Python would take that for the end.

    Making the pipe block would change it for the program that shares it with us.
    """

    def readinto(self, buffer: Any) -> int:
        while (bytes_read := super().readinto(buffer)) is None:
            select.select([self], [], [])
        return bytes_read


def is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or as_windows_says_it


def discard_output(*streams: int) -> None:
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
