"""The commands that read a game's record: `replay` and `review`."""
