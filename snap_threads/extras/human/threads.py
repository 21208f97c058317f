"""A game with a human: their thread, and a referee who gives them time to look."""

from collections.abc import Callable
from dataclasses import replace

from snap_threads.extras.human.game import HUMAN, HumanGame
from snap_threads.extras.human.table import HumanTable
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Dealt, Listener, Result
from snap_threads.rules.settings import Settings, with_seed_and_window
from snap_threads.stopping import Stop
from snap_threads.threads.clock import REAL_TIME, Clock
from snap_threads.threads.thread_group import ThreadGroup
from snap_threads.threads.threaded_game import advice_if_no_room, player, timer

WaitForKey = Callable[[], bool]  # False if no key came within a moment


def play_with_human(
    settings: Settings, tell: Listener, wait_for_key: WaitForKey, stop: Stop
) -> Result:
    settings = with_seed_and_window(settings)
    dealt = replace(shuffle_and_deal(settings), human=True)
    # The clock skips only when every racer has given it a deadline. A human never
    # gives one, so nothing is skipped until they are out.
    clock = Clock(REAL_TIME, skips=True)
    table = HumanTable(HumanGame(settings), clock)
    advice = advice_if_no_room(settings)
    with ThreadGroup(stop, end_all=table.stop, advice=advice) as threads:
        # In the same order as in `play_threaded`, which says why.
        for seat in settings.turn_order:
            if seat == HUMAN:
                threads.start(f"player-{seat}", human, table, wait_for_key)
            else:
                threads.start(f"player-{seat}", player, table, settings, seat)
        threads.start("timer", timer, table, settings)
        threads.start("referee", patient_referee, table, dealt, tell)
        threads.wait_for("referee")
    return table.result()


def human(table: HumanTable, wait_for_key: WaitForKey) -> None:
    """Where the other players wait out a delay, this one waits for a key."""
    while not table.is_stopped():
        if wait_for_key():
            table.press_key()


def patient_referee(table: HumanTable, dealt: Dealt, tell: Listener) -> None:
    """Show each card, start the clock, and then tell each call as it comes."""
    table.deal(dealt)
    tell(dealt)
    while table.place_card():
        for event in table.wait_for_events():  # at once: the new card, to be drawn
            tell(event)
        table.start_clock()
        while events := table.wait_for_events():  # until that card's time is up
            for event in events:
                tell(event)
    tell(table.result())
