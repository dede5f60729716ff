"""A file that the program has opened for writing. It lives in memory, and never on the laptop."""

import errno
import io
from collections.abc import Callable
from typing import Any

MESSAGES = {
    errno.EACCES: "Permission denied",
    errno.EEXIST: "File exists",
    errno.EINVAL: "Invalid argument",
    errno.EIO: "Input/output error",
    errno.EISDIR: "Is a directory",
    errno.ENOENT: "No such file/directory",
    errno.ENOSPC: "No space left on device",
    errno.ENOTDIR: "Not a directory",
    errno.EROFS: "Read-only filesystem",
}


def os_error(number: int, path: str = "") -> OSError:
    """As the board words it. Given a number, Python would make it one of its own subclasses."""
    error = OSError()
    error.errno, error.strerror = number, MESSAGES[number] + (path and f": {path}")
    error.args = number, error.strerror
    return error


class Draft(io.BytesIO):
    """`keep` is given the whole file at each flush. It may grow to `most` bytes."""

    def __init__(self, data: bytes, mode: str, most: int, keep: Callable[[bytes], None]) -> None:
        super().__init__(data)
        self._most, self._keep, self._readable = most, keep, "+" in mode
        if "a" in mode:
            self.seek(0, io.SEEK_END)

    def write(self, data: Any) -> int:
        """The board's files take text and bytes alike."""
        raw = data.encode() if isinstance(data, str) else memoryview(data).tobytes()
        if self.tell() + len(raw) > self._most:
            raise os_error(errno.ENOSPC)
        return super().write(raw)

    def read(self, size: int | None = -1) -> bytes:
        if not self._readable:
            raise os_error(errno.EACCES)
        return super().read(size)

    def flush(self) -> None:
        self._keep(self.getvalue())

    def close(self) -> None:
        if not self.closed:
            try:
                self.flush()
            finally:
                super().close()


class TextDraft(io.TextIOWrapper):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, encoding="utf-8", newline="\n")
        self._draft = draft

    def write(self, text: Any) -> int:
        return self._draft.write(text)
