"""Reads and writes a board's nvm through CircuitPython's raw REPL.

mpremote does not suit: it asks for the raw REPL once, which CircuitPython takes as the "any key"
after a program has ended, and it hides why a port did not open.
"""

import binascii
import contextlib
import re
import sys
from collections.abc import Iterator
from time import monotonic

import serial

from sim.chips.nvm import SIZE
from twotenjack.errors import UserError
from twotenjack.save.port import CLOSE_OTHERS, open_port

RAW, FRIENDLY, INTERRUPT, GO = b"\x01", b"\x02", b"\x03", b"\x04"
STATUS_BAR = re.compile(rb"\x1b\]0;.*?\x1b\\")
TRIES = 3  # to stop the program; each takes three pauses at most
PAUSE_SECONDS = 0.5
ANSWER_SECONDS = 5
CHUNK = 128  # bytes in one command, which then fits the board's buffer of 256

# Erased bytes at the end are not sent, either way: the board draws all that it prints.
READ = """\
import binascii, microcontroller
d = bytes(microcontroller.nvm[:])
print(len(d), binascii.crc32(d), binascii.b2a_base64(d.rstrip(b"\\xff")).decode())
"""
WRITE = """\
d += b"\\xff" * ({size} - len(d))
if binascii.crc32(d) == {crc}:
    microcontroller.nvm[:] = d
"""


class Repl:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port

    def read_nvm(self) -> bytes:
        answer = self._run(READ)
        try:
            size, crc, *text = answer.split()
            if int(size) != SIZE:
                raise UserError(f"{self._port.name} is no PyBadge or PyGamer: its nvm differs.")
            data = binascii.a2b_base64(b"".join(text)).ljust(SIZE, b"\xff")
            if binascii.crc32(data) == int(crc):
                return data
        except ValueError:
            pass
        raise UserError(
            f"the answer from {self._port.name} was garbled. {CLOSE_OTHERS}, and run this again."
        )

    def write_nvm(self, data: bytes) -> None:
        """In one assignment, as each erases all of nvm, and only if every byte has arrived."""
        self._run("import binascii, microcontroller\nd = b''")
        used = data.rstrip(b"\xff")
        for start in range(0, len(used), CHUNK):
            text = binascii.b2a_base64(used[start : start + CHUNK], newline=False)
            self._run(f"d += binascii.a2b_base64({text!r})")
        self._run(WRITE.format(size=SIZE, crc=binascii.crc32(data)))

    def stop_program(self) -> None:
        """The game saves when it is interrupted, so it gets a pause before anything else comes."""
        for _ in range(TRIES):
            self._ask(INTERRUPT, rb"REPL|>>> ", PAUSE_SECONDS)
            # The first key after a program's end only opens the ordinary REPL.
            for _ in range(2):
                prompt = self._ask(RAW, rb"(raw REPL; CTRL-B to exit\r\n>)|>>> ", PAUSE_SECONDS)
                if prompt and prompt[1]:
                    return
        raise self._silence()

    def start_program(self) -> bool:
        """Return whether it was seen to start. Only a file's name is the same in every language."""
        seconds = ANSWER_SECONDS if self._ask(FRIENDLY, rb">>> ", PAUSE_SECONDS) else PAUSE_SECONDS
        said = self._ask(GO, rb"((?:code|main)\.(?:py|txt))[^\r\n]*:|safe mode", seconds)
        return bool(said and said[1])

    def _run(self, code: str) -> bytes:
        answer = self._ask(code.encode() + GO, rb"OK([^\x04]*)\x04([^\x04]*)\x04>", ANSWER_SECONDS)
        if not answer:
            raise self._silence()
        if answer[2].strip():
            said = answer[2].decode(errors="replace").strip().splitlines()[-1]
            raise UserError(f"{self._port.name} answered {said!r}. Press reset, and try again.")
        return answer[1]

    def _ask(self, keys: bytes, wanted: bytes, seconds: float) -> re.Match[bytes] | None:
        heard, end = b"", monotonic() + seconds
        try:
            self._port.write(keys)
            while monotonic() < end:
                heard += self._port.read(self._port.in_waiting or 1)
                if found := re.search(wanted, STATUS_BAR.sub(b"", heard)):
                    return found
        except serial.SerialTimeoutException:
            raise self._silence() from None
        except OSError:
            raise UserError(
                f"lost the board on {self._port.name}. Check the cable. {CLOSE_OTHERS}. "
                "Then press reset once, and run this again."
            ) from None
        return None

    def _silence(self) -> UserError:
        return UserError(
            f"the board on {self._port.name} does not answer. {CLOSE_OTHERS}. "
            "Then press reset once, wait for the title, and run this again."
        )


@contextlib.contextmanager
def stopped_board(name: str) -> Iterator[Repl]:
    """Stop the board's program, and start it again whatever happens meanwhile."""
    with open_port(name) as port:
        repl = Repl(port)
        try:
            repl.stop_program()
            yield repl
        finally:
            started = False
            with contextlib.suppress(UserError):
                started = repl.start_program()
            if not started:
                print("The game was not seen to start again. Press reset.", file=sys.stderr)
