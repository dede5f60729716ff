"""CircuitPython's built-in modules, for one run of one program."""

import importlib
import random
import sys
from collections import namedtuple
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from sim.blinka import audio, displayio, keys, stage, terminal, ulab
from sim.blinka.hardware import AnalogIn
from sim.blinka.pictures import on_disk_bitmap
from sim.blinka.runtime import Runtime
from sim.blinka.serial import Serial, Status
from sim.chips.clock import MS
from sim.chips.nvm import ByteArray
from sim.chips.pins import Pin
from sim.chips.speaker import Envelope
from sim.console import format_exception
from sim.errors import lacks

VERSION = (10, 2, 1)
FREE_HEAP = 146 * 1024  # so that a program can ask. The run ends by saying that it is no measure
RUN_REASONS = ("STARTUP", "AUTO_RELOAD", "SUPERVISOR_RELOAD", "REPL_RELOAD")

# The laptop's Python and Blinka have these, near enough.
SHARED = {
    *("__future__", "array", "binascii", "collections", "errno", "io", "json", "math"),
    *("re", "struct", "zlib"),
    *("bitmaptools", "digitalio", "fontio", "micropython", "rainbowio", "vectorio"),
}
DISPLAYIO = ("Bitmap", "ColorConverter", "Colorspace", "Group", "Palette", "TileGrid")
RANDOM_FUNCTIONS = ("seed", "getrandbits", "randrange", "randint", "choice", "random", "uniform")

Uname = namedtuple("Uname", "sysname nodename release version machine")


class Modules:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._hardware = runtime, runtime.hardware
        self._clock = runtime.hardware.clock
        runtime.importer.builtins.update(print=runtime.console.print, input=self._input)
        self._modules: dict[str, ModuleType] = {}
        for name, contents in {**self._python(), **self._graphics(), **self._peripherals()}.items():
            self._modules[name] = ModuleType(name)
            vars(self._modules[name]).update(contents, __getattr__=partial(_lack, name))
            if "." in name:
                package, _, last = name.partition(".")
                setattr(self._modules[package], last, self._modules[name])

    def find(self, name: str) -> ModuleType | None:
        return importlib.import_module(name) if name in SHARED else self._modules.get(name)

    def _python(self) -> dict[str, dict[str, Any]]:
        clock, drive, console = self._clock, self._runtime.drive, self._runtime.console
        importer = self._runtime.importer
        release = ".".join(map(str, VERSION))
        machine = "Adafruit PyGamer" if self._hardware.model.joystick else "Adafruit Pybadge"
        uname = Uname("samd51j19", "samd51j19", release, release, f"{machine} with samd51j19")
        # Seeded apart, so that an unused `random` takes nothing from os.urandom.
        generator = random.Random(self._hardware.seed)
        return {
            "builtins": importer.builtins,
            "gc": {
                **dict.fromkeys(("collect", "enable", "disable"), lambda: None),
                "mem_free": self._mem_free,
                "mem_alloc": lambda: 0,  # never so on a board: it means that nothing is measured
            },
            "os": {
                **dict.fromkeys(("mkdir", "remove", "rename", "rmdir", "unlink"), drive.refuse),
                "chdir": drive.chdir,
                "getcwd": lambda: drive.cwd,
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
                "argv": [],
                "byteorder": "little",
                "exit": sys.exit,
                "implementation": SimpleNamespace(name="circuitpython", version=(*VERSION, "")),
                "maxsize": 2**31 - 1,
                "modules": importer.modules,
                "path": ["", "/", ".frozen", "/lib"],
                "platform": "MicroChip SAMD51",
                "stderr": console,
                "stdout": console,
                "version": f"3.4.0; CircuitPython {release}",
                "version_info": (3, 4, 0),
            },
            "time": {
                "monotonic": lambda: clock.poll() // MS / 1000,
                "monotonic_ns": lambda: clock.poll() * 1000,
                "sleep": self._sleep,
                "time": lambda: 946_684_800 + clock.poll() // (1000 * MS),  # from the year 2000
            },
            "traceback": {
                "format_exception": format_exception,
                "print_exception": console.print_exception,
            },
        }

    def _graphics(self) -> dict[str, dict[str, Any]]:
        displays = self._hardware.displays
        return {
            "_stage": {"Layer": stage.Layer, "Text": stage.Text, "render": stage.render},
            "ulab": {},
            "ulab.numpy": {"frombuffer": ulab.frombuffer, **ulab.DTYPES},
            "busdisplay": {"BusDisplay": displays.BusDisplay},
            "busio": {"SPI": displays.SPI},
            "displayio": {
                **{name: getattr(displayio, name) for name in DISPLAYIO},
                "CIRCUITPYTHON_TERMINAL": displays.terminal,
                "OnDiskBitmap": on_disk_bitmap(self._runtime.drive),
                "release_displays": displays.release,
            },
            "fourwire": {"FourWire": displays.FourWire},
            "terminalio": {"FONT": terminal.FONT},
        }

    def _peripherals(self) -> dict[str, dict[str, Any]]:
        runtime, hardware, clock = self._runtime, self._hardware, self._clock
        return {
            "analogio": {"AnalogIn": partial(AnalogIn, hardware)},
            "audioio": {"AudioOut": partial(audio.AudioOut, hardware.speaker)},
            "board": {
                **hardware.pins,
                "DISPLAY": hardware.displays.display,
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
                "reset": runtime.reset,
            },
            "neopixel_write": {"neopixel_write": hardware.write_lights},
            "supervisor": {
                "RunReason": SimpleNamespace(**{name: name for name in RUN_REASONS}),
                "reload": runtime.reload,
                "runtime": Status(runtime),
                "set_next_code_file": runtime.set_next_code_file,
                "ticks_ms": lambda: keys.ticks_ms(clock.poll()),
            },
            "synthio": {"Envelope": Envelope, "MidiTrack": audio.MidiTrack},
            "usb_cdc": {"console": Serial(runtime), "data": None},
        }

    def _mem_free(self) -> int:
        self._runtime.asked_for_heap = True
        return FREE_HEAP

    def _sleep(self, seconds: float) -> None:
        milliseconds = int(seconds * 1000 + 0.5)
        if milliseconds > 0:
            self._clock.spend(milliseconds * MS)
        elif seconds < 0:
            raise ValueError("sleep length must be non-negative")
        else:
            self._clock.poll()

    def _input(self, prompt: object = "") -> NoReturn:
        """Nobody types on this console."""
        self._runtime.console.write(str(prompt))
        while True:
            self._sleep(60)


def _lack(module: str, name: str) -> NoReturn:
    raise AttributeError(lacks(module, repr(name)))
