"""Whose each file on a drive is. A file in doubt is never counted as ours."""

from dataclasses import dataclass

from twotenjack.flash.backup import ORIGINAL
from twotenjack.flash.build import Build
from twotenjack.flash.bundle import for_dragging
from twotenjack.flash.draft import Draft, fold, parents
from twotenjack.flash.manifest import (
    MANIFEST,
    SIGNATURE,
    Listing,
    Manifest,
    assumed,
    decode,
    digest,
    listing,
    released,
)
from twotenjack.flash.sources import PACKAGES, PROGRAM
from twotenjack.flash.updating import is_updating

# CircuitPython lets a file stand in for these built-in modules, and for no others.
REPLACEABLE_MODULES = {"array", "binascii", "collections", "errno", "io", "json", "re", "select"}
MPY = b"C\x06"


@dataclass
class Survey:
    manifest: Manifest  # as read, or as worked out from the files; empty if there is no game
    has_manifest: bool  # the file of that name is ours, whole or not
    ours: list[str]  # free to replace or delete
    edited: list[str]  # ours once, but they may hold the owner's work
    changed: dict[str, bytes]  # among `ours`: damaged, or else the owner's work


def survey(draft: Draft, build: Build) -> Survey:
    known = {fold(path): data for path, data in (build.source | build.compiled).items()}
    path = draft.spell(MANIFEST)
    text = draft.read(path) if draft.is_file(path) else None
    manifest = decode(text or b"") or _recognise(draft, known)
    forms = [build.source, build.compiled]
    for install in [*map(listing, [*forms, *map(for_dragging, forms)]), *released()]:
        _claim_leftovers(manifest, draft, install)
    has_manifest = text is not None and (
        bool(manifest.files) or not text.strip(b"\0\xff") or SIGNATURE.encode() in text
    )
    found = Survey(manifest, has_manifest, [], [], {})
    for path in draft.files():
        name = fold(path)
        if name not in manifest.files and name not in known:
            continue
        data, digests = draft.read(path), manifest.files.get(name)
        if digests is None:
            if is_updating(data) or _is_the_game(name, data, known):
                found.ours.append(path)
            elif not name.startswith("lib/") and name[:-2] + "mpy" in manifest.files:
                found.edited.append(path)  # a module's source, put beside it to be worked on
        elif digest(data) in digests or data in (known.get(name), b"") or is_updating(data):
            found.ours.append(path)
        elif name.endswith(".py") or not digests:
            found.edited.append(path)
        elif not name.startswith("lib/"):
            found.ours.append(path)
            if name.endswith(".txt"):
                found.changed[path] = data
        elif known.get(name, b"").startswith(data):
            found.ours.append(path)  # cut short
        elif not data.startswith(MPY):  # a sound .mpy is the owner's own build of the library
            found.ours.append(path)
            found.changed[path] = data
    return found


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


def _recognise(draft: Draft, known: dict[str, bytes]) -> Manifest:
    """Stand in for a lost manifest, by comparing the drive with this release."""
    present = {fold(path): draft.read(path) for path in draft.files() if fold(path) in known}
    if not any(_is_the_game(name, data, known) for name, data in present.items()):
        return Manifest()
    files = {
        name: [digest(data)] if data == known[name] else []
        for name, data in present.items()
        if data == known[name] or not name.startswith("lib/")
    }
    return Manifest(files, _our_folders(draft, files))


def _claim_leftovers(manifest: Manifest, draft: Draft, install: Listing) -> None:
    """Add what is left of another install. A zip that is dragged over one replaces its manifest."""
    held = {fold(path): digest(draft.read(path)) for path in draft.files() if fold(path) in install}
    unlisted = {
        name: [found, *manifest.files.get(name, [])]
        for name, found in held.items()
        if found in install[name] and found not in manifest.files.get(name, [])
    }
    # Only a module of the game's own proves it. Anyone may have the library, or an empty file.
    modules = (name for name in unlisted if name.endswith((".py", ".mpy")))
    if any(name.split("/")[0] in PACKAGES and held[name] != digest(b"") for name in modules):
        manifest.files |= unlisted
        manifest.folders = sorted({*manifest.folders, *_our_folders(draft, unlisted)})


def _our_folders(draft: Draft, files: Listing) -> list[str]:
    # A library's folder from which files were set aside was there before the game.
    return [
        name
        for name in assumed(files).folders
        if not (name.startswith("lib/") and draft.inside(draft.spell(f"{ORIGINAL}/{name}")))
    ]


def _is_the_game(name: str, data: bytes, known: dict[str, bytes]) -> bool:
    # Anyone may have the same library, or an empty __init__.py.
    return bool(data) and data == known.get(name) and not name.startswith("lib/")
