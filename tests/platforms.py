"""What some tests need, and a Mac lacks."""

import sys

import pytest

linux_only = pytest.mark.skipif(
    sys.platform != "linux",
    reason="needs Linux's /dev/full, limits on memory, process states or pinning",
)
