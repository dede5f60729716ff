"""What a check can say: a figure against its budget, a fault, or that it cannot run here."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    measured: int
    budget: int
    unit: str

    @property
    def fits(self) -> bool:
        return self.measured <= self.budget

    def __str__(self) -> str:
        verdict = "ok" if self.fits else "OVER"
        return f"{verdict:<8}{self.name:<44}{self.measured:>8,} of {self.budget:>7,} {self.unit}"


class FaultError(Exception):
    """The game is wrong in a way that no budget allows."""


class CannotRunError(Exception):
    """This machine lacks something that the check needs. It says nothing about the game."""
