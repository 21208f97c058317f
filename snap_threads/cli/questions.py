"""The questions that `play` asks about options left out."""

import io
import os
import sys
from typing import Any

from snap_threads.cli import game_options
from snap_threads.cli.errors import UsageError
from snap_threads.cli.game_options import MATCH_MEANINGS, to_settings
from snap_threads.rules import limits

_MATCH_QUESTION = "\n".join(
    [
        "Two cards can match on",
        *(f"  {match:8}{meaning}" for match, meaning in MATCH_MEANINGS.items()),
        "Which?",
    ]
)
_QUESTIONS = {
    "decks": (game_options.DECKS, "How many decks?", "1"),
    "match": (game_options.MATCH, _MATCH_QUESTION, "value"),
    "players": (game_options.PLAYERS, "How many players?", "2"),
    "max_cards": (game_options.MAX_CARDS, "Stop after how many cards each?", "no limit"),
}


def ask_for_the_rest(given: dict[str, Any]) -> dict[str, Any]:
    """The options given, and the answers. Nothing is asked if decks and match are known."""
    if "decks" in given and "match" in given:
        return given
    to_settings({"decks": limits.DECKS.most, **given})  # refuse bad flags before any question
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    answered = {*given, "players"} if "player" in given else {*given}
    for name in _QUESTIONS:
        if name not in answered:
            given = _ask(name, given)
    return given


def _ask(name: str, given: dict[str, Any]) -> dict[str, Any]:
    option, question, default = _QUESTIONS[name]
    while True:
        answer = _prompt(f"{question} [{default}] ")
        try:
            with_answer = {**given, name: option.read(answer or default)}
            to_settings(with_answer)
            return with_answer
        except UsageError as error:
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
