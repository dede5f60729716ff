"""Names what a program uses that the emulator lacks, and notices when it is stuck on that."""

from collections.abc import Callable

from sim.firmware.cycles import CYCLES_PER_MS
from sim.firmware.samd51.registers import Registers

PATIENCE = 2000 * CYCLES_PER_MS
FRAME_LAG = 250 * CYCLES_PER_MS  # the firmware draws in the background, even for a stuck program


class Unmodelled:
    """A program is stuck if, since it touched such a part, it has not slept, printed or drawn."""

    def __init__(self, now: Callable[[], int], names: set[str]) -> None:
        self._now, self._names = now, names
        self._awaited = ""
        self._since = 0
        self.stuck = False  # as of the last call of `news`

    @property
    def in_doubt(self) -> bool:
        """Whether it is too early to say."""
        return bool(self._awaited) and not self.stuck

    def news(self) -> str:
        """A line for the console, if the program has just got stuck."""
        if not self.in_doubt or self._now() - self._since <= PATIENCE:
            return ""
        self.stuck = True
        return f"\nThe program is stuck on something that is not modelled: {self._awaited}.\n"

    def note(self, name: str) -> None:
        """The program has used a part that cannot keep it waiting."""
        self._names.add(name)

    def touch(self, name: str) -> None:
        """The program has used a part that it may now wait for."""
        self.note(name)
        if not self._awaited:
            self._since = self._now()
        self._awaited = name

    def moved_on(self) -> None:
        self._awaited, self.stuck = "", False

    def drew(self) -> None:
        if self._now() - self._since > FRAME_LAG:
            self.moved_on()


class Missing(Registers):
    """A peripheral that does nothing. It is in use once a bit of the register `used` is set."""

    def __init__(self, name: str, used: int, not_modelled: Callable[[str], None]) -> None:
        super().__init__()
        self._name, self._used, self._not_modelled = name, used, not_modelled

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        if self.stored(self._used, 4):
            self._not_modelled(self._name)
