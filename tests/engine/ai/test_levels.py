"""The weaker levels: no absurd plays, and the habits that the game says they have."""

import zlib

import pytest
from ai_positions import positions
from level_habits import Study
from onlooker import KINDS, fault

from engine.ai import LEVELS, finish, opponent
from engine.rules.cards import FIRST_TRUMP, POINTS, parse_move
from engine.rules.match import Match
from engine.rules.record import read_record
from engine.rules.view import GONE, UNSEEN, View
from tools.arena.quick import quick_thinking

EASY, NORMAL, HARD, MASTER = range(4)
weaker = pytest.mark.parametrize("level", range(MASTER), ids=LEVELS[:MASTER])


@pytest.fixture(scope="module", autouse=True)
def quick():
    with quick_thinking():
        yield


@pytest.fixture(scope="module")
def studies(quick):
    return [Study(level, 40, seed=5) for level in range(MASTER)]


def choose(view, level):
    return finish(opponent.choose(view, level))


def seeing(hand, lead=""):
    cards = [parse_move(name) for name in hand.split()]
    return View(cards, bytes([parse_move(lead)] if lead else []), not lead)


@pytest.mark.parametrize(
    ("hand", "lead", "absurd", "kind", "plain"),
    [
        ("4C 6D 9S", "AH", "6D", "gives points to a lost trick", "4C"),
        ("6H QH", "AS/S", "QH", "throws a high trump under", "6H"),
        ("3D KD", "AD", "KD", "throws another high card under", "3D"),
        ("3S QS", "JS", "3S", "leaves points on the table", "QS"),
        ("3C TC", "KC", "3C", "leaves points on the table", "TC"),
        ("3C KC", "TC", "KC", "leaves points on the table", "3C"),
        ("4H KH", "3D", "KH", "wins with more than it needs", "4H"),
        ("4H AS", "3D", "AS", "wins with more than it needs", None),
        ("3H AH", "5H", "AH", "spends a trump on nothing", "3H"),
        ("4D JH", "", "JH", "leads points that can be beaten", "4D"),
        ("2C JC", "", "JC", "leads a -5 that can be ducked", "2C"),
    ],
)
def test_what_the_onlooker_calls_absurd(hand, lead, absurd, kind, plain):
    view = seeing(hand, lead)
    assert fault(view, parse_move(absurd)) == kind
    assert plain is None or fault(view, parse_move(plain)) is None


@weaker
def test_no_absurd_play_against_itself(studies, level):
    assert not studies[level].absurd


@weaker
def test_no_absurd_play_where_random_play_has_led(level):
    tempted = set()
    for deal in positions(25):
        view = deal.view(deal.turn)
        tempted.update(fault(view, move) for move in view.legal_moves())
        move = choose(view, level)
        assert fault(view, move) is None or move == choose(view, MASTER)
    assert tempted == {*KINDS, None}


@weaker
@pytest.mark.parametrize(
    "record", ["000063-normal-3C4CKC5CTD7DJDTH8CJCAS/SQH", "000011-normal-AH7C3H6D"]
)
def test_plays_that_looked_like_bugs(record, level):
    terms, moves = read_record(record)
    match = Match(terms)
    for move in moves[:-1]:
        match.play(move)
    view = match.deal.view(match.deal.turn)
    assert fault(view, moves[-1])
    assert fault(view, choose(view, level)) is None


def test_easy_hoards_trumps_and_leads_its_longest_suit(studies):
    own, masters = studies[EASY].shares("leads a trump")
    assert own < masters / 2
    own, masters = studies[EASY].shares("leads its longest suit")
    assert own > 0.7 > masters


def test_normal_spends_trumps_early(studies):
    own, masters = studies[NORMAL].shares("leads a trump")
    assert own > 0.6 > 1.5 * masters


def changed_minds(level, tamper):
    """Of the leads that the level picks for itself, how many turn on what `tamper` changes."""
    changed = 0
    for deal in positions(8):
        view = deal.view(deal.turn)
        if view.stock and view.lead < 0 and not all(POINTS[card] for card in view.hand):
            before = choose(view, level)
            tamper(view)
            changed += choose(view, level) != before
    return changed


def test_normal_forgets_the_small_cards_and_hard_does_not():
    def forget(view):
        for card in view.moves[:-6]:
            if 13 <= card < FIRST_TRUMP and not POINTS[card]:
                assert view.places[card] == GONE
                view.places[card] = UNSEEN

    assert changed_minds(NORMAL, forget) == 0 < changed_minds(HARD, forget)


def test_hard_does_not_notice_which_suits_they_lack_and_master_does():
    def overlook(view):
        view.their_most[:] = b"\6\6\6\6"

    assert changed_minds(HARD, overlook) == 0 < changed_minds(MASTER, overlook)


def test_masters_moves_are_those_of_the_first_release():
    moves = bytes(choose(deal.view(deal.turn), MASTER) for deal in positions(20))
    assert zlib.crc32(moves) == 1151043979  # new weights change this
