"""`twotenjack flash`: put the game on a board, and never cost its owner a file.

`build` makes the files, `home` says where on the drive they belong, `plan` works out every change
on a `draft` of that place, and only then does `disk` write anything.
"""

from twotenjack.flash.command import add_arguments, main

__all__ = ["add_arguments", "main"]
