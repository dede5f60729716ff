"""The steps of an install and of a removal, in an order that can stop anywhere.

Three rules make it so. While files change, code.py only says "updating". The owner's files are
out of the way before the manifest claims their names. And the manifest claims a file from before
it is written until after it is deleted.
"""

from twotenjack.build.sources import PROGRAM
from twotenjack.errors import UserError
from twotenjack.flash.backup import BACKUP, ORIGINAL, Backup
from twotenjack.flash.draft import Draft, fold
from twotenjack.flash.manifest import Manifest, folders_of, listing, name_for
from twotenjack.flash.survey import rivals, survey
from twotenjack.flash.updating import UPDATING

# Every file is written under this name first, and takes its own only when it is whole.
PARTIAL = "twotenjack.part"


class Plan:
    """Call `install` or `remove` once. The steps are then in `draft`."""

    def __init__(self, draft: Draft, installing: dict[str, bytes]) -> None:
        """`installing` is the files for `install` to write, and is empty for `remove`."""
        self.draft = draft
        self.backup = Backup(draft)
        self.restored: list[str] = []
        self.left: list[str] = []  # ours, but the owner's files need them
        self._files = installing
        self._manifest = name_for(installing)
        self._found = survey(draft, installing)
        self.changed = self._found.changed
        self._installed = bool(self._found.manifest.files)
        clashes = [path for path in draft.find(BACKUP) if draft.is_file(path)]
        clashes += filter(draft.is_folder, draft.find(PARTIAL) + draft.find(self._manifest))
        if clashes:
            raise UserError(f"the flasher needs the name {clashes[0]} on the drive. Rename yours.")
        for path in draft.find(PARTIAL):
            draft.delete(path)

    @property
    def levels_made(self) -> int:
        return self._found.manifest.levels_made

    def install(self, imports: set[str], levels_made: int = 0) -> None:
        """`levels_made` counts the folders that are made first, to hold this install."""
        draft, found, files = self.draft, self._found, self._files
        for path in draft.find(self._manifest):
            if path not in found.manifests:
                self.changed[path] = draft.read(path)
        found.manifest.levels_made = levels_made or self.levels_made
        if levels_made or found.recognised:  # now, while what tells us so is still there
            draft.write(self._manifest, found.manifest.encode())
        wanted = {fold(path): data for path, data in files.items()}
        stale = [path for path in found.ours if fold(path) not in wanted]
        intruders = self._intruders(imports)
        differing = [path for path in files if not draft.holds(path, files[path])]

        if stale or intruders or differing:
            self._show_updating()
        for path in stale:
            draft.delete(path)
        unused = [name for name in found.manifest.folders if name not in folders_of([*files])]
        draft.prune(unused)
        for path in intruders:
            if draft.find(path):
                same = draft.is_file(path) and draft.read(path) == wanted.get(fold(path))
                self._set_aside(path, leave=same)
        draft.prune(unused)  # again, for those that held an edited file

        made = [name for name in found.manifest.folders if draft.find(name)]
        made += [name for name in folders_of([*files]) if not draft.find(name)]
        draft.write(self._manifest, Manifest(listing(files), made, self.levels_made).encode())
        for path in files:
            if path != PROGRAM:
                draft.write(path, files[path])
        for path in found.manifests:
            if fold(path) != self._manifest:
                draft.delete(path)
        draft.write(PROGRAM, files[PROGRAM])

    def remove(self, full: bool = False) -> None:
        """On a `full` drive there is no room to say "updating", so code.py goes first instead."""
        draft, found = self.draft, self._found
        if not self._installed and self._blocking_originals():
            return  # the game was deleted by hand, or its manifest is lost
        program = draft.spell(PROGRAM)
        self.left = self._needed_by_owner()
        others = [path for path in found.ours if path != program and path not in self.left]
        if full:
            for path in [program, *others] if program in found.ours else others:
                draft.delete(path)
        else:
            if program in found.edited or (others and program in found.ours):
                self._show_updating()
            for path in others:
                draft.delete(path)
        for path in found.edited:
            if draft.is_file(path) and not draft.holds(path, UPDATING):
                self._set_aside(path)
        draft.prune(found.manifest.folders)

        # From here, only a code.py that is about to be replaced is ours.
        if program in found.ours + found.edited and draft.find(PROGRAM):
            self._show_updating(already_kept=True)
        for path in self._blocking_originals():
            self.backup.set_aside(path, original=False)
        for path in found.manifests:
            draft.delete(path)
        self._restore()

    def _intruders(self, imports: set[str]) -> list[str]:
        """The owner's files and folders that have to move, apart from code.py."""
        draft, found, files = self.draft, self._found, self._files
        paths = []
        for rival in rivals([*files], imports):
            # Only a folder can be imported by a bare name, and only a file by any other.
            bare = "." not in rival.rpartition("/")[2]
            paths += [path for path in draft.find(rival) if draft.is_folder(path) == bare]
        paths += found.edited + [path for name in files for path in draft.in_the_way(name)]
        # code.txt leads, as it would run in place of "updating".
        paths.sort(key=lambda path: fold(path) != "code.txt")
        return [
            path
            for path in dict.fromkeys(paths)
            if path not in found.ours and fold(path) != PROGRAM
        ]

    def _needed_by_owner(self) -> list[str]:
        """The `__init__` of each library that we installed, and the owner has added modules to."""
        found = self._found
        theirs = [
            fold(path) for path in self.draft.files() if path not in found.ours + found.edited
        ]
        theirs += map(fold, self.backup.originals())
        modules = {path.rpartition(".")[0] for path in theirs if path.endswith((".py", ".mpy"))}
        needed = []
        for path in found.ours:
            folder, _, name = fold(path).rpartition("/")
            ours = folder.startswith("lib/") and folder in found.manifest.folders
            used = any(module.startswith(folder + "/") for module in modules)
            if (
                name.startswith("__init__.")
                and ours
                and used
                and f"{folder}/__init__" not in modules
            ):
                needed.append(path)
        return needed

    def _show_updating(self, already_kept: bool = False) -> None:
        draft = self.draft
        program = draft.spell(PROGRAM)
        for path in draft.find(PROGRAM):
            if path not in self._found.ours and not already_kept:
                # A copy, so that the board is never left with nothing to run.
                self._set_aside(path, leave=path == program)
        program = draft.spell(PROGRAM)
        draft.write(program, UPDATING)
        if program != PROGRAM:
            draft.move(program, PROGRAM)

    def _set_aside(self, path: str, leave: bool = False) -> None:
        draft = self.draft
        if not self._installed and draft.is_file(path):
            # An original is left over if the game was deleted by hand. Today's file comes first.
            place = f"{ORIGINAL}/{path}"
            if draft.find(place) and not draft.holds(place, draft.read(path)):
                self.backup.retire(path)
        self.backup.set_aside(path, path not in self._found.edited, leave)

    def _blocking_originals(self) -> list[str]:
        """The owner's newer files and folders that stand where an original would be put back."""
        draft = self.draft
        blocking = []
        for path, place in self.backup.originals().items():
            for other in draft.in_the_way(path):
                if draft.is_folder(place):
                    settled = draft.is_folder(other)
                else:
                    settled = draft.holds(other, draft.read(place)) and fold(other) == fold(path)
                if not settled and other not in blocking and not draft.holds(other, UPDATING):
                    blocking.append(other)
        return blocking

    def _restore(self) -> None:
        draft = self.draft
        originals = self.backup.originals()
        # The owner's program starts only when all its files are back.
        last = [path for path in originals if fold(path).split("/")[0] == PROGRAM]
        for path in sorted(originals.keys() - last, key=lambda p: (fold(p) == "code.txt", p)):
            self._put_back(path, originals[path])
        if draft.holds(PROGRAM, UPDATING) and last != [draft.spell(PROGRAM)]:
            draft.delete(draft.spell(PROGRAM))
        for path in last:
            self._put_back(path, originals[path])
        draft.prune([BACKUP, *draft.inside(draft.spell(BACKUP))])

    def _put_back(self, path: str, place: str) -> None:
        draft = self.draft
        if draft.is_folder(place):
            if draft.holds(path, UPDATING):
                draft.delete(path)
            draft.make_folder(path)
        elif draft.holds(path, draft.read(place)):
            draft.delete(place)
        else:
            draft.move(place, path)
            self.restored.append(path)
