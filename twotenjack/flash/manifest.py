"""The list, kept on the drive, of the files and folders that the flasher put there.

It only says whose a file found on the drive is. No path is ever opened because the list names it.
"""

import functools
import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from twotenjack.flash.draft import fold, parents
from twotenjack.flash.sources import PACKAGES, PROGRAM

MANIFEST = "twotenjack.json"
SIGNATURE = "Written by twotenjack flash"
RELEASED = Path(__file__).with_name("released")

Listing = dict[str, list[str]]  # digests, by folded path


@dataclass
class Manifest:
    # A file has two digests while it is being updated, and none if it is in doubt.
    files: Listing = field(default_factory=dict)
    folders: list[str] = field(default_factory=list)
    levels_made: int = 0  # by --into: 2 if it made both games/ and games/cards/

    def encode(self) -> bytes:
        body: dict[str, object] = {"files": self.files, "folders": sorted(self.folders)}
        if self.levels_made:  # left out otherwise, so that earlier releases can read the list
            body["levels_made"] = self.levels_made
        whole = {"about": f"{SIGNATURE}. Do not edit.", "check": _check(body), **body}
        return json.dumps(whole, indent=0, sort_keys=True).encode() + b"\n"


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


@functools.cache
def released() -> list[Listing]:
    """What each earlier release put on a drive, from the manifests that it wrote there."""
    return [json.loads(path.read_bytes())["files"] for path in sorted(RELEASED.glob("*.json"))]


def _check(body: object) -> str:
    return digest(json.dumps(body, sort_keys=True).encode())
