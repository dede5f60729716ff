"""`python -m twotenjack` is the `twotenjack` command."""

import sys

from twotenjack.cli import main

sys.exit(main())
