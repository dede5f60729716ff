import random
from collections import Counter

from ai_positions import brute_force, positions, redealt

from engine.ai import advice, opponent
from engine.rules.cards import (
    FIRST_TRUMP,
    HEARTS,
    NO_CARD,
    POINTS,
    SUIT,
    card_of,
    follows,
    legal_moves,
    reply_wins,
)
from twotenjack.bot import finish


def hint(deal):
    return finish(advice.hint(deal.view(deal.turn)))


def judge(deal, played):
    return finish(advice.judge(deal.view(deal.turn), played))


def is_true(deal, move, reason, number):
    """Check a reason against the real cards, the hidden ones included."""
    mine, theirs, lead = deal.hands[deal.turn], deal.hands[1 - deal.turn], deal.lead
    unseen = [*theirs, *deal.deck[52 - deal.stock :]]
    if reason is None:
        return number == 0
    if reason == "only":
        return deal.legal_moves() == [move]
    if reason == "sure":
        return not deal.stock and brute_force(deal)[move] == number > 0
    if reason == "empties":
        return [c for c in mine if SUIT[c] == number] == [move] and max(mine) >= FIRST_TRUMP
    if lead != NO_CARD:
        stake, wins = POINTS[lead] + POINTS[move], reply_wins(lead, move)
        truths = {
            "takes": wins and stake > 0,
            "gives": not wins and stake < 0,
            "ducks": not wins and stake == 0,
        }
        return number == stake and truths[reason]
    replies = legal_moves(theirs, move)
    unbeatable = not any(reply_wins(move, card) for card in unseen)
    followers = [card for card in unseen if follows(move, card)]
    failed = any(
        deal.seat_of(at) != deal.turn
        and SUIT[deal.moves[at - 1]] == number
        and not follows(deal.moves[at - 1], deal.moves[at])
        for at in range(1, len(deal.moves), 2)
    )
    return {
        "safe": unbeatable and number == POINTS[move] == 5,
        "hunts": unbeatable and SUIT[move] == HEARTS and any(POINTS[c] == 5 for c in unseen),
        "force": number == SUIT[move] and all(c >= FIRST_TRUMP for c in replies) and not followers,
        "out": number == SUIT[move]
        and (failed or not followers)
        and sum(card in followers for card in theirs) <= 2,
        "feeds": number == POINTS[move] == -5 and all(reply_wins(move, c) for c in followers),
    }[reason]


def test_each_reason_is_true_and_redealing_changes_no_hint():
    dice, given, changed = random.Random(1), Counter(), 0
    for deal in positions(60):
        move, reason, number = answer = hint(deal)
        given[reason] += 1
        assert is_true(deal, move, reason, number), (list(deal.moves), deal.hands, answer)
        if deal.stock:
            other = redealt(deal, dice)
            changed += other.hands != deal.hands
            assert hint(other) == answer
    assert set(given) == {None, *advice.REASONS}
    assert changed > 2000


def test_the_hint_is_masters_move_and_the_review_never_faults_it():
    for deal in positions(5):
        move = hint(deal)[0]
        assert move == finish(opponent.choose(deal.view(deal.turn), opponent.MASTER))
        assert judge(deal, move) is None


def test_costs_equal_a_brute_force_solve():
    costly = 0
    for deal in positions(60):
        if deal.stock:
            continue
        values = brute_force(deal)
        for played, value in values.items():
            verdict, cost = judge(deal, played), max(values.values()) - value
            if cost:
                costly += 1
                assert verdict[1] == cost == values[verdict[0]] - value
            else:
                assert verdict is None
    assert costly > 150


def test_with_a_stock_the_review_claims_no_cost_and_uses_no_hidden_card():
    dice, verdicts = random.Random(2), Counter()
    for deal in positions(8):
        if deal.stock:
            played = dice.choice(deal.legal_moves())
            verdict = judge(deal, played)
            assert verdict == judge(redealt(deal, dice), played)
            assert verdict in (None, (hint(deal)[0], 0))
            verdicts[verdict is None] += 1
    assert verdicts[True] > verdicts[False] > 15


def test_the_review_notices_a_five_that_was_there_for_the_taking():
    missed = []
    for deal in positions(150):
        if deal.stock and deal.lead != NO_CARD and POINTS[card_of(deal.lead)] == 5:
            gains = {move: opponent.gain(deal.lead, move) for move in deal.legal_moves()}
            if min(gains.values()) < 0 < max(gains.values()):
                missed.append(judge(deal, min(gains, key=gains.get)) is not None)
    assert len(missed) > 10
    assert all(missed)
