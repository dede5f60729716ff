"""Runs the board's program, which never returns, in turns with whoever presses the buttons."""

import ctypes
import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sim.chips.clock import Clock
from sim.errors import Halt, PowerCut, Stalled

STALL_SECONDS = 5.0  # of this process's own CPU time, so a busy laptop raises no false alarm
LOOK_SECONDS = 0.2
MOST_IGNORED_CUTS = 100


class Cpu:
    """A thread that runs only while its host waits, so nothing else needs a lock."""

    def __init__(self, program: Callable[[], None], clock: Clock) -> None:
        self.powered = True
        self.on_cut: Callable[[], None] = lambda: None
        self._program = program
        self._clock = clock
        self._error: Exception | None = None
        self._cuts = 0
        self._hosting = False
        self._host_jobs = 0
        # Semaphores, in effect. Python's own take several times as long to hand over.
        self._boards_turn = queue.SimpleQueue[None]()
        self._hosts_turn = queue.SimpleQueue[None]()
        self.start()

    def start(self) -> None:
        """Make ready to run the program, for the first time or after it has ended."""
        self.running = True
        self._thread = threading.Thread(target=self._main, name="board", daemon=True)
        self._thread.start()

    # The host's side

    def resume(self) -> None:
        """Run the board until it pauses or its program ends."""
        if threading.current_thread() is self._thread:
            raise RuntimeError("a hook cannot make the board's time pass")
        if not self.running:
            return
        try:
            self._boards_turn.put(None)
            self._wait_for_board()
        except KeyboardInterrupt:
            self.powered = False
            self._interrupt(PowerCut)
            self._boards_turn.put(None)
            self._thread.join(STALL_SECONDS)
            self.running = False
            raise
        error, self._error = self._error, None
        if error:
            raise error

    def power_off(self) -> None:
        self.powered = False
        self.resume()

    def _wait_for_board(self) -> None:
        seen, since = None, 0.0
        while True:
            try:
                return self._hosts_turn.get(timeout=LOOK_SECONDS)
            except queue.Empty:
                progress = self._clock.now, self._host_jobs
            if self._hosting or progress != seen:
                seen, since = progress, time.process_time()
            elif time.process_time() - since > STALL_SECONDS:
                self._interrupt(Stalled)
                since = time.process_time()

    def _interrupt(self, reason: type[Halt]) -> None:
        thread = ctypes.c_ulong(self._thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(reason))

    # The board's side

    def pause(self) -> None:
        """Give the host its turn."""
        if self.running and self.powered:
            self._hosts_turn.put(None)
            self._boards_turn.get()
            if not self.powered:
                self.cut_power()

    def cut_power(self) -> None:
        """Unwind the program. One with a bare `except:` meets the cut again whenever it waits."""
        self.powered = False
        if not self.running:
            return
        self._cuts += 1
        if self._cuts == 1:
            self.on_cut()
        if self._cuts > MOST_IGNORED_CUTS:
            self._finish()
            threading.Event().wait()
        self._clock.at(0, self.cut_power)
        raise PowerCut

    @contextmanager
    def as_host(self) -> Iterator[None]:
        """An error in here is the host's: it is raised there, and the program never sees it."""
        self._hosting, self._host_jobs = True, self._host_jobs + 1
        try:
            yield
        except Exception as error:
            if threading.current_thread() is not self._thread:
                raise
            self._error = error
            self.cut_power()
        finally:
            self._hosting = False

    def _main(self) -> None:
        try:
            self._boards_turn.get()
            if self.powered:
                self._program()
        except Halt:
            pass
        except Exception as error:
            self._error = error
        finally:
            self._finish()

    def _finish(self) -> None:
        self.running = False
        self._hosts_turn.put(None)
