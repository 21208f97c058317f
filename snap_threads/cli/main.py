"""Arguments in, exit status out."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from snap_threads.cli.shared.flags import unknown_word
from snap_threads.cli.shared.stop import Stop, discard_output, exit_status
from snap_threads.cli.shared.text import printable
from snap_threads.errors import SettingError, SnapError, UsageError

# Each has a `run`, and is imported only when it is needed, so that a single game starts quickly.
COMMANDS = {
    "play": "one_game",
    "replay": "one_game",
    "simulate": "many_games",
    "sweep": "many_games",
}
FINISHED, FAILED, BAD_USAGE, PIPE_CLOSED = 0, 1, 2, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """A failure that we expect gets one line. Any other is a bug, and keeps its traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lines appear as the game goes, and a name that the console cannot show is escaped.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    # If it is closed, `print` would send our warnings to standard output.
    sys.stderr = sys.stderr or open(os.devnull, "w", errors="ignore")  # noqa: SIM115
    stop = Stop()
    try:
        with stop.handling_signals():
            _run(sys.argv[1:] if arguments is None else arguments, stop)
        if stop.error:
            raise stop.error
    except KeyboardInterrupt:
        print("\nNo game was played.", file=sys.stderr)
        return exit_status(stop.signal or signal.SIGINT)
    except BrokenPipeError:
        discard_output(1, 2)
        return PIPE_CLOSED
    except (SnapError, OSError) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        if isinstance(error, OSError):
            discard_output(
                1
            )  # or Python would try a failed line again at exit, and complain
        return BAD_USAGE if isinstance(error, UsageError | SettingError) else FAILED
    return exit_status(stop.signal) if stop.signal else FINISHED


def _run(arguments: Sequence[str], stop: Stop) -> None:
    match arguments:
        case [name, *options] if name in COMMANDS:
            import_module(f"{__package__}.{COMMANDS[name]}.{name}").run(options, stop)
        case ["help", *topic]:
            _run([*topic[:1], "--help"], stop)
        case [word, *_] if not word.startswith("-"):
            raise unknown_word("command", word, [*COMMANDS, "help"])
        case _:
            _run(["play", *arguments], stop)
