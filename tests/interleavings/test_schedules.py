import pytest

from tests.interleavings.explorer import explore
from tests.interleavings.scenarios import SCENARIOS

SMALL = ["two-players", "no-skips"]  # under 10,000 states each
LARGE = [name for name in SCENARIOS if name not in SMALL]
CASES = SMALL + [pytest.param(name, marks=pytest.mark.slow) for name in LARGE]


@pytest.mark.timeout(300)
@pytest.mark.parametrize("name", CASES)
def test_every_schedule_is_sound_and_every_outcome_can_happen(name):
    """`explore` raises if any schedule after the scenario's head start is unsound."""
    _, outcomes = explore(name, quick=True)
    assert outcomes == SCENARIOS[name].outcomes
