"""The list, kept on the drive, of the files and folders that the flasher put there.

It only says whose a file found on the drive is. No path is ever opened because the list names it.
Each build's list has a name of its own, so a zip that is dragged over another build replaces none.
"""

import hashlib
import json
import re
from dataclasses import dataclass, field

from twotenjack.build.sources import PACKAGES, PROGRAM
from twotenjack.flash.draft import fold, parents

NAMES = r"twotenjack(?:-[0-9a-f]{8})?\.json"  # before 1.3, every release used the bare name

Listing = dict[str, list[str]]  # digests, by folded path


@dataclass
class Manifest:
    files: Listing = field(default_factory=dict)
    folders: list[str] = field(default_factory=list)
    levels_made: int = 0  # by --into: 2 if it made both games/ and games/cards/

    def encode(self) -> bytes:
        body = {
            "files": self.files,
            "folders": sorted(self.folders),
            "levels_made": self.levels_made,
        }
        whole = {
            "about": "Written by twotenjack flash. Do not edit.",
            "check": _check(body),
            **body,
        }
        return json.dumps(whole, indent=0, sort_keys=True).encode() + b"\n"

    def add(self, other: "Manifest") -> None:
        for name, digests in other.files.items():
            self.files[name] = sorted({*digests, *self.files.get(name, [])})
        self.folders = sorted({*self.folders, *other.folders})
        self.levels_made = max(self.levels_made, other.levels_made)


def name_for(files: dict[str, bytes]) -> str:
    """The name of the list of these files."""
    return f"twotenjack-{_check(listing(files))[:8]}.json"


def is_manifest(path: str) -> bool:
    return bool(re.fullmatch(NAMES, fold(path)))


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def listing(files: dict[str, bytes]) -> Listing:
    return {fold(path): [digest(data)] for path, data in files.items()}


def folders_of(paths: list[str]) -> list[str]:
    return sorted({fold(folder) for path in paths for folder in parents(path)})


def assumed(files: Listing) -> Manifest:
    """For files that came by another way. CircuitPython makes lib/ itself, so it is not ours."""
    return Manifest(files, [folder for folder in folders_of(list(files)) if folder != "lib"])


def decode(data: bytes) -> Manifest | None:
    """The list, or None if it is damaged or edited: a wrong line could cost the owner a file."""
    try:
        whole = json.loads(data)
        files, folders = whole["files"], whole["folders"]
        body = {key: whole[key] for key in ("files", "folders", "levels_made") if key in whole}
        intact = whole["check"] == _check(body)
        listed = {path: list(files[path]) for path in files}
        manifest = Manifest(listed, list(folders), int(whole.get("levels_made", 0)))
        tops = {path.split("/")[0] for path in [*files, *folders]}
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        return None
    return manifest if intact and tops <= {PROGRAM, *PACKAGES, "lib"} else None


def _check(body: object) -> str:
    return digest(json.dumps(body, sort_keys=True).encode())
