"""Blinka says when it is not the board: what a board has either works or points to --firmware."""

import ast
import inspect
import re
import sysconfig
from functools import partial
from pathlib import Path

import pytest

from sim.badge import Badge
from sim.blinka import limits
from sim.blinka.modules import Modules
from sim.errors import TRY_FIRMWARE
from twotenjack.simulate.badges import NEVER_DREW, READ_ONLY, closing_lines

SITE = Path(sysconfig.get_paths()["purelib"])
LATER_MODULES = (
    "adafruit_pixelbuf",
    *(f"adafruit_bus_device.{bus}_device" for bus in ("i2c", "spi")),
)
PRELUDE = """
import adafruit_bus_device.i2c_device, adafruit_bus_device.spi_device, adafruit_pixelbuf
import _stage, alarm, analogio, audiocore, audioio, audiomixer, board, busdisplay, busio
import digitalio, displayio, fontio, fourwire, io, keypad, microcontroller, msgpack, pwmio, storage
import supervisor, synthio, terminalio, traceback, ulab, usb_cdc, vectorio
bitmap, palette = displayio.Bitmap(16, 256, 16), displayio.Palette(16)
def released(value):
    displayio.release_displays()
    return value
def bus():
    return fourwire.FourWire(released(board.SPI()), command=board.D5, chip_select=board.D6)
def locked(bus):
    bus.try_lock()
    return bus
while True: pass
"""
FILES = {
    "a.wav": b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0@\x1f\0\0\0\0\0\0\0\0\x08\0data\0\0\0\0",
    "a.bmp": b"BM" + bytes(8) + b"6\0\0\0(\0\0\0\1\0\0\0\1\0\0\0\1\0\x18\0" + bytes(28),
}
# Arguments that are enough for a call, by the name in the stubs.
ARGUMENTS = {
    "AnalogIn": "board.A1",
    "AudioOut": "board.SPEAKER",
    "Bitmap": "1, 1, 1",
    "BusDisplay": "bus(), b'', width=160, height=128",
    "Circle": "pixel_shader=palette, radius=1",
    "DigitalInOut": "board.D5",
    "FourWire": "released(board.SPI()), command=board.D5, chip_select=board.D6",
    "Glyph": "bitmap, 0, 1, 1, 0, 0, 1, 0",
    "I2C": "board.SCL, board.SDA",
    "I2CDevice": "board.I2C(), 0x18",
    "Layer": "1, 1, bytes(2048), bytes(32)",
    "MidiTrack": "b'', 1",
    "OnDiskBitmap": "'a.bmp'",
    "PWMOut": "board.D13",
    "Palette": "1",
    "PinAlarm": "board.D5, True",
    "PixelBuf": "1",
    "Polygon": "pixel_shader=palette, points=[(0, 0), (0, 1), (1, 0)]",
    "RawSample": "bytearray(2)",
    "Rectangle": "pixel_shader=palette, width=1, height=1",
    "SPI": "board.SCK, board.MOSI, board.MISO",
    "SPIDevice": "board.SPI()",
    "ShiftRegisterKeys": "clock=board.D4, data=board.D5, latch=board.D6, key_count=1, "
    "value_when_pressed=True",
    "Text": "1, 1, bytes(2048), bytes(32), bytes(1)",
    "TileGrid": "bitmap, pixel_shader=palette",
    "TimeAlarm": "monotonic_time=99",
    "UART": "board.TX, board.RX",
    "WaveFile": "'a.wav'",
    "pack": "1, io.BytesIO()",
    "print_exception": "ValueError()",
    "readinto": "bytearray(1)",
    "set_next_code_file": "None",
    "unpack": "io.BytesIO(bytes(1))",
}
# Objects that a program is given, and does not make.
GIVEN = {
    "BuiltinFont": "terminalio.FONT",
    "EventQueue": f"keypad.ShiftRegisterKeys({ARGUMENTS['ShiftRegisterKeys']}).events",
    "MixerVoice": "audiomixer.Mixer().voice[0]",
    "Pin": "board.D5",
    "RunReason": "supervisor.RunReason",
    "Runtime": "supervisor.runtime",
    "SPI": "locked(board.SPI())",
    "Serial": "usb_cdc.console",
    "SleepMemory": "alarm.sleep_memory",
    "VfsFat": "storage.getmount('/')",
    **{name: f"digitalio.{name}" for name in ("Direction", "DriveMode", "Pull")},
    "Colorspace": "displayio.Colorspace",
}
POINTS = object()


@pytest.fixture
def ask(make_drive):
    """The value of an expression on a new board, or POINTS. Any other error is the value."""
    drive = make_drive(PRELUDE, FILES)

    def evaluate(expression):
        with Badge(drive, boot_ms=0) as badge:
            badge.wait(1)
            return attempt(lambda: eval(expression, badge.globals))

    return evaluate


