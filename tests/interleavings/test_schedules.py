import pytest

from tests.interleavings.explorer import explore
from tests.interleavings.scenarios import SCENARIOS

SMALL = ["two-players", "no-skips"]
LARGE = [
    pytest.param(name, marks=pytest.mark.slow)
    for name in SCENARIOS
    if name not in SMALL
]


@pytest.mark.timeout(300)
@pytest.mark.parametrize("name", SMALL + LARGE)
def test_every_schedule_is_sound_and_every_outcome_can_happen(name):
    _, outcomes = explore(name, quick=True)
    assert outcomes == SCENARIOS[name].outcomes
