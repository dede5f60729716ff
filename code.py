"""Two-Ten-Jack starts here: it builds the hardware and hands it to the game."""

import os
import sys

if __name__ == "code" and hasattr(os, "__file__"):
    # On a laptop this file hides Python's own `code` module from pytest and pdb, so become it.
    with open(os.__file__[: -len("os.py")] + "code.py", "rb") as standard:
        exec(standard.read())
else:
    import board
    import supervisor

    started = supervisor.ticks_ms()
    try:
        board.DISPLAY.auto_refresh = False  # or the console is drawn again during the imports
    except (AttributeError, RuntimeError):  # the last program released the display
        pass

    # A launcher may start the game from a folder of its own.
    folder = globals().get("__file__", "").rpartition("/")[0]
    if folder:
        sys.path[:0] = [folder, folder + "/lib"]

    from engine.game import Game
    from hw.handheld import Handheld

    game = Game(Handheld(), started)
    game.run()
