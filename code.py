"""Two-Ten-Jack starts here: it builds the hardware and hands it to the game."""

import os
import sys

try:
    import supervisor

    # Unless this comes first, the firmware spends 75 ms on drawing its console.
    supervisor.runtime.display.auto_refresh = False  # type: ignore[union-attr]
except (ImportError, AttributeError):  # this is a laptop, or the last program released the display
    pass

if __name__ == "code" and hasattr(os, "__file__"):
    # On a laptop this file hides Python's own `code` module from pytest and pdb, so become it.
    with open(os.__file__[: -len("os.py")] + "code.py", "rb") as standard:
        exec(standard.read())
else:
    started = supervisor.ticks_ms()

    # A launcher may start the game from a folder of its own.
    folder = globals().get("__file__", "").rpartition("/")[0]
    if folder:
        sys.path[:0] = [folder, folder + "/lib"]

    try:
        from engine.game import Game
    except ValueError as error:
        if "mpy" not in str(error):  # every language's message has that word
            raise
        # A later CircuitPython may have another format of compiled files.
        with open(folder + "/engine/unloadable.txt") as advice:
            print(advice.read(), end="")
        import time

        import board

        board.DISPLAY.auto_refresh = True
        while True:  # or the firmware's own last words would push these off the screen
            time.sleep(1)
    from hw.handheld import Handheld

    def leave() -> None:
        """Run the drive's own code.py, even if it asked for the game at every reload."""
        supervisor.set_next_code_file(None)
        supervisor.reload()

    game = Game(Handheld(), started)
    if folder:
        game.parts.leave = leave
    game.run()
