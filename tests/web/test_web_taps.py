"""No tap does what it was not aimed at, however clumsy the finger."""

import random

import pytest
from web_visitor import PHONE

from engine.rules.cards import parse_move
from engine.rules.match import Match
from engine.rules.terms import Terms
from engine.save import decode
from tools.player import saved
from tools.tour import positions

DEAL = "#challenge=346847-easy-onedeal"
DOUBLE_MS = 150
# Taps through the page's own listeners, at exact times. Each is noted with the card under it.
TAP = """([x, y, wait]) => {
    const { left, top, width } = document.getElementById("screen").getBoundingClientRect();
    const zoom = width / 160;
    const at = { clientX: left + (x + 0.5) * zoom, clientY: top + (y + 0.5) * zoom };
    const details = { ...at, bubbles: true, pointerType: "touch", detail: 1 };
    const element = document.elementFromPoint(at.clientX, at.clientY);
    const label = element.closest("button")?.textContent ?? "";
    for (const type of ["pointerdown", "pointerup", "click"]) {
        element.dispatchEvent(new PointerEvent(type, details));
    }
    const log = document.getElementById("spoken");
    spend(wait);
    const said = [...log.children].map((line) => line.textContent);
    log.replaceChildren();
    return [label, said, document.getElementById("heading").textContent];
}"""


@pytest.fixture
def at_table(visit):
    """The seven of clubs is led, whatever Mia would choose, and the six or the nine follows."""
    match = Match(Terms(346847))
    match.play(parse_move("7C"))
    visitor = visit(save=saved(match, 0), device=PHONE)
    visitor.follow("Continue")
    return visitor


def mine(visitor):
    """The plays that have been announced as the player's."""
    lines = visitor.page.locator("#spoken p").all_text_contents()
    return [line for line in lines if line.startswith(("You lead", "You play"))]


def tap(visitor, name, times=1, gap=DOUBLE_MS, touch=True):
    place = visitor.middle(name)
    for _ in range(times):
        visitor.point(*place, touch, gap)
    visitor.wait()


def test_a_tips_words_are_no_button_and_undo_and_hint_have_their_own(at_table):
    visitor = at_table
    visitor.follow("nine of clubs")
    assert "A plays" in visitor.words
    tip, played = visitor.words, mine(visitor)
    for x in range(119, 10, -36):
        visitor.point(x, 76, touch=True)
    assert (visitor.words, mine(visitor)) == (tip, played)
    visitor.button("Hint").tap()
    visitor.wait()
    assert visitor.words != tip
    visitor.button("Undo").tap()
    visitor.wait()
    assert visitor.button("nine of clubs").is_enabled()


def test_taps_that_hurry_a_trick_play_no_second_card(at_table):
    visitor = at_table
    tap(visitor, "nine of clubs")
    tap(visitor, "nine of clubs", times=12, gap=350)
    assert len(mine(visitor)) == 1 and not visitor.page.locator(".armed").count()


def test_a_first_tap_shows_and_a_hint_takes_it_back(at_table):
    visitor = at_table
    raised = visitor.text("[aria-current]")
    before = visitor.picture()
    tap(visitor, raised)
    assert visitor.picture() != before and visitor.text(".armed") == raised
    visitor.follow("Hint")
    armed = visitor.page.locator(".on-screen:not([aria-disabled], [aria-current])").text_content()
    tap(visitor, armed)
    visitor.button("Hint").tap()
    visitor.wait()
    assert visitor.text("[aria-current]") != armed
    tap(visitor, armed)
    assert not mine(visitor) and visitor.text(".armed") == armed


def test_the_second_half_of_a_double_click_does_nothing_on_the_next_screen(visit):
    visitor = visit(save=saved(language="en"))

    def double(name, heading, words=""):
        for gap in (DOUBLE_MS, 450):
            tap(visitor, name, times=2, gap=gap, touch=False)
            assert (visitor.heading, words in visitor.words) == (heading, True), (name, gap)
            if gap == DOUBLE_MS:
                visitor.page.keyboard.press("Escape")
                visitor.wait()

    double("Play", "Choose your opponent")  # where the opponent who is lit comes up
    visitor.follow("Back")
    double("Settings", "Settings")
    visitor.follow("Back", "Learn")
    tap(visitor, "Go on", times=2, gap=450, touch=False)
    assert "You must play the suit" in visitor.words
    visitor.follow("Leave", "Quick play", "Puzzles")
    double("Puzzle 21,", "The table", "Puzzle 21")  # whose cell lies over a card
    assert not mine(visitor)
    visitor.follow("Leave")
    assert visitor.button("Puzzle 21, not tried").is_visible()


