"""What the user types to run this program."""

import sys


def program_name() -> str:
    return "python -m snap_threads" if sys.argv[0].endswith("__main__.py") else "snap-threads"
