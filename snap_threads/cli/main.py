"""Runs the command, and turns every way that it can end into an exit status."""

import io
import os
import sys
from importlib import import_module
from typing import TextIO

from snap_threads.cli.ctrl_c import EXIT_STATUS as INTERRUPTED
from snap_threads.cli.ctrl_c import CtrlC
from snap_threads.cli.errors import UsageError
from snap_threads.cli.text import printable
from snap_threads.errors import SettingError

COMMANDS = ("play", "simulate", "sweep", "replay")
FINISHED, FAILED, BAD_USAGE, PIPE_CLOSED = 0, 1, 2, 141


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lines appear as the game goes, and a name that the console cannot show is escaped.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    try:
        with CtrlC() as ctrl_c:
            _run(sys.argv[1:], ctrl_c)
    except KeyboardInterrupt:
        print("\nNo game was played.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        _abandon(sys.stdout, sys.stderr)
        return PIPE_CLOSED
    except Exception as error:
        print(f"error: {printable(str(error) or repr(error))}", file=sys.stderr)
        _abandon(sys.stdout)
        return BAD_USAGE if isinstance(error, UsageError | SettingError) else FAILED
    return INTERRUPTED if ctrl_c.pressed() else FINISHED


def _run(arguments: list[str], ctrl_c: CtrlC) -> None:
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "play"
    # Imported only now, so that one game does not wait for all that batches need.
    import_module(f"snap_threads.cli.{command}").run(arguments, ctrl_c)


def _abandon(*streams: TextIO) -> None:
    """Drop output that could not be written, or Python would try again at exit and complain."""
    for stream in filter(None, streams):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
