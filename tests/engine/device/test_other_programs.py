"""The game shares the board: it starts after any program, from anywhere, and tidies up."""

import functools

import pytest
from looking import shows

from tools.player import Player, saved
from tools.tour import copy_game, positions

NEXT = "import supervisor\nsupervisor.set_next_code_file({!r})\nsupervisor.reload()\n"
MENU = """
import board, keypad, supervisor, time
pins = dict(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH)
keys = keypad.ShiftRegisterKeys(**pins, key_count=8, value_when_pressed=True)
print("my menu")
while not ((event := keys.events.get()) and event.key_number == 3):  # SELECT
    time.sleep(0.02)
supervisor.set_next_code_file("/games/cards/code.py"{})
supervisor.reload()
"""
ON_ITS_SIDE = """
displayio.release_displays()
spi = busio.SPI(board.TFT_SCK, board.TFT_MOSI)
bus = fourwire.FourWire(spi, command=board.TFT_DC, chip_select=board.TFT_CS, reset=board.TFT_RST)
busdisplay.BusDisplay(bus, b"\\x11\\x80\\x78\\x29\\x00", width=128, height=160)
"""
LEFT_BEHIND = {
    "turned": "board.DISPLAY.rotation = 90",
    "upside down": "board.DISPLAY.rotation = 180",
    "released": "displayio.release_displays()",
    "dark": "board.DISPLAY.brightness = 0",
    "replaced": ON_ITS_SIDE,
}


def looks(badge):
    badge.wait(1500)
    title = badge.screenshot()
    badge.run("A wait:2500")
    return title, badge.screenshot(), badge.brightness


@functools.cache
def usual_looks():
    with Player(nvm=saved(positions()["ace"])) as player:
        return looks(player)


@pytest.mark.parametrize("state", LEFT_BEHIND)
def test_it_starts_rightly_however_the_display_was_left(either_board, install, tmp_path, state):
    (install(tmp_path) / "code.py").rename(tmp_path / "game.py")
    imports = "import board, busdisplay, busio, displayio, fourwire\n"
    (tmp_path / "code.py").write_text(f"{imports}{LEFT_BEHIND[state]}\n{NEXT.format('game.py')}")
    assert looks(either_board(tmp_path, nvm=saved(positions()["ace"]))) == usual_looks()


def test_a_launcher_starts_it_from_a_subfolder(either_board, install, tmp_path):
    install(tmp_path / "games" / "cards")
    (tmp_path / "code.py").write_text(NEXT.format("/games/cards/code.py"))
    badge = either_board(tmp_path, nvm=saved(positions()["ace"]))
    assert looks(badge)[1:] == usual_looks()[1:]
    badge.run("START wait:500 UP A wait:500 DOWN DOWN A wait:500 A wait:2000")
    assert shows(badge, "Are you sure?")  # this screen needs the folder's own lib/


@pytest.mark.parametrize("options", ["", ", sticky_on_reload=True"])
def test_the_title_leads_back_to_the_launcher(either_board, install, tmp_path, options):
    install(tmp_path / "games" / "cards")
    (tmp_path / "code.py").write_text(MENU.format(options))
    badge = either_board(tmp_path, nvm=saved(positions()["ace"]))
    badge.run("SELECT wait:2500")
    assert shows(badge, "Learn|Italiano|Leave the game")
    badge.run("UP A wait:2000")
    assert badge.console.count("my menu") == 2
    badge.run("SELECT wait:2500 A wait:2500")
    assert badge.screenshot() == usual_looks()[1]


def test_import_code_starts_it(either_board, install, tmp_path, firmware):
    install(tmp_path)
    (tmp_path / "code.txt").write_text("pass" if firmware else "import code")  # it runs first
    badge = either_board(tmp_path, nvm=saved(positions()["ace"]), usb=True)
    if firmware:
        for keys in (b"\r", b"import code\r"):
            badge.type(keys)
            badge.wait(1000)
    assert looks(badge) == usual_looks()


def test_the_next_program_finds_the_backlight_on_and_the_pins_free(switch_on, tmp_path):
    player = switch_on(drive=copy_game(tmp_path), nvm=saved(positions()["ace"]))
    player.run("A wait:130000")
    assert player.brightness == 0
    (tmp_path / "code.py").write_text("print('Updating')\nwhile True:\n    pass")
    player.reload()
    assert (player.brightness, player.log("Updating")) == (1.0, ["Updating"])


def test_ctrl_c_leaves_the_console_lit_and_the_rest_off(either_board):
    badge = either_board(nvm=saved(positions()["ace"], settings=[2, 1, 0, 1]), usb=True)
    badge.run("A wait:2000")
    table = badge.screenshot()
    assert badge.brightness < 0.2 and any(badge.lights[0])
    badge.run("usb:ctrl-c wait:1500")
    assert (badge.brightness, badge.amplifier_on) == (1.0, False)
    assert badge.screenshot().getpixel((80, 100)) != table.getpixel((80, 100))
