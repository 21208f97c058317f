"""The questions that `play` asks about options left out."""

import io
import os
import sys
from dataclasses import replace
from typing import TypeVar

from snap_threads.cli.options.game import DECKS, MATCH, MAX_CARDS, PLAYER, PLAYERS, GameOptions
from snap_threads.cli.options.parser import Option
from snap_threads.errors import SettingError, UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MEANINGS

_MATCHES = "".join(f"  {match:8}{meaning}\n" for match, meaning in MEANINGS.items())
_QUESTIONS = (  # each with the answer that Enter gives
    (DECKS, "How many decks?", "1"),
    (MATCH, f"Two cards can match on\n{_MATCHES}Which?", "value"),
    (PLAYERS, "How many players?", "2"),
    (MAX_CARDS, "Stop after how many cards each?", "no limit"),
)

OptionsT = TypeVar("OptionsT", bound=GameOptions)


def ask_for_the_rest(options: OptionsT) -> OptionsT:
    """The options given, and the answers. Nothing is asked if decks and match are known."""
    if options.has(DECKS) and options.has(MATCH):
        return options
    # Refuse flags that no answer could mend, before any question.
    options.with_default(DECKS, str(limits.DECKS.most)).settings()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    for option, question, default in _QUESTIONS:
        if not (options.has(option) or (option is PLAYERS and options.has(PLAYER))):
            options = _ask(options, option, question, default)
    return options


def _ask(options: OptionsT, option: Option, question: str, default: str) -> OptionsT:
    while True:
        answer = _prompt(f"{question} [{default}] ") or default
        try:
            replace(option, flag="answer").read(answer)  # so that a complaint names no flag
            answered = options.with_value(option, answer)
            answered.settings()
            return answered
        except (UsageError, SettingError) as error:
            if not os.isatty(0):
                raise
            print(error, file=sys.stderr)


def _prompt(question: str) -> str:
    print(question, end="", file=sys.stderr, flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not os.isatty(0):
        print(file=sys.stderr)  # nobody's Enter ends the line
    elif not line:
        raise KeyboardInterrupt  # Ctrl-D quits just as Ctrl-C does
    return line.strip()
