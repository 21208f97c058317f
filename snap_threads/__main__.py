import sys

from snap_threads.commands.main import main

sys.exit(main())
