"""Where a tap has landed, and the target that it has armed, which is drawn over the screen."""

import displayio
from bitmaptools import blit

from engine.art import BLACK, FELT, GOLD, PAPER
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import HEIGHT, WIDTH, draw_card
from extras.access.description import Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Box
    from extras.access.description import Description

# In pixels of the screen.
SAME_SPOT = 7  # how far a double tap strays, or a mouse that is meant to be still
FINGER = 16  # how far a finger strays in a long run
_HEADING = 0, 0, 160, 12
_SIGN_HEIGHT = 24
_LOW_SIGN_Y = 100


class Tap:
    """A tap or a click."""

    def __init__(self, shown: "Description", x: int, y: int, touch: bool) -> None:
        self.x, self.y, self.touch = x, y, touch
        self.target = shown.target_at(x, y)
        self.spent = False  # its run has played a card, hurried the table or turned a note

    def is_near(self, x: int, y: int, reach: int = 0) -> bool:
        """Whether a tap on that pixel is on the same spot as this one."""
        reach = reach or (FINGER if self.touch else SAME_SPOT)
        return abs(self.x - x) <= reach and abs(self.y - y) <= reach

    def has_changed(self, shown: "Description") -> bool:
        """Whether something else now lies where it landed."""
        now = shown.target_at(self.x, self.y)
        return (now and now.name) != (self.target and self.target.name)

    def out_of_reach(self) -> "Box":
        """A place for a sign, which no run on this spot can hit."""
        top = _LOW_SIGN_Y if self.y + FINGER < _LOW_SIGN_Y else self.y - FINGER - _SIGN_HEIGHT
        return 20, top, 120, _SIGN_HEIGHT


class Armed:
    """A target that waits for a tap on a lit `place`, or with no place for another on itself."""

    def __init__(self, shown: "Description", target: Target, tap: Tap, place: "Box | None") -> None:
        self.target, self.tap = target, tap
        key = ("tap_" if tap.touch else "click_") + ("here" if place else "again")
        words = shown.say("play_here" if target.place else key, name=target.name)
        self.sign = Target(words, place, target.presses[-1:])  # the cursor is on the target by now
        self.sign.does = target.does
        self.dragged_to: "tuple[int, int] | None" = None  # the card's top left corner
        self._canvas = shown.screen.canvas
        self._covered: "list[tuple[int, int, displayio.Bitmap]]" = []

    def is_placed(self, x: int, y: int, margin: int) -> bool:
        return self.sign.covers(x, y, margin) and not self.tap.is_near(x, y)

    def drag(self, x: int, y: int) -> None:
        self.erase()
        left, top = x - WIDTH // 2, y - HEIGHT // 2
        self.dragged_to = max(0, min(left, 160 - WIDTH)), max(0, min(top, 128 - HEIGHT))

    def draw(self) -> None:
        """Show it, if it does not show already."""
        if self._covered:
            return
        canvas, card, words = self._canvas, self.target.card, self.sign.label
        left, top, width, height = self._keep(*self.sign.box or _HEADING)
        canvas.framed(left, top, width, height, PAPER, GOLD)
        y = top + (height + 3) // 2 - 5 * len(words.split("|"))
        canvas.text(words, left + width // 2, y, BLACK, CENTRED)
        if self.target.place and self.target.box:
            left, top, width, height = self._keep(*self.target.box)
            canvas.box(left, top, width, height, FELT)
            x, y = self.dragged_to or (left + 1, top)
            self._keep(x, y, WIDTH, HEIGHT)
            draw_card(canvas, x, y, card, PAPER, GOLD)
        canvas.refresh()

    def erase(self) -> None:
        """Put back what it covers. The screen must not draw while it shows."""
        while self._covered:
            x, y, under = self._covered.pop()
            blit(self._canvas.bitmap, under, x, y, x1=0, y1=0, x2=under.width, y2=under.height)
            self._canvas.changed(x, y, x + under.width, y + under.height)

    def _keep(self, x: int, y: int, width: int, height: int) -> "Box":
        under = displayio.Bitmap(width, height, 16)
        blit(under, self._canvas.bitmap, 0, 0, x1=x, y1=y, x2=x + width, y2=y + height)
        self._covered.append((x, y, under))
        return x, y, width, height
