"""Build the game's art from the pictures in tools/art/."""

import argparse
import sys

from tools.art import build_all
from twotenjack.errors import UserError

argparse.ArgumentParser(prog="dev.py art", description=__doc__).parse_args()
try:
    for path, data in build_all().items():
        path.write_bytes(data)
        print(f"{path.name}: {len(data)} bytes")
except UserError as error:
    sys.exit(f"art: {error}")
