"""One handheld, with its parts wired together."""

import random
from typing import Any, NamedTuple

from sim.blinka.chance import Random
from sim.blinka.display import Displays
from sim.blinka.screen import Screen
from sim.board import Board
from sim.buttons import BUTTONS
from sim.chips.clock import Clock
from sim.chips.cpu import Cpu
from sim.chips.laptop import Laptop
from sim.chips.nvm import Flash
from sim.chips.pins import Pin
from sim.chips.register import ShiftRegister
from sim.chips.sensors import AXES
from sim.chips.speaker import Speaker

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
SLEEP_MEMORY = 8192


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
    """What lasts from switching on to switching off. `board` holds what lasts longer."""

    def __init__(
        self, board: Board, clock: Clock, cpu: Cpu, seed: int, nvm: bytes | None, render_all: bool
    ) -> None:
        self.model = model = board.model
        self.sensors, self.not_modelled = board.sensors, board.not_modelled
        self.clock = clock
        self.pins = pins = {name: Pin(name) for name in (*PINS, *(AXES if model.joystick else ()))}
        pins.update({name: pins[same] for name, same in OTHER_NAMES.items()})
        self.screen = Screen(pins, clock, render_all)
        self.displays = Displays(self.screen, pins, clock)
        self.laptop = Laptop(board.usb, clock)
        self.buttons = ShiftRegister(pins, BUTTONS[:4] if model.joystick else BUTTONS)
        self.flash = OrderedFlash(nvm, clock, cpu, self.screen)
        self.speaker = Speaker(pins["SPEAKER_ENABLE"], clock)
        self.lights = [(0, 0, 0)] * model.lights
        self.sleep_memory = bytearray(SLEEP_MEMORY)
        self._noise = random.Random(seed)
        self.random = Random(self.random_bytes)
        for pin in pins.values():
            pin.on_read = self._pin_read
        self._left: Outputs | None = None

    @property
    def outputs(self) -> Outputs:
        amplifier = self.speaker.amplifier
        return self._left or Outputs(self.displays.brightness, list(self.lights), amplifier.level)

    def cut(self) -> None:
        """The outputs stay as the program left them."""
        self._left = self.outputs
        self.displays.cut()
        self.speaker.ends = 0

    def reset(self, whole: bool) -> None:
        """What the firmware does before each run of a program. `whole` is a reset of the chip."""
        if whole:
            self.displays.release()
            self.random = Random(self.random_bytes)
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

    def analog_level(self, pin: Pin) -> float:
        self.clock.poll()
        return self.sensors.level(pin.name, self.buttons.down)
