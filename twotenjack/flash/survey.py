"""Whose each file on a drive is. Only a file that a manifest there lists is ours."""

from dataclasses import dataclass, field

from twotenjack.build.sources import PACKAGES, PROGRAM
from twotenjack.flash.backup import ORIGINAL
from twotenjack.flash.draft import Draft, fold, parents
from twotenjack.flash.manifest import Manifest, assumed, decode, digest, is_manifest, listing
from twotenjack.flash.updating import is_updating

# CircuitPython lets a file stand in for these built-in modules, and for no others.
REPLACEABLE_MODULES = {"array", "binascii", "collections", "errno", "io", "json", "re", "select"}
MPY = b"C\x06"


@dataclass
class Survey:
    manifest: Manifest = field(default_factory=Manifest)  # all that the drive's manifests list
    manifests: list[str] = field(default_factory=list)  # their own paths
    recognised: bool = False  # whether `manifest` also has files that were known by sight
    ours: list[str] = field(default_factory=list)  # free to replace or delete
    edited: list[str] = field(default_factory=list)  # source that the owner has changed
    changed: dict[str, bytes] = field(default_factory=dict)  # among `ours`: to be copied first


def survey(draft: Draft, installing: dict[str, bytes]) -> Survey:
    """`installing` is the files that are about to be written, and is empty for a removal."""
    found = Survey()
    for path in filter(is_manifest, draft.files()):
        if manifest := decode(draft.read(path)):
            found.manifests.append(path)
            found.manifest.add(manifest)
    wanted = {fold(path): data for path, data in installing.items()}
    _recognise(found, draft, wanted)
    for path in draft.files():
        name = fold(path)
        if name == PROGRAM and is_updating(draft.read(path)):
            found.ours.append(path)
        elif name in found.manifest.files:
            _judge(found, path, draft.read(path), wanted.get(name, b""))
    return found


def _judge(found: Survey, path: str, data: bytes, wanted: bytes) -> None:
    """Say whose a listed file is by now."""
    name = fold(path)
    if digest(data) in found.manifest.files[name] or data in (wanted, b""):
        found.ours.append(path)
    elif name.endswith(".py"):
        found.edited.append(path)
    elif name.startswith("lib/") and data.startswith(MPY) and not wanted.startswith(data):
        pass  # not cut short, so this is the owner's own build of the library
    else:
        found.ours.append(path)
        found.changed[path] = data


def _recognise(found: Survey, draft: Draft, wanted: dict[str, bytes]) -> None:
    """If this very build is there and its manifest is lost, list its files again."""
    listed = found.manifest.files
    same = {
        name: data
        for name, data in wanted.items()
        if draft.holds(name, data) and digest(data) not in listed.get(name, [])
    }
    # Only compiled code proves it. Anyone may have the library, or a copy of the art.
    if any(name.split("/")[0] in PACKAGES and name.endswith(".mpy") for name in same):
        manifest = assumed(listing(same))
        # A library's folder from which files were set aside was there before the game.
        manifest.folders = [
            name
            for name in manifest.folders
            if not (name.startswith("lib/") and draft.inside(draft.spell(f"{ORIGINAL}/{name}")))
        ]
        found.manifest.add(manifest)
        found.recognised = True


def rivals(files: list[str], imports: set[str]) -> list[str]:
    """The paths that CircuitPython would run or import instead of one of these files."""
    outranking = {"code.txt", *built_in_rivals(imports)}
    for path in files:
        stem, _, suffix = path.rpartition(".")
        if suffix not in ("py", "mpy") or path == PROGRAM:
            continue
        outranking |= {stem, f"{stem}.py"}  # a folder outranks a .py, and that outranks a .mpy
        if path.startswith("lib/"):
            outranking |= _forms(stem.split("/")[1])  # the root outranks lib/
    needed = {*files, *(folder for path in files for folder in parents(path))}
    return sorted(outranking - needed)


def built_in_rivals(imports: set[str]) -> set[str]:
    names = imports & REPLACEABLE_MODULES
    return {path for name in names for path in _forms(name) | _forms(f"lib/{name}")}


def _forms(module: str) -> set[str]:
    return {module, f"{module}.py", f"{module}.mpy"}
