"""One handheld, with its parts wired together."""

import random
from typing import Any, NamedTuple

from sim.blinka.display import Displays
from sim.blinka.screen import Screen
from sim.buttons import BUTTONS
from sim.chips.clock import Clock
from sim.chips.cpu import Cpu
from sim.chips.laptop import Laptop
from sim.chips.nvm import Flash
from sim.chips.pins import Pin
from sim.chips.register import ShiftRegister
from sim.chips.speaker import Speaker
from sim.hardware import Model

PINS = (
    *(f"A{number}" for number in range(10)),
    *(f"D{number}" for number in range(4, 14)),
    *("RX", "TX", "SDA", "SCL", "SCK", "MISO", "MOSI", "SPEAKER_ENABLE"),
    *("BUTTON_LATCH", "BUTTON_OUT", "BUTTON_CLOCK"),
    *("TFT_LITE", "TFT_MOSI", "TFT_SCK", "TFT_RST", "TFT_CS", "TFT_DC"),
)
OTHER_NAMES = {
    "SPEAKER": "A0",
    "LIGHT": "A7",
    "D0": "RX",
    "D1": "TX",
    "D2": "A8",
    "D3": "A9",
    "ACCELEROMETER_INTERRUPT": "D7",
    "NEOPIXEL": "D8",
    "LED": "D13",
}
# The directions that take each axis to its low end and to its high end.
AXES = {"JOYSTICK_X": ("LEFT", "RIGHT"), "JOYSTICK_Y": ("UP", "DOWN")}
FULL_SCALE = 65535
BATTERY_FULL_SCALE_VOLTS = 6.6  # the pin sees half of the battery


class Outputs(NamedTuple):
    brightness: float
    lights: list[tuple[int, int, int]]
    amplifier_on: bool


class OrderedFlash(Flash):
    """A frame that was sent before a write is reported before it, however soon the write came."""

    def __init__(self, data: bytes | None, clock: Clock, cpu: Cpu, screen: Screen) -> None:
        super().__init__(data, clock, cpu)
        self._screen = screen

    def write(self, start: int, values: bytes) -> None:
        self._screen.end_frame()
        super().write(start, values)


class Hardware:
    def __init__(
        self,
        model: Model,
        clock: Clock,
        cpu: Cpu,
        seed: int,
        nvm: bytes | None,
        render_all: bool,
        usb: bool,
    ) -> None:
        self.model, self.clock, self.seed = model, clock, seed
        self.pins = pins = {name: Pin(name) for name in (*PINS, *(AXES if model.joystick else ()))}
        pins.update({name: pins[same] for name, same in OTHER_NAMES.items()})
        self.screen = Screen(pins, clock, render_all)
        self.displays = Displays(self.screen, pins, clock)
        self.laptop = Laptop(usb, clock)
        self.buttons = ShiftRegister(pins, BUTTONS[:4] if model.joystick else BUTTONS)
        self.flash = OrderedFlash(nvm, clock, cpu, self.screen)
        self.speaker = Speaker(pins["SPEAKER_ENABLE"], clock)
        self.lights = [(0, 0, 0)] * model.lights
        self.battery_volts = 3.9
        self._noise = random.Random(seed)
        for pin in pins.values():
            pin.on_read = self._pin_read
        self._left: Outputs | None = None
        cpu.on_cut = self._cut

    @property
    def outputs(self) -> Outputs:
        amplifier = self.speaker.amplifier
        return self._left or Outputs(self.displays.brightness, list(self.lights), amplifier.level)

    def _cut(self) -> None:
        """The program's `finally` blocks still run, as they would not on a board, to no effect."""
        self._left = self.outputs
        self.displays.stop()
        self.screen.panel.powered = False

    def reset(self, whole: bool) -> None:
        """What the firmware does before each run of a program. `whole` is a reset of the chip."""
        if whole:
            self.displays.release()
        self.buttons.listeners.clear()
        self.speaker.ends = 0
        kept = self.displays.pins_kept
        for name, pin in self.pins.items():
            pin.in_use = pin in kept
            if not pin.in_use and name != "BUTTON_OUT":
                pin.drive(False)
        if whole:
            self.displays.start()
        self.displays.reset()

    def _pin_read(self) -> None:
        """Time passes for a loop that waits on a pin. keypad's own scans are free."""
        if not self.buttons.listeners:
            self.clock.poll()

    def random_bytes(self, count: int) -> bytes:
        # The firmware keeps one byte of each word that the chip's generator makes.
        return bytes(self._noise.getrandbits(32) & 255 for _ in range(count))

    def write_lights(self, digitalinout: Any, buf: Any) -> None:
        data = bytes(memoryview(buf))
        if digitalinout._pin.pin is self.pins["NEOPIXEL"]:
            for light in range(min(len(data) // 3, len(self.lights))):
                green, red, blue = data[3 * light : 3 * light + 3]
                self.lights[light] = red, green, blue

    def analog_level(self, pin: Pin) -> int:
        self.clock.poll()
        if pin.name == "A6":
            level = round(self.battery_volts / BATTERY_FULL_SCALE_VOLTS * (FULL_SCALE + 1))
            return max(0, min(level, FULL_SCALE))
        if pin.name in AXES:
            low, high = (name in self.buttons.down for name in AXES[pin.name])
            return FULL_SCALE * (1 + high - low) // 2
        return 0


class AnalogIn:
    reference_voltage = 3.3

    def __init__(self, hardware: Hardware, pin: Pin) -> None:
        if not pin.name.startswith(("A", "JOYSTICK")):
            raise ValueError("Invalid pin")
        self._hardware = hardware
        self._pin: Pin | None = pin.claim()

    def __enter__(self) -> "AnalogIn":
        return self

    def __exit__(self, *_error: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        if self._pin:
            self._pin.in_use, self._pin = False, None

    @property
    def value(self) -> int:
        if not self._pin:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return self._hardware.analog_level(self._pin)
