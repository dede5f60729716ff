"""Turns a click, a tap, a drag or a reader's choice into presses, by the screen's description.

A run of taps on one spot must do nothing that it was not aimed at, whatever its pace. So time
plays no part here, and only where a tap lands does:

- A card or a cover takes two places. The first tap arms it, and lights the second place.
- Once a run has played, hurried or turned a note, everything takes it two places.
- A second tap on a spot that the first has changed only lights what it finds there.
"""

from engine.device import sound
from engine.device.controls import NO_PRESS, Controls
from engine.texts import Section
from extras.access.aim import FINGER, SAME_SPOT, Armed, Tap
from extras.access.description import Description
from extras.access.texts import texts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.game import Game
    from engine.ui.description import Box
    from engine.ui.screen import Screen
    from extras.access.description import Target

_NEAR_MISS = 6  # a tap this close to a target was meant for it, and not for "anywhere else"


class Pointer(Controls):
    """The game's controls, with clicks as well as buttons. A request waits for the loop's poll."""

    def __init__(self, game: "Game") -> None:
        super().__init__(game.parts.handheld.buttons)
        self._game = game
        self._parts = game.parts
        self._requests: "list[tuple[Screen, Callable[[Description], int | None]]]" = []
        self._last: "Tap | None" = None  # the latest of a run
        self._armed: "Armed | None" = None
        self._mouse = -1, -1
        self._entered = ""  # the target that the mouse has moved onto, since the last press
        self._hovering = False
        self.shown: "Description | None" = None  # until anything may have changed the screen
        self.touching = False  # the last thing that the player did was to tap the screen
        self.presses = 0  # how many presses the game has been given
        game.controls = self
        game.parts.open_section = lambda language, name: _TouchSection(language, name, self)

    def click(self, x: int, y: int, touch: bool = False) -> None:
        """Click or tap a pixel of the screen."""
        self._request(lambda shown: self._tap(shown, Tap(shown, x, y, touch)))

    def hover(self, x: int, y: int) -> bool:
        """Note where the mouse is, and say whether it is on a target.

        This goes by the last poll, as a window may ask while the game is halfway through a step.
        """
        before, self._mouse, self._hovering = self._mouse, (x, y), True
        if self._last and not (self._last.touch or self._last.is_near(x, y)):
            self._last = None
        target = self.shown.target_at(x, y) if self.shown else None
        if target and target.enabled and not target.covers(*before):
            self._entered = target.name
        return bool(target and target.enabled)

    def pick_up(self, x: int, y: int, touch: bool = False) -> None:
        """Begin a drag from this pixel. Only a card comes along."""
        self._request(lambda shown: self._pick_up(shown, Tap(shown, x, y, touch)))

    def drag(self, x: int, y: int) -> None:
        self._request(lambda shown: self._drag(x, y))

    def drop(self, x: int, y: int) -> None:
        self._mouse = x, y
        self._request(lambda shown: self._drop(shown, x, y))

    def choose(self, index: int, name: str, pointed: bool = False) -> None:
        """Choose a target outright, as a reader does, or by a click on its button `beside`."""

        def choose(shown: Description) -> "int | None":
            if index >= len(shown.targets) or shown.targets[index].name != name:
                return None  # it has gone since
            self.touching, self._last = self.touching and pointed, None
            return self._carry_out(shown.targets[index])

        self._request(choose)

    def leave(self) -> None:
        """Go one screen outward, for Esc and Back."""

        def leave(shown: Description) -> "int | None":
            ways, self._last = [target for target in shown.targets if target.leads_out], None
            return self._carry_out(ways[0]) if ways else shown.way_out

        self._request(leave)

    def describe(self) -> Description:
        """Describe the open screen, with the sign that is drawn over it."""
        if not self.shown:
            self.shown = Description(self._game.navigator.screen)
            if self._armed and self._armed.sign.box:
                self.shown.targets.insert(0, self._armed.sign)
            elif self._armed:
                self.shown.words(self._armed.sign.label)
        return self.shown

    def poll(self, now: int) -> int:
        screen, button = self._game.navigator.screen, super().poll(now)
        if button != NO_PRESS:
            self.touching, self._last = False, None
        while self._requests and button == NO_PRESS:
            aimed_at, request = self._requests.pop(0)
            answer = request(self.describe()) if aimed_at is screen else None
            button = NO_PRESS if answer is None else answer
        if button != NO_PRESS:
            self.presses += 1
            self._disarm()
        elif screen.job and now >= screen.wake_at:  # the screen is about to draw
            self.shown = None
            if self._armed:
                self._armed.erase()
        else:
            self._look(screen)
        return button

    def forget(self, now: int) -> None:
        super().forget(now)
        self.shown, self._armed, self._entered = None, None, ""

    def _request(self, request: "Callable[[Description], int | None]") -> None:
        """The request gives the press that it comes to, if any."""
        screens = self._game.navigator.screens
        if screens:
            self._requests.append((screens[-1], request))

    def _look(self, screen: "Screen") -> None:
        """Bring the description and the sign up to date, while the screen rests."""
        if self._hovering:
            self._hovering = False
            self.describe()
        run = self._last
        if run and run.spent and not (self._armed or screen.job):
            # A note has come up under the finger. Say where to tap before the next tap fails.
            target = self.describe().target_at(run.x, run.y)
            if target and target.once:
                self._arm(self.describe(), target, run, run.out_of_reach())
        if self._armed:
            self._armed.draw()

    def _tap(self, shown: Description, tap: Tap) -> "int | None":
        last, armed, on = self._last, self._armed, tap.target
        self._last, self.touching = tap, tap.touch
        if self._parts.power.wake():
            return None
        if armed and armed.is_placed(tap.x, tap.y, 0 if on else _NEAR_MISS):
            tap.spent = True
            return self._carry_out(armed.sign)
        run = last if last and last.is_near(tap.x, tap.y) else None
        tap.spent = bool(run and run.spent)
        unaimed = bool(run and run.is_near(tap.x, tap.y, SAME_SPOT) and run.has_changed(shown))
        if shown.other_is_harmless or not (on and on.enabled):
            return self._miss(shown, tap, unaimed)
        two_places = bool(on.place or shown.is_cover)
        moved_onto = on.name == self._entered and not (run or tap.touch)
        if (two_places and not moved_onto) or tap.spent or (run and on.once):
            self._arm(shown, on, tap, on.place or tap.out_of_reach())
        elif unaimed or (on.looks_first and not on.lit):
            self._arm(shown, on, tap, None)
        else:
            tap.spent = two_places or on.once
            return self._carry_out(on)
        return None

    def _miss(self, shown: Description, tap: Tap, unaimed: bool) -> "int | None":
        if shown.other_is_harmless:
            tap.spent = True
            return shown.other_button
        if tap.target:
            return self._carry_out(tap.target)
        ways_on = [target for target in shown.targets if target.leads_on]
        place = tap.out_of_reach()
        if ways_on and place[1] > tap.y:  # a sign above the tap would hide the words
            self._arm(shown, ways_on[0], tap, place)
        elif self._armed and not self._armed.target.place:  # a card stays, for a second try
            self._disarm()
            self._parts.canvas.refresh()
        near = any(target.covers(tap.x, tap.y, _NEAR_MISS) for target in shown.targets)
        return None if near or unaimed or tap.spent else shown.other_button

    def _pick_up(self, shown: Description, tap: Tap) -> None:
        card, self.touching = tap.target, tap.touch
        if card and card.place and card.enabled and not self._parts.power.wake():
            self._arm(shown, card, tap, card.place).drag(tap.x, tap.y)

    def _drag(self, x: int, y: int) -> None:
        if self._armed and self._armed.dragged_to:
            self._armed.drag(x, y)

    def _drop(self, shown: Description, x: int, y: int) -> "int | None":
        armed = self._armed
        if not (armed and armed.dragged_to):
            return None
        armed.erase()
        corner, armed.dragged_to = armed.dragged_to, None
        if not armed.is_placed(x, y, FINGER):  # a card lies on its place before the finger does
            return None
        self._last = Tap(shown, x, y, armed.tap.touch)
        self._last.spent, self._parts.scene.dropped_at = True, corner
        return self._carry_out(armed.sign)

    def _arm(self, shown: Description, target: "Target", tap: Tap, place: "Box | None") -> Armed:
        self._parts.sound.play(sound.CURSOR)
        self._move_cursor_to(target)
        self._armed = Armed(shown, target, tap, place)
        return self._armed

    def _disarm(self) -> None:
        if self._armed:
            self._armed.erase()
        self.shown, self._armed, self._entered = None, None, ""

    def _carry_out(self, target: "Target") -> "int | None":
        if not target.enabled:
            self._parts.sound.play(sound.REFUSAL)
            return None
        self._move_cursor_to(target)
        if target.does:
            target.does()
            self._parts.canvas.refresh()
        return target.presses[-1] if target.presses else None

    def _move_cursor_to(self, target: "Target") -> None:
        """Make all its presses but the last. They skip the loop, so as to take only one frame."""
        self._disarm()
        for button in target.presses[:-1]:
            self._game.navigator.screen.press(button)
        self._parts.chores.interrupt()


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
