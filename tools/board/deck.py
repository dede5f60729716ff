"""A PyBadge on MicroPython, which tells the game what a tape says. See tools/board/tape.py."""

import binascii
import builtins
import gc
import os
import sys

import micropython

from web import layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PINS = "A6 BUTTON_CLOCK BUTTON_LATCH BUTTON_OUT NEOPIXEL SPEAKER SPEAKER_ENABLE"
_NAMES_AHEAD = 1500  # opens a pool of interned names with room for all of the game's
_TICKS_A_SAMPLE = 16


class Ended(BaseException):
    """The tape has run out, which is to the game as if it were switched off."""


class Part:
    """A module or a device that has only what it is given."""

    def __init__(self, **contents: object) -> None:
        for name, value in contents.items():
            setattr(self, name, value)


def nothing(*_arguments: object, **_options: object) -> None:
    pass


class Deck:
    def __init__(self) -> None:
        self.most = self.ticks = 0
        self.loaded: "set[str]" = set()
        self.pixels = bytearray(2 * 160 * 128)
        self.nvm = bytearray(8192)
        self.ballast = bytearray()  # takes the heap that the game may not have
        self.display: "Any" = Part(
            refresh=nothing,  # a picture is painted when the tape asks for one
            bus=Part(send=nothing),
            width=160,
            height=128,
            rotation=0,
            brightness=1.0,
            root_group=None,
        )
        self.battery: "Any" = Part(value=0, deinit=nothing)
        self.version: "Any" = Part(release="")
        self.real_import = builtins.__import__
        self.install()

    def install(self) -> None:
        def make(**contents: object) -> "Any":
            return lambda *_arguments, **_options: Part(**contents)

        layer.install()
        modules = {
            "analogio": Part(AnalogIn=lambda _pin: self.battery),
            "audioio": Part(
                AudioOut=make(play=nothing, stop=nothing, deinit=nothing, playing=False)
            ),
            "board": Part(DISPLAY=self.display, **{name: name for name in _PINS.split()}),
            "busdisplay": Part(),
            "busio": Part(),
            "fourwire": Part(),
            "displayio": Part(
                Bitmap=layer.displayio.Bitmap,
                CIRCUITPYTHON_TERMINAL=None,
                Group=list,
                Palette=lambda count: [0] * count,
                TileGrid=lambda bitmap, pixel_shader: (bitmap, pixel_shader),
            ),
            "digitalio": Part(DigitalInOut=make(switch_to_output=nothing, deinit=nothing)),
            "gc": Part(
                collect=self.sample,
                enable=gc.enable,
                disable=gc.disable,
                mem_alloc=lambda: 0,
                mem_free=lambda: 0,
            ),
            "keypad": Part(
                Event=Part,
                ShiftRegisterKeys=make(events=Part(get_into=self.get_into), deinit=nothing),
            ),
            "microcontroller": Part(nvm=self.nvm),
            "neopixel_write": Part(neopixel_write=nothing),
            "os": Part(
                listdir=os.listdir,
                stat=os.stat,
                uname=lambda: self.version,
                urandom=lambda _count: binascii.unhexlify(self.read("urandom")),
            ),
            "supervisor": Part(
                ticks_ms=self.ticks_ms,
                reload=lambda: self.read("reload"),
                runtime=Part(usb_connected=False, serial_connected=False),
            ),
            "synthio": Part(MidiTrack=lambda midi, **options: Part(midi=midi, deinit=nothing)),
            "time": Part(sleep=lambda _seconds: self.read("sleep")),
            "usb_cdc": Part(console=Part(out_waiting=0, connected=False)),
        }
        sys.modules.update(modules)  # type: ignore[arg-type]
        builtins.__import__ = self.load  # type: ignore[assignment]

    def play(self, folder: str) -> None:
        """Run the folder's code.py through its tape, then forget all but the interned names."""
        os.chdir(folder)
        before = list(sys.modules)
        with open("nvm", "rb") as file:
            file.readinto(self.nvm)
        with open("tape") as self.tape:
            self.version.release = self.read("release")
            self.battery.value = int(self.read("battery"))
            try:
                with open("code.py") as program:
                    exec(program.read(), {"__name__": "__main__"})
            except Ended:
                pass
        self.display.root_group = None
        for name in list(sys.modules):
            if name not in before:
                del sys.modules[name]

    def read(self, wanted: str) -> str:
        while True:
            word, _, value = self.tape.readline().rstrip().partition(" ")
            if word == wanted:
                return value
            if word != "picture":
                if word:
                    print("the game asks for", wanted, "where the source asked for", word)
                raise Ended
            bitmap, colours = self.display.root_group[0]
            layer.displayio.paint(bitmap, colours, self.pixels)
            print("picture", binascii.crc32(self.pixels))

    def sample(self) -> int:
        gc.collect()
        used: int = gc.mem_alloc()  # type: ignore[attr-defined]
        self.most = max(self.most, used)
        return used

    def load(self, name: str, *rest: "Any") -> object:
        """The board collects after each import, so that is where its heap is seen lowest."""
        new = name not in sys.modules
        module = self.real_import(name, *rest)
        if new:
            self.loaded.add(name)
            self.sample()
        return module

    def ticks_ms(self) -> int:
        self.ticks += 1
        if not self.ticks % _TICKS_A_SAMPLE:
            self.sample()
        return int(self.read("ticks_ms"))

    def get_into(self, event: "Any") -> bool:
        key, found, pressed = self.read("key").partition(",")
        if found:
            event.key_number, event.pressed = int(key), pressed == "1"
        return bool(found)


def main(folders: "list[str]", names: str, cap: int) -> None:
    """Play every tape twice: the second time, the heap holds the names of every screen."""
    with open(names) as file:
        for line in file:  # the board has these in flash, so they are not the game's to pay for
            hasattr(None, line.rstrip())
            gc.collect()  # or the pools would lie scattered, and break the heap up
    for number in range(_NAMES_AHEAD):
        hasattr(None, "#" + str(number))
        gc.collect()
    deck = Deck()
    gc.collect()
    deck.ballast = bytearray(gc.mem_free() - cap)  # type: ignore[attr-defined]
    empty = deck.sample()
    micropython.qstr_info()  # type: ignore[attr-defined]
    for _ in range(2):
        deck.most = 0
        for folder in folders:
            deck.play(folder)
            print("switched off")
    print("most", deck.most - empty)
    print("loaded", *deck.loaded)
    micropython.qstr_info()  # type: ignore[attr-defined]
