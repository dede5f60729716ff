"""Turns a click, a tap or a reader's choice into presses, by what the open screen says is on it.

No click may do what it was not aimed at. So one is dropped if the screen has only just changed,
or if it belongs to a quick run of clicks on one spot that has already done something.
"""

from access.description import Description
from access.texts import texts_of
from engine.device import sound
from engine.device.controls import NO_PRESS, Controls
from engine.texts import Section

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from access.description import Target
    from engine.game import Game
    from engine.ui.screen import Screen

_REACTION_MS = 250  # nobody sees something new and clicks it sooner
_RUN_MS = 500  # the longest gap within a double click
_HURRY_MS = 900  # someone who clicks to hurry the table may do so more slowly
_RUN_REACH = 20  # how far a finger strays in a run, in pixels of the screen
_NEAR_MISS = 6  # a click this close to a target was meant for it, and not for "anywhere else"


class _Click:
    def __init__(self, shown: Description, now: int, x: int, y: int, target: "Target | None"):
        self.screen, self.time, self.x, self.y, self.target = shown.screen, now, x, y, target
        self.gap = _RUN_MS  # within which another click belongs to the same run

    def follows(self, other: "_Click") -> bool:
        near = max(abs(self.x - other.x), abs(self.y - other.y)) <= _RUN_REACH
        return near and self.time - other.time <= other.gap

    def repeats(self, other: "_Click") -> bool:
        """Whether both are on one arrow, or the like."""
        mine, theirs = self.target, other.target
        if not (mine and theirs and mine.repeats and theirs.repeats):
            return False
        return self.screen is other.screen and mine.name == theirs.name


class Pointer(Controls):
    """The game's controls, with clicks as well as buttons. A request waits for the loop's poll."""

    def __init__(self, game: "Game") -> None:
        super().__init__(game.parts.handheld.buttons)
        self._game = game
        self._parts = game.parts
        self._requests: "list[tuple[Screen, Callable[[Description], int]]]" = []
        self._spent: "_Click | None" = None  # the latest of a run that has done its one thing
        self._hovered: "Description | None" = None
        self._hovering = False
        self.touching = False  # the last thing that the player did was to tap the screen
        self.presses = 0  # how many presses the game has been given
        game.controls = self
        game.parts.open_section = lambda language, name: _TouchSection(language, name, self)

    def click(self, x: int, y: int, touch: bool = False) -> None:
        """A click on a pixel of the screen, or a tap."""
        self._request(lambda shown: self._click(shown, x, y, touch, shown.target_at(x, y)))

    def choose(self, index: int, name: str, pointed: bool = False) -> None:
        """Choose a target outright, as a reader does, or by a click on its button `beside`."""

        def choose(shown: Description) -> int:
            if index >= len(shown.targets) or shown.targets[index].name != name:
                return NO_PRESS  # it has gone since
            target = shown.targets[index]
            if pointed:  # each such button is a spot of its own, below the screen
                return self._click(shown, 2 * _RUN_REACH * index, 200, self.touching, target)
            self.touching = False
            return self._carry_out(target) if target.enabled else self._refuse()

        self._request(choose)

    def leave(self) -> None:
        """Go one screen outward, for Esc and Back."""
        self._request(lambda shown: shown.way_out)

    def is_target(self, x: int, y: int) -> bool:
        """As of the last poll: a window may ask while the game is halfway through a step."""
        self._hovering = True
        target = self._hovered.target_at(x, y) if self._hovered else None
        return bool(target and target.enabled)

    def poll(self, now: int) -> int:
        screen = self._game.navigator.screen
        if self._hovering:
            self._hovering, self._hovered = False, Description(screen)
        button = super().poll(now)
        if button != NO_PRESS:
            self.touching = False
        elif self._requests:
            aimed_at, request = self._requests.pop(0)
            if aimed_at is screen:
                button = request(Description(screen))
        self.presses += button != NO_PRESS
        return button

    def _request(self, request: "Callable[[Description], int]") -> None:
        screens = self._game.navigator.screens
        if screens:
            self._requests.append((screens[-1], request))

    def _click(self, shown: Description, x: int, y: int, touch: bool, on: "Target | None") -> int:
        click, spent = _Click(shown, self._parts.clock.now, x, y, on), self._spent
        self.touching, self._spent = touch, click
        in_run = spent and click.follows(spent) and not click.repeats(spent)
        stray = in_run or click.time - shown.changed_at < _REACTION_MS
        if shown.other_is_harmless and not (on and on.enabled):
            click.gap = _HURRY_MS
            return shown.other_button
        if stray:
            click.target = None  # so that the rest of this run repeats nothing
            return NO_PRESS
        if not on:
            return self._miss(shown, x, y)
        if not on.enabled:
            return self._refuse()
        if touch and on.arm and not on.armed:
            self._spent = None  # the second tap may come as quickly as it likes
            self._parts.sound.play(sound.CURSOR)
            return self._without_the_loop(on.presses[:-1], on.arm)
        if on.looks_first and not on.lit:
            return self._press(on.presses[:-1])
        return self._carry_out(on)

    def _miss(self, shown: Description, x: int, y: int) -> int:
        near = any(target.covers(x, y, _NEAR_MISS) for target in shown.targets)
        if near or shown.other_button == NO_PRESS:
            self._spent = None  # a second try may come at once
            return NO_PRESS
        return shown.other_button

    def _refuse(self) -> int:
        self._spent = None
        self._parts.sound.play(sound.REFUSAL)
        return NO_PRESS

    def _carry_out(self, target: "Target") -> int:
        if target.does:
            return self._without_the_loop((), target.does)
        return self._press(target.presses)

    def _press(self, presses: "tuple[int, ...]") -> int:
        """Only the last goes through the loop, so that a cursor gets there in one frame."""
        for button in presses[:-1]:
            self._game.navigator.screen.press(button)
        return presses[-1]

    def _without_the_loop(self, presses: "tuple[int, ...]", action: "Callable[[], None]") -> int:
        """The loop answers only a press, so do for this action what it would."""
        for button in presses:
            self._game.navigator.screen.press(button)
        action()
        self._parts.chores.interrupt()
        self._parts.canvas.refresh()
        return NO_PRESS


class _TouchSection(Section):
    """Where the game's texts name a button, someone who is touching is told what to tap."""

    def __init__(self, language: str, name: str, pointer: Pointer) -> None:
        super().__init__(language, name)
        self._others = texts_of(language)
        self._section = name
        self._pointer = pointer

    def __call__(self, key: str, **blanks: object) -> str:
        other = self._pointer.touching and self._others.get((self._section, key))
        return other or super().__call__(key, **blanks)
