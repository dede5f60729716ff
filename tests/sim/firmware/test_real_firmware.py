"""Programs on real firmware. These run when TWOTENJACK_FIRMWARE names a PyBadge's UF2."""

import re
import textwrap

import pytest

from sim.errors import WriteFailed
from sim.firmware.badge import FirmwareBadge

SHOW = """
import board, displayio, time
board.DISPLAY.root_group = displayio.Group()
board.DISPLAY.refresh()
"""


def showing(code):
    """A program that draws at once, so that the boot returns."""
    return SHOW + textwrap.dedent(code)


@pytest.mark.parametrize(
    ("code", "files", "words"),
    [
        ("[bytearray(1000) for _ in range(170)]", {}, "MemoryError"),
        ("def deeper(): deeper()\ndeeper()", {}, "pystack exhausted"),
        ("pass", {"boot.py": "1 / 0"}, "ZeroDivisionError"),
        (
            "import microcontroller as m\nm.on_next_reset(m.RunMode.SAFE_MODE)\nm.reset()",
            {},
            "safe mode",
        ),
    ],
)
def test_it_fails_as_a_board_does(boot, code, files, words):
    badge = boot(code, files)
    assert badge.failed and not badge.running and words in badge.console


def test_a_script_that_ends_during_a_traceback_still_fails(boot):
    badge = boot(showing("time.sleep(0.1)\ndef deeper(): deeper()\ndeeper()"))
    while badge.running and "line" not in badge.console:
        badge.wait(1)
    assert badge.failed and "pystack exhausted" in badge.console


@pytest.mark.parametrize("again", ["supervisor.reload", "microcontroller.reset"])
def test_starting_again_keeps_nvm(boot, again):
    code = f"""
        import microcontroller, supervisor
        print("count", microcontroller.nvm[0])
        if microcontroller.nvm[0] < 2:
            microcontroller.nvm[0] += 1
            {again}()
    """
    saves = []
    badge = boot(code, nvm=b"\0", on_save=saves.append)
    assert re.findall(r"count (\d)", badge.console) == ["0", "1", "2"]
    assert [save[0] for save in saves] == [1, 2] and badge.nvm_writes == 2 and not badge.failed


def test_a_write_that_cannot_be_kept_does_not_happen(boot):
    def refuse(_data):
        raise WriteFailed("the disk is full")

    code = "from microcontroller import nvm\nnvm[0] = 1\nprint('holds', nvm[0])"
    badge = boot(code, nvm=b"\7", on_save=refuse)
    assert "holds 7" in badge.console and (badge.nvm[0], badge.nvm_writes) == (7, 0)


def test_the_drive_is_read_whole_and_never_changed(firmware, make_drive):
    files = {
        "boot.py": "import storage\nstorage.remount('/', readonly=False)",
        "settings.toml": 'WHO = "a maker"',
        "lib/A long name.txt": "x" * 3000,
    }
    code = """
        import os
        open("/new.txt", "w").write("written")
        print(os.getenv("WHO"), len(open("/lib/A long name.txt").read()), "new.txt" in os.listdir())
    """
    drive = make_drive(code, files)
    before = sorted(drive.rglob("*"))
    assert "a maker 3000 True" in FirmwareBadge(drive, firmware).console
    assert sorted(drive.rglob("*")) == before


def test_the_heap_figure_counts_what_was_never_collected(boot):
    empty = boot(showing("time.sleep(9)")).lowest_free_heap
    for ending in ("time.sleep(9)", ""):
        badge = boot(showing(f"kept = bytearray(50_000)\n{ending}"))
        badge.wait(200)
        assert empty - badge.lowest_free_heap == pytest.approx(50_000, abs=5000)


def test_the_backlight_the_lights_and_two_buttons(boot):
    code = """
        import digitalio, keypad, neopixel_write
        board.DISPLAY.brightness = 0.4
        pin = digitalio.DigitalInOut(board.NEOPIXEL)
        pin.switch_to_output()
        neopixel_write.neopixel_write(pin, bytes([1, 2, 3, 255, 0, 170]))
        keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
            key_count=8, value_when_pressed=True,
        )
        time.sleep(0.1)
        print("down", keys.events.get().key_number, keys.events.get().key_number)
        time.sleep(9)
    """
    badge = boot(showing(code))
    badge.wait(50)
    badge.press("A")
    badge.press("SELECT")
    badge.wait(200)
    assert badge.brightness == 0.4 and "down 1 3" in badge.console
    assert badge.lights[:3] == [(2, 1, 3), (0, 255, 170), (0, 0, 0)]


@pytest.mark.parametrize(
    "drawing",
    [
        """
        bus = board.DISPLAY.bus
        bus.send(0x2A, b"\\0\\0\\0\\x0f")
        bus.send(0x2B, b"\\0\\0\\0\\x0f")
        bus.send(0x2C, b"\\xff" * 512)
        """,
        """
        import _stage
        layer = _stage.Layer(1, 1, bytes(2048), b"\\xff" * 32, bytearray(1))
        _stage.render(0, 0, 16, 16, [layer], bytearray(512), board.DISPLAY, 1, 0, 0)
        """,
    ],
    ids=["bus.send", "_stage"],
)
def test_pixels_sent_by_hand_are_a_frame(boot, drawing):
    start = "import board, time\nboard.DISPLAY.auto_refresh = False\n"
    badge = boot(start + textwrap.dedent(drawing) + "time.sleep(9)")
    assert badge.screenshot().crop((0, 0, 16, 16)).getcolors() == [(256, (255, 255, 255))]
    assert re.search(r"first frame: \d+ ms", badge.report()[1])


@pytest.mark.parametrize("usb", [False, True])
def test_the_program_knows_if_a_laptop_is_there(boot, usb):
    # The firmware answers the laptop in its first idle moment.
    code = "import supervisor as s, time\ntime.sleep(0.01)\nprint('usb', s.runtime.usb_connected)"
    badge = boot(code, usb=usb)
    assert f"usb {usb}" in badge.console


def test_a_laptop_that_stops_reading_holds_up_print(boot):
    badge = boot(showing("while True:\n print('x' * 50)\n time.sleep(0.02)"), usb=True)
    badge.run("usb:stall")
    stalled = badge.console
    badge.wait(200)
    assert badge.console == stalled
    badge.run("usb:read")
    assert badge.read_usb().count(b"x" * 50 + b"\r\n") > stalled.count("x" * 50)


def test_ctrl_c_is_no_failure_and_the_repl_takes_long_lines(boot):
    badge = boot(showing("time.sleep(99)"), usb=True)
    badge.interrupt()
    assert "KeyboardInterrupt" in badge.console and not badge.running and not badge.failed
    badge.type(b"\r\x01print(len('%s'))\x04" % (b"x" * 1000))
    badge.wait(500)
    assert b"OK1000\r\n" in badge.read_usb()


def test_a_build_whose_collector_is_not_found_still_runs(firmware, make_drive):
    renamed = firmware.replace(b"mem_free\0", b"mem_frex\0")
    badge = FirmwareBadge(make_drive("print('alive')"), renamed)
    assert "alive" in badge.console and "missing" in badge.report()[2]


def test_the_heap_is_read_as_the_power_goes(boot):
    with boot(showing("kept = bytearray(50_000)\ntime.sleep(9)")) as badge:
        badge.wait(200)
    assert badge.lowest_free_heap < 100_000
