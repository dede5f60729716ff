"""Every board file compiles, uses only what the PyBadge has, and fits."""

from collections.abc import Iterator

from tools.board import budgets, subset
from tools.board.results import FaultError, Figure
from twotenjack.flash.compiler import compile_files


def check_imports(written: dict[str, bytes]) -> Iterator[str]:
    sources = {path: data for path, data in written.items() if path.endswith(".py")}
    modules = {subset.module_name(path) for path in sources}
    faults = [fault for path in sources for fault in subset.faults(path, sources[path], modules)]
    if faults:
        raise FaultError("\n".join(faults))
    yield f"{len(sources)} files use only what the board has"


def check_size(compiled: dict[str, bytes], written: dict[str, bytes]) -> Iterator[Figure]:
    sizes = {path: len(data) for path, data in compiled.items()}
    code = {path: size for path, size in sizes.items() if path.endswith((".mpy", ".py"))}
    yield Figure("compiled code", sum(code.values()), budgets.COMPILED_CODE, "bytes")
    own = {path: data for path, data in written.items() if not path.startswith("lib/")}
    modules = {path: len(data) for path, data in compile_files(own).items() if path[-4:] == ".mpy"}
    largest = max(modules, key=lambda path: modules[path])
    yield Figure(
        f"largest module alone, {largest}", modules[largest], budgets.LARGEST_MODULE, "bytes"
    )
    yield Figure("whole drive", sum(sizes.values()), budgets.WHOLE_DRIVE, "bytes")
