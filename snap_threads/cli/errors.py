class UsageError(Exception):
    """A bad flag or answer, which exits with status 2. Any other error exits with 1."""
