"""The standard streams, by their numbers."""

import errno
import os
import sys

STDIN, STDOUT, STDERR = 0, 1, 2


def is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or as_windows_says_it


def discard_output(*streams: int) -> None:
    for stream in streams:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
