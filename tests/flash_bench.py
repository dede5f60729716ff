"""Folders that stand for drives, and a small game to put on them."""

import hashlib
import json
import struct
from pathlib import Path

from twotenjack.flash.updating import UPDATING

GAME = {
    "code.py": b"from engine import game\n",
    "engine/__init__.py": b"",
    "engine/game.py": b"import binascii\nfrom adafruit_display_text import label\nimport hw\n",
    "engine/art/cards.bin": bytes(range(256)) * 8,
    "hw/__init__.py": b"KEYS = 8\n",
    "lib/requirements.txt": b"adafruit_display_text\n",
}
OLDER_GAME = {
    "code.py": b"from engine import game  # older\n",
    "engine/__init__.py": b"",
    "engine/game/__init__.py": b"from adafruit_display_text import label\n",
    "engine/gone.py": b"GONE = True\n",
    "engine/art/cards.bin": b"older art",
    "hw/__init__.py": b"KEYS = 4\n",
    "lib/requirements.txt": b"adafruit_display_text\n",
}
LIBRARY = "lib/adafruit_display_text"
COMPILED = {
    "code.py",
    "engine/__init__.mpy",
    "engine/game.mpy",
    "engine/art/cards.bin",
    "hw/__init__.mpy",
    f"{LIBRARY}/__init__.mpy",
    f"{LIBRARY}/label.mpy",
}

# Someone else's project: what has to move, and what has no reason to.
IN_THE_WAY = {
    "code.py": b"print('my program')\n",
    "code.txt": b"print('runs before code.py')\n",
    "binascii.py": b"# hides the built-in module\n",
    "adafruit_display_text/label.py": b"# the root outranks lib/\n",
    "engine/__init__.py": b"# my engine\n",
    "hw": b"a file where the game needs a folder",
    f"{LIBRARY}/label.mpy": b"C\x06my own label",
}
HARMLESS = {
    "main.py": b"print('code.py outranks me')\n",
    "boot.py": b"print('boot')\n",
    "engine.py": b"# a folder outranks me\n",
    "settings.toml": b"KEY = 1\n",
    "engine/physics.py": b"G = 9.8\n",
    "lib/neopixel.mpy": b"C\x06pixels",
    f"{LIBRARY}/bitmap_label.mpy": b"C\x06bitmap label",
    "sd": None,
}


def boot_out(version="10.2.1", board="pybadge"):
    first = f"Adafruit CircuitPython {version} on 2026-05-12; Adafruit Pybadge with samd51j19"
    return f"{first}\r\nBoard ID:{board}\r\nUID:0123456789ABCDEF\r\n".encode()


def fill(root, files):
    """Write files by relative path. None makes a folder."""
    root.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        if data is None:
            (root / path).mkdir(exist_ok=True)
        else:
            (root / path).write_bytes(data)
    return root


def tree(root):
    """What `fill` would need to make this folder again."""
    return {
        path.relative_to(root).as_posix(): None if path.is_dir() else path.read_bytes()
        for path in root.rglob("*")
    }


def files(root):
    return {path: data for path, data in tree(root).items() if data is not None}


def manifest_on(root):
    (path,) = root.glob("twotenjack-*.json")
    return path


def installed(root):
    """The paths of a drive's files, but for the board's own and for the one manifest."""
    return set(files(root)) - {"boot_out.txt", manifest_on(root).name}


def as_source(game):
    """A stand-in game as releases before 1.3 could install it, with their manifest."""

    def digest(data):
        return hashlib.sha256(data).hexdigest()[:16]

    old = {path: data for path, data in game.items() if path != "lib/requirements.txt"}
    old[f"{LIBRARY}/label.py"] = b"# the library"
    folders = {folder.as_posix() for path in old for folder in Path(path).parents[:-1]}
    body = {"files": {path: [digest(old[path])] for path in old}, "folders": sorted(folders)}
    check = digest(json.dumps(body, sort_keys=True).encode())
    about = "Written by twotenjack flash. Do not edit."
    return old | {"twotenjack.json": json.dumps({"about": about, "check": check, **body}).encode()}


def outside_backup(root):
    return {path: data for path, data in tree(root).items() if "twotenjack-backup" not in path}


def stamps(root):
    """Changes if any file is written, even with the same bytes."""
    return {
        path.relative_to(root).as_posix(): (path.stat().st_ino, path.stat().st_mtime_ns)
        for path in root.rglob("*")
        if path.is_file()
    }


def program(root):
    """The file that CircuitPython would run."""
    found = {path.lower(): data for path, data in files(root).items()}
    names = ("code.txt", "code.py", "main.py", "main.txt")
    return next((found[name] for name in names if name in found), None)


def is_updating(root):
    return program(root) == UPDATING


def uf2(version="10.2.1", model="Adafruit Pybadge", start=0x4000, family=None, blocks=4):
    """Firmware as CircuitPython publishes it for this chip: by default, with no family."""
    banner = f"Adafruit CircuitPython {version} on 2026-05-12; {model} with samd51j19\0"
    # The banner straddles two blocks.
    image = (bytes(230) + (banner.encode() if version else b"")).ljust(256 * blocks, b"\xff")
    flags = 0x2000 if family else 0
    return b"".join(
        struct.pack("<4I", 0x0A324655, 0x9E5D5157, flags, start + 256 * number)
        + struct.pack("<4I", 256, number, blocks, family or 0)
        + image[256 * number : 256 * number + 256].ljust(476, b"\0")
        + struct.pack("<I", 0x0AB16F30)
        for number in range(blocks)
    )
