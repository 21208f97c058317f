"""One game of the real table, referee and players, checked a step at a time."""

from unittest.mock import patch

from snap_threads import Race
from snap_threads.human import threads as human
from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.human.table import HumanTable
from snap_threads.rules.events import FailedCall
from snap_threads.rules.game import Game
from snap_threads.threads import referee as referee_module
from snap_threads.threads.player import player
from snap_threads.threads.table import Table
from tests import model
from tests.games import cards_in
from tests.interleavings.guard import guard
from tests.interleavings.scheduler import Scheduler

FIXTURES = {
    "Guarded",
    "Scheduler",
    "Thread",
    "Game",
    "HumanGame",
    "_Witness",
    "Settings",
    "Dealt",
}


class Run:
    def __init__(self, scenario, table_class, schedule=()):
        """The schedule is taken quickly and unchecked, to get back to a known state."""
        settings = scenario.dealt.settings
        self.scenario = scenario
        self.scheduler = Scheduler()
        self.game = HumanGame(settings) if scenario.presses else Game(settings)
        self.events = []
        table_class = table_class or (HumanTable if scenario.presses else Table)
        self.table = table_class(self.game, 1, self.scheduler, self.scheduler.clock)

        module = human if scenario.presses else referee_module
        more = [lambda: None] if scenario.presses else []  # to show each card
        with patch.object(module, "shuffle_and_deal", lambda _: scenario.dealt):
            self.scheduler.start(
                "referee", module.referee, self.table, settings, self._hear, *more
            )
        for seat in settings.turn_order:
            if scenario.presses and seat == HUMAN:
                self.scheduler.start("human", _press, self.table, scenario.presses)
            else:
                self.scheduler.start(f"P{seat}", player, _Witness(self), settings, seat)
        if scenario.stop:
            self.scheduler.start("stop", self.table.stop)
        for step in schedule:
            self.scheduler.take(step)
        guard(self.table, self.scheduler.is_held)

    def take(self, step):
        """Take a step, and check all that must hold between any two."""
        assert step in self.scheduler.steps(), f"{step} is not possible here"
        before = self._news()
        self.scheduler.take(step)
        alive = self.scheduler.alive()
        if self._news() != before:
            sleepers = {name for name, thread in alive.items() if thread.asleep}
            assert sleepers <= {step.split(":")[1]}, (
                f"a wake-up was lost: {sleepers} slept on"
            )
        if self.game.turn:
            dealt = sorted(card for hand in self.scenario.dealt.hands for card in hand)
            assert cards_in(self.game) == dealt, "a card was lost or copied"
        if alive:
            assert any(
                not step.startswith("stir") for step in self.scheduler.steps()
            ), "deadlock"
        else:
            untold = [self.game.result()] if self.scenario.presses else []
            model.check_game(self.events + untold)
            assert self.scenario.stop or self.game.ending, "the game did not end"

    def outcome(self):
        """Who won each race, and what became of a human's other calls."""
        told = (event for event in self.events if isinstance(event, Race | FailedCall))
        return tuple(
            event.winner if isinstance(event, Race) else event.ruling for event in told
        )

    def close(self):
        self.scheduler.abandon()

    def state(self):
        """Runs in equal states have the same futures, so only one need be explored."""
        threads = tuple(
            (name, thread.asleep, thread.deadline, *_frames(thread.routine))
            for name, thread in self.scheduler.alive().items()
        )
        table = {k: v for k, v in vars(self.table).items() if _is_data(v)}
        game = {k: v for k, v in vars(self.game).items() if _is_data(v)}
        return threads, repr((table, game)), self.scheduler.now, tuple(self.events[1:])

    def _news(self):
        """All that a waiting thread could care about."""
        game, stopped = self.game, vars(self.table)["_stopped"]
        calls = sum(
            isinstance(e, FailedCall) for e in self.events + vars(self.table)["_events"]
        )
        return game.turn, game.at_stake, len(game.still_in), game.ending, stopped, calls

    def _hear(self, event):
        assert not self.scheduler.is_held(), "the listener was called under the lock"
        if isinstance(event, Race) and event.winner is None:
            waited = self.scheduler.now - vars(self.table)["_landed"]
            assert 1000 * waited >= self.game.settings.window_ms, (
                "a miss came before the window"
            )
        self.events.append(event)


def _press(table, presses):
    for _ in range(presses):
        table.hear_human()


class _Witness:
    """Stands between a player and the table, to check what it is shown and wins."""

    def __init__(self, run):
        self._table, self._game = run.table, run.game
        self.wait = run.table.wait

    def watch(self, seat, seen):
        glance = self._table.watch(seat, seen)
        hash(glance)  # only frozen values may leave the lock
        assert not glance or glance.turn > seen, (
            "a player was shown the same card twice"
        )
        assert not glance or seat in self._game.still_in, (
            "a player who is out was shown a card"
        )
        return glance

    def call(self, seat, turn):
        snaps = self._game.seats[seat].snaps
        self._table.call(seat, turn)
        won = self._game.seats[seat].snaps > snaps
        assert not won or turn == self._game.turn, "a stale call was accepted"


def _frames(routine):
    """Where a paused thread is, and what it knows."""
    frame = routine.gr_frame
    while frame:
        yield (
            frame.f_code.co_name,
            frame.f_lasti,
            *filter(_is_data, frame.f_locals.values()),
        )
        frame = frame.f_back


def _is_data(value):
    """Not the objects that stand for the run itself, nor what is fixed at the deal."""
    return not callable(value) and type(value).__name__ not in FIXTURES
