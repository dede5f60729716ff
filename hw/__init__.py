"""The handheld's parts. This runs on the board, and knows nothing of the game."""
