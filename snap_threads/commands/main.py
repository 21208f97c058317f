"""Arguments in, exit status out."""

import io
import os
import signal
import sys
from collections.abc import Sequence

from snap_threads.cli.parser import parse
from snap_threads.cli.signals import die_by_sigint, exit_status
from snap_threads.cli.streams import STDERR, STDOUT, discard_output, is_closed_pipe
from snap_threads.commands.program import PROGRAM
from snap_threads.errors import SettingError, SnapError, UsageError
from snap_threads.views.text import printable

FINISHED = 0
FAILED = 1
BAD_USAGE = 2
PIPE_CLOSED = 141  # as if SIGPIPE had ended us


def main(arguments: Sequence[str] | None = None) -> int:
    """An expected failure gets one line. Any other is a bug, and gets a traceback."""
    if arguments is None:
        arguments = sys.argv[1:]
    _prepare_output()
    try:
        command, options = parse(arguments, PROGRAM)
        command.run(options)  # `run` in play.py, unless another command was named
    except KeyboardInterrupt:
        die_by_sigint()
        return exit_status(signal.SIGINT)
    except (UsageError, SettingError) as error:
        _report(error)
        return BAD_USAGE
    except SnapError as error:
        _report(error)
        return FAILED
    except OSError as error:
        if is_closed_pipe(error):
            discard_output(STDOUT, STDERR)
            return PIPE_CLOSED
        _report(error)
        return FAILED
    finally:
        _drop_unwritable_output()
    return FINISHED


def _prepare_output() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lines appear as the game goes, and what the console cannot show is escaped.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    if not sys.stderr:  # it is closed, so `print` would send warnings to the output
        sys.stderr = open(os.devnull, "w", errors="ignore")  # noqa: SIM115


def _drop_unwritable_output() -> None:
    """If it were kept, Python would try it again at exit, and end with status 120."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        discard_output(STDOUT)


def _report(error: Exception) -> None:
    print(f"error: {printable(str(error))}", file=sys.stderr)
