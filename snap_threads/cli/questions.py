"""The questions that `play` asks about flags left out."""

import io
import os
import sys
from contextlib import redirect_stdout, suppress
from typing import Any, TextIO

from snap_threads.cli.advice import no_matches
from snap_threads.cli.files import STDIN, STDOUT
from snap_threads.cli.flags import Flag, Options, read_value
from snap_threads.cli.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    PLAYERS,
    settings_from,
)
from snap_threads.errors import SettingError, UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES
from snap_threads.views import text

_QUESTIONS: dict[Flag[Any], str] = {
    DECKS: "How many decks?",
    MATCH: "Which?",
    PLAYERS: "How many players?",
    MAX_CARDS: "Stop after how many cards each?",
}


def ask_for_the_rest(options: Options) -> Options:
    """Add the answers to what was given. With decks and match, nothing is asked."""
    if DECKS in options and MATCH in options:
        return options
    _refuse_what_no_answer_could_mend(options)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    for flag in _QUESTIONS:
        if not _is_known(flag, options):
            options = _ask(flag, options)
    return options


def _refuse_what_no_answer_could_mend(options: Options) -> None:
    most_decks = int(limits.DECKS.most)  # enough for any number of players
    settings_from(options.with_default(DECKS, most_decks))


def _is_known(flag: Flag[Any], options: Options) -> bool:
    if flag is PLAYERS and PLAYER in options:  # naming them says how many there are
        return True
    return flag in options


def _ask(flag: Flag[Any], options: Options) -> Options:
    """Add one answer to what was given. At a terminal, a bad one is asked again."""
    if flag is MATCH:
        _list_modes()
    default = text.label(flag.default)
    while True:
        answer = _prompt(f"{_QUESTIONS[flag]} [{default}] ").strip()
        try:
            value = read_value("answer", flag.reader, answer or default)
            return _checked(options.with_value(flag, value))
        except (UsageError, SettingError) as error:
            if not os.isatty(STDIN):
                raise
            print(error, file=_screen())
            if answer:
                print(f"Enter alone means {default}.", file=_screen())


def _checked(options: Options) -> Options:
    """Refuse an answer that does not go with the rest."""
    if problem := no_matches(settings_from(options)):
        raise UsageError(f"{problem.what}; give more decks or another match")
    return options


def _list_modes() -> None:
    """Print them before the prompt, as libedit would drop newlines from it."""
    print("Two cards can match on", file=_screen())
    for match, mode in MODES.items():
        print(f"  {match:8}{mode.meaning}", file=_screen())


def _prompt(question: str) -> str:
    if os.isatty(STDIN):
        return _prompt_at_terminal(question)
    print(question, file=_screen())
    return sys.stdin.readline() if sys.stdin else ""


def _prompt_at_terminal(question: str) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 (with it, `input` lets the line be edited)
    try:
        with redirect_stdout(_screen()):  # as `input` prompts on standard output
            return input(question)
    except EOFError:
        raise KeyboardInterrupt from None  # Ctrl-D quits just as Ctrl-C does


def _screen() -> TextIO:
    """Where questions go: not into output that a file or a program is taking."""
    is_all_at_terminal = os.isatty(STDIN) and os.isatty(STDOUT)
    return sys.stdout if is_all_at_terminal else sys.stderr
