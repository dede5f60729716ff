"""Finds and opens a board's USB serial port."""

import errno
import os
import sys

import serial
from serial.tools import list_ports

from twotenjack.errors import UserError

ADAFRUIT = 0x239A
RUNNING = (0x8034, 0x803E)  # CircuitPython on a PyBadge, LC or EdgeBadge, and on a PyGamer
BOOTLOADERS = (0x0033, 0x0034, 0x003D)
BAUD = 115200  # any but 1200, which restarts the board into its bootloader
POLL_SECONDS = 0.05
WRITE_SECONDS = 2

NO_PORT = """no board found on a serial port. Check that:
  - the USB cable carries data (many only charge);
  - the board's power switch is on, and CIRCUITPY shows.
If the port is somewhere unusual, name it with --port."""
GUESTS = """
In WSL, attach the board with usbipd, or run this command in Windows.
On a Chromebook, turn the board on under Settings, Linux, Manage USB devices."""
CLOSE_OTHERS = "Close the serial console, such as Mu, Thonny, screen or a browser's tab"


def find_port() -> str:
    """The console of the only board that is plugged in. No port is opened to find out."""
    ports = [port for port in list_ports.comports() if port.vid == ADAFRUIT]
    # A boot.py may add a port for data, which comes after the console.
    ports.sort(key=lambda port: ("CDC2" in (port.interface or ""), port.location or "", port))
    consoles: dict[str, str] = {}
    for port in ports:
        if port.pid in RUNNING:
            consoles.setdefault(port.serial_number or port.device, port.device)
    if len(consoles) > 1:
        raise UserError(
            f"{len(consoles)} boards are plugged in. Choose one with --port, or unplug the "
            f"others: {', '.join(consoles.values())}"
        )
    if consoles:
        return consoles.popitem()[1]
    if any(port.pid in BOOTLOADERS for port in ports):
        raise UserError("the board is in its bootloader. Press reset once, and run this again.")
    raise UserError(NO_PORT + GUESTS * (sys.platform == "linux"))


def open_port(name: str) -> serial.Serial:
    try:
        return serial.Serial(
            name, BAUD, timeout=POLL_SECONDS, write_timeout=WRITE_SECONDS, exclusive=True
        )
    except serial.SerialException as error:
        raise UserError(_refusal(name, error)) from None


def _refusal(name: str, error: serial.SerialException) -> str:
    # Windows denies access to a port that is in use, and pyserial gives only the words for that.
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
        return f"{name} is busy. {CLOSE_OTHERS}, and run this again."
    if error.errno in (errno.EACCES, errno.EPERM):
        return (
            f"you have no permission to use {name}. Join the group that `ls -l {name}` shows, "
            "as with `sudo usermod -aG dialout $USER`, then log out and in again."
        )
    if error.errno == errno.ENOENT or "FileNotFoundError(" in str(error):
        cause = "does not exist"
    elif os.path.isfile(name) or os.path.isdir(name):
        cause = "is not a serial port"
    else:
        cause = f"cannot be opened ({error.strerror or error})"
    return f"{name} {cause}. Give --port a name such as /dev/ttyACM0 or COM3, or leave it out."
