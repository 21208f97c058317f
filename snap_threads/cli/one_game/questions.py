"""The questions that `play` asks about flags left out."""

import io
import os
import sys
from contextlib import nullcontext, redirect_stdout, suppress
from dataclasses import replace
from typing import Any

from snap_threads.cli.shared import game_flags as game
from snap_threads.cli.shared.flags import Flag, Given
from snap_threads.cli.shared.text import label
from snap_threads.errors import SettingError, UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES

_MATCHES = "".join(f"  {match:8}{mode.meaning}\n" for match, mode in MODES.items())
_QUESTIONS: dict[Flag[Any], str] = {
    game.DECKS: "How many decks?",
    game.MATCH: f"Two cards can match on\n{_MATCHES}Which?",
    game.PLAYERS: "How many players?",
    game.MAX_CARDS: "Stop after how many cards each?",
}


def ask_for_the_rest(given: Given) -> Given:
    """What was given, and the answers. Nothing is asked if decks and match are known."""
    if game.DECKS in given and game.MATCH in given:
        return given
    # Refuse flags that no answer could mend, before any question.
    game.settings_from(given.with_default(game.DECKS, int(limits.DECKS.most)))
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    for flag, question in _QUESTIONS.items():
        if not (flag in given or (flag is game.PLAYERS and game.PLAYER in given)):
            given = _ask(given, flag, question)
    return given


def _ask(given: Given, flag: Flag[Any], question: str) -> Given:
    default = label(flag.default)
    while True:
        answer = _prompt(f"{question} [{default}] ").strip() or default
        try:
            answered = given.with_value(flag, replace(flag, name="answer").read(answer))
            game.settings_from(answered)
            return answered
        except (UsageError, SettingError) as error:
            if not os.isatty(0):
                raise
            print(error, file=sys.stderr)


def _prompt(question: str) -> str:
    if not os.isatty(0):
        print(question, file=sys.stderr)
        return sys.stdin.readline() if sys.stdin else ""
    with suppress(ImportError):
        import readline  # noqa: F401 (with it, `input` lets the line be edited)
    try:
        # `input` prompts on standard output, which may be going to a file.
        with nullcontext() if os.isatty(1) else redirect_stdout(sys.stderr):
            return input(question)
    except EOFError:
        raise KeyboardInterrupt from None  # Ctrl-D quits just as Ctrl-C does
