"""What npm fetches once and checks against the lock file: the runtime, and axe for the tests."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools.cache import put_in_place
from twotenjack.errors import UserError

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache" / "web"
LOCK = ROOT / "web" / "package-lock.json"
PACKAGE = "node_modules/@micropython/micropython-webassembly-pyscript"


def runtime_files() -> dict[str, bytes]:
    folder = _packages() / PACKAGE.removeprefix("node_modules/")
    return {
        # Some hosts do not know that .mjs is JavaScript, and a browser then refuses it.
        "micropython.js": (folder / "micropython.mjs").read_bytes(),
        "micropython.wasm": (folder / "micropython.wasm").read_bytes(),
    }


def axe_script() -> str:
    """axe-core, which checks a page's accessibility. It is no part of the site."""
    return (_packages() / "axe-core/axe.min.js").read_text(encoding="utf-8")


def _packages() -> Path:
    folder = CACHE / hashlib.sha256(LOCK.read_bytes()).hexdigest()[:12]
    if not folder.is_dir():
        _fetch(folder)
    return folder


def _fetch(folder: Path) -> None:
    """The folder appears whole or not at all."""
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            "the page's runtime comes from npm, which is not installed. Install Node.js: "
            "`sudo apt install npm` on Debian or Ubuntu, `brew install node` on macOS, "
            "`winget install OpenJS.NodeJS.LTS` on Windows."
        )
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as draft:
        shutil.copy(LOCK, draft)
        shutil.copy(LOCK.with_name("package.json"), draft)
        command = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=draft, capture_output=True, text=True, errors="replace")
        if done.returncode:
            cause = "\n".join(done.stderr.strip().splitlines()[:4])
            raise UserError(f"npm could not fetch the page's runtime. Check the network.\n{cause}")
        put_in_place(Path(draft, "node_modules"), folder)