def test_a_double_tap_that_leaves_the_review_does_not_leave_the_score_sheet(visit):
    visitor = visit(save=saved(positions()["deal_end"]), device=PHONE)
    visitor.press("A A")
    sheet = visitor.heading
    visitor.follow("Review")
    place = visitor.middle("Back")
    visitor.point(*place, True, 450)
    visitor.point(place[0] - 15, place[1], True)
    assert sheet.startswith("Deal 2") and visitor.heading == sheet


def test_a_tap_between_go_on_and_leave_does_neither(visit):
    visitor = visit(device=PHONE)
    visitor.follow("Learn")
    note, go_on, leave = visitor.words, visitor.middle("Go on"), visitor.middle("Leave")
    visitor.point((go_on[0] + leave[0]) // 2, leave[1], touch=True)
    assert visitor.words == note


def test_a_click_that_the_browser_moves_onto_a_card_does_not_play_it(at_table):
    visitor = at_table
    finger = {"pointerType": "touch", "clientX": 2, "clientY": 220}
    visitor.page.dispatch_event("#handheld", "pointerdown", finger)
    visitor.button("six of clubs").dispatch_event("click", {"detail": 1})
    visitor.wait()
    assert not mine(visitor)
    visitor.button("six of clubs").dispatch_event("click", {"detail": 1})  # a screen reader's
    visitor.wait()
    assert mine(visitor)


def test_an_opponent_can_be_read_before_the_game_starts(visit):
    visitor = visit(device=PHONE)
    tap(visitor, "Play")
    tap(visitor, "Bruno", times=2)
    assert visitor.text("[aria-current]").startswith("Bruno, Hard, Counts every card")
    tap(visitor, "Bruno")
    assert decode(visitor.stored).opponent == 2


def test_back_and_esc_go_out_one_screen_at_a_time(visit):
    visitor = visit(save=saved(positions()["winning"]), device=PHONE)
    visitor.follow("Continue", "Where the cards are")
    for heading in ("The table", "Paused"):
        visitor.page.go_back()
        visitor.wait()
        assert visitor.heading == heading
    visitor.press("B A A")
    assert visitor.heading == "You win!"
    visitor.page.keyboard.press("Escape")
    visitor.wait()
    assert visitor.heading == "Two-Ten-Jack"
    visitor.page.evaluate("history.back()")
    visitor.page.wait_for_url("about:blank")


def test_no_card_is_played_without_two_taps_on_it(visit):
    """A whole deal of taps that are doubled, early and a little off."""
    visitor, dice = visit(DEAL, device=PHONE), random.Random(20)
    taps, plays, heading = [], 0, "The table"
    for _ in range(1000):
        if heading.startswith("One deal"):
            break
        x, y = dice.randrange(160), dice.choice((dice.randrange(68, 124), 95, 95, 40))
        for _ in range(dice.choice((1, 2, 2, 2, 3, 5))):
            place = [min(159, max(0, x + dice.randint(-5, 5))), y + dice.randint(-3, 3)]
            wait = dice.choice((60, 150, 350, 350, 600, 1200))
            label, said, after = visitor.page.evaluate(TAP, [*place, wait])
            # Only a tap on a card that was offered counts, and any play uses the taps up.
            if heading == "The table" and "may be played" in label:
                taps.append(label.partition(",")[0])
            for line in said:
                if line.startswith(("You lead", "You play")):
                    assert len(taps) > 1 and taps[-2] == taps[-1] and taps[-1] in line, line
                    taps.clear()
                    plays += 1
            heading = after
    assert plays > 15 and heading.startswith("One deal")
