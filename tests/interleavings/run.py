"""One game of the real table, referee and players, checked a step at a time."""

from dataclasses import replace
from typing import NamedTuple

from snap_threads import FailedCall, Placed, Race
from snap_threads.extras.human.game import HUMAN, HumanGame
from snap_threads.extras.human.table import HumanTable
from snap_threads.extras.human.threads import patient_referee
from snap_threads.rules.game import Game
from snap_threads.threads.clock import Clock
from snap_threads.threads.table import Table
from snap_threads.threads.threaded_game import player, referee, timer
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
    "Clock",
    "_Witness",
    "Settings",
    "Dealt",
}


class Moment(NamedTuple):
    """How things stood before a step."""

    news: tuple
    turn: int
    missed: int
    pause_ms: float
    real_seconds: float
    clock_ms: float
    waiting: set  # the racers who had asked to wait


class Run:
    def __init__(self, scenario, table_class, schedule=()):
        """The schedule is taken quickly and unchecked, to get back to a known state."""
        self.has_human = bool(scenario.presses)
        dealt = replace(scenario.dealt, human=self.has_human)
        settings = dealt.settings
        self.scenario = scenario
        self.scheduler = scheduler = Scheduler()
        self.game = HumanGame(settings) if self.has_human else Game(settings)
        self.clock = Clock(settings.speed or 1, scenario.skips, scheduler.clock)
        self.events = []
        table_class = table_class or (HumanTable if self.has_human else Table)
        self.table = table_class(self.game, self.clock)
        self.table._lock = self.table._changed = scheduler

        its_referee = patient_referee if self.has_human else referee
        scheduler.start("referee", its_referee, self.table, dealt, self._hear)
        scheduler.start("timer", timer, self.table, settings)
        for seat in settings.turn_order:
            if self.has_human and seat == HUMAN:
                scheduler.start(f"P{seat}", _press, self.table, scenario.presses)
            else:
                scheduler.start(f"P{seat}", player, _Witness(self), settings, seat)
        if scenario.stop:
            scheduler.start("stop", self.table.stop)
        if scenario.lag_seconds:
            scheduler.start("lag", _lag, scheduler, scenario.lag_seconds)
        for step in schedule:
            scheduler.take(step)
        guard(self.table, scheduler.is_held)

    def take(self, step):
        """Take a step, and check all that must hold between any two."""
        assert step in self.scheduler.steps(), f"{step} is not possible here"
        before = self._moment()
        self.scheduler.take(step)
        _, mover = step.split(":")
        alive = self.scheduler.alive()
        sleepers = {name for name, thread in alive.items() if thread.asleep} - {mover}

        self._check_time(before, mover, sleepers)
        if self._news() != before.news:
            assert not sleepers, f"a wake-up was lost: {sleepers} slept on"
        if self.game.turn:
            dealt = sorted(card for hand in self.scenario.dealt.hands for card in hand)
            assert cards_in(self.game) == dealt, "a card was lost or copied"
        if alive:
            steps = self.scheduler.steps()
            assert any(not step.startswith("stir") for step in steps), "deadlock"
        else:
            self._check_ending()

    def _check_time(self, before, mover, sleepers):
        speed = self.game.settings.speed or 1
        passed_ms = (self.scheduler.now - before.real_seconds) * 1000 * speed
        stood_ms = before.clock_ms + passed_ms  # if this step skipped nothing
        if self.game.missed > before.missed:
            window_ms = self.game.settings.window_ms
            assert stood_ms >= window_ms, "a miss came before the window"
        if self.game.turn > before.turn > 0:
            assert stood_ms >= before.pause_ms, "a card was covered too soon"
        if self.clock.now_ms() > stood_ms:
            self._check_skip(before.waiting | {mover}, sleepers)

    def _check_skip(self, waiting, sleepers):
        settings = self.game.settings
        assert self.scenario.skips, "time was skipped in a game that skips nothing"
        delays = [ms for ms in self.game.delays() if ms is not None]
        first_due_ms = min(settings.window_ms, *delays)
        assert self.clock.now_ms() <= first_due_ms, "a deadline was skipped over"
        racers = {"timer", *(f"P{seat}" for seat in self.game.still_in)}
        assert racers == waiting, "time was skipped before every racer asked to wait"
        assert not sleepers, f"{sleepers} slept on past a skip"

    def _check_ending(self):
        # A human may still press a key once the last card has stood its time.
        untold = vars(self.table)["_events"]
        assert all(isinstance(event, FailedCall) for event in untold), (
            "an event was never told"
        )
        model.check_game(self.events)
        assert self.scenario.stop or self.game.ending, "the game did not end"

    def _moment(self):
        game = self.game
        alive = self.scheduler.alive()
        return Moment(
            news=self._news(),
            turn=game.turn,
            missed=game.missed,
            pause_ms=game.pause_ms() if self.has_human else 0,
            real_seconds=self.scheduler.now,
            clock_ms=self.clock.now_ms(),
            waiting={name for name in alive if _waits_in(game.turn, alive[name])},
        )

    def outcome(self):
        """Who won each race, and what became of a human's other calls."""
        events = self.events + vars(self.table)["_events"]
        told = (event for event in events if isinstance(event, Race | FailedCall))
        return tuple(
            event.winner if isinstance(event, Race) else event.ruling for event in told
        )

    def close(self):
        self.scheduler.abandon()

    def state(self):
        """Runs in equal states have the same futures, so only one need be explored."""
        now = self.scheduler.now
        threads = tuple(
            (name, thread.asleep, thread.seconds_left(now), *_frames(thread.routine))
            for name, thread in self.scheduler.alive().items()
        )
        table = {k: v for k, v in vars(self.table).items() if _is_data(v)}
        game = {k: v for k, v in vars(self.game).items() if _is_data(v)}
        timing = sorted(self.clock._deadlines_ms), self.clock.now_ms()
        if not (self.game.at_stake or self.has_human):
            timing = None  # it is not read again until the next card has reset it
        return threads, repr((table, game, timing)), tuple(self.events[1:])

    def _news(self):
        """All that a waiting thread could care about."""
        game, stopped = self.game, vars(self.table)["_stopped"]
        return game.turn, game.at_stake, len(game.still_in), game.ending, stopped

    def _hear(self, event):
        assert not self.scheduler.is_held(), "the listener was called under the lock"
        if self.has_human and isinstance(event, Placed) and event.stacks:
            assert self.game.at_stake, "a race ended before its card was drawn"
        self.events.append(event)


def _press(table, presses):
    for _ in range(presses):
        table.press_key()


def _lag(scheduler, seconds):
    """Real time passes, at any step, as when the threads are slow to fall asleep."""
    with scheduler:
        scheduler.now += seconds


def _waits_in(turn, thread):
    """Whether it is paused in the condition's wait, within the table's wait."""
    condition_frame = thread.routine.gr_frame.f_back
    table_frame = condition_frame.f_back
    names = condition_frame.f_code.co_name, table_frame.f_code.co_name
    return names == ("wait", "wait") and table_frame.f_locals["turn"] == turn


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

    def call_snap(self, seat, turn):
        snaps = self._game.seats[seat].snaps
        self._table.call_snap(seat, turn)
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
