"""The board's own `import`. It shares no module of the drive with the laptop or another boot."""

import codecs
import importlib.util
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from sim import libraries
from sim.blinka.borrowed import BUILTINS
from sim.blinka.compiler import IDLE, TURN, compile_file
from sim.blinka.drive import Drive
from sim.blinka.hardware import Hardware
from sim.chips.clock import MS
from sim.errors import TRY_FIRMWARE, ReloadException, SimulatorError

FROZEN = ".frozen"  # in sys.path, it stands for the Python modules that are part of the firmware
FROZEN_FOLDER = str(Path(__file__).with_name("frozen"))
BUILT_IN_LIBRARIES = ("adafruit_bus_device",)  # the firmware has its own, which does the same
ONLY_IN_FIRMWARE = {
    *("_bleio", "_pixelmap", "atexit", "audiobusio", "audiomp3", "bitbangio", "codeop", "countio"),
    *("epaperdisplay", "frequencyio", "getpass", "i2ctarget", "locale", "nvm", "onewireio"),
    *("ps2io", "pulseio", "rotaryio", "rtc", "samd", "sdcardio", "tilepalettemapper", "touchio"),
    *("usb_hid", "usb_midi", "warnings", "watchdog"),
}

# The board's name for a file or a folder, and where it is on the laptop. A Path would be slow.
Place = tuple[str, str]


class Importer:
    """The board's `import`. Each library that it takes from pip is named in `supplied`."""

    built_in: Callable[[str], ModuleType | None]

    def __init__(
        self,
        drive: Drive,
        hardware: Hardware,
        supplied: set[str],
        give_up: Callable[[SimulatorError], None],
    ) -> None:
        clock = hardware.clock
        self.modules: dict[str, ModuleType] = {}
        self.builtins = {**BUILTINS, "__import__": self.import_, "open": drive.open}
        self.builtins.update({TURN: clock.poll, IDLE: lambda: clock.spend(1000 * MS)})
        self.builtins["ReloadException"] = ReloadException
        self.builtins["const"] = lambda value: value  # the board's compiler needs no import for it
        self.main = self._new_module("__main__")
        self._drive, self._supplied, self._give_up = drive, supplied, give_up
        self._not_modelled = hardware.not_modelled
        self._folders: dict[str, Place] = {}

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
                if name not in self._folders:
                    _check_offered(module, item)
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
        if parent:
            _check_offered(parent, last)
        shown, place = self._find(name)
        module = self.modules[name] = self._new_module(name)
        if not shown.endswith(".py"):
            self._folders[name] = shown, place
            vars(module).update(__path__=shown, __package__=name)
            shown, place = shown + "/__init__.py", place + "/__init__.py"
        try:
            if self._is_file(shown, place):
                self._execute(module, shown, place)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, last, module)
        return module

    def _find(self, name: str) -> Place:
        if name in BUILT_IN_LIBRARIES:
            return name, str(libraries.installed()[name])
        last = name.rpartition(".")[2]
        for shown, folder in self._where_to_look(name):
            shown = shown.rstrip("/") + "/" + last if shown else last
            package = os.path.join(folder, last)
            if "." not in name and _has_compiled_parts(package) and name in libraries.installed():
                return self._from_pip(name)
            if self._is_file(shown + "/__init__.py", package + "/__init__.py"):
                return shown, package
            if self._is_file(shown + ".py", package + ".py"):
                return shown + ".py", package + ".py"
            for compiled in (package + "/__init__.mpy", package + ".mpy"):
                if os.path.isfile(compiled):
                    return self._source_of(name, Path(compiled))
            if os.path.isdir(package):
                return shown, package
        if name in libraries.installed():
            return self._from_pip(name)
        if name.partition(".")[0] in ONLY_IN_FIRMWARE:
            self._not_modelled.add(f"the module {name}")
            raise ImportError(
                f"no module named '{name}' on Blinka. The board has it: {TRY_FIRMWARE}"
            )
        raise ImportError(f"no module named '{name}'")

    def _where_to_look(self, name: str) -> list[Place]:
        parent = name.rpartition(".")[0]
        if not parent:
            entries = vars(self.built_in("sys"))["path"]
            return [(at, FROZEN_FOLDER if at == FROZEN else self._drive.find(at)) for at in entries]
        if parent not in self._folders:
            return []
        shown, place = self._folders[parent]
        # As on the board, a package found by a relative path is lost after os.chdir.
        stays = shown.startswith(("/", *BUILT_IN_LIBRARIES))
        return [(shown, place if stays else self._drive.find(shown))]

    def _source_of(self, name: str, compiled: Path) -> Place:
        """pip may have the source of a compiled library. If not, the run ends here."""
        if name not in libraries.installed():
            advice = "Try --firmware, or the folder of its sources."
            if compiled.is_relative_to(self._drive.find("/lib")):
                top = name.partition(".")[0]
                advice = f"Try --firmware, or give Blinka the source. {libraries.how_to_get(top)}"
            problem = f"{compiled} is compiled for the board, and Blinka runs only .py files."
            self._give_up(SimulatorError(f"{problem} {advice}"))
        return self._from_pip(name)

    def _from_pip(self, name: str) -> Place:
        self._supplied.add(name)
        place = libraries.installed()[name]
        return f"/lib/{place.name}", str(place)

    def _is_file(self, shown: str, place: str) -> bool:
        change = self._drive.changed(shown)
        return os.path.isfile(place) if change is None else isinstance(change, bytes)

    def _new_module(self, name: str) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(__builtins__=self.builtins, __package__=name.rpartition(".")[0])
        return module

    def _execute(self, module: ModuleType, shown: str, place: str) -> None:
        module.__file__ = shown
        written = self._drive.changed(shown)
        source = written if isinstance(written, bytes) else Path(place).read_bytes()
        if source.startswith(codecs.BOM_UTF8) and not self._drive.allows_marks:
            raise SyntaxError(libraries.MARKED.format(file=shown), (shown, 1, 1, ""))
        exec(compile_file(source, shown), vars(module))


def _check_offered(module: ModuleType, name: str) -> None:
    """Raise if the name is one that a board has and Blinka lacks."""
    try:
        getattr(module, name)
    except AttributeError as error:
        if str(error).endswith(TRY_FIRMWARE):
            raise ImportError(*error.args) from None


def _has_compiled_parts(package: str) -> bool:
    return any(not file.with_suffix(".py").exists() for file in Path(package).glob("*.mpy"))
