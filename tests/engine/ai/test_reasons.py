import random
import re

import numpy as np
import pytest
from ai_positions import positions, redealt
from claims import fault
from test_coach import endgame, weigh

from engine.ai import coach
from engine.ai.features import FIVES, suit_of
from engine.ai.forecast import forecast
from engine.ai.purposes import PURPOSES
from engine.ai.reasons import Reason, reason
from engine.play.puzzlefile import puzzle_lines
from engine.rules.cards import FIRST_TRUMP, NO_CARD, POINTS, parse_move
from engine.texts import Section, languages
from engine.ui.kit.explain import wording
from engine.ui.kit.names import card_name, play_name
from tools.arena.quick import quick_thinking
from tools.coach import __main__ as command
from tools.coach import rollouts
from tools.coach.trials import Trial
from tools.train import rules
from tools.train.jit import entry
from twotenjack.bot import finish

SAY = {language: Section(language, "reason") for language in languages()}


@pytest.fixture(autouse=True, scope="module")
def quick():
    with quick_thinking():
        yield


class Answer:
    """What the coach says of a play, or with none as a hint."""

    def __init__(self, deal, played=NO_CARD):
        view = self.view = deal.view(deal.turn)
        self.played = played
        self.weighed = weigh(deal) if played == NO_CARD else finish(coach.judge(view, played))[0]
        self.found = finish(reason(view, self.weighed, played))
        self.fault = fault(deal, self.weighed, self.found)

    def words(self, language="en"):
        return wording(SAY[language], self.view, self.weighed, self.played, self.found)


@pytest.fixture(scope="module")
def answers(quick):
    """In deals of random play, each hint and the verdict on each dearest play."""
    return [
        Answer(deal, played) for deal in positions(30) for played in (NO_CARD, weigh(deal)[-1][1])
    ]


@pytest.mark.parametrize(
    ("mine", "theirs", "led", "played", "expected"),
    [
        ("3C 9D", "4C 2D", "4C", None, "Your only play"),
        ("3D 9D", "4C 5C", None, None, "Any of these will do"),
        ("3H KH", "TH 4C", "TH", "3H", "K♥ is better than 3♥:|Takes the 10♥"),
        ("TD AH", "7C 2H", None, None, "Leads high, to hunt the 2♥"),
        ("2H 3H 9H AH", "KH JC TH JH", "KH", "9H", "9♥ is as good as 3♥"),
        ("3C QC", "4S JC", "4S", "3C", "Q♣ is better than 3♣:|Keep the 3♣ to duck the J♣"),
        ("3C QC", "4S JC", "4S", None, "Play Q♣, and not 3♣:|Keep the 3♣ to duck the J♣"),
        ("8C QC 5S", "TC 6D 7S", None, "QC", "8♣ is better than Q♣:|Your Q♣ could take the 10♣"),
        ("TC JC JS AS", "KD AD 7H TH", None, "AS/H", "A♠ (♥) is as good as A♠ (♠)"),
    ],
)
def test_worked_endgames(mine, theirs, led, played, expected):
    move = parse_move(played) if played else NO_CARD
    assert Answer(endgame(mine, theirs, led), move).words() == expected


def test_every_purpose_is_given_and_each_reason_fits_the_cards(answers):
    assert [(a.fault, a.words(), a.view.hand) for a in answers if a.fault] == []
    assert {answer.found.name for answer in answers} > {purpose[0] for purpose in PURPOSES}


def test_the_unseen_cards_change_no_reason():
    dice, changed = random.Random(2), 0
    for deal in positions(2):
        other, played = redealt(deal, dice), deal.legal_moves()[0]
        changed += other.hands != deal.hands
        assert Answer(other, played).words() == Answer(deal, played).words()
    assert changed > 50


def test_no_reason_in_a_puzzle_is_contradicted_by_its_hands():
    named = 0
    for _, line in puzzle_lines():
        mine, theirs, led = line.decode().split(" | ")[:3]
        led = None if led == "-" else led
        deal = endgame(mine, theirs + (f" {led[:2]}" if led else ""), led)
        weighed = weigh(deal)
        for _, move in weighed:
            found = finish(reason(deal.view(0), weighed, move))
            named += bool(found.cards)
            assert fault(deal, weighed, found) is None, (line, vars(found))
    assert named > 400


def test_the_words_name_masters_card_when_they_speak_of_another(answers):
    others = [a for a in answers if a.played == a.found.rival != NO_CARD]
    others += [a for a in answers if re.search("Save|Keep|Your .* could", a.words())]
    assert len(others) > 500
    assert all(play_name(answer.found.best) in answer.words() for answer in others)


def test_like_fives_are_spoken_of_together(answers):
    several = [answer for answer in answers if len(answer.found.cards) > 1]
    for answer in several:
        card = answer.found.cards[0]
        whose = "your" if card in answer.view.hand else "their"
        assert f"{whose} {POINTS[card]:+}s" in answer.words()
    assert len(several) > 100


