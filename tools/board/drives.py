"""Runs a program on a drive in a scratch folder."""

import subprocess
from pathlib import Path

from tools.board.results import FaultError

STUCK_SECONDS = 900  # only so that an endless loop ends: no budget rests on the clock


def run_program(name: str, command: list[str], program: str, folder: Path) -> list[str]:
    """The lines that it prints. `name` is what a fault calls this Python."""
    try:
        done = subprocess.run(
            [*command, "-c", program],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=STUCK_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise FaultError(f"{name} never finished") from None
    if done.returncode:
        raise FaultError(f"{name} stopped with status {done.returncode}\n{done.stderr}".strip())
    return done.stdout.splitlines()
