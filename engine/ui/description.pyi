"""What a screen's `describe` is handed, to say what is on it. Only mypy reads this.

Pointing, screen readers and tests use a description. No board does, so the build drops every
`describe`. docs/dev/architecture.md shows how to write one.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeAlias, TypeVar

from engine.play.session import Session
from engine.rules.deal import Deal

T = TypeVar("T")
Box: TypeAlias = tuple[int, int, int, int]  # left, top, width and height

class Target(Protocol):
    """Something to choose. Its state starts plain: set what differs."""

    label: str
    detail: str  # what a reader hears after the label
    lit: bool  # the cursor is on it
    enabled: bool
    once: bool  # only the first tap of a run on one spot may choose it, and nothing after it
    looks_first: bool  # unless it is lit, a click stops short of the last press
    beside: bool  # it has no box, and the page shows it as a button beside the screen
    leads_on: bool  # a tap on no target lights a sign that chooses it
    leads_out: bool  # Esc and Back choose it, as B would only lead back in
    does: Callable[[], None] | None  # in place of presses
    card: int  # it is this card of the hand, which a tap only raises
    place: Box | None  # where that card is then tapped or dragged, to be played

class Menu(Protocol):
    def describe(self, out: Description) -> None: ...

class Description(Protocol):
    way_out: int  # the button that Esc and Back press: B, unless it is set
    is_cover: bool  # it hides a hand: lifting it takes two places, and announcements are forgotten
    about: Session | None  # whose deal is shown, for a link to share. `follow` sets it too.

    def say(self, key: str, **blanks: object) -> str:
        """One of the texts that only a reader needs, from extras/access/texts/."""

    def card(self, move: int, led: bool = False) -> str:
        """A card with its points, and for an ace that is `led`, how it is declared."""

    def cards(self, moves: Iterable[int]) -> str:
        """A list of cards, each with its points."""

    def worth(self, card: int) -> str:
        """The card's points in words, if it has any."""

    def lead(self, session: Session) -> str:
        """Who has led what to the trick in play."""

    def trick(self, session: Session, number: int) -> str:
        """Both plays of a finished trick, and who took it."""

    def points(self, session: Session, deal: Deal | None = None) -> list[str]:
        """A line for each seat's points in a deal, by default the session's."""

    def totals(self, session: Session) -> list[str]:
        """A line for each seat's total, if they race."""

    def heading(self, text: str) -> None:
        """For a screen that gave none to `canvas.clear`."""

    def words(self, *texts: str) -> None:
        """Each is announced when it appears."""

    def fact(self, question: str, answer: str) -> None:
        """Words that are not announced, and that a reader can ask for."""

    def follow(self, session: Session, seat: int) -> None:
        """Announce each play of this deal as it is made, for the player in this seat."""

    def target(self, label: str, box: Box | None, *presses: int) -> Target:
        """Choosing it makes these presses. One with no box is for readers."""

    def menu(self, menu: Menu) -> Sequence[Target]:
        """Add a target for each of the menu's rows."""

    def footer(self, text: str, y: int = ...) -> Sequence[Target]:
        """A centred row of actions such as "Ⓐ Done    Ⓑ Cancel". `canvas.footer` needs no call."""

    def arrows(self, text: str, y: int) -> None:
        """The two ends of a centred line such as "◀ Normal ▶"."""

    def elsewhere(self, button: int, harmless: bool = False) -> None:
        """What a click on no target presses. If it is `harmless`, every click of a run does."""

    def walk(self, steps: int, back: int, forward: int) -> tuple[int, ...]:
        """The presses that move a cursor so many steps, which may be fewer than none."""

    def call(self, action: Callable[[T], None], argument: T) -> Callable[[], None]:
        """For a target's `does`."""
