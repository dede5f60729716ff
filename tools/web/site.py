"""The site's files. All that the page loads is in one folder, named after what it holds.

So no cache, the browser's or a host's, can ever mix two releases.
"""

import base64
import gzip
import hashlib
import importlib.metadata
import json
import re
import shutil
import sys
from pathlib import Path

from engine.rules.terms import TARGET
from tools.web.icons import icon_files, tab_icon
from tools.web.runtime import ROOT, runtime_files
from twotenjack.build.compiler import NoCompilerError, compile_files, for_micropython
from twotenjack.build.drive import build, source_drive
from twotenjack.build.sources import read_for_board
from twotenjack.errors import UserError
from twotenjack.flash import bundle

PAGE = ROOT / "web" / "page"
INDEX = "index.html"
WORKER = "worker.js"
BOARD_ZIP = "twotenjack-board.zip"
LICENCES = "licences.txt"
# These keep their addresses from one release to the next, and have blanks to fill.
TEMPLATES = (INDEX, WORKER, "manifest.json")
RELEASE = re.compile(r"release-[0-9a-f]{12}")


def site_files() -> dict[str, bytes]:
    """By path in the site."""
    files = runtime_files() | icon_files()
    files |= {path.name: path.read_bytes() for path in sorted(PAGE.glob("[!.]*"))}
    files["words.js"] = files["words.js"].replace(b"{{target}}", str(TARGET).encode())
    libraries = {path: data for path, data in source_drive(ROOT).items() if path.startswith("lib/")}
    game = _sources() | libraries
    beside = {LICENCES: _licences()}
    try:
        game = for_micropython(compile_files(game))  # which takes a quarter less CPU to start
        beside[BOARD_ZIP] = bundle.zipped(bundle.bundle_files(build(ROOT).compiled))
    except NoCompilerError:
        print(f"There is no compiler here, so the site lacks {BOARD_ZIP}.", file=sys.stderr)
    return arrange(files | {"game.json": _pack(game)}) | beside


def arrange(files: dict[str, bytes]) -> dict[str, bytes]:
    """Put the page's files in a release's folder, and tell the templates its name."""
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()
    release = f"release-{digest[:12]}"
    site = {f"{release}/{name}": data for name, data in files.items() if name not in TEMPLATES}
    blanks = {"{{release}}": release, "{{files}}": " ".join(site), "{{icon}}": tab_icon()}
    for name in TEMPLATES:
        site[name] = files[name]
        for blank, value in blanks.items():
            site[name] = site[name].replace(blank.encode(), value.encode())
    return site


def download_size(files: dict[str, bytes]) -> int:
    """What a first visit fetches from a host that gzips, in bytes."""
    return sum(len(gzip.compress(data)) for name, data in files.items() if name != BOARD_ZIP)


def check_folder(folder: Path) -> None:
    """Refuse to overwrite someone else's site."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Give --out a folder.")
    index = folder / INDEX
    if index.is_file() and RELEASE.search(index.read_text(encoding="utf-8", errors="replace")):
        return
    for name in (*TEMPLATES, LICENCES, BOARD_ZIP):
        if (folder / name).exists():
            raise UserError(f"{folder / name} is not the game's. Give --out another folder.")


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write the new release before anything names it, and remove the old one last."""
    for name in sorted(files, key=lambda name: ("/" not in name, name != INDEX, name == WORKER)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    kept = {name.partition("/")[0] for name in files}
    for old in folder.iterdir():
        if RELEASE.fullmatch(old.name) and old.name not in kept:
            shutil.rmtree(old)


def _sources() -> dict[str, bytes]:
    """The engine as it is written, pointing and speech, duels, and the page's board."""
    patterns = ("engine/**/[!.]*", "extras/**/[!.]*", "web/*.py", "web/layer/*.py")
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    wanted = sorted(path for path in paths if path.suffix in (".py", ".bin", ".txt"))
    return {path.relative_to(ROOT).as_posix(): read_for_board(path) for path in wanted}


def _pack(files: dict[str, bytes]) -> bytes:
    """As JSON, which every host compresses."""
    text = {path: files[path].decode() for path in files if path.endswith((".py", ".txt"))}
    binary = {path: base64.b64encode(files[path]).decode() for path in files if path not in text}
    return json.dumps({"text": text, "binary": binary}, ensure_ascii=False).encode()


def _licences() -> bytes:
    library = "adafruit-circuitpython-display-text"
    found = [file for file in importlib.metadata.files(library) or [] if file.name == "LICENSE"]
    parts = {
        "Two-Ten-Jack": (ROOT / "LICENSE").read_text(encoding="utf-8"),
        library: found[0].read_text(encoding="utf-8"),
        "The runtime": (ROOT / "web" / "runtime-licence.txt").read_text(encoding="utf-8"),
    }
    return "\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in parts.items()
    ).encode()
