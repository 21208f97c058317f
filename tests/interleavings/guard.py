"""What a scheduler cannot see: shared state that is touched without the lock."""

from functools import cache

CONSTANTS = {"_lock", "_changed"}


def guard(table, is_held):
    """Make every later use of the table's own variables check that the lock is held."""
    vars(table)["is_held"] = is_held
    table.__class__ = _guarded(type(table))


@cache
def _guarded(table_class):
    def check(table, name):
        variables = object.__getattribute__(table, "__dict__")
        if name in variables and name not in CONSTANTS:
            assert variables["is_held"](), f"{name} was touched without the lock"

    class Guarded(table_class):
        def __getattribute__(self, name):
            check(self, name)
            return super().__getattribute__(name)

        def __setattr__(self, name, value):
            check(self, name)
            super().__setattr__(name, value)

    return Guarded
