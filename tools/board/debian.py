"""Debian 13's 32-bit MicroPython, unpacked into a cache folder. Nothing is installed."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools.board.results import CannotRunError
from tools.cache import put_in_place

CACHE = Path(__file__).resolve().parents[2] / ".cache" / "board"
SUITE = "trixie"
# It brings its own C library and loader, so it runs on any release and needs no multiarch.
PACKAGES = ("micropython", "libc6", "libffi8", "libmbedcrypto16", "libmbedtls21", "libmbedx509-7")
DEBIAN_SUITES = ("bookworm", "trixie", "forky", "sid", "oldstable", "stable", "testing", "unstable")
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")

# The machine's proxies and keys still apply, but its lists and hooks are left alone.
APT_SETTINGS = """
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Architectures;
APT::Architecture "{architecture}";
APT::Architectures {{ "{architecture}"; }};
APT::Update::Error-Mode "any";
Acquire::Languages "none";
Acquire::Retries "3";
Dir::Cache "{folder}";
Dir::Etc::SourceList "{folder}/sources.list";
Dir::Etc::SourceParts "-";
Dir::State::Lists "{folder}/lists";
Dir::State::Status "/dev/null";
"""


def micropython_command() -> list[str]:
    """The words that start MicroPython. The first call downloads it."""
    root = CACHE / "micropython"
    if not root.is_dir():
        _unpack(PACKAGES, "i386", root)
    libraries = root / "usr/lib/i386-linux-gnu"
    loader = [str(libraries / "ld-linux.so.2"), "--library-path", str(libraries)]
    command = [*loader, str(root / "usr/bin/micropython")]
    if _starts(command):
        return command
    # An Arm machine, or a kernel that runs no 32-bit programs.
    qemu = CACHE / "qemu"
    if not qemu.is_dir():
        _unpack(("qemu-user",), _output("dpkg", "--print-architecture"), qemu)
    command.insert(0, str(qemu / "usr/bin/qemu-i386"))
    if _starts(command):
        return command
    raise CannotRunError(f"32-bit MicroPython does not start. To fetch it again, delete {CACHE}")


def _starts(command: list[str]) -> bool:
    try:
        return subprocess.run([*command, "-c", "pass"], capture_output=True).returncode == 0
    except OSError:
        return False


def _output(*command: str, cwd: Path | None = None) -> str:
    if not shutil.which(command[0]):
        raise CannotRunError(f"32-bit MicroPython comes from Debian, and there is no {command[0]}")
    english = {**os.environ, "LC_ALL": "C"}
    done = subprocess.run(command, cwd=cwd, env=english, capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().partition("\n")[0]
        raise CannotRunError(f"{command[0]} could not get 32-bit MicroPython: {cause}")
    return done.stdout.strip()


def find_mirror() -> str:
    """The Debian mirror among this machine's own apt sources."""
    fields = "$(REPO_URI) $(RELEASE) $(COMPONENT)"
    listing = _output("apt-get", "indextargets", "--no-release-info", "--format", fields)
    sources = [line.split() for line in listing.splitlines()]
    # Other vendors borrow Debian's suite names, but only Debian has their -updates beside them.
    updated = {source[0] for source in sources if source[1].endswith("-updates")}
    mirrors = [s[0] for s in sources if s[1] in DEBIAN_SUITES and s[2:] == ["main"]]
    mirrors = [uri for uri in mirrors if uri in updated or "/debian" in uri]
    if not mirrors:
        raise CannotRunError("32-bit MicroPython comes from Debian, and apt has no Debian source")
    return max(mirrors, key=lambda uri: uri in updated)


def _unpack(packages: tuple[str, ...], architecture: str, target: Path) -> None:
    """Download and unpack packages. `target` appears whole or not at all."""
    mirror = find_mirror()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as name:
        folder = Path(name)
        (folder / "lists/partial").mkdir(parents=True)
        signed = f"[signed-by={KEYRING}] " if KEYRING.exists() else ""
        (folder / "sources.list").write_text(f"deb {signed}{mirror} {SUITE} main\n")
        settings = folder / "apt.conf"
        settings.write_text(APT_SETTINGS.format(architecture=architecture, folder=folder))
        _output("apt-get", "-qq", "-c", str(settings), "update")
        _output("apt-get", "-qq", "-c", str(settings), "download", *packages, cwd=folder)
        for package in folder.glob("*.deb"):
            _output("dpkg-deb", "--extract", str(package), str(folder / "root"))
        put_in_place(folder / "root", target)
