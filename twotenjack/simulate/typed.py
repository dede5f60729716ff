"""Reads what is typed in the terminal key by key, as a serial console does."""

import atexit
import os
import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from serial.tools import miniterm

LEAVING = (b"\x18", b"\x1d")  # Ctrl-X, and the Ctrl-] of other serial consoles


@contextmanager
def typed_keys() -> Iterator[Callable[[], bytes]]:
    """A function that gives the keys typed since it was last called. Ctrl-C is one of them."""
    keys: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def follow(read: Callable[[], bytes]) -> None:
        with suppress(OSError):  # the terminal was closed
            for data in iter(read, b""):
                keys.put(data.replace(b"\r\n", b"\r").replace(b"\n", b"\r"))

    with _reader() as read:
        threading.Thread(target=follow, args=[read], name="keys", daemon=True).start()
        yield lambda: b"".join(keys.get() for _ in range(keys.qsize()))


@contextmanager
def _reader() -> Iterator[Callable[[], bytes]]:
    """A function that waits for input, and gives nothing at its end."""
    try:
        source = sys.stdin.fileno()
    except (AttributeError, OSError):  # there is no standard input
        yield bytes
        return

    def read() -> bytes:
        # Python aborts at its exit if a thread is waiting inside sys.stdin.
        return os.read(source, 4096)

    if not os.isatty(source):
        yield read
    elif sys.platform != "win32" and _is_in_background(source):
        yield bytes
    else:
        console: Any = miniterm.Console()
        console.setup()
        try:
            yield (lambda: console.getkey().encode()) if sys.platform == "win32" else read
        finally:
            atexit.unregister(console.cleanup)
            if os.isatty(source):  # it may have been closed
                console.cleanup()


def _is_in_background(terminal: int) -> bool:
    """A job that was started with & would be stopped if it touched the terminal."""
    try:
        return os.tcgetpgrp(terminal) != os.getpgrp()
    except OSError:  # it is not this job's terminal, so nothing stops the job
        return False
