"""The drive that the firmware boots: the maker's folder, under what the program has written."""

from pathlib import Path, PurePosixPath

from sim.chips.files import Change, Changes, Mark
from sim.errors import SimulatorError
from sim.firmware import fat
from sim.libraries import Supplier

PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")
BOOT_OUT = "boot_out.txt"  # the firmware's own file, so it counts as no change


class Drive:
    """The folder is read once, here. `boot_out` is used if it has no file of that name."""

    def __init__(
        self, folder: Path, size: int, boot_out: bytes, supplier: Supplier | None = None
    ) -> None:
        if not folder.is_dir():
            raise SimulatorError(f"the drive {folder} is not a folder")
        self._folder, self._size = folder, size
        self._room = size
        self._own: dict[str, Change] = {}
        try:
            self._add(folder, "")
        except OSError as error:
            raise SimulatorError(f"cannot read {error.filename}: {error.strerror}") from None
        if not any(path.lower() in PROGRAMS for path in self._own):
            raise SimulatorError(f"the drive {folder} has no code.py")
        self._own.setdefault(BOOT_OUT, boot_out)
        if supplier:
            self._supply(supplier)

    def image(self, changes: Changes) -> bytes:
        changed = {path.lower() for path in changes}
        kept = {path: one for path, one in self._own.items() if path.lower() not in changed}
        written = {path: one for path, one in changes.items() if one is not Mark.REMOVED}
        try:
            return fat.write(kept | written, self._size)
        except fat.Full as problem:
            raise SimulatorError(f"{self._folder} {problem}") from None

    def changes(self, image: bytes) -> Changes:
        """How a drive that the program has written to differs from the folder."""
        found = fat.read(image)
        own = {path.lower(): one for path, one in self._own.items()}
        present = {path.lower() for path in found}
        changes = {path: one for path, one in found.items() if own.get(path.lower()) != one}
        changes |= {path: Mark.REMOVED for path in self._own if path.lower() not in present}
        changes.pop(BOOT_OUT, None)
        return changes

    def _supply(self, supplier: Supplier) -> None:
        files = {path: one for path, one in self._own.items() if isinstance(one, bytes)}
        present = {".", *map(str.lower, self._own)}
        for path, data in supplier.lacking(files).items():
            folders = map(str, PurePosixPath(path).parents)
            self._own |= {name: Mark.FOLDER for name in folders if name.lower() not in present}
            self._own[path] = data

    def _add(self, folder: Path, prefix: str) -> None:
        """Without a project's .git, .venv and the like, which nobody copies to a board."""
        for child in sorted(folder.iterdir()):
            if child.is_file():
                with child.open("rb") as file:
                    self._own[prefix + child.name] = content = file.read(self._size)
                self._room -= len(content)
                if self._room < 0:
                    raise SimulatorError(f"{self._folder} {fat.too_large(self._size)}")
            elif child.is_dir() and not child.name.startswith((".", "__pycache__")):
                self._own[prefix + child.name] = Mark.FOLDER
                self._add(child, f"{prefix}{child.name}/")
