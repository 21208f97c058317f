"""One game on real threads: how they start, and what each of them does."""

from snap_threads.rules.cards import matching_stacks
from snap_threads.rules.chance import draw_delay, shuffle_and_deal
from snap_threads.rules.events import Dealt, Listener, Result
from snap_threads.rules.game import Game
from snap_threads.rules.limits import PLAYERS
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop
from snap_threads.threads.clock import Clock, usual_clock
from snap_threads.threads.table import Table
from snap_threads.threads.thread_group import ThreadGroup


def play_threaded(
    settings: Settings, tell: Listener, stop: Stop, clock: Clock | None = None
) -> Result:
    """Play until the game is over, or is stopped. `tell` is called with each event."""
    dealt = shuffle_and_deal(settings)
    table = Table(Game(settings), clock or usual_clock(settings.speed))
    advice = advice_if_no_room(settings)
    with ThreadGroup(stop, end_all=table.stop, advice=advice) as threads:
        # The first thread has a slight edge in a tie. Turn order varies with the seed,
        # so no seat always has that edge.
        for seat in settings.turn_order:
            threads.start(f"player-{seat}", player, table, settings, seat)
        threads.start("timer", timer, table, settings)
        # Last, so that the game begins only if every other thread could start.
        threads.start("referee", referee, table, dealt, tell)
        threads.wait_for("referee")
    return table.result()


def referee(table: Table, dealt: Dealt, tell: Listener) -> None:
    """Deal, then play each card in turn.

    Events are told outside the lock, so a listener may take its time or stop the game.
    """
    table.deal(dealt)
    tell(dealt)
    while table.place_card():
        table.wait_for_snap_or_miss()
        for event in table.take_events():
            tell(event)
    # The last event. The winner is not printed until later, by `view.announce`.
    tell(table.result())


def player(table: Table, settings: Settings, seat: int) -> None:
    """Watch the stacks. On seeing a match, take a moment to react, then call.

    A card that matches nothing may go by unseen, but the referee waits on every match.
    """
    seen = 0
    while glance := table.watch(seat, seen):
        if matching_stacks(glance.card, glance.tops, settings.match):
            table.wait(glance.turn, until_ms=draw_delay(settings, seat, glance.races))
            table.call_snap(seat, glance.turn)  # which does nothing if it is too late
        seen = glance.turn


def timer(table: Table, settings: Settings) -> None:
    """Leave each match standing for the window, then go for the lock as a player does.

    If the referee kept the time itself, it would lose close races: the referee does
    most of the work, and Linux first runs the threads that have done least.
    """
    while turn := table.wait_for_race():
        table.wait(turn, until_ms=settings.window_in_force_ms)
        table.declare_miss(turn)


def advice_if_no_room(settings: Settings) -> str:
    """What to try if the system has no room for another thread."""
    return "try fewer players" if len(settings.players) > PLAYERS.least else ""
