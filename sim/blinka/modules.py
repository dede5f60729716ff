"""CircuitPython's built-in modules, for one run of one program."""

import importlib
from collections.abc import Callable
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from sim.blinka import (
    audio,
    buses,
    displayio,
    keys,
    limits,
    samples,
    sleep,
    stage,
    stage_art,
    terminal,
    ulab,
)
from sim.blinka.borrowed import borrowed_modules
from sim.blinka.mixer import Mixer
from sim.blinka.pictures import on_disk_bitmap
from sim.blinka.ports import AnalogIn, Closable, PWMOut
from sim.blinka.runtime import Runtime
from sim.blinka.serial import RUN_REASON, Serial, Status
from sim.blinka.standard import standard_modules
from sim.chips.nvm import ByteArray
from sim.chips.pins import Pin
from sim.chips.speaker import Envelope

RUN_REASONS = ("STARTUP", "AUTO_RELOAD", "SUPERVISOR_RELOAD", "REPL_RELOAD")
DISPLAYIO = ("Bitmap", "ColorConverter", "Colorspace", "Group", "Palette", "TileGrid")

Table = dict[str, dict[str, Any]]  # what each module holds


class Modules:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._hardware = runtime, runtime.hardware
        self._modules: dict[str, ModuleType] = {}
        parts = self._graphics(), self._sound(), self._pins(), self._supervisor(), self._alarms()
        borrowed = borrowed_modules(self._hardware.not_modelled)
        for table in (borrowed, standard_modules(runtime), *parts):
            for name, contents in table.items():
                self._add(name, contents)

    def find(self, name: str) -> ModuleType | None:
        if name == "adafruit_pixelbuf" and name not in self._modules:  # few programs need it
            self._add(name, {"PixelBuf": importlib.import_module("sim.blinka.pixels").PixelBuf})
        return self._modules.get(name)

    def _add(self, name: str, contents: dict[str, Any]) -> None:
        module = self._modules.setdefault(name, ModuleType(name))
        vars(module).update(contents, __getattr__=partial(limits.missing, name))
        package, _, last = name.rpartition(".")
        if package:
            setattr(self._modules[package], last, module)

    def _graphics(self) -> Table:
        displays = self._hardware.displays
        return {
            "_stage": {"Layer": stage.Layer, "Text": stage.Text, "render": stage.render},
            "_stage_art": {
                "font": stage_art.font,
                "read_bank": partial(stage_art.read_bank, self._runtime.drive),
            },
            "busdisplay": {"BusDisplay": displays.BusDisplay},
            "displayio": {
                **{name: getattr(displayio, name) for name in DISPLAYIO},
                "CIRCUITPYTHON_TERMINAL": displays.terminal,
                "OnDiskBitmap": on_disk_bitmap(self._runtime.drive),
                "release_displays": displays.release,
            },
            "fontio": {"BuiltinFont": terminal.BuiltinFont, "Glyph": terminal.Glyph},
            "fourwire": {"FourWire": displays.FourWire},
            "terminalio": {"FONT": terminal.FONT},
            "ulab": {},
            "ulab.numpy": {"frombuffer": ulab.frombuffer, **ulab.DTYPES},
        }

    def _sound(self) -> Table:
        speaker = self._hardware.speaker
        return {
            "audiocore": {
                "RawSample": samples.RawSample,
                "WaveFile": _wired(samples.WaveFile, _drive=self._runtime.drive),
            },
            "audioio": {"AudioOut": _wired(audio.AudioOut, _speaker=speaker)},
            "audiomixer": {"Mixer": _wired(Mixer, _speaker=speaker)},
            "synthio": {"Envelope": Envelope, "MidiTrack": audio.MidiTrack},
        }

    def _pins(self) -> Table:
        hardware, clock, pins = self._hardware, self._hardware.clock, self._hardware.pins
        i2c = _wired(buses.I2C, _sensors=hardware.sensors, _clock=clock)
        spi, uart = hardware.displays.SPI, _wired(buses.UART, _clock=clock)
        return {
            "analogio": {"AnalogIn": _wired(AnalogIn, _level=hardware.analog_level)},
            "board": {
                **pins,
                **dict.fromkeys(("I2C", "STEMMA_I2C"), _only_one(i2c, pins["SCL"], pins["SDA"])),
                "SPI": _only_one(spi, pins["SCK"], pins["MOSI"], pins["MISO"]),
                "UART": _only_one(uart, pins["TX"], pins["RX"]),
                "DISPLAY": hardware.displays.display,
                "board_id": hardware.model.board_id,
            },
            "busio": {"I2C": i2c, "SPI": spi, "UART": uart},
            "keypad": {
                "Event": keys.Event,
                "EventQueue": keys.EventQueue,
                "ShiftRegisterKeys": _wired(
                    keys.ShiftRegisterKeys, _register=hardware.buttons, _board_clock=clock
                ),
            },
            "neopixel_write": {"neopixel_write": hardware.write_lights},
            "pwmio": {"PWMOut": PWMOut},
        }

    def _supervisor(self) -> Table:
        runtime, clock = self._runtime, self._hardware.clock
        return {
            "microcontroller": {
                "Pin": Pin,
                "delay_us": clock.spend,
                "nvm": ByteArray(self._hardware.flash),
                "reset": runtime.reset,
            },
            "supervisor": {
                "RunReason": SimpleNamespace(**{name: RUN_REASON + name for name in RUN_REASONS}),
                "reload": runtime.reload,
                "runtime": Status(runtime),
                "set_next_code_file": runtime.set_next_code_file,
                "ticks_ms": lambda: keys.ticks_ms(clock.poll()),
            },
            "usb_cdc": {"console": Serial(runtime), "data": None},
        }

    def _alarms(self) -> Table:
        hardware = self._hardware

        def sleep_lightly(first: Any, *others: Any) -> Any:
            if alarm := sleep.earliest(hardware, (first, *others)):
                sleep.wait_for(hardware, alarm)
            vars(self._modules["alarm"])["wake_alarm"] = alarm
            return alarm

        def sleep_deeply(*alarms: Any, preserve_dios: Any = ()) -> NoReturn:
            raise sleep.DeepSleep(sleep.earliest(hardware, alarms))

        return {
            "alarm": {
                "exit_and_deep_sleep_until_alarms": sleep_deeply,
                "light_sleep_until_alarms": sleep_lightly,
                "sleep_memory": hardware.sleep_memory,
                "wake_alarm": self._runtime.wake_alarm,
            },
            "alarm.pin": {"PinAlarm": sleep.PinAlarm},
            "alarm.time": {"TimeAlarm": _wired(sleep.TimeAlarm, _hardware=hardware)},
        }


def _wired(kind: type, **parts: object) -> Any:
    """A class that knows this board's parts, and that a program can still subclass."""
    return type(kind)(kind.__name__, (kind,), parts)


def _only_one(bus: Callable[..., Closable], *pins: Pin) -> Callable[[], Closable]:
    """`board.I2C` and its kin give the same bus each time, until it is closed."""
    made: Closable | None = None

    def get() -> Closable:
        nonlocal made
        if made is None or made._closed:
            made = bus(*pins)
        return made

    return get
