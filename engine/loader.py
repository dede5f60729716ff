"""Loads code and data on demand, so that what is seldom used takes no memory meanwhile."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = __file__[: __file__.rfind("loader.")]

# What loads behind the title and then stays, along with all that it imports. The table would open
# about 45 ms sooner from here, but the review would then be short of heap.
RESIDENT = ("engine.ui.starting", "engine.play.practice", "engine.ui.kit.wording")
# The one file into which the build joins those.
_JOINED = "engine.resident"


def borrow(name: str) -> "Any":
    """Import a module, and whatever it brings in, for as long as something refers to it."""
    modules = sys.modules
    if name in modules:
        return modules[name]
    before = set(modules)  # a laptop has thousands
    __import__(name)
    module = modules[name]
    for path in list(modules):
        if path not in before and (path.startswith("engine") or path.startswith("adafruit")):
            del modules[path]
            package, _, last = path.rpartition(".")
            if package in before:
                delattr(modules[package], last)
    return module


def borrow_when_built(name: str) -> "Any":
    """Do the same on a built drive, where the build puts this function in the place of `borrow`.

    There `name` is one file in engine/, which holds all that the module needs but for the resident
    code and the libraries.
    """
    modules = sys.modules
    if name in modules or name == _JOINED:
        __import__(name)
        return modules[name]
    before = list(modules)
    delattr(__import__(name), name.rpartition(".")[2])
    module = modules[name]
    for path in list(modules):
        if path not in before and path != _JOINED:
            del modules[path]
    return module
