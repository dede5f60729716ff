"""What a board has and Blinka lacks. Asking for any of it raises an error that names --firmware.

A name that is neither offered nor listed here is on no board, and gets the board's own error.
tests/sim/test_sim_limits.py holds these lists to circuitpython-stubs and to the firmware.
"""

import functools
from typing import Any, NoReturn

from sim.blinka import Bitmap, Group, audio, buses, drive, keys, mixer, serial, standard, vectorio
from sim.errors import lacks

NAMES = {
    "alarm": "SleepMemory touch",
    "analogio": "AnalogOut",
    "audiomixer": "MixerVoice",
    "bitmaptools": "BlendMode DitherAlgorithm alphablend dither replace_color",
    "displayio": "Display EPaperDisplay FourWire",
    "gc": "isenabled",
    "keypad": "KeyMatrix Keys",
    "microcontroller": "Processor ResetReason RunMode cpu cpus disable_interrupts "
    "enable_interrupts on_next_reset pin watchdog",
    "msgpack": "ExtType",
    "os": "utime",
    "select": "POLLERR POLLHUP select",
    "storage": "VfsFat erase_filesystem mount umount unsafe_disable_usb_drive",
    "supervisor": "Runtime SafeModeReason StatusBar get_previous_traceback get_setting "
    "reset_terminal set_usb_identification status_bar",
    "synthio": "Biquad BlockBiquad EnvelopeState FilterMode LFO Math MathOperation Note "
    "Synthesizer from_file midi_to_hz voct_to_hz waveform_max_length",
    "sys": "print_exception",
    "terminalio": "Terminal",
    "usb_cdc": "Serial disable enable",
}
MOSTLY_LACKING = ("ulab", "ulab.numpy")
MEMBERS: dict[type, str] = {
    audio.AudioOut: "pause paused resume",
    Bitmap: "deinit",
    buses.SPI: "write_readinto",
    drive.Drive: "ilistdir mkfs mount umount",
    mixer.Voice: "panning",
    serial.Serial: "flush readlines",
    serial.Status: "ble_workflow rgb_status_brightness safe_mode_reason",
    standard.Poll: "modify register unregister",
    **dict.fromkeys((vectorio.Circle, vectorio.Polygon, vectorio.Rectangle), "contains"),
}
PARAMETERS = {
    (Group, "pop"): "i",
    (keys.ShiftRegisterKeys, "__init__"): "debounce_threshold",
}


def missing(module: str, name: str) -> NoReturn:
    """Raise the error for a name that a module does not have."""
    if name in NAMES.get(module, "").split() or module in MOSTLY_LACKING:
        raise AttributeError(lacks(module, repr(name)))
    raise AttributeError(f"'module' object has no attribute '{name}'")


def _refuse_member(kind: type, name: str) -> None:
    def refuse(*_arguments: object) -> NoReturn:
        raise AttributeError(lacks(kind.__name__, repr(name)))

    setattr(kind, name, property(refuse, refuse))


def _refuse_parameter(kind: type, method: str, name: str) -> None:
    original = getattr(kind, method)

    @functools.wraps(original)
    def checked(*arguments: Any, **options: Any) -> Any:
        if name in options:
            raise NotImplementedError(lacks(kind.__name__, f"parameter {name}="))
        return original(*arguments, **options)

    setattr(kind, method, checked)


for _kind, _names in MEMBERS.items():
    for _name in _names.split():
        _refuse_member(_kind, _name)
for (_kind, _method), _name in PARAMETERS.items():
    _refuse_parameter(_kind, _method, _name)
