"""What a screen has said is on it. engine/ui/description.pyi explains each member."""

from engine.device.controls import NO_PRESS, B
from engine.rules.cards import ACE, NO_CARD, POINTS
from engine.rules.terms import TARGET
from engine.ui.kit.canvas import signed
from engine.ui.kit.names import card_name
from engine.ui.kit.screencanvas import FOOTER_Y
from engine.ui.kit.wording import player_names, taken
from extras.access import footer
from extras.access.texts import Texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVar

    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.ui.description import Box, Menu
    from engine.ui.screen import Screen

    T = TypeVar("T")


class Target:
    def __init__(self, label: str, box: "Box | None", presses: "tuple[int, ...]") -> None:
        self.label = label
        self.box = box
        self.presses = presses
        self.detail = ""
        self.enabled = True
        self.lit = self.once = self.looks_first = self.beside = False
        self.leads_on = self.leads_out = False
        self.does: "Callable[[], None] | None" = None
        self.card = NO_CARD
        self.place: "Box | None" = None

    @property
    def name(self) -> str:
        """The label without the value that a menu's row may show."""
        return self.label.split("\t")[0]

    def covers(self, x: int, y: int, margin: int = 0) -> bool:
        if self.box is None:
            return False
        left, top, width, height = self.box
        return -margin <= x - left < width + margin and -margin <= y - top < height + margin


class Description:
    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.texts = Texts(screen.parts.language)
        self._common = screen.parts.say
        self.title = ""
        self.lines: "list[str]" = []
        self.facts: "list[tuple[str, str]]" = []
        self.targets: "list[Target]" = []
        self.followed: "tuple[Session, int] | None" = None
        self.about: "Session | None" = None
        self.way_out = B
        self.is_cover = False
        self.other_button = NO_PRESS
        self.other_is_harmless = False
        screen.describe(self)
        screen.canvas.describe(self)

    def target_at(self, x: int, y: int) -> "Target | None":
        for target in self.targets:
            if target.covers(x, y):
                return target
        return None

    # What a screen calls

    def say(self, key: str, **blanks: object) -> str:
        return self.texts.say(key, **blanks)

    def card(self, move: int, led: bool = False) -> str:
        name = card_name(move) + (" (" + self.worth(move) + ")" if POINTS[move] else "")
        if led and move >= ACE:
            name += " " + self.say("as_spade" if move == ACE else "as_trump")
        return name

    def cards(self, moves: "Iterable[int]") -> str:
        return ", ".join([self.card(move) for move in moves]) or self.say("no_cards")

    def worth(self, card: int) -> str:
        points = POINTS[card]
        key = "point" if abs(points) == 1 else "points"
        return self.say(key, points=signed(points)) if points else ""

    def play(self, session: "Session", index: int) -> str:
        """Such as "Leo leads the 9♣", for the move with this index."""
        deal, leads = session.deal, not index & 1
        move, seat = deal.moves[index], session.seats[deal.seat_of(index)]
        key = ("you_" if seat.name == "you" else "they_") + ("lead" if leads else "play")
        return self.say(key, name=seat.called(self._common), card=self.card(move, leads))

    def taker(self, session: "Session", number: int) -> str:
        return taken(self._common, session, session.deal.trick(number))

    def lead(self, session: "Session") -> str:
        return self.play(session, len(session.deal.moves) - 1)

    def trick(self, session: "Session", number: int) -> str:
        number %= len(session.deal.moves) // 2
        plays = [self.play(session, 2 * number + reply) for reply in (0, 1)]
        return ". ".join(plays + [self.taker(session, number)])

    def points(self, session: "Session", deal: "Deal | None" = None) -> "list[str]":
        both = zip(player_names(self._common, session), (deal or session.deal).points)
        return [self.say("in_deal", name=name, points=signed(points)) for name, points in both]

    def totals(self, session: "Session") -> "list[str]":
        both = zip(player_names(self._common, session), session.totals) if session.races else ()
        return [self.say("in_match", name=name, total=total, target=TARGET) for name, total in both]

    def heading(self, text: str) -> None:
        self.title = self.title or text.replace("◀", "").replace("▶", "").strip()

    def words(self, *texts: str) -> None:
        self.lines += [text for text in texts if text]

    def fact(self, question: str, answer: str) -> None:
        self.facts.append((question, answer))

    def follow(self, session: "Session", seat: int) -> None:
        self.followed, self.about = (session, seat), session

    def target(self, label: str, box: "Box | None", *presses: int) -> Target:
        self.targets.append(Target(label, box, presses))
        return self.targets[-1]

    def menu(self, menu: "Menu") -> "list[Target]":
        before = len(self.targets)
        menu.describe(self)
        return self.targets[before:]

    def footer(self, text: str, y: int = FOOTER_Y) -> "list[Target]":
        before = len(self.targets)
        footer.describe_footer(self, text, y)
        return self.targets[before:]

    def arrows(self, text: str, y: int) -> None:
        footer.describe_arrows(self, text, y)

    def elsewhere(self, button: int, harmless: bool = False) -> None:
        self.other_button, self.other_is_harmless = button, harmless

    def walk(self, steps: int, back: int, forward: int) -> "tuple[int, ...]":
        return (forward if steps > 0 else back,) * abs(steps)

    def call(self, action: "Callable[[T], None]", argument: "T") -> "Callable[[], None]":
        return lambda: action(argument)
