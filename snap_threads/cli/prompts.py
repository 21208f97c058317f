"""Asking a question, at a terminal or through a pipe."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from typing import TextIO, TypeVar

from snap_threads.cli import signals
from snap_threads.cli.flags import read_value
from snap_threads.cli.streams import STDIN, STDOUT, open_standard_input
from snap_threads.errors import UsageError
from snap_threads.views import text

T = TypeVar("T")

NO_GAME = "\nNo game was played."
LONGEST_PIPED_ANSWER = 1_000  # characters


def ask(question: str, reader: Callable[[str], T], default: T) -> T:
    """Ask until the reader accepts the answer. Enter alone gives the default."""
    default_text = text.label(default)
    while True:
        answer = _prompt(question, default_text)
        try:
            return read_value("answer", reader, answer)
        except UsageError as error:
            explain_or_fail(str(error))
            say(f"Enter alone means {default_text}.")


def explain_or_fail(reason: str) -> None:
    """At a terminal, say why. Piped answers cannot be given again, so they fail."""
    if not os.isatty(STDIN):
        raise UsageError(reason)
    say(text.wrap(reason))


def say(line: str) -> None:
    print(line, file=_screen())


def _prompt(question: str, default: str) -> str:
    _reopen_stdin()
    prompt = f"{question} [{default}] "
    if os.isatty(STDIN):
        return _read_from_terminal(prompt) or default
    answer = _read_from_pipe(prompt) or default
    say(text.printable(answer))  # as typing it would have shown it
    return answer


def _reopen_stdin() -> None:
    """Give it our encoding, unless it is closed, or we or IDLE have replaced it."""
    if sys.stdin and sys.stdin is sys.__stdin__:
        sys.stdin = open_standard_input(errors="replace")


def _read_from_pipe(prompt: str) -> str:
    print(prompt, end="", file=_screen(), flush=True)
    line = sys.stdin.readline(LONGEST_PIPED_ANSWER + 1) if sys.stdin else ""
    if len(line.removesuffix("\n")) > LONGEST_PIPED_ANSWER:
        say("")  # to end the question's line
        raise UsageError(f"bad answer: it is over {LONGEST_PIPED_ANSWER:,} characters")
    return line.strip()


def _read_from_terminal(prompt: str) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 (with it, `input` lets the line be edited)
    try:
        with (
            signals.handled_by(signals.unwind),  # so readline restores the terminal
            redirect_stdout(_screen()),  # as `input` prompts on standard output
        ):
            return input(prompt).strip()
    except KeyboardInterrupt:
        print(NO_GAME, file=sys.stderr)
        raise
    except EOFError:  # Ctrl-D
        print(NO_GAME, file=sys.stderr)
        sys.exit(signals.exit_status(signal.SIGINT))


def _screen() -> TextIO:
    """Where questions go. They are kept out of output that is piped or saved."""
    is_all_at_terminal = os.isatty(STDIN) and os.isatty(STDOUT)
    return sys.stdout if is_all_at_terminal else sys.stderr
