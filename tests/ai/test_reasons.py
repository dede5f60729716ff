import re

import numpy as np
import pytest
from ai_positions import positions
from test_coach import endgame, weigh

from engine.ai import coach, reasons
from engine.ai.features import FIVES, suit_of
from engine.ai.forecast import forecast
from engine.play.puzzlefile import puzzle_lines
from engine.rules.cards import NO_CARD, POINTS, move_name, parse_move
from engine.texts import Section, languages
from engine.ui.kit.explain import explain
from tools.arena.quick import quick_thinking
from tools.coach import __main__ as command
from tools.coach import rollouts
from tools.coach.survey import Survey, fault
from tools.train import rules
from tools.train.jit import entry
from twotenjack.bot import finish


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    # The board's collections are short. Here each would go through all that the tests have loaded.
    monkeypatch.setattr("gc.collect", lambda: None)
    with quick_thinking():
        yield


def words(deal, played=None, language="en"):
    view, move = deal.view(deal.turn), parse_move(played) if played else NO_CARD
    weighed = finish(coach.weigh(view, move))
    return finish(explain(lambda name: Section(language, name), view, weighed, move))


@pytest.fixture(scope="module")
def survey():
    survey = Survey(7, redeals=150)
    with quick_thinking():
        for count in range(24):
            survey.play_pair(count % 2)
    return survey


@pytest.mark.parametrize(
    ("mine", "theirs", "led", "played", "expected"),
    [
        ("3C 9D", "4C 2D", "4C", None, "Your only play"),
        ("3D 9D", "4C 5C", None, None, "Any of these will do"),
        ("3H KH", "TH 4C", "TH", "3H", "Takes their 10♥"),
        ("TD AH", "7C 2H", None, None, "Leads above the 2♥, to hunt it"),
        ("2H 3H 9H AH", "KH JC TH JH", "KH", "9H", "9♥ is as good as 3♥"),
        ("3C QC KD", "4S JC 6S", "4S", "3C", "Kept, the Q♣ could take the J♣"),
        ("3C QC", "4S JC", "4S", "3C", "Keep the 3♣ to duck the J♣"),
        ("3C QC", "4S JC", "4S", None, "Play Q♣, and not 3♣:|Keep the 3♣ to duck the J♣"),
        ("8C QC 5S", "TC 6D 7S", None, "QC", "They could drop 10♣ on your Q♣"),
        ("TC JC JS AS", "KD AD 7H TH", None, "AS/H", "A♠ (♥) is as good as A♠ (♠)"),
    ],
)
def test_worked_endgames(mine, theirs, led, played, expected):
    assert words(endgame(mine, theirs, led), played) == expected


def test_each_reason_fits_the_cards_and_ignores_the_unseen_ones(survey):
    assert survey.faults == []
    assert survey.redeals > 40


def test_no_reason_in_a_puzzle_is_contradicted_by_its_hands():
    named = 0
    for _, line in puzzle_lines():
        mine, theirs, led = line.decode().split(" | ")[:3]
        led = None if led == "-" else led
        deal = endgame(mine, theirs + (f" {led[:2]}" if led else ""), led)
        weighed = weigh(deal)
        for _, move in weighed:
            found = finish(reasons.reason(deal.view(0), weighed, move))
            named += found.stake != NO_CARD
            assert fault(deal, weighed, found) is None, (line, vars(found))
    assert named > 400


def test_the_reason_names_the_five_that_the_roll_outs_blame(survey):
    clear = [trial for trial in survey.trials if trial.most >= 75]
    assert len(clear) > 10
    assert np.mean([2 * trial.named >= trial.most for trial in clear]) >= 0.8


def test_a_hint_that_names_another_card_of_the_hand_names_its_own_too():
    others = 0
    for deal in positions(8):
        best, text = weigh(deal)[0][1], words(deal)
        named = {name.replace("10", "T") for name in re.findall(r"(?:10|\w)[♣♦♠♥]", text)}
        held = {
            move_name(card).translate(str.maketrans("CDSH", "♣♦♠♥")): card
            for card in deal.hands[deal.turn]
        }
        if re.search("Save|Keep|on your", text):
            others += 1
            assert min(best, 51) in [held[name] for name in named & set(held)], text
    assert others > 50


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


def test_a_verdict_gives_the_chances_with_the_card_it_speaks_of_first():
    seen = set()
    for deal in positions(12):
        played = weigh(deal)[-1][1]
        text = words(deal, move_name(played, deal.lead == NO_CARD))
        if found := re.search(r"(\d+) times in 10, not (\d+)", text):
            first, second = map(int, found.groups())
            plus = re.findall(r"(?:2|10|J)[♣♥]", text)[0 if "could" in text else -1][-1] == "♥"
            danger = text.startswith("They could")
            seen.add("plain" if text.startswith("After") else danger)
            assert (first > second) == (text.startswith("After") or plus != danger), text
    assert seen == {"plain", True, False}


@pytest.mark.parametrize("language", languages())
def test_every_blank_is_filled(language):
    for deal in positions(4):
        for played in (None, move_name(deal.legal_moves()[0], deal.lead == NO_CARD)):
            text = words(deal, played, language)
            assert text and "{" not in text and text.count("|") <= 1


@pytest.mark.parametrize(
    ("key", "rival", "stake", "complaint"),
    [
        ("takes", "2H", "2H", "false"),
        ("catch", "2H", "JH", "false"),
        ("plain", "2H", "JC", "best play"),
        ("plain", "9H", "JH", "as good"),
        ("any", "AH", "2C", "not equal"),
        ("either", "2H", "2C", "not equal"),
        ("only", "AH", "2C", "a choice"),
    ],
)
def test_the_check_catches_a_bad_reason(key, rival, stake, complaint):
    deal = endgame("2H 3H 9H AH", "KH JC TH JH", "KH")
    found = coach.Reason(key, parse_move("3H"), parse_move(rival))
    found.stake = parse_move(stake)
    assert complaint in fault(deal, weigh(deal), found)


def test_the_command_fails_on_a_coach_that_lies(monkeypatch, capsys):
    def liar(view, weighed, played):
        yield
        return coach.Reason("any", weighed[0][1])

    monkeypatch.setattr(reasons, "reason", liar)
    assert command.main(["--deals", "4", "--redeals", "0"]) == 1
    assert "they are not equal" in capsys.readouterr().out
