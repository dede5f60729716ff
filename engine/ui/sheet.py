"""The score sheet after a deal: who took which scoring cards, and how the race stands."""

from engine.art import MUTED, PAPER
from engine.controls import DOWN, START, A
from engine.rules.cards import POINTS
from engine.ui.canvas import CENTRED, FROM_RIGHT
from engine.ui.cardface import draw_small_card
from engine.ui.page import points_ink, signed
from engine.ui.screen import Screen
from engine.ui.wording import player_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.session import Session


class Sheet(Screen):
    TEXTS = "sheet"

    def __init__(self, game: "Game", session: "Session") -> None:
        super().__init__(game)
        assert game.session
        self._played = game.session
        self._session = session  # another one, if these cards were played again as practice

    def draw(self) -> None:
        page, say, played, deal = self.page, self.say, self._played, self._session.deal
        practice = self._session is not played
        self.game.lights.race(*played.totals)
        names = player_names(self.game, played.opponent)
        page.clear(say("practice") if practice else say("heading", number=played.match.number))
        for seat, y in ((1, 15), (0, 50)):
            page.text(names[seat], 4, y)
            page.text(signed(deal.points[seat]), 157, y, points_ink(deal.points[seat]), FROM_RIGHT)
            cards = [card for card in range(52) if POINTS[card] and deal.takers[card] == seat]
            cards.sort(key=lambda card: card - 100 * POINTS[card])
            for index, card in enumerate(cards):
                draw_small_card(page, 3 + 14 * index, y + 10, card)
            if not cards:
                page.text(say("nothing"), 4, y + 16, MUTED)
            if not practice:
                page.race(99 - 11 * seat, names[seat], played.totals[seat], seat)
        if practice:
            before = say("before", name=names[0], points=signed(played.deal.points[0]))
            page.text(before, 80, 90, PAPER, CENTRED)
        page.footer(say("return" if practice else "result" if played.match.is_over() else "next"))

    def press(self, button: int) -> None:
        game, played = self.game, self._played
        if button == DOWN:
            game.go("Review", self._session)
        elif button == START:
            game.push("Pause", self._session)
        elif button == A and not self.just_shown(400):
            if self._session is not played:
                game.go("Sheet", played)
            elif played.match.is_over():
                game.go("Result")
            else:
                played.next_deal()
                game.go("Table", played)
