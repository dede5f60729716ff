"""Keeps Ctrl-C out of the emulator's callbacks, where Python would print it and carry on."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def signals_held() -> Iterator[Callable[[], None]]:
    """Yields a function that runs the handlers of the signals that have come."""
    handlers: dict[int, Any] = {}
    waiting: list[int] = []

    def deliver() -> None:
        while waiting:
            handlers[waiting[0]](waiting.pop(0), None)

    if threading.current_thread() is threading.main_thread():
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGALRM"):
            number = getattr(signal, name, None)
            if number and callable(signal.getsignal(number)):
                handlers[number] = signal.signal(number, lambda come, _: waiting.append(come))
    try:
        yield deliver
    finally:
        for held, handler in handlers.items():
            signal.signal(held, handler)
    deliver()
