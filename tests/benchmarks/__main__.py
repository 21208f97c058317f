"""The figures in docs/testing.md. Run them on a quiet machine.

python -m tests.benchmarks [races] [machines] [timing] [growth] [batches] [lag]
"""

import os
import platform
import sys

from tests.benchmarks import batches, growth, lag, machines, races, timing

PARTS = {
    "races": races,
    "machines": machines,
    "timing": timing,
    "growth": growth,
    "batches": batches,
    "lag": lag,
}

if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
    sys.exit(f"no benchmark is called {unknown[0]!r}; choose from {', '.join(PARTS)}")
print(
    f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores"
)
for name in sys.argv[1:] or PARTS:
    print(f"\n{name}: {PARTS[name].__doc__}")
    for line in PARTS[name].report():
        print(f"  {line}", flush=True)
