"""Where on a drive the game lives: at the top, or in a folder behind the owner's launcher.

A plan sees that folder as if it were the whole drive, so it cannot touch anything outside.
"""

import argparse
import dataclasses
import json
import os
import posixpath
import re
from pathlib import Path, PureWindowsPath

from twotenjack.build.sources import PROGRAM
from twotenjack.errors import UserError
from twotenjack.flash.backup import BACKUP, ORIGINAL
from twotenjack.flash.boards import BOOT_OUT
from twotenjack.flash.draft import Draft, Step, fold, parents
from twotenjack.flash.manifest import NAMES
from twotenjack.flash.survey import built_in_rivals, survey

# The board imports no path of over 95 bytes, and the game's own part takes up to 40.
LONGEST_FOLDER = 50
_NOT_ON_FAT = re.compile(r'[<>:"|?*\x00-\x1f\ud800-\udfff]|[. ](/|$)|(^|/) ')
_EXAMPLE = "Give --into a folder on the drive, such as games/two-ten-jack."
_LAUNCHER = """To start the game from your own code.py, use these lines:

    import supervisor
    supervisor.set_next_code_file({})
    supervisor.reload()
"""


class Home:
    def __init__(self, root: Path, cluster: int, folder: str) -> None:
        self.root = root
        self.folder = folder  # as the drive spells it, or "" for the top
        self._cluster = cluster

    def __str__(self) -> str:
        return f"in {self.folder}/" if self.folder else "at the top of the drive"

    def path(self, name: str) -> str:
        return posixpath.join(self.folder, name)

    def draft(self) -> Draft:
        return Draft(self.root / self.folder, self._cluster)

    def placed(self, steps: list[Step]) -> list[Step]:
        """The steps of `draft()`, as steps on the drive."""
        return [dataclasses.replace(step, folder=self.folder) for step in steps]

    def making(self) -> Draft:
        """The drive, with the steps that make the folder if it is new."""
        drive = self._drive()
        if self.folder:
            drive.make_folder(self.folder)
        return drive

    def unmaking(self, levels: int) -> list[Step]:
        """Once the folder is empty, delete as much of its path as was made for it and is unused."""
        drive = self._drive()
        for path in drive.inside(self.folder):
            drive.forget(path)
        drive.prune(parents(self.folder + "/")[::-1][:levels])
        return drive.steps

    def shadows(self, imports: set[str]) -> list[str]:
        """The owner's files outside the folder that would be imported for a built-in module."""
        drive = self._drive()
        rivals = sorted(built_in_rivals(imports)) if self.folder else []
        return [path for rival in rivals for path in drive.find(rival)]

    def how_to_start(self) -> str:
        return _LAUNCHER.format(json.dumps("/" + self.path(PROGRAM), ensure_ascii=False))

    def _drive(self) -> Draft:
        return Draft(self.root, self._cluster)


def typed_folder(text: str) -> str:
    """A folder as it was typed or pasted, for an argument's `type`."""
    if bare := text.strip().strip("\"'").strip():
        return os.path.expanduser(bare).replace("\\", "/")
    raise argparse.ArgumentTypeError("the folder's name is empty")


def choose_home(root: Path, cluster: int, installing: dict[str, bytes], into: str | None) -> Home:
    """The folder that --into names, or else the one that has the game, or else the top."""
    drive = Draft(root, cluster)
    homes = [Home(root, cluster, folder) for folder in _likely_folders(drive)]
    whole = [home for home in homes if _has_game(home, installing)]
    if into is not None:
        chosen = Home(root, cluster, _checked(_from_top(into, root), drive))
    elif len(whole) > 1 and (whole[0].folder or not _starts_game(whole[0], installing)):
        lines = "".join(f"\n  --into {home.folder or '/'}" for home in whole)
        raise UserError(f"the game is in {len(whole)} places on this drive. Choose one:{lines}")
    else:
        remains = [home for home in homes if _has_remains(home, installing)]
        chosen = [*whole, *remains, Home(root, cluster, "")][0]
        if chosen.folder:
            print(f"The game is {chosen}")
    for other in whole:
        if other.folder != chosen.folder:
            print(f"The game is also {other}. That copy stays as it is.")
    return chosen


def _from_top(typed: str, root: Path) -> str:
    """The path from the top of the drive. It may be typed as the laptop or as the board sees it."""
    if typed.startswith("/") or PureWindowsPath(typed).drive:
        path, top = Path(os.path.realpath(typed)), root.resolve()
        if os.path.isabs(typed) and path.is_relative_to(top):
            return "/".join(path.relative_to(top).parts)
        first = typed.split("/")[1] if typed.startswith("/") else ""
        # /games/cards is the board's way to write it, but /tmp/cards is a place on the laptop.
        if typed != "/" and (not first or os.path.lexists("/" + first)):
            raise UserError(f"{typed} is outside the drive {root}. {_EXAMPLE}")
    parts = [part for part in typed.split("/") if part not in ("", ".")]
    if ".." in parts:
        raise UserError(f"{typed} may lead outside the drive, as it has '..' in it. {_EXAMPLE}")
    if not parts and typed != "/":
        raise UserError(f"{typed} names no folder. {_EXAMPLE} For its top, give --into /")
    return "/".join(parts)


def _checked(folder: str, drive: Draft) -> str:
    if _NOT_ON_FAT.search(folder):
        raise UserError(f"{folder!r} is not a name that the drive can hold. {_EXAMPLE}")
    if len(folder.encode()) > LONGEST_FOLDER:
        raise UserError(f"the folder's path is over {LONGEST_FOLDER} bytes long. {_EXAMPLE}")
    if _is_out_of_use(folder):
        raise UserError(f"{folder} is hidden or a backup, where the game is not sought. {_EXAMPLE}")
    for path in drive.in_the_way(folder):
        if drive.is_file(path):
            raise UserError(f"{path} on the drive is a file or a link, not a folder. {_EXAMPLE}")
    return drive.spell(folder)


def _likely_folders(drive: Draft) -> list[str]:
    """The top, and each folder with a program or a file of ours, unless it is a copy of a drive."""
    signs = re.compile(rf"(.+?)/({PROGRAM}|{NAMES}|{BACKUP}/.*)", re.IGNORECASE)
    folders = {found[1] for path in drive.files() if (found := signs.fullmatch(path))}
    copies = {posixpath.dirname(path) for path in drive.files() if path.endswith(f"/{BOOT_OUT}")}
    return [""] + [
        folder
        for folder in sorted(folders)
        if not _is_out_of_use(folder) and copies.isdisjoint(parents(folder + "/"))
    ]


def _is_out_of_use(folder: str) -> bool:
    """Each system keeps its trash on the drive, in a folder such as .Trashes or $RECYCLE.BIN."""
    return any(part.startswith((".", "$")) or part == BACKUP for part in fold(folder).split("/"))


def _starts_game(home: Home, installing: dict[str, bytes]) -> bool:
    return PROGRAM in map(fold, survey(home.draft(), installing).ours)


def _has_game(home: Home, installing: dict[str, bytes]) -> bool:
    """Our files alone do not tell, since the owner's program may have copied the rules."""
    found = survey(home.draft(), installing)
    ours = [fold(path) for path in found.ours if not fold(path).startswith("lib/")]
    return PROGRAM in ours or (bool(found.manifests and ours))


def _has_remains(home: Home, installing: dict[str, bytes]) -> bool:
    """After a run that was stopped near its start or its end, or a game deleted by hand."""
    draft = home.draft()
    return bool(survey(draft, installing).manifests or draft.find(ORIGINAL))
