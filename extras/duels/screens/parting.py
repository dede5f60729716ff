"""The first trick at which the two attempts of a duel differ, with the coach's word on it."""

from engine.ai.coach import SLIGHT
from engine.art import AMBER, EDGE, GOLD, MINT, MUTED, PAPER, SEAT_INKS
from engine.rules.cards import ACE, NO_CARD, card_of
from engine.ui.kit.canvas import CENTRED
from engine.ui.kit.cardface import draw_small_card
from engine.ui.kit.decimal import decimal
from engine.ui.kit.names import play_name
from extras.duels.duel import Parting
from extras.duels.screens.pair import COLUMNS
from extras.duels.screens.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.parts import Parts
    from engine.ui.routes import Destination
    from engine.ui.screen import Job
    from extras.duels.screens.pair import Pair

_CARDS_Y = 23
_VERDICT_Y = 84


class PartingScreen(Sheet):
    SECTION = "parting"

    def __init__(self, parts: "Parts", pair: "Pair", home: "Destination") -> None:
        super().__init__(parts)
        self._pair = pair
        self._index = pair.duel.parting or 0
        self.home = home
        self.about = pair.sessions[pair.mine or 0]

    def draw(self) -> None:
        self.begin(self.words("heading", number=self._index // 2 + 1))
        self.canvas.footer(self.parts.say("back"))
        self.start(self._judge())
        self.tick()

    def _judge(self) -> "Job":
        pair, common = self._pair, self.parts.say
        yield from pair.duel.price()
        parting = Parting(pair.duel, self._index)
        self._draw_cards(parting)
        self.canvas.text(self.words("played"), 4, 61, MUTED)
        for side, x in enumerate(COLUMNS):
            ink, move = SEAT_INKS[side != pair.mine], self._name(parting, parting.moves[side])
            self.canvas.text(pair.short_name(common, side), x, 50, ink, CENTRED)
            self.canvas.text(move, x, 61, PAPER, CENTRED)
            self.spoken.append(pair.name(common, side) + ": " + move)
            if parting.by_choice:
                cost = decimal(common, parting.costs[side])
                self.canvas.text(cost, x, 71, PAPER, CENTRED)
                self.spoken[-1] += ", " + self.words("cost_spoken", cost=cost)
        if not parting.by_choice:
            who = common(pair.sessions[0].seats[1].name)
            self.write(self.words("opponent", who=who), _VERDICT_Y, AMBER)
            return
        self.canvas.text(self.words("cost"), 4, 71, MUTED)
        if max(parting.costs) <= SLIGHT:
            self.write(self.words("sound"), _VERDICT_Y, MINT)
        else:
            self.write(self.words("best", best=self._name(parting, parting.best)), _VERDICT_Y, GOLD)
            self.write((yield from parting.reason(self.parts.texts)), _VERDICT_Y + 11)

    def _draw_cards(self, parting: Parting) -> None:
        canvas, view = self.canvas, parting.view
        chosen = [card_of(move) for move in parting.moves]
        canvas.text(self.words("hand"), 66, 14, MUTED)
        for place, card in enumerate(view.hand):
            draw_small_card(
                canvas, 66 + 15 * place, _CARDS_Y, card, GOLD if card in chosen else EDGE
            )
        self.spoken.append(self.words("hand") + ": " + ", ".join(map(play_name, view.hand)))
        key = "to_lead" if view.lead == NO_CARD else "led"
        canvas.text(self.words(key), 4, 14, MUTED)
        self.spoken.append(self.words(key))
        if view.lead != NO_CARD:
            draw_small_card(canvas, 4, _CARDS_Y, view.lead)
            self.spoken[-1] += ": " + play_name(view.lead)
            if view.lead >= ACE:
                canvas.text("(♠)" if view.lead == ACE else "(♥)", 20, _CARDS_Y + 7)

    def _name(self, parting: Parting, move: int) -> str:
        return play_name(move) + (" (♠)" if move == ACE and parting.view.lead == NO_CARD else "")


SCREEN = PartingScreen
