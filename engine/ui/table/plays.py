"""One play, made and shown: the card, who takes the trick, and the draws."""

from engine.art import GOLD, PAPER
from engine.device import sound
from engine.rules.cards import NO_CARD, card_of
from engine.ui.kit.canvas import points_ink
from engine.ui.kit.wording import taken
from engine.ui.table.legend import draw_legend
from engine.ui.table.rival import mood_in, remark_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.ui.parts import Parts
    from engine.ui.screen import Job
    from engine.ui.table.motion import Motion


def show_play(parts: "Parts", motion: "Motion", session: "Session", seat: int, move: int) -> "Job":
    """`seat` is the one at the bottom of the screen."""
    deal, scene = session.deal, parts.scene
    side, lead, stock = deal.turn ^ seat, deal.lead, deal.stock
    theirs = [card for card in deal.hands[1 - seat] if card != card_of(move)]  # before any draw
    session.play(move)
    parts.sound.play(sound.PLAY)
    if side:
        scene.show_their_hand(theirs)
    yield from motion.play(scene, move, side)
    yield 0
    if lead == NO_CARD:
        scene.tell("")
        return
    trick = deal.trick(-1)
    side = trick.winner ^ seat
    gain = -trick.points if side else trick.points
    winning = lead if trick.winner == trick.leader else move
    scene.show_slot(side, winning, GOLD)
    scene.tell(taken(parts.say, session, trick), points_ink(gain) if gain else PAPER)
    if gain:
        parts.sound.play(sound.GOOD_TRICK if gain > 0 else sound.BAD_TRICK)
    if trick.moves_a_five():
        parts.lights.flash(gain > 0)
    scene.show_rival(mood_in(deal), remark_on(parts.texts, session, parts.remarks))
    scene.show_their_hand(theirs)
    # Hurried or not, the trick is seen: only another press cuts this short.
    yield 300 if motion.hurried else motion.paced(1300 if gain else 850)
    yield from motion.take(scene, winning, side)
    if gain:
        scene.show_points(deal, seat, trick.winner)
    if not deal.endgame:
        draw_legend(parts.canvas, deal, (card_of(lead), move))
    yield 0
    if stock:
        yield from motion.draw(scene, deal, seat)
    else:
        scene.show_hand(deal.hands[seat])
        yield 0
