"""CircuitPython's built-in modules, and the supervisor that runs code.py."""

import importlib
import random
import sys
from collections import namedtuple
from collections.abc import Callable
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from sim.blinka import audio, keys
from sim.blinka.drive import Drive
from sim.blinka.hardware import AnalogIn, Hardware
from sim.blinka.importer import Importer
from sim.chips.clock import MS
from sim.chips.nvm import ByteArray
from sim.chips.pins import Pin
from sim.chips.speaker import Envelope
from sim.console import Console, format_exception
from sim.errors import PowerCut, Reload, SimulatorError, Stalled

VERSION = (10, 2, 1)
FREE_HEAP = 146 * 1024  # the board's at the start. Memory is not simulated, so it never changes
RELOAD_US = 100 * MS

# The laptop's Python and Blinka have these, near enough.
SHARED = {
    *("__future__", "array", "binascii", "collections", "errno", "io", "json", "math"),
    *("re", "struct", "zlib"),
    *("bitmaptools", "busdisplay", "digitalio", "displayio", "fontio", "fourwire"),
    *("micropython", "rainbowio", "terminalio", "vectorio"),
}
RANDOM_FUNCTIONS = ("seed", "getrandbits", "randrange", "randint", "choice", "random", "uniform")

Uname = namedtuple("Uname", "sysname nodename release version machine")


class Runtime:
    def __init__(
        self,
        hardware: Hardware,
        drive: Drive,
        console: Console,
        give_up: Callable[[SimulatorError], None],
    ) -> None:
        self._hardware, self._clock = hardware, hardware.clock
        self._drive, self._console, self._give_up = drive, console, give_up
        self._restart()

    def run(self) -> None:
        """Run the program to its end, through any reloads."""
        while True:
            try:
                self.importer.run_main()
                self._hardware.screen.display._background()
                return
            except SystemExit:
                return
            except Reload:
                pass
            except Stalled as error:
                error.args = ("this loop never sleeps, draws, or reads the time or the keys",)
                self._console.print_exception(error)
                return
            except PowerCut:
                raise
            except BaseException as error:
                self._console.print_exception(error)
                return
            finally:
                self._hardware.screen.stop()
            self._restart()
            self._clock.spend(RELOAD_US)

    def _restart(self) -> None:
        self._hardware.reset()
        self.importer = Importer(self._drive, self._built_in, self._give_up)
        self.importer.builtins["print"] = self._console.print
        self._modules: dict[str, ModuleType] = {}
        for name, contents in {**self._python(), **self._peripherals()}.items():
            self._modules[name] = ModuleType(name)
            vars(self._modules[name]).update(contents)

    def _built_in(self, name: str) -> ModuleType | None:
        return importlib.import_module(name) if name in SHARED else self._modules.get(name)

    def _python(self) -> dict[str, dict[str, Any]]:
        clock, drive, console = self._clock, self._drive, self._console
        release = ".".join(map(str, VERSION))
        machine = "Adafruit PyGamer" if self._hardware.model.joystick else "Adafruit Pybadge"
        uname = Uname("samd51j19", "samd51j19", release, release, f"{machine} with samd51j19")
        # Seeded apart, so that an unused `random` takes nothing from os.urandom.
        generator = random.Random(self._hardware.seed)
        return {
            "builtins": self.importer.builtins,
            "gc": {
                **dict.fromkeys(("collect", "enable", "disable"), lambda: None),
                "mem_free": lambda: FREE_HEAP,
                "mem_alloc": lambda: 0,
            },
            "os": {
                **dict.fromkeys(("mkdir", "remove", "rename", "rmdir"), drive.refuse),
                "getcwd": lambda: "/",
                "getenv": lambda key, default=None: default,
                "listdir": drive.listdir,
                "sep": "/",
                "stat": drive.stat,
                "sync": lambda: None,
                "uname": lambda: uname,
                "urandom": self._hardware.random_bytes,
            },
            "random": {name: getattr(generator, name) for name in RANDOM_FUNCTIONS},
            "sys": {
                "byteorder": "little",
                "exit": sys.exit,
                "implementation": SimpleNamespace(name="circuitpython", version=(*VERSION, "")),
                "maxsize": 2**31 - 1,
                "modules": self.importer.modules,
                "path": self.importer.path,
                "platform": "MicroChip SAMD51",
                "stderr": console,
                "stdout": console,
                "version": f"3.4.0; CircuitPython {release}",
            },
            "time": {
                "monotonic": lambda: clock.poll() // MS / 1000,
                "monotonic_ns": lambda: clock.poll() * 1000,
                "sleep": self._sleep,
            },
            "traceback": {
                "format_exception": format_exception,
                "print_exception": console.print_exception,
            },
        }

    def _peripherals(self) -> dict[str, dict[str, Any]]:
        hardware, clock = self._hardware, self._clock
        return {
            "analogio": {"AnalogIn": partial(AnalogIn, hardware)},
            "audioio": {"AudioOut": partial(audio.AudioOut, hardware.speaker)},
            "board": {
                **hardware.pins,
                "DISPLAY": hardware.screen.display,
                "board_id": hardware.model.board_id,
            },
            "keypad": {
                "Event": keys.Event,
                "EventQueue": keys.EventQueue,
                "ShiftRegisterKeys": keys.shift_register_keys(hardware.buttons, clock),
            },
            "microcontroller": {
                "Pin": Pin,
                "delay_us": clock.spend,
                "nvm": ByteArray(hardware.flash),
                "reset": _reload,
            },
            "neopixel_write": {"neopixel_write": hardware.write_lights},
            "supervisor": {
                "reload": _reload,
                "runtime": SimpleNamespace(
                    autoreload=True, serial_connected=True, usb_connected=False
                ),
                "ticks_ms": lambda: keys.ticks_ms(clock.poll()),
            },
            "synthio": {"Envelope": Envelope, "MidiTrack": audio.MidiTrack},
        }

    def _sleep(self, seconds: float) -> None:
        milliseconds = int(seconds * 1000 + 0.5)
        if milliseconds > 0:
            self._clock.spend(milliseconds * MS)
        elif seconds < 0:
            raise ValueError("sleep length must be non-negative")
        else:
            self._clock.poll()


def _reload() -> NoReturn:
    raise Reload
