"""Keeps a program running in the window, and starts it again at each save of a file or reset."""

import argparse
import re
import secrets
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from engine.save import games
from engine.save.reading import open_save
from sim.board import LONGEST_BOOT_MS, Board
from sim.console import HEADING
from sim.errors import SimulatorError
from sim.window.mouse import Pointer
from sim.window.window import Window
from twotenjack.build.sources import PACKAGES, PROGRAM
from twotenjack.errors import UserError
from twotenjack.paths import game_folder
from twotenjack.simulate.badges import closing_lines
from twotenjack.simulate.options import Saving, echo, switched_on
from twotenjack.simulate.pointing import attach_pointer
from twotenjack.simulate.savefile import default_save
from twotenjack.simulate.typed import LEAVING, typed_keys
from twotenjack.simulate.watching import watched

STEM = "twotenjack"  # of the names of the window's pictures
BOOT_MS = 500  # the window waits no longer for the first frame of a maker's program
# How long a program has to save after Ctrl-C. It may catch that, and go on.
CLOSING_MS, RESTARTING_MS = 10_000, 2000
GREETING = (
    "This terminal is the board's serial console. Ctrl-C stops the program, and Ctrl-D starts it\n"
    "again. Saving a file restarts it, and R in the window is the reset button.\n"
    "To leave, press Ctrl-X here, or close the window."
)


class Workbench:
    """Each start switches a new board on with the same save, so either board reads the files anew.

    `badge` is the newest. If the files cannot be run, it stays switched off until they can.
    """

    badge: Board
    window: Window
    saved: threading.Event  # set when a file has been saved

    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._folder = Path(args.drive or game_folder()).resolve()
        self._save = Path(args.save or default_save(args.drive)).resolve()
        self._typed: Callable[[], bytes] = bytes
        self._run, self._tools = ExitStack(), ExitStack()
        self._last_words: list[str] | None = None  # while the program is being stopped
        self._told: set[str] = set()
        self._was_running, self._in_line = True, False

    def __enter__(self) -> "Workbench":
        with ExitStack() as tools:
            tools.enter_context(self._run)
            # Someone who only plays the game has no use for a console, and leaves by Ctrl-C.
            if self._args.drive or self._args.firmware:
                self._typed = tools.enter_context(typed_keys())
                _say(GREETING)
            self._switch_on(())
            self.saved = threading.Event()
            try:
                self.saved = tools.enter_context(watched(self._folder, self._matters))
            except OSError as error:
                _say(f"Saving a file will restart nothing, so press R: {error}")
            title = self._folder.name if self._args.drive else "Two-Ten-Jack"
            self.window = Window(self.badge, title, STEM, self._pointer, self._args.large)
            tools.callback(self._stop, CLOSING_MS)
            tools.callback(self.window.close)
            self._tools = tools.pop_all()
        return self

    def __exit__(self, *_error: object) -> None:
        self._tools.close()

    def run(self) -> None:
        """Run until the window is closed."""
        while self.window.open:
            try:
                self.window.run(self.look_around)
            except SimulatorError as error:  # Blinka has met a file that it cannot run
                _say(f"twotenjack: {error}")

    def look_around(self) -> None:
        """Act on what has been typed, saved or pressed since the last frame."""
        typed = self._typed()
        if any(key in typed for key in LEAVING):
            self.window.open = False
        elif self.saved.is_set():
            self._restart(by_reset=False)
        elif self.window.reset_pressed:
            self._restart(by_reset=True)
        elif typed:
            self.badge.type(typed)
        if self._was_running and not self.badge.running:
            self._tell(closing_lines(self.badge))  # they may hold the cure for a crash
        self._was_running = self.badge.running

    def _restart(self, by_reset: bool) -> None:
        self.window.reset_pressed = False
        # A reset gives no warning, but a slip of a finger must not cost a player any tricks.
        if not (by_reset and self._args.drive):
            self._stop(RESTARTING_MS)
        self._try(self._run.close)
        if self.badge.failed:
            self._told.clear()  # the cure is worth repeating if the next run fails too
        _say("\n--- Reset ---" if by_reset else "\n--- A file was saved: restarting ---")
        self.saved.clear()
        self._was_running = self._try(lambda: self._switch_on(self.window.held))
        if self._was_running:
            self.window.attach(self.badge, self._pointer)
            if not (by_reset or self._args.drive) and _has_game(self.badge.nvm):
                self.badge.tap("A")  # the title's cursor is on Continue

    def _switch_on(self, held: Iterable[str]) -> None:
        saving = Saving(self._save, self._args.drive)
        self.badge = self._run.enter_context(
            switched_on(
                self._args,
                secrets.randbits(64),
                saving,
                self._tell,
                usb=True,
                boot_ms=BOOT_MS if self._args.drive else LONGEST_BOOT_MS,
                held=held,
                render_all=True,
                on_print=self._hear,
            )
        )
        saving.on_failure = lambda cause: self.window.notify(f"Not saved: {cause}")

    @property
    def _pointer(self) -> Pointer | None:
        return None if self._args.drive else attach_pointer(self.badge)

    def _stop(self, ms: int) -> None:
        """Let the program save. The traceback of that Ctrl-C would look like a fault."""
        failed, self._last_words = self.badge.failed, []
        self.badge.stop(ms)
        said, self._last_words = "".join(self._last_words), None
        self._hear(said if self.badge.failed and not failed else said.partition(HEADING)[0])
        if self._in_line:  # at a prompt, for example
            self._hear("\n")

    def _try(self, action: Callable[[], None]) -> bool:
        try:
            action()
        except UserError as error:
            _say(f"twotenjack: {error}")
            return False
        return True

    def _matters(self, path: Path) -> bool:
        """Whether a file is the program's, and not one that this window writes."""
        if not self._args.drive:
            return path.parts[0] in (PROGRAM, *PACKAGES)
        is_picture = re.fullmatch(rf"{STEM}-\d+\.(png|gif)", path.name)
        return not (is_picture or str(self._folder / path).startswith(str(self._save)))

    def _hear(self, text: str) -> None:
        if self._last_words is not None:
            self._last_words.append(text)
        elif text:
            self._in_line = not text.endswith("\n")
            with suppress(OSError):
                echo(text)

    def _tell(self, lines: Iterable[str]) -> None:
        """Print the closing lines that are news. An indented line belongs to the one above."""
        for paragraph in re.split(r"\n(?! )", "\n".join(lines)):
            if paragraph and paragraph not in self._told:
                self._told.add(paragraph)
                _say(paragraph)


def _say(line: str) -> None:
    with suppress(OSError):  # a window outlives its terminal for long enough to save the match
        print(line, file=sys.stderr)


def _has_game(nvm: bytes) -> bool:
    """Whether the title offers Continue, and has nothing to tell first."""
    save, notices = open_save(nvm)
    return bool(games.unfinished(save)) and not notices
