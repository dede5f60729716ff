"""Two-Ten-Jack starts here: it builds the hardware and hands it to the game."""

if __name__ == "__main__":
    import board
    import supervisor

    started = supervisor.ticks_ms()
    board.DISPLAY.auto_refresh = False  # before the imports: the console is slow to draw

    from engine.game import Game
    from hw.handheld import Handheld

    game = Game(Handheld(), started)
    game.run()
else:
    # On a laptop this file hides Python's own `code` module from pytest and pdb, so become it.
    import os

    with open(os.__file__[: -len("os.py")] + "code.py", "rb") as standard:
        exec(standard.read())
