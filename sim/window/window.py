"""The window's loop: events in, board time in step with real time, and the picture out."""

import itertools
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from sim.badge import SHOT_SCALE, Badge
from sim.gif import Recording
from sim.window import face
from sim.window.audio import Audio
from sim.window.inputs import SHORTCUT, Inputs
from sim.window.view import Look, View, to_surface

FRAMES_A_SECOND = 60
LONGEST_FRAME_MS = 100  # after a stall or a closed lid, the board does not race to catch up
LARGEST_FIRST_SCALE = 4
NOTICE_MS = 4000
LONGEST_GIF_MS = 60_000
# Long enough for a program to find itself idle, and save.
RUN_ON_MS = 150_000

HELP = (("P", "save a picture"), ("G", "record a GIF"), ("F", "full screen"))


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA and Wayland print their complaints themselves while SDL looks for what works."""
    sys.stderr.flush()
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def has_screen() -> bool:
    try:
        with _quietly():
            pygame.display.init()
    except pygame.error:
        return False
    # With no screen, SDL falls back to one of these and says nothing.
    return pygame.display.get_driver() not in ("offscreen", "dummy", "evdev")


class Window:
    """Pictures and GIFs are written to the current folder, with names that start with `stem`."""

    def __init__(self, badge: Badge, title: str, stem: str) -> None:
        self.open = True
        self._badge, self._stem = badge, stem
        pygame.display.init()
        width, height = pygame.display.get_desktop_sizes()[0]
        fits = min(width * 0.95 / face.SIZE[0], height * 0.88 / face.SIZE[1])
        scale = max(1, min(int(fits), LARGEST_FIRST_SCALE))
        size = face.SIZE[0] * scale, face.SIZE[1] * scale
        self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = face.SIZE
        self.window.set_icon(to_surface(badge.screenshot().crop((16, 0, 144, 128))))
        pygame.key.stop_text_input()  # or holding a letter on a Mac offers its accents
        self.view = View(badge.model)
        self._inputs = Inputs(badge)
        with _quietly():
            self._audio = Audio(badge)
        self._full_screen = False
        self._drawn: object = None
        self._notice, self._notice_ends = "", 0
        self._recording: Recording | None = None
        self._recording_ends = 0

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            self.step(0)
            while self.open:
                self.step(min(clock.tick(FRAMES_A_SECOND), LONGEST_FRAME_MS))
        finally:
            self.close()

    def step(self, ms: int) -> None:
        for event in pygame.event.get():
            self._handle(event)
        self._inputs.spend(ms)
        self._audio.update()
        if self._recording and self._badge.now >= self._recording_ends:
            self._toggle_recording()
        self._draw()

    def close(self) -> None:
        """The window goes at once. The board runs on unseen, so that nothing is lost."""
        self.window.destroy()
        pygame.quit()
        self._inputs.release_all()
        if self._recording:
            self._toggle_recording()
        self._inputs.spend(RUN_ON_MS)

    def notify(self, words: str) -> None:
        self._notice, self._notice_ends = words, self._badge.now + NOTICE_MS

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.open = False
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            # On a dense display the mouse is in points, and the surface in pixels.
            density = self.window.get_surface().get_width() / self.window.size[0]
            x, y = event.pos
            self._inputs.hold("mouse", self.view.button_at(x * density, y * density))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._inputs.hold("mouse", None)
        elif event.type == pygame.KEYDOWN:
            self._handle_key(event.key, bool(getattr(event, "mod", 0) & SHORTCUT))
        self._inputs.handle(event)

    def _handle_key(self, key: int, shortcut: bool) -> None:
        if shortcut:
            self.open = self.open and key not in (pygame.K_q, pygame.K_w)
        elif key == pygame.K_p:
            self._save("png", self._badge.screenshot(SHOT_SCALE).save)
        elif key == pygame.K_g:
            self._toggle_recording()
        elif key in (pygame.K_f, pygame.K_F11):
            self._full_screen = not self._full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def _toggle_recording(self) -> None:
        badge = self._badge
        if self._recording:
            finished, self._recording, badge.on_frame = self._recording, None, None
            self._save("gif", lambda file: finished.save(file, badge.now))
        else:
            started = self._recording = Recording()
            self._recording_ends, self._notice_ends = badge.now + LONGEST_GIF_MS, 0
            badge.on_frame = lambda _: started.add(badge.screenshot(), badge.now)
            badge.on_frame(badge)

    def _save(self, kind: str, write: Callable[[Path], None]) -> None:
        names = (Path(f"{self._stem}-{number}.{kind}") for number in itertools.count(1))
        file = next(name for name in names if not os.path.lexists(name))
        try:
            write(file)
            self.notify(f"Saved {file}")
            print(f"Saved {file.absolute()}", file=sys.stderr)
        except OSError as error:
            self.notify(f"Cannot write {file}: {error.strerror}")

    def _footer(self) -> tuple[tuple[str, str], ...]:
        badge = self._badge
        if badge.now < self._notice_ends:
            return (("", self._notice),)
        if self._recording:
            left = (self._recording_ends - badge.now + 999) // 1000
            return (("", f"Recording, {left} s left"), ("G", "stop and save"))
        if not badge.running:
            return (("", "The program has ended. The terminal has its last words."),)
        return HELP if badge.brightness else (("", "The screen is asleep. Press a button."),)

    def _draw(self) -> None:
        badge, surface = self._badge, self.window.get_surface()
        look = Look(badge.brightness, badge.lights, self._inputs.down, self._footer())
        state = look, badge.pixels_sent, surface.get_size()
        if state != self._drawn:
            self._drawn = state
            self.view.draw(surface, badge.screenshot(), look)
            self.window.flip()
