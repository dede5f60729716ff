"""Loads code and data on demand, so that what is seldom used takes no memory meanwhile."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = __file__[: __file__.rfind("loader.")]


def borrow(package: str, name: str) -> "Any":
    """Import a module for as long as something refers to it. One imported for good stays."""
    path = package + "." + name
    if path in sys.modules:
        return sys.modules[path]
    __import__(path)
    delattr(sys.modules[package], name)
    return sys.modules.pop(path)
