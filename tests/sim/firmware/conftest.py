import importlib.util
import os
from pathlib import Path

import pytest

from twotenjack.flash.uf2 import read_image

if not all(map(importlib.util.find_spec, ("llvmlite", "unicorn"))):
    collect_ignore_glob = ["test_emulated_*.py", "test_real_*.py"]


@pytest.fixture(scope="session")
def uf2_file():
    if not os.environ.get("TWOTENJACK_FIRMWARE"):
        pytest.skip("TWOTENJACK_FIRMWARE names no firmware file")
    return Path(os.environ["TWOTENJACK_FIRMWARE"])


@pytest.fixture(scope="session")
def firmware(uf2_file):
    return read_image(uf2_file)


@pytest.fixture
def boot(firmware, make_drive):
    """boot(code, files, **options) switches on the real firmware with a small program."""
    from sim.firmware.badge import FirmwareBadge

    return lambda code, files=None, **options: FirmwareBadge(
        make_drive(code, files), firmware, **options
    )
