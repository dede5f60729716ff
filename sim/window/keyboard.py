"""Which key is which button, on any layout, and which presses were not meant for this window."""

import string

import pygame

# Side by side on every keyboard, whatever letters they bear. These win over any letter.
PLACES = {pygame.KSCAN_X: "A", pygame.KSCAN_Z: "B"}
KEYS = {
    **dict.fromkeys((pygame.K_x, pygame.K_a, pygame.K_SPACE), "A"),
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), "A"),
    **dict.fromkeys((pygame.K_z, pygame.K_b, pygame.K_BACKSPACE), "B"),
    **dict.fromkeys((pygame.K_ESCAPE, pygame.K_s), "START"),
    **dict.fromkeys((pygame.K_TAB, pygame.K_h), "SELECT"),
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
}
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI

# SDL gives the first repeat of a key that was held as the focus came as if it were a new press.
# A key that is repeating already shows within the first of these times. The Tab of Alt-Tab has
# only just gone down, and starts to repeat within the second.
REPEAT_MS, FIRST_REPEAT_MS = 60, 750


def key_of(event: pygame.event.Event) -> int:
    """The key's code. A letter of another alphabet counts as the Latin one in its place."""
    place = getattr(event, "scancode", 0)
    if event.key > ord("~") and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return int(pygame.K_a + place - pygame.KSCAN_A)
    return int(event.key)


def button_of(event: pygame.event.Event) -> str | None:
    return PLACES.get(getattr(event, "scancode", 0)) or KEYS.get(key_of(event))


def is_shortcut(event: pygame.event.Event) -> bool:
    return bool(getattr(event, "mod", 0) & SHORTCUT)


def letters() -> tuple[str, str]:
    """What the keys in the places of X and Z bear on this keyboard."""
    # Given a key's code, this gives the item at the key's place: pygame has no other such map.
    places = range(len(pygame.key.get_pressed()))
    place_of = pygame.key.ScancodeWrapper(places)  # type: ignore[arg-type]
    found = {int(place_of[ord(key)]): key.upper() for key in string.ascii_lowercase + ";"}
    return found.get(pygame.KSCAN_X, "X"), found.get(pygame.KSCAN_Z, "Z")


class Strays:
    """Knows the keys that went down in another window. They do nothing until they are let go."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._focused_at: int | None = None

    def is_stray(self, event: pygame.event.Event, now: int) -> bool:
        """Show it every event, in order."""
        if event.type == pygame.WINDOWFOCUSGAINED:
            self._held.clear()
            self._focused_at = now
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            if event.key == pygame.K_TAB:
                self._focused_at = None
        elif event.type == pygame.KEYDOWN and not pygame.K_LCTRL <= event.key <= pygame.K_RGUI:
            wait = FIRST_REPEAT_MS if event.key == pygame.K_TAB else REPEAT_MS
            if self._focused_at is not None and now - self._focused_at < wait:
                self._held.add(event.key)
            self._focused_at = None  # only the last key to go down repeats
            return event.key in self._held
        return False
