import pytest

from tests.interleavings.explorer import explore
from tests.interleavings.scenarios import SCENARIOS


@pytest.mark.timeout(300)
@pytest.mark.parametrize("name", SCENARIOS)
def test_every_schedule_is_sound_and_every_outcome_can_happen(name):
    _, outcomes = explore(name, quick=True)
    assert outcomes == SCENARIOS[name].outcomes
