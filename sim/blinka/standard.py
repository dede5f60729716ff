"""The built-in modules that have no pins: the board's own forms of Python's, and their kin."""

import calendar
import importlib
import sys
import time
from collections import namedtuple
from functools import partial
from types import SimpleNamespace
from typing import Any

from sim.blinka.drive import EPOCH
from sim.blinka.importer import FROZEN
from sim.blinka.runtime import Runtime
from sim.blinka.serial import Keyboard
from sim.chips.clock import MS, Clock
from sim.console import format_exception

VERSION = (10, 2, 1)
FREE_HEAP = 146 * 1024  # so that a program can ask. The run ends by saying that it is no measure
DRIVE_FUNCTIONS = ("chdir", "listdir", "mkdir", "remove", "rename", "rmdir", "stat", "statvfs")
RANDOM_FUNCTIONS = ("seed", "getrandbits", "randrange", "randint", "choice", "random", "uniform")

Uname = namedtuple("Uname", "sysname nodename release version machine")


def standard_modules(runtime: Runtime) -> dict[str, dict[str, Any]]:
    hardware, importer = runtime.hardware, runtime.importer
    clock, drive, console = hardware.clock, runtime.drive, runtime.console
    keyboard = Keyboard(runtime)
    importer.builtins.update(print=console.print, input=keyboard.input)
    release = ".".join(map(str, VERSION))
    machine = "Adafruit PyGamer" if hardware.model.joystick else "Adafruit Pybadge"
    uname = Uname("samd51j19", "samd51j19", release, release, f"{machine} with samd51j19")

    def now() -> int:
        return EPOCH + clock.poll() // (1000 * MS)

    return {
        "builtins": importer.builtins,
        "gc": {
            **dict.fromkeys(("collect", "enable", "disable"), lambda: None),
            "mem_free": partial(_mem_free, runtime),
            "mem_alloc": lambda: 0,  # never so on a board: it means that nothing is measured
        },
        "io": {"open": drive.open},
        "msgpack": {"pack": _pack, "unpack": _unpack},
        "os": {
            **{name: getattr(drive, name) for name in DRIVE_FUNCTIONS},
            "getcwd": lambda: drive.cwd,
            "getenv": lambda key, default=None: default,
            "sep": "/",
            "sync": lambda: None,
            "uname": lambda: uname,
            "unlink": drive.remove,
            "urandom": hardware.random_bytes,
        },
        "random": {name: getattr(hardware.random, name) for name in RANDOM_FUNCTIONS},
        "select": {"POLLIN": 1, "POLLOUT": 4, "poll": partial(Poll, clock)},
        "storage": {
            "disable_usb_drive": partial(runtime.show_drive, False),
            "enable_usb_drive": partial(runtime.show_drive, True),
            "getmount": drive.mounted_at,
            "remount": drive.remount,
        },
        "sys": {
            "argv": [],
            "byteorder": "little",
            "exit": sys.exit,
            "implementation": SimpleNamespace(name="circuitpython", version=(*VERSION, "")),
            "maxsize": 2**31 - 1,
            "modules": importer.modules,
            "path": ["", "/", FROZEN, "/lib"],
            "platform": "MicroChip SAMD51",
            "stderr": console,
            "stdin": keyboard,
            "stdout": console,
            "version": f"3.4.0; CircuitPython {release}",
            "version_info": (3, 4, 0),
        },
        "time": {
            "monotonic": lambda: clock.poll() // MS / 1000,
            "monotonic_ns": lambda: clock.poll() * 1000,
            "sleep": partial(_sleep, clock),
            "time": now,
            "localtime": lambda seconds=None: _calendar(now() if seconds is None else seconds),
            "mktime": calendar.timegm,
            "struct_time": time.struct_time,
        },
        "traceback": {
            "format_exception": format_exception,
            "print_exception": console.print_exception,
        },
    }


class Poll:
    """`select.poll` with nothing to watch, which is how asyncio waits."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def poll(self, timeout: int = -1) -> list[Any]:
        while timeout < 0:
            _sleep(self._clock, 60)
        _sleep(self._clock, timeout / 1000)
        return []

    ipoll = poll


def _mem_free(runtime: Runtime) -> int:
    runtime.notes.asked_for_heap = True
    return FREE_HEAP


def _sleep(clock: Clock, seconds: float) -> None:
    milliseconds = int(seconds * 1000 + 0.5)
    if milliseconds > 0:
        clock.spend(milliseconds * MS)
    elif seconds < 0:
        raise ValueError("sleep length must be non-negative")
    else:
        clock.poll()


def _calendar(seconds: float) -> time.struct_time:
    """The board knows no time zone, nor whether it is summer."""
    return time.struct_time((*time.gmtime(seconds)[:-1], -1))


def _pack(obj: object, stream: Any, **options: Any) -> None:
    importlib.import_module("msgpack").pack(obj, stream, use_single_float=True, **options)


def _unpack(stream: Any, **options: Any) -> object:
    """A byte at a time, so that the stream is left just after the object."""
    reader = importlib.import_module("msgpack").Unpacker
    for found in reader(stream, read_size=1, strict_map_key=False, **options):
        return found
    raise EOFError
