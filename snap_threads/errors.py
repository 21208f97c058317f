"""The failures that we expect. These and OSError get one line; any other is a bug."""


class SnapError(Exception):
    """Its message names the cause, in words fit to show to the user."""

    def __reduce__(self) -> tuple[object, ...]:
        """Unpickle without __init__, which in some subclasses takes no message."""
        kind = type(self)
        return kind.__new__, (kind, *self.args), vars(self)


class SettingError(SnapError, ValueError):
    """A value that a game or a batch cannot have."""

    def __init__(self, name: str, value: object, reason: str) -> None:
        super().__init__(f"bad {name} {quote(value)}: {reason}")
        self.reason = reason


class UsageError(SnapError):
    """A bad flag, or a bad answer to a question."""


class FileError(SnapError):
    """A file that the user named cannot be read or written."""


class RecordingError(SnapError, ValueError):
    """A recording that cannot be read, or that breaks the rules."""


class ThreadStartError(SnapError, RuntimeError):
    """The system has no room for another thread."""


class WorkerError(SnapError, ConnectionError):
    """A batch's processes or cluster could not be reached, or were lost."""


def quote(value: object, longest: int = 40) -> str:
    """A value as an error shows it: only the start of a long one."""
    shown = repr(value)
    return shown if len(shown) <= longest else f"{shown[:longest]}..."
