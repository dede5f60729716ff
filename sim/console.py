"""The serial console, and tracebacks as the board prints them."""

import traceback
from collections.abc import Callable
from typing import Any

HEADING = "Traceback (most recent call last):"


class Console:
    def __init__(self, echo: Callable[[str], None]) -> None:
        self.failed = False
        self.interrupted = False  # by Ctrl-C, whose traceback is then no failure
        self.send: Callable[[int], object] = lambda size: None
        self._echo = echo
        self._pieces: list[str] = []

    @property
    def text(self) -> str:
        self._pieces = ["".join(self._pieces)]
        return self._pieces[0]

    def write(self, text: str) -> int:
        self.keep(text)
        self.send(len(text.encode(errors="replace")) + text.count("\n"))  # each goes as CR and LF
        return len(text)

    def keep(self, text: str) -> None:
        plain = text.replace("\r\n", "\n")
        self._echo(plain)
        self._pieces.append(plain)
        if HEADING in text and not (self.interrupted and "\nKeyboardInterrupt" in text):
            self.failed = True

    def flush(self) -> None:
        """Nothing is held back."""

    def print(self, *values: object, sep: str = " ", end: str = "\n", **options: Any) -> None:
        (options.get("file") or self).write(sep.join(map(str, values)) + end)

    def print_exception(
        self, exc: Any, value: Any = None, tb: Any = None, *, file: Any = None, **options: Any
    ) -> None:
        (file or self).write("".join(format_exception(exc, value, **options)))


def format_exception(
    exc: Any, value: Any = None, tb: Any = None, *, limit: int | None = None, chain: bool = True
) -> list[str]:
    """As on the board: one string in a list, with CRLF, and none of the simulator's frames."""
    error = exc if value is None else value
    places = [
        f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}\n'
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_builtins.get("__import__") is not __import__
    ]
    try:
        message = str(error)
    except Exception:  # the program's own __str__ is broken
        message = ""
    if isinstance(error, SyntaxError) and error.filename:
        places.append(f'  File "{error.filename}", line {error.lineno}\n')
        message = error.msg
    if limit is not None:
        places = places[:limit] if limit >= 0 else places[limit:]
    heading = HEADING + "\n" if error.__traceback__ else ""
    text = f"{heading}{''.join(places)}{type(error).__name__}: {message}"
    return [text.replace("\n", "\r\n") + "\n"]
