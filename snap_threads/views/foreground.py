"""Whether the terminal is ours to use, or the shell's."""

import os
import sys


def is_in_foreground(terminal: int) -> bool:
    """False in a background job, which must leave the keys and the prompt alone."""
    if sys.platform == "win32":  # which has no background jobs
        return True
    try:
        return os.tcgetpgrp(terminal) == os.getpgrp()
    except OSError:  # no shell shares it
        return True
