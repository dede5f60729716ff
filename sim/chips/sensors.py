"""What the handheld senses: how it is tilted, the light, its battery and its joystick."""

import math
from collections.abc import Callable, Container

from sim.chips.accelerometer import Accelerometer
from sim.hardware import Model

SUPPLY_VOLTS = 3.3
ROOM_LIGHT = 10  # percent of the sensor's range
BATTERY_PIN, LIGHT_PIN = "A6", "A7"
# The directions that take each axis to its low end and to its high end.
AXES = {"JOYSTICK_X": ("LEFT", "RIGHT"), "JOYSTICK_Y": ("UP", "DOWN")}


class Sensors:
    """Every Board has one, as `sensors`, and keeps it when it is switched off and on.

    A board's I2C bus on SCL and SDA finds its chips in `i2c`, by address, and no other address
    answers. Its analog inputs ask `level`.
    """

    def __init__(self, model: Model, not_modelled: Callable[[str], None]) -> None:
        self.tilt = 0.0, 0.0  # as Board.tilt takes it
        self.light: float = ROOM_LIGHT
        self.battery_volts = 3.9
        self.model, self._not_modelled = model, not_modelled
        self.power_on()

    def power_on(self) -> None:
        """The chips forget their settings."""
        address = self.model.accelerometer
        self.i2c = {address: Accelerometer(self._force, self._not_modelled)} if address else {}

    @property
    def tilt_is_read(self) -> bool:
        return any(chip.measuring for chip in self.i2c.values())

    def level(self, pin: str, buttons_down: Container[str]) -> float:
        """The voltage on a pin such as "A7", as a share of the supply from 0 to 1."""
        if pin == BATTERY_PIN:  # it sees half of the battery
            return max(0.0, min(self.battery_volts / 2 / SUPPLY_VOLTS, 1.0))
        if pin == LIGHT_PIN:
            return self.light / 100
        if pin in AXES:
            low, high = (button in buttons_down for button in AXES[pin])
            return (1 + high - low) / 2
        return 0.0

    def _force(self) -> tuple[float, float, float]:
        """The chip is on the back, so its axes point left, up and away from the player."""
        right, down = map(math.radians, self.tilt)
        return math.sin(right) * math.cos(down), math.sin(down), -math.cos(right) * math.cos(down)
