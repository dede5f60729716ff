"""The microcontroller's pins."""

from collections.abc import Callable


class Pin:
    """One wire. A chip may listen to its level, or set it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.id = self  # what Blinka passes on to its port
        self.level = False
        self.in_use = False
        self.on_change: Callable[[], None] = lambda: None
        self.on_read: Callable[[], None] = lambda: None

    def __repr__(self) -> str:
        return f"board.{self.name}"

    def claim(self) -> "Pin":
        if self.in_use:
            raise ValueError(f"{self.name} in use")
        self.in_use = True
        return self

    def drive(self, level: bool) -> None:
        if level != self.level:
            self.level = level
            self.on_change()