def attempt(action):
    try:
        return action()
    except Exception as error:
        return POINTS if str(error).endswith(TRY_FIRMWARE) else error


def offered(switch_on):
    return sorted(Modules(switch_on("")._runtime)._modules)


def declared(body):
    """The statements of a stub by their names, but for what only a type checker sees."""
    for node in body:
        if isinstance(node, ast.AnnAssign):
            yield node.target.id, node
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            is_protocol = "Protocol" in map(ast.unparse, getattr(node, "bases", ()))
            if not is_protocol and (node.name == "__init__" or node.name[0] != "_"):
                yield node.name, node


def parameter_faults(ask, path, function, stub):
    """Each parameter that is neither taken, nor refused with the way to the firmware."""
    spec = stub.args
    ours = inspect.signature(function).parameters
    in_order = [one for one in ours.values() if one.kind <= one.POSITIONAL_OR_KEYWORD]
    positional = [one.arg for one in spec.posonlyargs + spec.args if one.arg != "self"]
    defaults = dict(zip(positional[::-1], spec.defaults[::-1], strict=False))
    defaults |= dict(zip((one.arg for one in spec.kwonlyargs), spec.kw_defaults, strict=True))
    given = ARGUMENTS.get(path.rpartition(".")[2], "")
    for place, name in enumerate([*positional, *(one.arg for one in spec.kwonlyargs)]):
        # The stubs do not mark what the firmware takes only by its place.
        by_place = place < min(len(positional), len(in_order)) and (
            name not in defaults or in_order[place].kind == inspect.Parameter.POSITIONAL_ONLY
        )
        if name in ours or by_place or f"{name}=" in given:
            continue
        if name not in defaults and given:
            continue  # the sample call has it
        value = ast.unparse(defaults.get(name) or ast.Constant(None))
        answer = ask(f"{path}({given}{given and ','} {name}={value})")
        if isinstance(answer, Exception):
            yield f"{path}({name}=): {answer}"


def class_faults(ask, path, kind, stub):
    name = stub.name
    sample = GIVEN.get(name) or f"{path}({ARGUMENTS.get(name, '')})"
    found = ask(sample)
    if isinstance(found, Exception):
        yield f"{sample}: {found}"
    elif found is not POINTS:
        for member, node in declared(stub.body):
            if member == "__init__":
                yield from () if name in GIVEN else parameter_faults(ask, path, kind, node)
            elif isinstance(value := attempt(partial(getattr, found, member)), Exception):
                if not hasattr(type(found), member):  # or it is there, and has its reasons
                    yield f"{path}.{member}: {value}"
            elif isinstance(node, ast.FunctionDef) and callable(value) and not node.decorator_list:
                yield from parameter_faults(ask, f"{sample}.{member}", value, node)


def test_every_name_and_parameter_in_the_stubs_works_or_points_to_the_firmware(switch_on, ask):
    faults, walked = [], 0
    for module in (*offered(switch_on), *LATER_MODULES):
        top, *below = module.split(".")
        file = SITE.joinpath(f"{top}-stubs", *below, "__init__.pyi")
        if not file.exists() or module == "board":  # its stub has every board's pins
            continue
        walked += 1
        source = re.sub(r"(def \w+)\[\w+\]", r"\1", file.read_text("utf-8"))  # from Python 3.12
        imported = ask(f"__import__({module!r}, None, None, ['*'])")
        for name, node in declared(ast.parse(source).body):
            path = f"__import__({module!r}, None, None, ['*']).{name}"
            if isinstance(value := attempt(partial(getattr, imported, name)), Exception):
                faults.append(f"{module}.{name}: {value}")
            elif isinstance(node, ast.ClassDef) and (value is not POINTS or name in GIVEN):
                faults += class_faults(ask, path, value, node)
            elif isinstance(node, ast.FunctionDef) and value is not POINTS:
                faults += parameter_faults(ask, path, value, node)
    assert walked >= 30 and not faults, "\n".join(faults)


@pytest.mark.parametrize("firmware", ["firmware"], indirect=True)
def test_blinka_has_the_firmwares_names_or_knows_that_it_lacks_them(
    switch_on, either_board, firmware
):
    """The stubs leave out the standard modules, so the firmware itself is asked."""
    names = [name for name in offered(switch_on) if name not in ("_stage_art", "builtins")]
    code = f"""
    import board
    board.DISPLAY.auto_refresh = False
    for module in {names}:
        for name in dir(__import__(module, None, None, ["*"])):
            name.startswith("__") or print("=", module + "." + name)
    """
    ours, theirs = (
        set(re.findall("^= (.*)", on(code).console, re.M)) for on in (switch_on, either_board)
    )
    lacking = {
        f"{module}.{name}" for module in limits.NAMES for name in limits.NAMES[module].split()
    }
    assert "math.sqrt" in ours and ours - theirs == set()
    assert {name for name in theirs - ours - lacking if not name.startswith("ulab")} == set()


