"""Turns the keyboard, the mouse and game pads into presses of the badge's buttons."""

from collections import deque
from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from sim.board import Board
from sim.window import keyboard

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_START: "START",
    pygame.CONTROLLER_BUTTON_BACK: "SELECT",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
}
# For a pad that SDL has no map of. Most number their buttons in one of these two ways.
PLAIN_BUTTONS = {0: "A", 1: "B", 6: "SELECT", 7: "START", 8: "SELECT", 9: "START"}
AXES = (("LEFT", "RIGHT"), ("UP", "DOWN"))
# A stick lets go nearer the middle than it takes hold, so that a tremble is one press.
STICK_PRESS, STICK_RELEASE = 0.6, 0.4

# A change must last until the board has looked. Nothing looks at a joystick during a refresh.
SCAN_MS, JOYSTICK_MS = 25, 100


def _holder(event: pygame.event.Event) -> int:
    """A key is known by its place: its letter changes if the layout does while it is down."""
    return int(getattr(event, "scancode", 0) or -event.key)


class Inputs:
    def __init__(self, badge: Board) -> None:
        self._badge = badge
        self._held: dict[Hashable, str] = {}  # a button is down while anything holds it
        self._changes: deque[tuple[str, bool]] = deque()
        self._next_change = 0
        self._pads: dict[int, object] = {}  # a pad is open while something refers to it
        self._mapped: set[int] = set()
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def attach(self, badge: Board) -> None:
        """Go on with another badge, which was switched on with the buttons that are `down`."""
        self._badge, self._next_change = badge, 0
        self._changes.clear()

    @property
    def down(self) -> frozenset[str]:
        return frozenset(self._held.values())

    def hold(self, holder: Hashable, button: str | None) -> None:
        """`holder` now holds this button, or none."""
        before = self.down
        self._held.pop(holder, None)
        if button:
            self._held[holder] = button
        self._changes += [(name, False) for name in before - self.down]
        self._changes += [(name, True) for name in self.down - before]

    def release_all(self) -> None:
        for holder in list(self._held):
            self.hold(holder, None)

    def finish(self) -> None:
        """Let go of everything, and run the badge until it has seen every change."""
        self.release_all()
        while self._changes:
            self.spend(JOYSTICK_MS)
        self.spend(JOYSTICK_MS)

    def spend(self, ms: int) -> None:
        """Run the badge, giving it one change at a time: a quick tap would fall between scans."""
        badge = self._badge
        end = badge.now + ms
        while self._changes and self._next_change <= end:
            badge.wait(max(self._next_change - badge.now, 0))
            button, down = self._changes.popleft()
            (badge.press if down else badge.release)(button)
            on_stick = badge.model.joystick and button in (*AXES[0], *AXES[1])
            self._next_change = badge.now + (JOYSTICK_MS if on_stick else SCAN_MS)
        badge.wait(end - badge.now)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and not keyboard.is_shortcut(event):
            self.hold(_holder(event), keyboard.button_of(event))
        elif event.type == pygame.KEYUP:
            self.hold(_holder(event), None)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED):
            self.release_all()  # the releases will never come
        elif event.type == pygame.JOYDEVICEADDED:
            self._open_pad(event.device_index)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            button = PAD_BUTTONS.get(event.button) if down else None
            self.hold((event.instance_id, event.button), button)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._tilt((event.instance_id, "stick"), event.axis, event.value / 32768)
        elif getattr(event, "instance_id", None) not in self._mapped:  # those send both kinds
            self._handle_plain_pad(event)

    def _handle_plain_pad(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            button = PLAIN_BUTTONS.get(event.button) if event.type == pygame.JOYBUTTONDOWN else None
            self.hold((event.instance_id, event.button), button)
        elif event.type == pygame.JOYAXISMOTION:
            self._tilt((event.instance_id, "stick"), event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            self._tilt((event.instance_id, "hat"), 0, event.value[0])
            self._tilt((event.instance_id, "hat"), 1, -event.value[1])

    def _tilt(self, stick: Hashable, axis: int, value: float) -> None:
        if axis < len(AXES):
            button = AXES[axis][value > 0]
            needed = STICK_RELEASE if self._held.get((stick, axis)) == button else STICK_PRESS
            self.hold((stick, axis), button if abs(value) > needed else None)

    def _open_pad(self, number: int) -> None:
        with suppress(pygame.error):  # it may have been pulled out again already
            pad = pygame.joystick.Joystick(number)
            self._pads[pad.get_instance_id()] = pad
            if controller.is_controller(number):
                self._pads[pad.get_instance_id()] = pad, controller.Controller(number)
                self._mapped.add(pad.get_instance_id())
