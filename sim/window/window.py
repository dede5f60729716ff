"""The window's loop: events in, board time in step with real time, and the picture out."""

import itertools
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from sim.board import SHOT_SCALE, Board
from sim.gif import Recording
from sim.window import face, keyboard
from sim.window.audio import Audio
from sim.window.inputs import Inputs
from sim.window.mouse import OFF_SCREEN, Mouse, Pointer
from sim.window.tilt import Tilt
from sim.window.view import Footer, Look, ScreenView, View, to_surface

FRAMES_A_SECOND = 60
LONGEST_FRAME_MS = 100  # after a stall or a closed lid, the board does not race to catch up
LARGEST_FIRST_SCALE = 4
NOTICE_MS = 4000
LONGEST_GIF_MS = 60_000

HELP = (("V", "large view"), ("F", "full screen"), ("P", "save a picture"), ("G", "record a GIF"))
TILT_HELP = (("I J K L", "tilt, or drag the handheld"), *HELP[:2])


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
    """Pictures and GIFs are written to the current folder, with names that start with `stem`.

    With no `pointer`, only the drawn buttons take clicks. With `large`, it opens on the large view.
    The reset key only sets `reset_pressed`: whoever owns the badge gives `attach` a new one.
    """

    def __init__(
        self,
        badge: Board,
        title: str,
        stem: str,
        pointer: Pointer | None = None,
        large: bool = False,
    ) -> None:
        self.open = True
        self._stem = stem
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        width, height = pygame.display.get_desktop_sizes()[0]
        fits = min(width * 0.95 / face.SIZE[0], height * 0.88 / face.SIZE[1])
        scale = max(1, min(int(fits), LARGEST_FIRST_SCALE))
        size = face.SIZE[0] * scale, face.SIZE[1] * scale
        self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = face.SIZE
        self.window.set_icon(to_surface(badge.screenshot().crop((16, 0, 144, 128))))
        pygame.key.stop_text_input()  # or holding a letter on a Mac offers its accents
        self._handheld = View(badge.model, keyboard.letters())
        self.view: ScreenView = self._handheld
        self._mouse = (-1.0, -1.0)
        self._clicks = Mouse()
        self._shows_hand = False
        self._inputs = Inputs(badge)
        self._full_screen = False
        self._notice: Footer = ()
        self._recording: Recording | None = None
        self._recording_ends = 0
        self.attach(badge, pointer)
        if large:
            self._toggle_view()

    @property
    def held(self) -> frozenset[str]:
        """The buttons that are down."""
        return self._inputs.down

    def attach(self, badge: Board, pointer: Pointer | None) -> None:
        """Show this badge from now on. Its time starts at 0, so whatever was timed ends."""
        if self._recording:
            self._toggle_recording()
        self._badge, self._pointer = badge, pointer
        self.reset_pressed = False
        self._inputs.attach(badge)
        self._tilt = Tilt(badge)
        with _quietly():
            self._audio = Audio(badge)
        self._strays: keyboard.Strays | None = None
        self._drawn: object = None
        self._notice_ends = 0

    def run(self, each_frame: Callable[[], None]) -> None:
        """Run until it is asked to close."""
        clock = pygame.time.Clock()
        self.step(0)
        while self.open:
            each_frame()
            self.step(min(clock.tick(FRAMES_A_SECOND), LONGEST_FRAME_MS))

    def step(self, ms: int) -> None:
        for event in pygame.event.get():
            if not (self._strays and self._strays.is_stray(event, self._badge.now)):
                self._handle(event)
        # The focus that comes with the first frame is no switch from another window.
        self._strays = self._strays or keyboard.Strays()
        self._tilt.spend(ms)
        self._inputs.spend(ms)
        self._audio.update()
        if self._recording and self._badge.now >= self._recording_ends:
            self._toggle_recording()
        self._draw()
        self._show_cursor()

    def close(self) -> None:
        """The window goes at once, and the board then gets the last presses."""
        self.window.destroy()
        pygame.quit()
        self._inputs.finish()
        if self._recording:
            self._toggle_recording()

    def notify(self, words: str, key: str = "") -> None:
        self._notice, self._notice_ends = ((key, words),), self._badge.now + NOTICE_MS

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.open = False
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._move_mouse(*event.pos)
            self._inputs.hold("mouse", self.view.button_at(*self._mouse))
        elif event.type == pygame.MOUSEMOTION:
            self._move_mouse(*event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._inputs.hold("mouse", None)
        elif event.type == pygame.KEYDOWN and keyboard.is_shortcut(event):
            self.open = self.open and keyboard.key_of(event) not in (pygame.K_q, pygame.K_w)
        elif event.type == pygame.KEYDOWN and not keyboard.button_of(event):
            self._handle_key(keyboard.key_of(event))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self._pointer:
            self._pointer.leave()  # in place of START, which on some screens leads further in
            return
        self._inputs.handle(event)
        pixel = self.view.pixel_at(*self._mouse)
        if self._pointer:
            self._clicks.handle(event, pixel, self._pointer)
        over_body = not (self.view.button_at(*self._mouse) or pixel)
        self._tilt.handle(event, over_body)

    def _move_mouse(self, x: float, y: float) -> None:
        # On a dense display the mouse is in points, and the surface in pixels.
        density = self.window.get_surface().get_width() / self.window.size[0]
        self._mouse = x * density, y * density

    def _show_cursor(self) -> None:
        """A hand, over whatever takes a click."""
        pixel = self.view.pixel_at(*self._mouse)
        on_target = self._pointer and self._pointer.hover(*pixel or OFF_SCREEN)
        hand = bool(on_target or self.view.button_at(*self._mouse))
        if hand != self._shows_hand:
            self._shows_hand = hand
            shape = pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # not every one of SDL's drivers has cursors
                pygame.mouse.set_cursor(shape)

    def _toggle_view(self) -> None:
        self._drawn, self._notice_ends = None, 0
        if self.view is self._handheld:
            self.view = ScreenView()
            self.notify("back to the handheld", "V")
        else:
            self.view = self._handheld

    def _handle_key(self, key: int) -> None:
        if key == pygame.K_v:
            self._toggle_view()
        elif key == pygame.K_r:
            self.reset_pressed = True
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

    def _footer(self) -> Footer:
        badge = self._badge
        if badge.now < self._notice_ends:
            return self._notice
        if self._recording:
            left = (self._recording_ends - badge.now + 999) // 1000
            return (("", f"Recording, {left} s left"), ("G", "stop and save"))
        if not badge.running:
            return (("", "The program has ended. Save a file or press R to start it again."),)
        if not badge.brightness:
            return (("", "The screen is asleep. Press a button."),)
        if badge.sensors.tilt_is_read and self.view is self._handheld:
            return (("", self._tilt.words),) if self._tilt.words else TILT_HELP
        return HELP if self.view is self._handheld else ()

    def _draw(self) -> None:
        badge, surface = self._badge, self.window.get_surface()
        look = Look(badge.brightness, badge.lights, self._inputs.down, self._footer())
        state = look, badge.pixels_sent, surface.get_size()
        if state != self._drawn:
            self._drawn = state
            self.view.draw(surface, badge.screenshot(), look)
            self.window.flip()
