"""A CircuitPython console on a pseudo-terminal, with the habits seen on the real firmware."""

import binascii
import io
import os
import threading
from functools import partial
from types import SimpleNamespace

STATUS = "\x1b]0;🐍code.py | 9.2.7\x1b\\".encode()
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


class Nvm:
    def __init__(self, data):
        self.data, self.writes, self.worn = data, 0, False

    def __getitem__(self, part):
        return bytearray(self.data[part])

    def __setitem__(self, part, data):
        assert part == slice(None) and len(data) == len(self.data)
        self.writes += 1
        self.data = bytes(data).replace(b"it", b"i\0") if self.worn else bytes(data)


class StandIn:
    """`state` is "game", "ended", "friendly", "raw" or "silent"."""

    def __init__(self, nvm):
        self.nvm = Nvm(nvm)
        self.state = "game"
        self.unsaved = None  # what the game writes when it is interrupted
        self.safe_mode = False
        self.spoil = lambda data: data  # what the cable does to a command or an answer
        self.heard = b""
        self._line, self._names = b"", {}
        self._near, self._far = os.openpty()
        self.port = os.ttyname(self._far)
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self):
        os.close(self._far)
        self._thread.join()

    def _serve(self):
        try:
            while keys := os.read(self._near, 256):
                self.heard += keys
                answer = b"".join(self._key(bytes([key])) for key in keys)
                while answer:
                    answer = answer[os.write(self._near, answer) :]
        except OSError:
            pass  # the other end has closed, or `spoil` has pulled the cable
        os.close(self._near)

    def _key(self, key):
        match self.state, key:
            case "game", b"\x03":
                self.state, self.nvm.data = "ended", self.unsaved or self.nvm.data
                return b"KeyboardInterrupt: \r\n\r\nPress any key to enter the REPL.\r\n"
            case ("ended" | "friendly", b"\x04") if self.safe_mode:
                self.state = "ended"
                return b"soft reboot\r\nRunning in safe mode! Not running saved code.\r\n"
            case "ended" | "friendly", b"\x04":
                self.state = "game"
                return (
                    b"soft reboot\r\nor enter REPL to disable.\r\n"
                    + STATUS
                    + b"code.py output:\r\n"
                )
            case ("ended", _) | ("raw", b"\x02") | ("friendly", b"\x02" | b"\x03"):
                self.state = "friendly"
                return STATUS + b"\r\n>>> "
            case "friendly" | "raw", b"\x01":
                self.state, self._line = "raw", b""
                return RAW_PROMPT
            case "raw", b"\x04":
                return self._run()
            case "raw", _:
                self._line = b"" if key == b"\x03" else self._line + key
        return b""

    def _run(self):
        code, self._line = self.spoil(self._line), b""
        modules = {"binascii": binascii, "microcontroller": SimpleNamespace(nvm=self.nvm)}
        out, trouble = io.StringIO(newline="\r\n"), ""
        self._names["__builtins__"] = {
            "__import__": lambda name, *_: modules[name],
            "print": partial(print, file=out),
            "bytes": bytes,
            "len": len,
        }
        try:
            exec(code, self._names)
        except Exception as error:
            trouble = f"Traceback (most recent call last):\r\n{error!r}\r\n"
        return self.spoil(f"OK{out.getvalue()}\x04{trouble}\x04>".encode())
