"""The cards on the table and in the hand, for its description. No board has any of this."""

from engine.device.controls import LEFT, RIGHT, A
from engine.rules.cards import ACE, NO_CARD, POINTS
from engine.rules.deal import NOBODY
from engine.ui.kit.cardface import HEIGHT, WIDTH
from engine.ui.kit.names import card_name
from engine.ui.kit.wording import taken
from engine.ui.table.flow import CHOOSING
from engine.ui.table.scene import HAND_Y, RAISED, SLOTS, SUNK, hand_x

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.session import Session
    from engine.rules.deal import Deal
    from engine.ui.description import Description
    from engine.ui.parts import Parts
    from engine.ui.table.flow import Flow


def describe_position(out: "Description", parts: "Parts", session: "Session", flow: "Flow") -> None:
    deal, seat, message = session.deal, flow.seat, parts.scene.message
    out.heading(out.say("table"))
    out.follow(session, seat)
    if not (session.races or session.pauses):  # an exercise, whose captions set its task
        out.words(*reversed(session.captions(parts.texts)))
    if parts.scene.advising and flow.state == CHOOSING and flow.advice[0] != NO_CARD:
        out.words(card_name(flow.advice[0]) + ": " + message)  # a reader sees no raised card
    elif len(deal.moves) < 2 or message != taken(parts.say, session, deal.trick(-1)):
        out.words(message)  # who takes a trick is announced along with the play
    if parts.scene.remark:
        out.words(parts.say(session.seats[1].name) + ": " + parts.scene.remark)
    out.fact(out.say("ask_hand"), out.say("hand", cards=out.cards(deal.hands[seat])))
    lead = out.say("no_lead") if deal.lead == NO_CARD else out.lead(session)
    out.fact(out.say("ask_trick"), lead + ". " + out.say("stock", number=deal.stock))
    out.fact(out.say("ask_score"), ". ".join(out.points(session) + out.totals(session)))
    if session.face_up:
        name, cards = parts.say(session.seats[1].name), out.cards(deal.hands[1])
        out.fact(out.say("ask_hand_of", name=name), name + ": " + cards)
    else:
        left = [card for card in range(52) if POINTS[card] and deal.takers[card] == NOBODY]
        out.fact(out.say("ask_scoring"), out.say("still_out", cards=out.cards(left)))


def describe_hand(out: "Description", deal: "Deal", flow: "Flow") -> None:
    hand, choosing = deal.hands[flow.seat], flow.state == CHOOSING
    legal = [move for move in deal.legal_moves() if move <= ACE] if choosing else []
    at = legal.index(flow.cursor) if flow.cursor in legal else -1  # with none raised, before them
    for index, card in enumerate(hand):
        # The same box whether it is raised or sunk, so that it never moves from under a finger.
        box = hand_x(index, len(hand)) - 1, HAND_Y - RAISED, WIDTH + 2, RAISED + HEIGHT + SUNK
        steps = legal.index(card) - at if card in legal else 0
        target = out.target(card_name(card), box, *out.walk(steps, LEFT, RIGHT), A)
        target.enabled, target.lit = card in legal, choosing and card == flow.cursor
        target.card, target.place = card, SLOTS[0] + (WIDTH, HEIGHT)
        may = out.say("playable" if card in legal else "not_playable") if choosing else ""
        target.detail = out.worth(card) + "\t" + may
