"""The list, kept on the drive, of the files and folders that the flasher put there.

It only says whose a file found on the drive is. No path is ever opened because the list names it.
"""

import hashlib
import json
from dataclasses import dataclass, field

from twotenjack.flash.draft import fold, parents
from twotenjack.flash.sources import PACKAGES, PROGRAM

MANIFEST = "twotenjack.json"
SIGNATURE = "Written by twotenjack flash"


@dataclass
class Manifest:
    # Digests by folded path. A file has two while it is being updated, and none if it is in doubt.
    files: dict[str, list[str]] = field(default_factory=dict)
    folders: list[str] = field(default_factory=list)

    def encode(self) -> bytes:
        body = {"files": self.files, "folders": sorted(self.folders)}
        whole = {"about": f"{SIGNATURE}. Do not edit.", "check": _check(body), **body}
        return json.dumps(whole, indent=0, sort_keys=True).encode() + b"\n"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def listing(files: dict[str, bytes]) -> dict[str, list[str]]:
    return {fold(path): [digest(data)] for path, data in files.items()}


def folders_of(paths: list[str]) -> list[str]:
    return sorted({fold(folder) for path in paths for folder in parents(path)})


def assumed(files: dict[str, list[str]]) -> Manifest:
    """For files that came by another way. CircuitPython makes lib/ itself, so it is not ours."""
    return Manifest(files, [folder for folder in folders_of(list(files)) if folder != "lib"])


def decode(data: bytes) -> Manifest | None:
    """The list, or None if it is damaged or edited: a wrong line could cost the owner a file."""
    try:
        whole = json.loads(data)
        files, folders = whole["files"], whole["folders"]
        intact = whole["check"] == _check({"files": files, "folders": folders})
        manifest = Manifest({path: list(files[path]) for path in files}, list(folders))
        tops = {path.split("/")[0] for path in [*files, *folders]}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return manifest if intact and tops <= {PROGRAM, *PACKAGES, "lib"} else None


def _check(body: object) -> str:
    return digest(json.dumps(body, sort_keys=True).encode())
