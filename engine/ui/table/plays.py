"""One play, made and shown: the card, who takes the trick, and the draws."""

from engine.art import PAPER
from engine.device import sound
from engine.rules.cards import NO_CARD, card_of
from engine.ui.kit.canvas import points_ink
from engine.ui.kit.wording import taken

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
    held = len(deal.hands[deal.turn])
    session.play(move)
    parts.sound.play(sound.PLAY)
    yield from motion.play(scene, move, side, held)
    if not side:
        scene.settle_hand()
        scene.tell("")
    if lead == NO_CARD:
        return
    trick = deal.trick(-1)
    side = trick.winner ^ seat
    gain = -trick.points if side else trick.points
    scene.trick[side].grid.pixel_shader = scene.lit
    scene.tell(taken(parts.say, session, trick), points_ink(gain) if gain else PAPER)
    if gain:
        parts.sound.play(sound.GOOD_TRICK if gain > 0 else sound.BAD_TRICK)
    if abs(gain) > 2:  # only a five can make it so
        parts.lights.flash(gain > 0)
    # Hurried or not, the trick is seen: only another press cuts this short.
    yield 300 if motion.hurried else motion.paced(1300 if gain else 850)
    yield from motion.take(scene, side)
    if gain:
        scene.show_points(deal, seat, trick.winner)
        yield 0
    scene.show_takers(deal, (card_of(lead), move))
    yield 0
    if stock:
        yield from motion.draw(scene, deal, seat)
    else:
        scene.show_hand(deal.hands[seat])
