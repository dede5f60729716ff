"""`python -m twotenjack` is the `twotenjack` command."""

import os
import sys

# Python puts the current folder first, where a CircuitPython project has modules of its own.
if os.path.exists(sys.path[0]) and os.path.samefile(sys.path[0], os.curdir):
    del sys.path[0]

from twotenjack.cli import main

sys.exit(main())
