"""The row of lights: how near the leader is to the target, in the leader's colour."""

from micropython import const

from engine.rules.terms import TARGET
from engine.save.settings import LIGHTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.device.clock import Clock
    from engine.ports import Handheld
    from engine.save.settings import Settings

# Green, red and blue, of 255. They sit under the player's eyes, so they are very dim.
_SEATS = (b"\4\6\0", b"\2\0\7")
_LEVEL = b"\2\2\2"
_GOOD = b"\x10\0\0" * 5
_BAD = b"\0\x10\0" * 5
_OFF = b"\0" * 15
_FLASH = const(450)


class Lights:
    def __init__(self, handheld: "Handheld", clock: "Clock", settings: "Settings") -> None:
        self._handheld = handheld
        self._clock = clock
        self._settings = settings
        self._race = self._flash = _OFF
        self._flash_until = 0
        self._shown = b""

    def race(self, mine: int, theirs: int) -> None:
        """One light is always lit, as the PyBadge LC has no more. Each fifth lights another."""
        count = 1 + min(4, max(0, mine - 1, theirs - 1) * 5 // max(1, TARGET - 1))
        colour = _LEVEL if mine == theirs else _SEATS[theirs > mine]
        self._race = colour * count + _OFF[3 * count :]

    def flash(self, good: bool) -> None:
        self.glow(_GOOD if good else _BAD)

    def glow(self, pixels: bytes) -> None:
        """Show these for a moment, in place of the race."""
        self._flash = pixels
        self._flash_until = self._clock.now + _FLASH

    def clear(self) -> None:
        self._race = self._flash = _OFF

    def tick(self, dark: bool) -> bool:
        """True during a flash."""
        flashing = self._clock.now < self._flash_until
        pixels = self._flash if flashing else self._race
        if dark or not self._settings[LIGHTS]:
            pixels = _OFF
        if pixels != self._shown:
            self._shown = pixels
            self._handheld.show_lights(pixels)
        return flashing
