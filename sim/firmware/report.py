"""The lines that end a run on the firmware."""

from collections.abc import Container


def report(
    version: str, first_frame_ms: int | None, heap: int | None, writes: int, missing: Container[str]
) -> list[str]:
    """`missing` names what could not be found in this build: console, display or heap."""
    unknown = "missing, as this build's {} could not be found".format
    frame = "none was drawn" if first_frame_ms is None else f"{first_frame_ms} ms after code.py"
    if "console" in missing:
        frame = unknown("console") + ". What it printed is missing too, even a traceback"
    elif "display" in missing:
        frame = unknown("display functions")
    lowest = "not measured, as no program ran" if heap is None else f"{heap:,} bytes"
    return [
        f"Emulated, on CircuitPython {version or 'of no known version'}:",
        f"  first frame: {frame}",
        f"  lowest free heap: {unknown('collector') if 'heap' in missing else lowest}",
        f"  nvm writes: {writes}",
    ]
