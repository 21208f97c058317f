"""The four questions that come before a game."""

from typing import TypeVar

from snap_threads.cli import prompts
from snap_threads.cli.advice import no_matches
from snap_threads.cli.flags import Flag, Options
from snap_threads.cli.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    PLAYERS,
    settings_from,
)
from snap_threads.cli.readers import count_within
from snap_threads.commands.choose_view import JSON
from snap_threads.errors import SettingError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import Settings, with_seed_and_window

T = TypeVar("T")

HOW_MANY_DECKS = "How many decks?"
MOST_DECKS = int(limits.DECKS.most)  # enough for any game


def ask_for_settings(options: Options) -> Settings:
    """Each answer is added to the options, as if it had been given with its flag."""
    has_decks_and_match = DECKS in options and MATCH in options
    if not has_decks_and_match and not options[JSON]:
        _refuse_flags_that_conflict(options)
        options = _ask_four_questions(options)
        options = _ask_for_more_decks_if_needed(options)
    return with_seed_and_window(settings_from(options))


def _ask_four_questions(options: Options) -> Options:
    if DECKS not in options:
        decks = prompts.ask(HOW_MANY_DECKS, DECKS.reader, _fewest_decks(options))
        options = options.with_value(DECKS, decks)
    if MATCH not in options:
        _list_kinds_of_match()
        options = _ask("Which?", MATCH, options)
    if PLAYERS not in options and PLAYER not in options:
        options = _ask("How many players?", PLAYERS, options)
    if MAX_CARDS not in options:
        options = _ask("Stop after how many cards each?", MAX_CARDS, options)
    return options


def _ask(question: str, flag: Flag[T], options: Options) -> Options:
    answer = prompts.ask(question, flag.reader, flag.default)
    return options.with_value(flag, answer)


def _list_kinds_of_match() -> None:
    """Not in the prompt itself, as a Mac's line editor would drop the newlines."""
    prompts.say("Two cards can match on")
    for match, mode in MODES.items():
        prompts.say(f"  {match:7} {mode.meaning}")


def _refuse_flags_that_conflict(options: Options) -> None:
    """Fail before anything is asked. Without --decks, assume that there are enough."""
    with_enough_decks = options.with_default(DECKS, MOST_DECKS)
    settings_from(with_enough_decks)  # which raises if they conflict


def _ask_for_more_decks_if_needed(options: Options) -> Options:
    reason = _why_decks_are_too_few(options)
    if reason is None:
        return options
    prompts.explain_or_fail(reason)
    prompts.say("To quit instead, press Ctrl-C.")
    fewest = _fewest_decks(options)
    enough = limits.Limit("decks", least=fewest, most=MOST_DECKS)
    decks = prompts.ask(HOW_MANY_DECKS, count_within(enough), default=fewest)
    return options.with_value(DECKS, decks)


def _why_decks_are_too_few(options: Options) -> str | None:
    try:
        settings = settings_from(options)
    except SettingError as more_players_than_cards:
        return str(more_players_than_cards)
    if problem := no_matches(settings):
        return f"{problem.what}; give more decks"
    return None


def _fewest_decks(options: Options) -> int:
    for decks in range(limits.DECKS.least, MOST_DECKS):
        if not _why_decks_are_too_few(options.with_value(DECKS, decks)):
            return decks
    return MOST_DECKS
