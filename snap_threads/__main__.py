import sys

from snap_threads.cli.main import main

sys.exit(main())
