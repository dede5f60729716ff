"""Ways into the game besides its buttons and its picture: pointing, and words for a screen reader.

It serves the window and the page, and goes on no board.
"""
