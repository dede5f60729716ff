"""What a check can say: a figure against its budget, a fault, or that it cannot run here."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    measured: int
    budget: int
    unit: str

    def __str__(self) -> str:
        return f"{self.measured:>7,} of {self.budget:>7,} {self.unit:<8}{self.name}"


class FaultError(Exception):
    """The game is wrong in a way that no budget allows."""


class CannotRunError(Exception):
    """This machine lacks something that the check needs. It says nothing about the game."""
