"""The questions that `play` asks about flags left out."""

import io
import os
import sys
from contextlib import redirect_stdout, suppress
from typing import Any, TextIO

from snap_threads.cli.shared import text
from snap_threads.cli.shared.flags import Flag, Given, read_value
from snap_threads.cli.shared.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    PLAYERS,
    settings_from,
)
from snap_threads.cli.shared.stop import STDIN, STDOUT
from snap_threads.errors import SettingError, UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES

_QUESTIONS: dict[Flag[Any], str] = {
    DECKS: "How many decks?",
    MATCH: "Which?",
    PLAYERS: "How many players?",
    MAX_CARDS: "Stop after how many cards each?",
}


def ask_for_the_rest(given: Given) -> Given:
    """Add the answers to what was given. With decks and match, nothing is asked."""
    if DECKS in given and MATCH in given:
        return given
    _refuse_what_no_answer_could_mend(given)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    for flag in _QUESTIONS:
        if not _is_known(flag, given):
            given = _ask(flag, given)
    return given


def _refuse_what_no_answer_could_mend(given: Given) -> None:
    most_decks = int(limits.DECKS.most)  # enough for any number of players
    settings_from(given.with_default(DECKS, most_decks))


def _is_known(flag: Flag[Any], given: Given) -> bool:
    if flag is PLAYERS and PLAYER in given:  # naming them says how many there are
        return True
    return flag in given


def _ask(flag: Flag[Any], given: Given) -> Given:
    """Add one answer to what was given. At a terminal, a bad one is asked again."""
    if flag is MATCH:
        _list_modes()
    default = text.label(flag.default)
    while True:
        answer = _prompt(f"{_QUESTIONS[flag]} [{default}] ").strip()
        try:
            value = read_value("answer", flag.reader, answer or default)
            answered = given.with_value(flag, value)
            settings_from(answered)  # which refuses what does not go with the rest
            return answered
        except (UsageError, SettingError) as error:
            if not os.isatty(STDIN):
                raise
            print(error, file=_screen())
            print(f"Enter alone means {default}.", file=_screen())


def _list_modes() -> None:
    """Not in the prompt, from which libedit would drop the newlines."""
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
