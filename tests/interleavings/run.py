"""One game of the real table, referee and players, checked a step at a time."""

from dataclasses import replace
from unittest.mock import patch

from snap_threads import Dealt, FailedCall, Race
from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.rules.game import Game
from snap_threads.threads import referee as referee_module
from snap_threads.threads.pace import Pace
from snap_threads.threads.player import player
from snap_threads.threads.referee import referee, timer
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
    "_SharedPace",
    "Settings",
    "Dealt",
}


class Run:
    def __init__(self, scenario, table_class, schedule=()):
        """The schedule is taken quickly and unchecked, to get back to a known state."""
        settings = scenario.dealt.settings
        self.scenario = scenario
        self.scheduler = scheduler = Scheduler()
        self.game = HumanGame(settings) if scenario.presses else Game(settings)
        self.events = []
        self.pace = _SharedPace(1)
        table_class = table_class or Table
        tell_at_once = self.events.append if scenario.presses else None
        self.table = table_class(
            self.game, self.pace, scheduler, scheduler.clock, tell_at_once
        )

        with patch.object(referee_module, "shuffle_and_deal", lambda _: scenario.dealt):
            scheduler.start("referee", referee, self.table, settings, self._hear)
        scheduler.start("timer", timer, self.table, settings)
        for seat in settings.turn_order:
            if scenario.presses and seat == HUMAN:
                scheduler.start(
                    "human", _press, self.table, self.game, scenario.presses
                )
            else:
                scheduler.start(f"P{seat}", player, _Witness(self), settings, seat)
        if scenario.stop:
            scheduler.start("stop", self.table.stop)
        if scenario.shared_pace:
            scheduler.start("other-table", self.pace.quicken, scheduler)
        for step in schedule:
            scheduler.take(step)
        guard(self.table, scheduler.is_held)

    def take(self, step):
        """Take a step, and check all that must hold between any two."""
        assert step in self.scheduler.steps(), f"{step} is not possible here"
        before = self._news()
        turn, missed, pause_ms = self.game.turn, self.game.missed, self.game.pause_ms()
        landed, speed = vars(self.table)["_landed"], vars(self.table)["_speed"]
        self.scheduler.take(step)
        stood_ms = (self.scheduler.now - landed) * 1000 * speed
        if self.game.missed > missed:
            window_ms = self.game.settings.window_ms
            assert stood_ms >= window_ms, "a miss came before the window"
        if self.game.turn > turn > 0:
            assert stood_ms >= pause_ms, "a card was covered too soon"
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
            assert not vars(self.table)["_events"], "an event was never told"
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
        shared = repr((table, game, self.pace.speed()))
        return threads, shared, self.scheduler.now, tuple(self.events[1:])

    def _news(self):
        """All that a waiting thread could care about."""
        game, stopped = self.game, vars(self.table)["_stopped"]
        return game.turn, game.at_stake, len(game.still_in), game.ending, stopped

    def _hear(self, event):
        assert not self.scheduler.is_held(), "the listener was called under the lock"
        if not self.scenario.presses:
            self.events.append(event)
        elif isinstance(event, Dealt):
            self.events.append(replace(event, human=True))


def _press(table, game, presses):
    for _ in range(presses):
        table.make_move(game.call)


class _SharedPace(Pace):
    def quicken(self, scheduler):
        """At any step, as when a race ends at another table."""
        with scheduler:
            self._speed *= 2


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
