"""The opponents. They are given a seat's view and nothing else."""

LEVELS = ("easy", "normal", "hard", "master")


class WeightsError(Exception):
    """The network's weights are missing or damaged. The message says which, and the cure."""
