"""The board's own `import`. It shares no module of the drive with the laptop or another boot."""

import builtins
import importlib.util
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from sim.blinka.compiler import IDLE, TURN, compile_file
from sim.blinka.drive import Drive
from sim.chips.clock import MS, Clock
from sim.errors import SimulatorError

# The flasher puts these in lib/. A drive without their source gets the laptop's copy.
LIBRARIES = ("adafruit_display_text", "adafruit_ticks")

ONLY_IN_FIRMWARE = {
    *("_asyncio", "_bleio", "_pixelmap", "_stage", "adafruit_bus_device", "adafruit_pixelbuf"),
    *("alarm", "atexit", "audiobusio", "audiocore", "audiomixer", "audiomp3", "bitbangio"),
    *("codeop", "countio", "epaperdisplay", "frequencyio", "getpass", "i2ctarget", "locale"),
    *("msgpack", "nvm", "onewireio", "ps2io", "pulseio", "pwmio", "rotaryio", "rtc", "samd"),
    *("sdcardio", "select", "stage", "storage", "tilepalettemapper", "touchio", "ugame", "ulab"),
    *("usb_hid", "usb_midi", "warnings", "watchdog"),
}


class Importer:
    built_in: Callable[[str], ModuleType | None]

    def __init__(
        self, drive: Drive, give_up: Callable[[SimulatorError], None], clock: Clock
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.builtins = {**vars(builtins), "__import__": self.import_, "open": drive.open}
        self.builtins.update({TURN: clock.poll, IDLE: lambda: clock.spend(1000 * MS)})
        self.builtins["const"] = lambda value: value  # the board's compiler needs no import for it
        self.borrowed: set[str] = set()
        self.main = self._new_module("__main__")
        self._drive, self._give_up = drive, give_up
        self._folders: dict[str, tuple[str, Path]] = {}

    def run_main(self, program: str) -> None:
        self._execute(self.main, program, self._drive.find(program))

    def import_(
        self,
        name: str,
        importer: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            package = (importer or {}).get("__package__") or None
            name = importlib.util.resolve_name("." * level + name, package)
        module = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        for item in fromlist if isinstance(fromlist, (tuple, list)) else ():
            # Left to Python, a missing name would be looked for among the laptop's modules.
            if item != "*" and not hasattr(module, item):
                if self.built_in(name):
                    raise ImportError(
                        f"Blinka's {name} has no '{item}'. If a board has it, try --firmware"
                    )
                if name not in self._folders:
                    raise ImportError(f"cannot import name {item}")
                setattr(module, item, self._load(f"{name}.{item}"))
        return module

    def _load(self, name: str) -> ModuleType:
        module = self.built_in(name) or self.modules.get(name)
        if module:
            return module
        parent_name, _, last = name.rpartition(".")
        parent = self._load(parent_name) if parent_name else None
        if name in self.modules:  # its package has just imported it
            return self.modules[name]
        shown, place = self._find(name)
        module = self.modules[name] = self._new_module(name)
        if place.is_dir():
            self._folders[name] = shown, place
            vars(module).update(__path__=shown, __package__=name)
            shown, place = shown + "/__init__.py", place / "__init__.py"
        try:
            if place.is_file():
                self._execute(module, shown, place)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, last, module)
        return module

    def _find(self, name: str) -> tuple[str, Path]:
        """The board's name for a module's file or folder, and its place on the laptop."""
        parent, _, last = name.rpartition(".")
        if not parent:
            entries = vars(self.built_in("sys"))["path"]
            folders = [(entry, self._drive.find(entry)) for entry in entries]
        elif parent in self._folders:
            shown, place = self._folders[parent]
            # As on the board, a package found by a relative path is lost after os.chdir.
            folders = [(shown, place if shown.startswith("/") else self._drive.find(shown))]
        else:
            folders = []
        on_drive = False
        for shown, folder in folders:
            shown = shown.rstrip("/") + "/" + last if shown else last
            package, source = folder / last, folder / f"{last}.py"
            if os.path.isfile(package / "__init__.py"):
                return shown, package
            if os.path.isfile(source):
                return shown + ".py", source
            for compiled in (package / "__init__.mpy", folder / f"{last}.mpy"):
                on_drive = on_drive or os.path.isfile(compiled)
                if on_drive and name not in LIBRARIES:
                    self._refuse_compiled(compiled)
            if os.path.isdir(package) and name not in LIBRARIES:
                return shown, package
        spec = importlib.util.find_spec(name) if name in LIBRARIES else None
        if spec and spec.origin:
            # A drive with a list of libraries is a project's folder, to be filled on its way.
            if not (on_drive or self._drive.find("/lib/requirements.txt").is_file()):
                self.borrowed.add(name)
            source = Path(spec.origin)
            place = source.parent if spec.submodule_search_locations else source
            return f"/lib/{place.name}", place
        if name.partition(".")[0] in ONLY_IN_FIRMWARE:
            raise ImportError(
                f"no module named '{name}' on Blinka. The board has it: try --firmware"
            )
        raise ImportError(f"no module named '{name}'")

    def _refuse_compiled(self, file: Path) -> None:
        self._give_up(
            SimulatorError(
                f"{file} is compiled for the board, and Blinka runs only .py files. "
                "Try --firmware, or a drive of sources, as `twotenjack flash --source` makes."
            )
        )

    def _new_module(self, name: str) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(__builtins__=self.builtins, __package__=name.rpartition(".")[0])
        return module

    def _execute(self, module: ModuleType, shown: str, place: Path) -> None:
        module.__file__ = shown
        exec(compile_file(place.read_bytes(), shown), vars(module))
