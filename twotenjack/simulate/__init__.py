"""The commands that switch on a simulated board, `play` and `run`, and the files that they keep."""
