"""Follows the program's life from what the firmware writes to its console.

The status bar, which is sent as the terminal's title, says "code.py" while that file runs, and
then "Done" or "3@code.py MemoryError".
"""

import codecs
import re
from collections.abc import Callable

from sim.console import HEADING

TITLE_START, TITLE_END, SNAKE = b"\x1b]0;", b"\x1b\\", "\N{SNAKE}".encode()
# All but the two with which the firmware edits a line as it is typed.
TERMINAL_CODES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[(?!K|\d+D)[0-9;]*[A-Za-z]|\r")
# A traceback's line of a file, in any of the firmware's languages: `  File "code.py", riga 3`.
PLACE = re.compile(r'  (\S+ )?"[^"]+"[^",]*, \D*\d')
BARE_ERROR = re.compile(r"\w+Error:")  # a MemoryError may have no room for a traceback
CTRL_C = "KeyboardInterrupt"
BOOT_FILES = (b"boot.py", b"boot.txt", b"safemode.py", b"safemode.txt")
JUST_NOW_MS = 100  # an older error is one that the program caught and printed


class Program:
    """`on_status` is called whenever a file starts or ends."""

    def __init__(self, now_ms: Callable[[], float], on_status: Callable[[], None]) -> None:
        self.failed = False
        self.unread = ""  # the console's text, for its reader to take
        self.restart()
        self._now_ms, self._on_status = now_ms, on_status
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._line = self._last_line = ""
        self._last_line_at = 0.0

    def restart(self, safe_mode: bool = False) -> None:
        """The board is starting."""
        self.file = ""  # the one that is running
        self.ended = self.in_traceback = False
        self.safe_mode = safe_mode
        self.failed |= safe_mode
        self.booting = True  # until the firmware has run boot.py
        self._early_lines = 0 if safe_mode else 3  # for boot_out.txt: no terminal sees them
        self._title: bytes | None = None  # while one is being written

    def write(self, data: bytes) -> None:
        """Take a piece of text, just as the firmware wrote it."""
        if data == TITLE_START:
            self._title = b""
        elif self._title is None:
            self._on_text(data)
        elif data == TITLE_END:
            title, self._title = self._title, None
            self._on_title(title.removeprefix(SNAKE).split(b" | ")[0].decode(errors="replace"))
        else:
            self._title += data

    def _on_text(self, data: bytes) -> None:
        if self.booting and data in BOOT_FILES:  # the status bar is off while these run
            self.file = data.decode()
            self._on_status()
        if self._early_lines and not self.file:
            self._early_lines -= data.count(b"\n")
            return
        text = TERMINAL_CODES.sub("", self._decoder.decode(data))
        self.unread += text
        *lines, self._line = (self._line + text).split("\n")
        for line in lines:
            self._on_line(line)

    def _on_line(self, line: str) -> None:
        translated = PLACE.match(line) and self._last_line.rstrip().endswith(":")
        self._last_line, self._last_line_at = line, self._now_ms()
        if HEADING in line or translated:
            self.in_traceback = bool(self.file)  # and not a slip at the REPL
        elif self.in_traceback and not line.startswith(" "):
            self.in_traceback = False
            self.failed |= not line.startswith(CTRL_C)
        elif self.booting and line.startswith("MemoryError:"):
            self.failed = True

    def _on_title(self, status: str) -> None:
        file = status if status.endswith((".py", ".txt")) else ""
        if self.file and not file:
            just_printed = self._now_ms() - self._last_line_at < JUST_NOW_MS
            raised = "@" in status or (just_printed and BARE_ERROR.match(self._last_line))
            self.failed |= bool(raised) and not status.endswith(CTRL_C)
        if self.booting or file != self.file:
            self.ended = not file and (self.safe_mode or not self.booting)
            self.file, self.booting, self._early_lines = file, False, 0
            self._on_status()
