"""Two boards that run a code.py, and what they share. They know nothing of the game."""
