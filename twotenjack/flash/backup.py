"""Where the owner's files go when they are in the game's way.

On the drive, original/ holds what `--remove` will put back, and kept-1/, kept-2/ and so on hold
the rest. The folders alone say which is which, so losing the manifest loses nothing.
"""

import itertools
import os
import time
from dataclasses import dataclass
from pathlib import Path

from twotenjack.errors import UserError
from twotenjack.flash.draft import Draft, fold, parents
from twotenjack.paths import data_folder

BACKUP = "twotenjack-backup"
ORIGINAL = f"{BACKUP}/original"


@dataclass(frozen=True)
class Kept:
    path: str
    place: str
    data: bytes


class Backup:
    def __init__(self, draft: Draft) -> None:
        self.kept: list[Kept] = []
        self._draft = draft

    def originals(self) -> dict[str, str]:
        """Where each file or empty folder that waits to be put back is, by its own path."""
        folder = self._draft.spell(ORIGINAL)
        return {place[len(folder) + 1 :]: place for place in self._draft.leaves(folder)}

    def set_aside(self, path: str, original: bool, leave: bool = False) -> None:
        """Move a file or a folder into the backup. With `leave`, copy a file there instead."""
        draft = self._draft
        if draft.is_folder(path):
            for leaf in draft.leaves(path) or [path]:
                if draft.is_file(leaf):
                    self.set_aside(leaf, original)
                elif original and not draft.in_the_way(f"{ORIGINAL}/{leaf}"):
                    draft.make_folder(f"{ORIGINAL}/{leaf}")
            draft.prune([path, *draft.inside(path)])
            return
        data = draft.read(path)
        place = self._place(path, data, original)
        self.kept.append(Kept(path, place, data))
        if leave:
            draft.write(place, data)
        else:
            self._move(path, place)

    def retire(self, path: str) -> None:
        """Stop an original from being put back, since the owner has a newer file of that name."""
        draft = self._draft
        place = draft.spell(f"{ORIGINAL}/{path}")
        if draft.is_file(place):
            data = draft.read(place)
            self.kept.append(Kept(place, self._place(path, data, original=False), data))
            self._move(place, self.kept[-1].place)
        elif draft.is_folder(place) and not draft.inside(place):
            draft.delete(place)
        draft.prune(parents(place))

    def _move(self, path: str, place: str) -> None:
        if self._draft.holds(place, self._draft.read(path)):
            self._draft.delete(path)
        else:
            self._draft.move(path, place)

    def _place(self, path: str, data: bytes, original: bool) -> str:
        """The first place that is free, or that has these bytes from an earlier run."""
        draft = self._draft
        numbered = (f"{BACKUP}/kept-{number}/{path}" for number in itertools.count(1))
        places = itertools.chain([f"{ORIGINAL}/{path}"] if original else [], numbered)
        return next(
            place for place in places if not draft.in_the_way(place) or draft.holds(place, data)
        )


def copy_to_laptop(files: dict[str, bytes]) -> Path:
    """Copy files into a new folder of the laptop's data folder, and return it."""
    backups = data_folder() / "backups"
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    try:
        backups.mkdir(parents=True, exist_ok=True)
        taken = {fold(name) for name in os.listdir(backups)}
        names = itertools.chain([stamp], (f"{stamp}-{count}" for count in itertools.count(2)))
        folder = backups / next(name for name in names if name not in taken)
        folder.mkdir()
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with open(folder / path, "xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise UserError(
            f"cannot copy your files to {backups} ({error.strerror}), so the board is unchanged. "
            "Make room there, or set TWOTENJACK_DATA to another folder."
        ) from error
    return folder
