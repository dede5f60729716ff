"""The rules and then some strategy, a page at a time, told mostly in cards."""

from engine.art import EDGE, GOLD, MINT, MUTED, PAPER, PINK
from engine.device import sound
from engine.device.controls import DOWN, LEFT, RIGHT, START, UP, A, B
from engine.rules.cards import parse_move
from engine.rules.terms import TARGET
from engine.ui.kit.canvas import CENTRED, FROM_RIGHT
from engine.ui.kit.cardface import draw_back, draw_card
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.description import Description
    from engine.ui.parts import Parts

# Each page's cards. After a card, + is "you may play it", - "you may not", > "led" and ! "wins".
# ?? is a card's back, and .. a gap.
_PAGES = (
    ("goal", "2H TH JH 2C TC JC"),
    ("ones", "2S TS JS AS 6D"),
    ("follow", "9C> .. 3C+ KC+ 8D- 5H-"),
    ("trump", "TC> .. 4D- JS- 7H+ QH+"),
    ("winner", "9D> KD! .. AD> 3H!"),
    ("ace", "AH> AS! .. KS> AS!"),
    ("declare", "AS/H> JH+ .. AS/S> 3S+"),
    ("stock", "?? ?? ?? ?? ?? ??"),
    # The strategy pages. Here + and - are a good play and a bad one.
    ("bank", "5H> TH! .. 9D> 2H!"),
    ("unload", "KC> JC+ .. TC> 4C+"),
    ("duck", "9D> .. 4D+ KD-"),
    ("clubs", "JC> 3C+ .. KC> TC"),
    ("hunt", "AS/H! JH .. AH! TH"),
    ("empty", "8D+ 4S 7S 9S 5H TH"),
)
_RULES = 8  # pages


class Rules(Screen):
    TEXTS = "rules"

    def __init__(self, parts: "Parts", page: str) -> None:
        super().__init__(parts)
        self._at = [key for key, _ in _PAGES].index(page)

    def draw(self) -> None:
        canvas, strategy = self.canvas, self._at >= _RULES
        say = self.parts.texts("strategy") if strategy else self.say
        key, cards = _PAGES[self._at]
        canvas.clear(say(key + "_heading", target=TARGET))
        canvas.text(f"{self._at + 1}/{len(_PAGES)}", 158, 2, MUTED, FROM_RIGHT)
        words = cards.split()
        x = 81 - 13 * len(words)
        for word in words:
            self._draw_card(x, word)
            x += 26
        canvas.text(say(key), 80, 71, PAPER, CENTRED)
        canvas.footer(self.say("to_strategy" if self._at == _RULES - 1 else "keys"))
        if strategy:
            canvas.text("★", 3, 2, GOLD)

    def describe(self, out: "Description") -> None:
        key, cards = _PAGES[self._at]
        marks = {
            "+": out.say("good"),
            "-": out.say("bad"),
            ">": self.say("led"),
            "!": self.say("wins"),
        }
        shown = [
            out.card(parse_move(word.rstrip("+->!")), "/" in word) + "\t" + marks.get(word[-1], "")
            for word in cards.split()
            if word not in ("??", "..")
        ]
        out.words(out.say("page", number=self._at + 1, total=len(_PAGES)))
        out.words(self.parts.texts("strategy" if self._at >= _RULES else "rules")(key))
        if shown:
            out.words(out.say("example", cards="; ".join([card.strip() for card in shown])))
        out.elsewhere(A)

    def press(self, button: int) -> None:
        if button in (B, START) or (button == A and self._at == len(_PAGES) - 1):
            self.close()
        elif button in (A, RIGHT, DOWN, LEFT, UP):
            self._at = (self._at + (-1 if button in (LEFT, UP) else 1)) % len(_PAGES)
            self.parts.sound.play(sound.CURSOR)
            self.draw()

    def _draw_card(self, x: int, word: str) -> None:
        canvas, name, mark = self.canvas, word.rstrip("+->!"), word[-1]
        if name == "??":
            draw_back(canvas, x, 19)
        elif name != "..":
            draw_card(canvas, x, 19, parse_move(name), GOLD if mark == "!" else EDGE)
        if mark in "+-":
            canvas.text(
                "✓" if mark == "+" else "✗", x + 12, 56, MINT if mark == "+" else PINK, CENTRED
            )
        elif mark in ">!":
            words = self.say("led" if mark == ">" else "wins")
            canvas.text(words, x + 12, 56, MUTED if mark == ">" else GOLD, CENTRED)


SCREEN = Rules
