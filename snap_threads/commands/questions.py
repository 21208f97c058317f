"""The questions that `play` asks about flags left out."""

import io
import os
import signal
import sys
from contextlib import redirect_stdout, suppress
from typing import Any, TextIO, TypeVar

from snap_threads.cli import signals
from snap_threads.cli.advice import no_matches
from snap_threads.cli.flags import Flag, Options, read_value
from snap_threads.cli.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    PLAYERS,
    settings_from,
)
from snap_threads.cli.streams import STDIN, STDOUT
from snap_threads.commands.choose_view import JSON
from snap_threads.errors import SettingError, SnapError, UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import Settings, with_seed_and_window
from snap_threads.views import text

T = TypeVar("T")

NO_GAME = "\nNo game was played."
MOST_DECKS = int(limits.DECKS.most)  # enough for any number of players

_QUESTIONS: dict[Flag[Any], str] = {
    DECKS: "How many decks?",
    MATCH: "Which?",
    PLAYERS: "How many players?",
    MAX_CARDS: "Stop after how many cards each?",
}


def ask_for_settings(options: Options) -> Settings:
    if not options[JSON]:
        options = _ask_for_the_rest(options)
    return with_seed_and_window(settings_from(options))


def _ask_for_the_rest(given: Options) -> Options:
    """Add the answers to what was given. Given --decks and --match, ask nothing."""
    if DECKS in given and MATCH in given:
        return given
    _refuse_what_no_answer_could_mend(given)
    if isinstance(sys.stdin, io.TextIOWrapper):
        # A file of answers that was saved on Windows may begin with a byte-order mark.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    accepted = given
    defaults = given  # what Enter gives; a refusal puts the earlier answers here
    while flag := _next_question(accepted):
        proposed = accepted.with_value(flag, _ask(flag, defaults[flag]))
        refusal = _refusal_of(proposed)
        if refusal is None:
            accepted = proposed
            continue
        _show_or_raise(refusal)
        can_add_decks = DECKS not in given
        if can_add_decks:
            every_answer = defaults.updated_by(proposed)
            defaults = _with_just_enough_decks(every_answer)
            accepted = given  # so all the questions are asked again, not just this one
    return accepted


def _refuse_what_no_answer_could_mend(options: Options) -> None:
    settings_from(options.with_default(DECKS, MOST_DECKS))


def _next_question(options: Options) -> Flag[Any] | None:
    for flag in _QUESTIONS:
        players_were_named = flag is PLAYERS and PLAYER in options
        if flag not in options and not players_were_named:
            return flag
    return None


def _ask(flag: Flag[T], default: T) -> T:
    if flag is MATCH:
        _list_modes()
    typed_default = text.label(default)
    while True:
        answer = _prompt(_QUESTIONS[flag], typed_default)
        try:
            return read_value("answer", flag.reader, answer)
        except UsageError as error:
            _show_or_raise(error)
            print(f"Enter alone means {typed_default}.", file=_screen())


def _refusal_of(options: Options) -> SnapError | None:
    """None if the decks are enough. Flags' defaults stand in for later answers."""
    try:
        settings = settings_from(options)
    except SettingError as more_players_than_cards:
        return more_players_than_cards
    if problem := no_matches(settings):
        return UsageError(f"{problem.what}; give more decks or another match")
    return None


def _with_just_enough_decks(options: Options) -> Options:
    for decks in range(limits.DECKS.least, MOST_DECKS):
        candidate = options.with_value(DECKS, decks)
        if _refusal_of(candidate) is None:
            return candidate
    return options.with_value(DECKS, MOST_DECKS)


def _show_or_raise(error: Exception) -> None:
    """Piped answers cannot be given again, so there a bad one ends the command."""
    if not os.isatty(STDIN):
        raise error
    print(text.wrap(str(error)), file=_screen())


def _list_modes() -> None:
    """Print them before the prompt, as libedit would drop newlines from it."""
    print("Two cards can match on", file=_screen())
    for match, mode in MODES.items():
        print(f"  {match:8}{mode.meaning}", file=_screen())


def _prompt(question: str, default: str) -> str:
    """The answer, or else the default. A piped one is shown, as typing would."""
    prompt = f"{question} [{default}] "
    if os.isatty(STDIN):
        return _prompt_at_terminal(prompt).strip() or default
    print(prompt, end="", file=_screen(), flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    answer = line.strip() or default
    print(text.printable(answer), file=_screen())
    return answer


def _prompt_at_terminal(prompt: str) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 (with it, `input` lets the line be edited)
    try:
        with (
            signals.handled_by(signals.unwind),  # as readline borrows the terminal
            redirect_stdout(_screen()),  # as `input` prompts on standard output
        ):
            return input(prompt)
    except KeyboardInterrupt:
        print(NO_GAME, file=sys.stderr)
        raise
    except EOFError:  # Ctrl-D
        print(NO_GAME, file=sys.stderr)
        sys.exit(signals.exit_status(signal.SIGINT))


def _screen() -> TextIO:
    """Where questions go: not into output that a file or a program is taking."""
    is_all_at_terminal = os.isatty(STDIN) and os.isatty(STDOUT)
    return sys.stdout if is_all_at_terminal else sys.stderr
