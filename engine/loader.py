"""Loads code and data on demand, so that what is seldom used takes no memory meanwhile."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = __file__[: __file__.rfind("loader.")]

# What loads behind the title and then stays, along with all that it imports.
RESIDENT = ("engine.ui.starting", "engine.play.practice", "engine.ui.table.table")


def borrow(name: str) -> "Any":
    """Import a module, and whatever it brings in, for as long as something refers to it.

    Only the source runs this one. A built drive has its own, which knows the build's joined files:
    see `_BORROW` in twotenjack/flash/squeeze/__init__.py.
    """
    modules = sys.modules
    if name in modules:
        return modules[name]
    before = list(modules)
    __import__(name)
    module = modules[name]
    for path in list(modules):
        if path not in before and (path.startswith("engine") or path.startswith("adafruit")):
            del modules[path]
            package, _, last = path.rpartition(".")
            if package in before:
                delattr(modules[package], last)
    return module
