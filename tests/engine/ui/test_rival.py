"""The opponent at the table: the face, and the remarks."""

import functools
import random

import pytest
from looking import shows

from engine.play.session import Session
from engine.rules.cards import NO_CARD, POINTS, reply_wins
from engine.rules.deal import Deal
from engine.rules.match import Match
from engine.rules.terms import PEOPLE, Terms
from engine.texts import Section, languages
from extras.access.description import Description
from tools.art import BUILT, FACE, MOODS
from tools.player import find_match

CALM, PLEASED, PAINED = range(MOODS)


def mood_shown(player, opponent=1):
    """The portrait whose colours part the screen's corner in the same way."""
    picture = player.screenshot()
    pixels = [picture.getpixel((x, y + 1)) for y in range(FACE) for x in range(FACE)]
    faces = (BUILT / "faces.bin").read_bytes()
    for mood in range(MOODS):
        face = faces[(MOODS * opponent + mood) * FACE * FACE :][: FACE * FACE]
        if len(set(zip(face, pixels, strict=True))) == len(set(face)):
            return mood
    return None


@pytest.fixture
def rival(player):
    """The module, which needs a board to be imported on."""
    return player.modules["engine.loader"].borrow("engine.ui.table.rival")


def remarks(rival, terms, language="en"):
    """All that is said in a match of random play, with the number of its trick in the match."""
    texts = functools.partial(Section, language)
    match, chance, said = Match(terms), random.Random(terms.seed), []
    session, turns = Session(terms, match.deal), {}
    session.totals = match.totals
    while not match.is_over():
        if match.deal.is_over():
            match.next_deal()
        session.deal = match.deal
        if match.deal.lead == NO_CARD and (remark := rival.remark_on(texts, session, turns)):
            said.append((len(match.moves()) // 2, remark))
        match.play(chance.choice(match.deal.legal_moves()))
    return said, len(match.moves()) // 2


@pytest.mark.parametrize(
    ("wins", "points", "mood", "occasion"),
    [
        (True, 5, PAINED, "you_take_plus"),
        (True, -5, PLEASED, "you_take_minus"),
        (False, 5, PLEASED, "i_take_plus"),
        (False, -5, PAINED, "i_take_minus"),
    ],
)
def test_a_five_is_seen_in_their_face_and_remarked_on(resume, wins, points, mood, occasion):
    def taking(match):
        deal, (reply, *others) = match.deal, match.deal.legal_moves()
        if deal.lead == NO_CARD or others or any(POINTS[move] for move in deal.moves[:-1]):
            return False
        return (reply_wins(deal.lead, reply), POINTS[deal.lead] + POINTS[reply]) == (wins, points)

    player = resume(find_match(taking))
    assert mood_shown(player) == CALM
    player.play()
    assert mood_shown(player) == mood
    (said,) = [one for one in Section("en", "leo")(occasion).split("|") if shows(player, one)]
    assert f"Leo: {said}" in Description(player.screen).lines
    player.run("B wait:500")  # and it is taken back with the play
    assert mood_shown(player) == CALM and not shows(player, said)


def test_they_greet_you_and_the_words_go_with_the_first_trick(player):
    (said,) = [one for one in Section("en", "leo")("hello").split("|") if shows(player, one)]
    player.play()
    assert not shows(player, said)


@pytest.mark.parametrize("language", languages())
def test_they_speak_now_and_then_and_do_not_soon_repeat(rival, language):
    for seed in range(8):
        said, tricks = remarks(rival, Terms(seed, seed % 4), language)
        assert tricks / 13 < len(said) < tricks / 4
        last = {}
        for trick, remark in said:
            assert trick - last.get(remark, -100) > 40
            last[remark] = trick


def test_nobody_speaks_for_a_second_person(rival):
    assert remarks(rival, Terms(1, PEOPLE))[0] == []


def test_hidden_cards_change_neither_mood_nor_remark(rival):
    def shown(deal):
        texts = functools.partial(Section, "en")
        return rival.mood_in(deal), rival.remark_on(texts, Session(Terms(3, 3), deal), {})

    deal, chance, seen = Match(Terms(3)).deal, random.Random(3), set()
    while deal.stock:
        for _ in range(2):
            deal.play(chance.choice(deal.legal_moves()))
        blind = Deal(bytearray(range(52)), deal.leader)  # other hands, and another stock
        blind.moves, blind.takers = deal.moves, deal.takers
        assert shown(blind) == shown(deal)
        seen.add(shown(deal))
    assert len(seen) > 3
