import multiprocessing
import pickle
from dataclasses import dataclass

import pytest

from snap_threads import Settings, errors, play, simulate, sweep
from snap_threads.rules.game import IllegalMoveError

EXAMPLES = [
    errors.SettingError("decks", lambda: "cannot be pickled", "must be a number"),
    errors.UsageError("bad"),
    errors.FileError("bad"),
    errors.RecordingError("bad"),
    errors.ThreadStartError("no room"),
    errors.WorkerError("lost"),
    IllegalMoveError("no race is open"),
]


def test_there_is_an_example_of_each_kind():
    assert set(errors.SnapError.__subclasses__()) <= set(map(type, EXAMPLES))


@pytest.mark.parametrize("error", EXAMPLES, ids=lambda error: type(error).__name__)
def test_an_error_survives_pickling(error):
    copy = pickle.loads(pickle.dumps(error))
    assert type(copy) is type(error)
    assert str(copy) == str(error)
    assert vars(copy) == vars(error)


def test_bad_settings_in_a_users_pool_reach_the_user():
    with (
        multiprocessing.get_context("spawn").Pool(1) as pool,
        pytest.raises(ValueError, match="bad decks 0"),
    ):
        pool.apply(Settings, kwds={"decks": 0})


@dataclass(frozen=True)
class FrozenError(Exception):
    pass


class EmptyError(Exception):
    def __len__(self):
        return 0


class EmptyWorkerError(EmptyError, errors.WorkerError):
    """Of a kind that a batch holds back until it has ended."""


SETTINGS = Settings(seed=1)
WITH_LISTENER = {
    "play": lambda listener: play(SETTINGS, on_event=listener),
    "simulate": lambda listener: simulate(SETTINGS, 2, on_game=listener),
    "sweep": lambda listener: sweep(SETTINGS, "decks", [1, 2], 2, on_game=listener),
}


@pytest.mark.parametrize("function", WITH_LISTENER)
@pytest.mark.parametrize(
    "kind", [FrozenError, EmptyError, EmptyWorkerError, StopIteration, OSError]
)
def test_a_listeners_error_comes_back_as_the_very_same_object(function, kind):
    error = kind()

    def fail(_):
        raise error

    with pytest.raises(kind) as caught:
        WITH_LISTENER[function](fail)
    assert caught.value is error
