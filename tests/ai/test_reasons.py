import re

import pytest
from test_coach import endgame, weigh

from engine.ai import reasons
from engine.rules.cards import NO_CARD, parse_move
from engine.texts import Section, languages
from tools.arena.quick import quick_thinking
from tools.coach import __main__ as command
from tools.coach.survey import EQUAL, Survey, fault


def words(deal, played=None, language="en"):
    move = parse_move(played) if played else NO_CARD
    found = reasons.reason(deal.view(0), weigh(deal), move)
    return reasons.wording(Section(language, "reason"), found).replace("|", " ")


@pytest.fixture(scope="module")
def survey():
    survey = Survey(7)
    with quick_thinking():
        for count in range(30):
            survey.play_pair(count % 3)
    return survey


@pytest.mark.parametrize(
    ("mine", "theirs", "led", "played", "expected"),
    [
        ("3C 9D", "4C 2D", "4C", None, "Your only play"),
        ("3D 9D", "4C 5C", None, None, "Any of these will do"),
        ("3H KH", "TH 4C", "TH", "3H", "Takes +5"),
        ("TD AH", "7C 2H", None, None, "Leads high, to hunt the 2♥"),
        ("2H 3H 9H AH", "KH JC TH JH", "KH", "AH", "Keeps the A♥ to catch the J♥"),
        ("2H 3H 9H AH", "KH JC TH JH", "KH", "2H", "Saves the 2♥ for a trick that you win"),
        ("2H 3H 9H AH", "KH JC TH JH", "KH", "9H", "9♥ is as good as 3♥"),
        ("3C QC KD", "4S JC 6S", "4S", "3C", "Keeps the 3♣ to duck the J♣"),
        ("8C QC 5S", "TC 6D 7S", None, "QC", "They could unload the 10♣ under your Q♣"),
    ],
)
def test_worked_endgames(mine, theirs, led, played, expected):
    assert words(endgame(mine, theirs, led), played) == expected


def test_each_reason_is_true_and_tells_the_card_from_its_rivals(survey):
    assert survey.faults == []
    assert survey.redeals > 40


def test_nine_choices_in_ten_have_a_reason_and_most_have_a_purpose(survey):
    for given in survey.given.values():
        assert given[None] < 0.1 * given.total()
    hints = survey.given["hint", "lead"]
    assert sum(hints[key] for key in EQUAL) < 0.3 * hints.total()


@pytest.mark.parametrize("language", languages())
def test_every_reason_has_words_and_no_words_are_idle(language):
    keys = {key.strip("-1") for key in reasons._ORDER.split()} | {"only", *EQUAL}
    say = Section(language, "reason")
    assert set(re.findall(r"^(\w+) =", say._text.decode(), re.M)) == keys
    for key in keys:
        assert "{" not in reasons.wording(say, (key, 52, NO_CARD, 5))


def test_no_spade_is_safe_or_top_while_they_hold_the_ace():
    deal = endgame("TS KS 3D", "4S AS 2C")
    for best in ("TS", "KS"):
        weighed = [(0, parse_move(best)), (100, parse_move("3D"))]
        found = reasons.reason(deal.view(0), weighed)
        assert not found or found[0] not in ("safe", "dares", "stays")


def test_the_two_ways_to_lead_the_ace_are_told_apart():
    assert words(endgame("TC JC JS AS", "KD AD 7H TH"), "AS/H") == "A♠ (♥) is as good as A♠"


@pytest.mark.parametrize(
    ("key", "card", "other", "played", "complaint"),
    [
        ("catch", "AH", "2C", "AH", "false"),
        ("takes", "3H", "2C", "AH", "false"),
        ("ducks", "3H", "2C", "9H", "equally"),
        ("any", "3H", "2C", "AH", "not equal"),
        ("either", "3H", "2H", "2H", "not equal"),
        ("only", "3H", "2C", "3H", "a choice"),
    ],
)
def test_the_check_catches_a_bad_reason(key, card, other, played, complaint):
    deal = endgame("2H 3H 9H AH", "KH JC TH JH", "KH")
    found = key, parse_move(card), parse_move(other), 5
    assert complaint in fault(deal, weigh(deal), parse_move(played), found)


def test_the_command_fails_on_a_coach_that_lies(monkeypatch, capsys):
    monkeypatch.setattr(reasons, "reason", lambda view, weighed, played: ("any", 0, NO_CARD, 0))
    assert command.main(["--deals", "4"]) == 1
    assert "they are not equal" in capsys.readouterr().out
