"""A card is played by where the player touches, and never by when."""

import itertools
import random
import re
from pathlib import Path

import pytest
from web_visitor import LAPTOP, PHONE

from engine.rules.terms import PEOPLE
from tools.player import saved
from tools.tour import positions

DEAL = "#challenge=346847-easy-onedeal"
TAPS = Path(__file__).with_name("taps.js").read_text(encoding="utf-8")
PLACE = 79, 40
# The trick, the line of words, the edge of the hand, the hand and the footer.
SPOTS = list(itertools.product((14, 56, 80, 106, 140), (40, 68, 79, 100, 122)))
PACES = (100, 250, 400, 650, 1000, 1600, 3000)
PLAYED = re.compile(r"(You|Player \d) (lead|play)s? the ")
MAY_BE_PLAYED = re.compile("may be played")
POINTERS = pytest.mark.parametrize("pointer", ["touch", "mouse"])


def runs(visitor, pointer, before):
    """Call `before`, and at once begin a run on a spot. Give what each run's taps have met."""
    dice, stray = random.Random(29), 5 if pointer == "touch" else 1
    for (x, y), pace in zip(SPOTS, itertools.cycle(PACES)):
        before()
        taps = [
            [x + dice.randint(-stray, stray), y + dice.randint(-stray, stray), pace]
            for _ in range(3 + 2000 // pace)
        ]
        yield (x, y, pace), visitor.page.evaluate("(run) => tapAll(...run)", [taps, pointer])
        visitor.wait()


def plays(met):
    return [line for tap in met for line in tap["said"] if PLAYED.match(line)]


def press_a_at_the_table(visitor):
    """Go on by the keys until a card is played, and leave it as it begins to slide."""
    while not visitor.page.get_by_text(MAY_BE_PLAYED).count():
        visitor.press("A")
    visitor.page.keyboard.press("x")
    visitor.page.evaluate("spend(20), takeLog()")


@POINTERS
def test_no_run_at_the_table_plays_a_second_card(visit, pointer):
    visitor = visit("#challenge=346847-easy", script=TAPS, device=PHONE)
    for run, met in runs(visitor, pointer, lambda: press_a_at_the_table(visitor)):
        ended = any(not tap["heading"].startswith(("The table", "Lead")) for tap in met)
        assert ended or not plays(met), run
        assert not ended or met[-1]["heading"].startswith("Deal"), run  # the sheet is not skipped


@POINTERS
def test_no_run_lifts_a_cover(visit, pointer):
    visitor = visit(save=saved(positions()["must_trump"], PEOPLE), script=TAPS, device=PHONE)
    visitor.press("A")
    for run, met in runs(visitor, "touch", lambda: None) if pointer == "touch" else ():
        assert {tap["heading"] for tap in met} == {"Pass the handheld"}, run
        visitor.press("START START")
    covers = 0
    for run, met in runs(visitor, pointer, lambda: press_a_at_the_table(visitor)):
        headings = [heading for heading, _ in itertools.groupby(tap["heading"] for tap in met)]
        assert "Pass the handheld" not in headings[:-1], run
        covers += "Pass the handheld" in headings
    assert covers > 10


@POINTERS
def test_no_run_leaves_the_lesson_or_turns_a_note_that_it_did_not_begin_on(visit, pointer):
    visitor, notes = visit(script=TAPS, device=PHONE), []

    def go_on():
        if "Good luck" in visitor.words or visitor.heading == "Two-Ten-Jack":
            visitor.switch_on(saved(language="en"))
            visitor.follow("Learn")
        visitor.page.keyboard.press("x")
        visitor.page.evaluate("spend(20), takeLog()")
        notes[:] = [visitor.words] * (visitor.heading == "The lesson")

    for run, met in runs(visitor, pointer, go_on):
        headings = [tap["heading"] for tap in met]
        assert "Two-Ten-Jack" not in headings or "Good luck" in str(notes), run
        assert not plays(met) or notes, run
        if not notes:
            assert len({tap["words"] for tap in met if tap["heading"] == "The lesson"}) < 2, run
            assert "The lesson" not in headings or headings[-1] == "The lesson", run


def test_the_lesson_teaches_a_finger_and_a_run_on_go_on_turns_one_note(visit):
    visitor = visit(device=PHONE)
    visitor.point(*visitor.middle("Learn"), touch=True)
    go_on = visitor.middle("Go on")
    for _ in range(3):
        visitor.point(*go_on, touch=True)
        assert "You must play the suit" in visitor.words
    visitor.point(*visitor.middle("Now tap here: Go on"), touch=True)
    assert "Tap the four of diamonds, and then its place" in visitor.words
    visitor.point(*visitor.middle("four of diamonds"), touch=True)
    visitor.point(*visitor.middle("Play here"), touch=True)
    assert "After a trick" in visitor.words
    visitor.point(*visitor.middle("Leave"), touch=True)
    assert "not finished" in visitor.words


def test_a_deal_by_dragging_tapping_and_clicking(visit):
    visitor, played = visit(DEAL, script=TAPS, device={**LAPTOP, "has_touch": True}), 0
    for way in itertools.cycle(("finger", "mouse", "finger", "taps", "finger", "click")):
        if "No points are left" in visitor.words:
            visitor.point(80, 100, touch=True)
        if visitor.heading != "The table":
            break
        assert visitor.button(MAY_BE_PLAYED).count(), (played, visitor.text("#reader"))
        card = visitor.button(MAY_BE_PLAYED).text_content().partition(",")[0]
        x, y = visitor.middle(card)
        if way in ("finger", "mouse"):
            visitor.drag([(x, y), (x, y - 12), (x // 2 + 40, 65), (86, 55)], way == "finger")
        elif way == "click":
            visitor.point(x, y)
        else:
            for spot in ((x, y), (x, y), PLACE):
                visitor.point(*spot, touch=True)
        if visitor.heading.startswith("Lead"):
            visitor.point(*visitor.middle("a trump"), touch=True)
        said = visitor.page.evaluate("takeLog()")
        assert [card in line for line in plays([{"said": said}])] == [True], (way, card, said)
        played += 1
    assert played > 15 and visitor.page.evaluate("scrollY") == 0
    assert visitor.heading.startswith("One deal")


def test_a_reader_chooses_an_opponent_and_plays_a_card_at_one_activation_each(visit):
    visitor = visit(script=TAPS)
    for name in ("Play", "Bruno", MAY_BE_PLAYED):
        visitor.button(name).evaluate("activate")
        visitor.wait()
    assert len(plays([{"said": visitor.page.evaluate("takeLog()")}])) == 1
    assert "Bruno" in visitor.text("#facts")


def test_undo_and_hint_have_buttons_and_a_click_that_the_browser_moves_plays_nothing(visit):
    visitor = visit(DEAL, device=PHONE)
    card = visitor.button(MAY_BE_PLAYED).text_content()
    finger = {"pointerType": "touch", "isPrimary": True, "clientX": 2, "clientY": 220}
    visitor.page.dispatch_event("#handheld", "pointerdown", finger)
    visitor.button(card).dispatch_event("click", {"detail": 1})
    visitor.wait()
    visitor.follow(card)
    tip = visitor.words
    visitor.button("Hint").tap()
    visitor.wait()
    assert visitor.words != tip
    visitor.button("Undo").tap()
    visitor.wait()
    assert visitor.button(card).is_enabled()


def test_back_and_esc_go_out_one_screen_at_a_time(visit):
    visitor = visit(save=saved(positions()["winning"]), device=PHONE)
    visitor.follow("Continue", "Where the cards are")
    for heading in ("The table", "Paused"):
        visitor.page.go_back()
        visitor.wait()
        assert visitor.heading == heading
    visitor.page.keyboard.press("Escape")
    visitor.wait()
    assert visitor.heading == "Two-Ten-Jack"
    visitor.page.evaluate("history.back()")
    visitor.page.wait_for_url("about:blank")