SETUP = """
import array, board, errno, io, json, os, random, struct, storage, supervisor, terminalio, usb_cdc
import bitmaptools, displayio
board.DISPLAY.auto_refresh = False
def filled():
    bitmap = displayio.Bitmap(3, 1, 4)
    bitmap[1] = 1
    bitmaptools.boundary_fill(bitmap, 0, 0, 2)
    return [bitmap[x] for x in range(3)]
"""


def test_what_blinka_offers_gives_the_boards_answer(check_answers):
    answers = [
        ("random.getrandbits(20), os.urandom(2)", "(604587, b'U4')"),  # unseeded
        ("random.seed(5), random.getrandbits(32), random.randrange(100)", "(None, 1999460, 65)"),
        ("random.randrange(5, 50, 5), random.randrange(50, 5, -7)", "(40, 15)"),
        ("random.choice('abcdef'), random.randint(-5, 5)", "('d', -2)"),
        ("random.randrange(1), random.getrandbits(0), random.randrange(64)", "(0, 0, 43)"),
        ("int(random.random() * 2**24), int(random.uniform(1, 9) * 1000)", "(3318188, 5066)"),
        ("random.seed()", "TypeError"),
        ("random.randint(1.0, 3)", "TypeError"),
        ("random.randint(0, 2**32)", "OverflowError"),
        ("random.randrange(0)", "ValueError: stop not reachable from start"),
        ("random.choice([])", "IndexError: empty sequence"),
        ("random.shuffle", "AttributeError: 'module' object has no attribute 'shuffle'"),
        ("storage.remount('/')", "RuntimeError: Cannot remount"),
        ("storage.disable_usb_drive()", "RuntimeError: Cannot change USB devices now"),
        ("io.open('/code.py').read(13).strip()", "'import array'"),
        ("len(bytes(array.array('L', [1]))), struct.calcsize('bl')", "(4, 8)"),
        ("json.dumps(['\\xe8']) == '[\"\\xe8\"]'", "True"),
        ("json.dumps([], indent=2)", "TypeError"),
        ("errno.ETIMEDOUT, errno.errorcode[30]", "(116, 'EROFS')"),
        ("FileNotFoundError", "NameError"),
        ("filled()", "[2, 1, 0]"),
        ("terminalio.FONT.get_glyph(65)[1:]", "(33, 6, 12, 0, 0, 6, 0)"),
        ("str(supervisor.runtime.run_reason)", "'supervisor.RunReason.STARTUP'"),
        ("usb_cdc.console.timeout", "None"),
    ]
    check_answers(SETUP, answers, usb=True)


def test_a_drive_that_the_laptop_cannot_see_can_be_remounted(check_answers):
    files = {"boot.py": "import storage\nstorage.disable_usb_drive()"}
    check_answers(SETUP, [("storage.remount('/')", "None")], files, usb=True)


def test_a_byte_order_mark_stops_a_program_and_is_named(either_board):
    badge = either_board(b"\xef\xbb\xbfimport board")
    assert badge.failed
    assert "code.py begins with a byte order mark" in badge.console + "".join(badge.report())


def test_a_counted_repeat_is_announced(switch_on):
    assert not switch_on("import re\nre.match('a+', 'a')").not_modelled
    assert switch_on("import re\nre.match('a{2}', 'aa')").not_modelled


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("try: open('none')\nexcept OSError: pass", [NEVER_DREW]),
        ("try: open('best', 'w')\nexcept OSError: pass", [READ_ONLY, NEVER_DREW]),
        ("import board, displayio\nboard.DISPLAY.root_group = displayio.Group()\ninput()", []),
    ],
)
def test_a_refused_write_and_a_blank_screen_each_get_a_line(either_board, code, lines):
    said = closing_lines(either_board(code))
    assert [line for line in said if line in (NEVER_DREW, READ_ONLY)] == lines


@pytest.mark.parametrize(
    "code",
    [
        "import usb_hid",
        "import alarm.touch",
        "import ulab.scipy",
        "from keypad import Keys",
        "import supervisor\nsupervisor.runtime.rgb_status_brightness = 0",
    ],
)
def test_what_only_the_firmware_has_points_to_it(switch_on, code):
    assert switch_on(code).console.endswith(TRY_FIRMWARE + "\n")


@pytest.mark.parametrize(
    "code", ["import typing", "from random import shuffle", "import board\nboard.GP0"]
)
def test_what_no_pybadge_has_does_not(switch_on, code):
    badge = switch_on(code)
    assert badge.failed and "--firmware" not in badge.console
