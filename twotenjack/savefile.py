"""The file that stands for the simulated board's nvm."""

import itertools
import os
import shutil
import stat
import sys
import tempfile
from pathlib import Path

from sim.chips.nvm import BLANK, SIZE
from twotenjack.errors import UserError

MAGIC = b"TTJ"


class SaveFile:
    """Whatever the file holds, the board starts, and nothing of anyone else's is lost."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))  # a link stays a link
        self.data = BLANK
        self._foreign = False
        try:
            if not stat.S_ISREG(self.path.stat().st_mode):
                raise UserError(f"the save {path} is not a file. Give --save a file's name.")
            with self.path.open("rb") as file:
                found = file.read(SIZE + 1)
        except FileNotFoundError:
            return
        except OSError as error:
            raise UserError(f"cannot read the save {path}: {error.strerror}") from None
        # The game judges the bytes. A file of ours that was cut short is a damaged record.
        self.data = found[:SIZE].ljust(SIZE, b"\xff")
        ours = len(found) == SIZE and found.startswith(MAGIC)
        self._foreign = not ours and found not in (b"", BLANK)

    def write(self, data: bytes) -> None:
        """Replace the file in one step, so that a crash leaves the old save or the new one."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self._foreign and self.path.exists():
                self._copy_aside()
            self._foreign = False
            handle, draft = tempfile.mkstemp(".tmp", ".save-", self.path.parent)
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(handle)
                if self.path.exists():
                    shutil.copymode(self.path, draft)
                os.replace(draft, self.path)
            finally:
                Path(draft).unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"cannot write the save {self.path}: {error.strerror}") from None

    def _copy_aside(self) -> None:
        names = (f"{self.path}.bak{number or ''}" for number in itertools.count())
        copy = next(name for name in names if not os.path.lexists(name))
        shutil.copy2(self.path, copy)
        print(
            f"twotenjack: {self.path} is no save of this game. It is kept as {copy}",
            file=sys.stderr,
        )
