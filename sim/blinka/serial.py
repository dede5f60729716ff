"""The USB cable to a program: `input`, `sys.stdin`, `usb_cdc.console` and `supervisor.runtime`."""

import codecs
from typing import Any

from sim.blinka.runtime import Runtime

RUN_REASON = "supervisor.RunReason."  # how the board prints one begins


class Keyboard:
    """`sys.stdin`. As on the board, only `input` echoes."""

    def __init__(self, runtime: Runtime) -> None:
        self._laptop, self._console = runtime.hardware.laptop, runtime.console
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def read(self, size: int) -> str:
        text = ""
        while len(text) < size:
            text += self._decoder.decode(self._laptop.take(1))
        return text.replace("\r", "\n")

    def readline(self) -> str:
        return "".join(iter(lambda: self.read(1), "\n")) + "\n"

    def input(self, prompt: object = "") -> str:
        """Of the board's keys for editing, this has only Backspace."""
        self._console.write(str(prompt))
        line = ""
        while (key := self.read(1)) != "\n":
            if key == "\x04" and not line:
                raise EOFError
            if key == "\x1b":  # an arrow or the like, whose code ends in a capital or a ~
                while not ((key := self.read(1)) == "~" or (key.isupper() and key != "O")):
                    pass
            elif key in "\b\x7f" and line:
                line = line[:-1]
                self._console.write("\b \b")
            elif key.isprintable():
                line += key
                self._console.write(key)
        self._console.write("\n")
        return line


class Serial:
    """Asking about it is a poll, so that time passes for a loop that waits."""

    timeout: float | None = None
    write_timeout: float | None = None

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._laptop, self._poll = runtime.hardware.laptop, runtime.hardware.clock.poll

    @property
    def connected(self) -> bool:
        self._poll()
        return self._laptop.plugged_in

    @property
    def in_waiting(self) -> int:
        self._poll()
        return len(self._laptop.typed)

    @property
    def out_waiting(self) -> int:
        self._poll()
        return self._laptop.backlog

    def read(self, size: int = -1) -> bytes:
        if size >= 0:
            return self._laptop.take(size, self.timeout)
        return b"".join(iter(lambda: self.read(1), b""))

    def readinto(self, buf: Any) -> int:
        data = self.read(len(buf))
        buf[: len(data)] = data
        return len(data)

    def readline(self, size: int = -1) -> bytes:
        line = b""
        while len(line) != size and not line.endswith(b"\n") and (byte := self.read(1)):
            line += byte
        return line

    def reset_input_buffer(self) -> None:
        self._laptop.typed.clear()

    def write(self, buf: Any) -> int:
        data = memoryview(buf.encode() if isinstance(buf, str) else buf).tobytes()
        if not self._laptop.plugged_in:
            return 0
        taken = self._runtime.send(len(data), self.write_timeout)
        self._runtime.console.keep(data[:taken].decode(errors="replace"))
        return taken

    def reset_output_buffer(self) -> None:
        self._laptop.backlog = 0


class Status:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._serial = runtime, Serial(runtime)
        self.run_reason = RUN_REASON + runtime.run_reason

    @property
    def usb_connected(self) -> bool:
        return self._serial.connected

    serial_connected = usb_connected

    @property
    def serial_bytes_available(self) -> int:
        return self._serial.in_waiting

    @property
    def display(self) -> Any:
        return self._runtime.hardware.displays.current

    @property
    def autoreload(self) -> bool:
        return self._runtime.autoreload

    @autoreload.setter
    def autoreload(self, value: bool) -> None:
        self._runtime.autoreload = bool(value)