def test_a_missed_chance_to_unload_a_five_is_not_explained_by_another(answers):
    missed = [
        answer.found
        for answer in answers
        if answer.found.name == "unload_my_minus"
        and sum(POINTS[card] < 0 for card in answer.view.hand) > 1
    ]
    assert len(missed) > 5 and all(found.cards == [found.best] for found in missed)


def test_a_guard_for_the_two_of_hearts_is_not_urged_early_in_the_deal():
    stocks = []
    for deal in positions(150):
        hearts = [card for card in deal.hands[deal.turn] if card >= FIRST_TRUMP]
        if len(hearts) == 2 and hearts[0] == FIRST_TRUMP and deal.lead == NO_CARD:
            found = Answer(deal, hearts[1]).found
            stocks += [deal.stock] * (found.name == "guard_my_plus" and hearts[0] in found.cards)
    assert stocks and max(stocks) <= 14


def test_chances_differ_by_two_and_masters_card_comes_first(answers):
    given = 0
    for answer in answers:
        found = answer.found
        if line := re.search(r"Odds you take it: (\S+) (\d+)%, (\S+) (\d+)%", answer.words()):
            given += 1
            assert (line[1], line[3]) == (card_name(found.best), card_name(found.rival))
            assert (int(line[2]) - int(line[4])) * POINTS[found.cards[0]] >= 20 * 5
    assert given > 50


@pytest.mark.parametrize("language", languages())
def test_every_blank_is_filled(answers, language):
    for answer in answers:
        text = answer.words(language)
        assert text and "{" not in text and text.count("|") <= 1


def test_the_forecast_agrees_with_roll_outs():
    errors = []
    for deal in positions(2):
        if deal.stock and len(deal.moves) % 5 == 0 and len(deal.legal_moves()) > 1:
            move = deal.legal_moves()[0]
            (expected,) = finish(forecast(deal.view(deal.turn), [move]))
            (rolled,) = rollouts.roll_out(deal, [move], 200, seed=1)
            for part, five in enumerate(FIVES):
                if five in expected:
                    errors.append(abs(expected[five] / 100 - POINTS[five] / 2 - rolled[part]))
    assert len(errors) > 30 and np.mean(errors) < 0.4


def test_a_redeal_keeps_what_the_mover_knows():
    start, play, redeal = map(entry, (rules.start, rules.play, rollouts.redeal))
    fast, moved = np.zeros(rules.DEAL_SIZE, np.int64), 0
    for deal in positions(20):
        if deal.moves:
            play(fast, deal.moves[-1])
        else:
            fast[rules.DECK : rules.MOVES] = list(deal.deck)
            start(fast)
        if deal.stock:
            other, seat = fast.copy(), 1 - fast[rules.TURN]
            redeal(other)
            moved += other[seat] != fast[seat]
            assert other[seat] | other[rules.STOCK] == fast[seat] | fast[rules.STOCK]
            stock = other[rules.MOVES - deal.stock : rules.MOVES]
            assert sum(1 << int(card) for card in stock) == other[rules.STOCK]
            suits = [suit_of(card) for card in range(52) if other[seat] >> card & 1]
            assert len(suits) == len(deal.hands[1 - deal.turn])
            most = deal.view(deal.turn).their_most
            assert all(suits.count(suit) <= most[suit] for suit in range(4))
    assert moved > 700


@pytest.mark.parametrize(
    ("name", "rival", "stake", "complaint"),
    [
        ("take_their_plus", "2H", "2H", "false"),
        ("keep_to_catch", "2H", "JH", "false"),
        ("no_purpose", "2H", "JC", "best play"),
        ("no_purpose", "9H", "JH", "as good"),
        ("any_will_do", "AH", "2C", "not equal"),
        ("just_as_good", "2H", "2C", "not equal"),
        ("only_play", "AH", "2C", "a choice"),
    ],
)
def test_the_check_catches_a_bad_reason(name, rival, stake, complaint):
    deal = endgame("2H 3H 9H AH", "KH JC TH JH", "KH")
    found = Reason(name, parse_move("3H"), parse_move(rival))
    found.cards = [parse_move(stake)]
    assert complaint in fault(deal, weigh(deal), found)


@pytest.mark.parametrize(
    ("most", "named", "misleads"),
    [(90, 10, True), (90, 11, False), (50, None, True), (49, None, False)],
)
def test_a_reason_misleads_by_naming_a_still_card_or_by_missing_one(most, named, misleads):
    assert Trial("", 90, most, named).misleads() == misleads


def test_by_roll_outs_most_verdicts_name_a_card_and_it_moves(capsys):
    assert command.main(["--deals", "30", "--redeals", "300"]) == 0
    shares = re.search(r"name a card +(\d+) of (\d+).*\n.*not move +(\d+)", capsys.readouterr().out)
    naming, verdicts, still = map(int, shares.groups())
    assert verdicts > 20 and naming > verdicts / 2 and still < naming / 4
