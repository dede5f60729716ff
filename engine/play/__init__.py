"""Who sits in each seat, and what a game counts for."""
