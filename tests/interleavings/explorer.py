"""Try every schedule of a scenario, or run one again.

python -m tests.interleavings.explorer                      every scenario
python -m tests.interleavings.explorer SCENARIO STEP ...    one schedule, step by step
"""

import sys
from contextlib import closing

from tests.interleavings.run import Run
from tests.interleavings.scenarios import SCENARIOS


class ScheduleError(AssertionError):
    def __init__(self, name, schedule, error):
        command = f"python -m tests.interleavings.explorer {name} {' '.join(schedule)}"
        super().__init__(f"{error!r}\nTo see it again: {command}")
        self.schedule = schedule


def explore(name, table_class=None, quick=False):
    """Take every step from every state. Returns how many states, and the outcomes.

    The search is depth first. A run cannot be rewound, so going back to a fork means
    a new run of its schedule. If `quick`, the scenario's head start is not explored.
    """
    scenario = SCENARIOS[name]
    start = ("run:referee",) * (scenario.head_start if quick else 0)
    seen = set()
    outcomes = set()
    untried = []  # schedules, each one step beyond a state that has been seen

    def visit(run, schedule):
        """Add a new state's steps to `untried`. False if that adds none."""
        state = run.state()
        if state in seen:
            return False
        seen.add(state)
        steps = run.scheduler.steps()
        if not steps:
            outcomes.add(run.outcome())
        untried.extend((*schedule, step) for step in steps)
        return bool(steps)

    with closing(Run(scenario, table_class, start)) as run:
        visit(run, start)
    while untried:
        fork = untried[-1][:-1]
        with closing(Run(scenario, table_class, fork)) as run:
            can_go_on = True
            while can_go_on:
                # `visit` put the steps from here on top, so this is one step on.
                schedule = untried.pop()
                try:
                    run.take(schedule[-1])
                except Exception as error:
                    raise ScheduleError(name, schedule, error) from error
                can_go_on = visit(run, schedule)
    return len(seen), outcomes


def run_again(name, schedule, table_class=None):
    with closing(Run(SCENARIOS[name], table_class)) as run:
        for step in schedule:
            told = len(run.events)
            print(step)
            run.take(step)
            for event in run.events[told:]:
                print("   ", event)


if __name__ == "__main__":
    if sys.argv[1:]:
        run_again(sys.argv[1], sys.argv[2:])
    else:
        for name in SCENARIOS:
            states, outcomes = explore(name)
            assert outcomes == SCENARIOS[name].outcomes
            print(f"{name}: {states:,} states, {len(outcomes)} outcomes", flush=True)
