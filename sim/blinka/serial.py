"""What a program can learn of the USB cable: `supervisor.runtime` and `usb_cdc.console`."""

from typing import Any

from sim.blinka.runtime import Runtime


class Serial:
    """Nobody types on it. Asking about it is a poll, so that time passes for a loop that waits."""

    timeout: float | None = 1.0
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
        return 0

    @property
    def out_waiting(self) -> int:
        self._poll()
        return self._laptop.backlog

    def write(self, buf: Any) -> int:
        data = memoryview(buf.encode() if isinstance(buf, str) else buf).tobytes()
        if not self._laptop.plugged_in:
            return 0
        taken = self._runtime.send(len(data), self.write_timeout)
        self._runtime.console.record(data[:taken].decode(errors="replace"))
        return taken

    def reset_output_buffer(self) -> None:
        self._laptop.backlog = 0


class Status:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._serial = runtime, Serial(runtime)
        self.run_reason = runtime.run_reason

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
