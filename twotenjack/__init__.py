"""The laptop command."""

import sys

from twotenjack.paths import game_folder

# A wheel keeps `engine` and `sim` inside this package. They go last, to hide nobody's own modules.
if str(game_folder()) not in sys.path:
    sys.path.append(str(game_folder()))
