"""The page as a screen reader meets it: by roles and names, with the canvas never read."""

import re

from engine.rules.terms import PEOPLE
from tools.player import saved
from tools.tour import positions

# Every announcement, though the page keeps only the latest.
LISTEN = """window.heard = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (target.role === "log") heard.push(...[...addedNodes].map((one) => one.textContent));
        }
    }).observe(document, { childList: true, subtree: true });"""
PLAY = re.compile(r"(You|Mia) (lead|play)s? the ")
HAND = """[...document.querySelectorAll(".card")].map(
    (card) => [card.textContent.split(",")[0], card.dataset.name])"""
# All the page's markup, but for its two lists of the scoring cards, which say nothing of a hand.
PRIVATE_TEXT = """document.documentElement.outerHTML
    .replace(/Scoring cards not yet taken[^<]*/, "")
    .replace(document.querySelector("#more section").outerHTML, "")"""
RESULT = re.compile(r"(You take|Mia takes) ")


def heard(visitor):
    return visitor.page.evaluate("heard.splice(0)")


def offers(visitor, name):
    return visitor.page.get_by_role("button", name=name).count()


def test_a_deal_and_its_review_with_each_play_announced_once(visit):
    visitor = visit(script=LISTEN)
    for key in ("Shift+Tab", "Shift+Tab"):
        visitor.page.keyboard.press(key)
    assert visitor.text(":focus") == "Play with a screen reader"
    visitor.page.keyboard.press("Enter")
    visitor.follow("Quick play", "One deal", "Mia")
    while offers(visitor, "may be played") or offers(visitor, "a trump"):
        visitor.follow(re.compile("may be played|a trump"))
        assert visitor.page.get_by_role("heading", level=2).first.evaluate(
            "h => h.matches(':focus')"
        )
    said, moves = heard(visitor), len(visitor.moves)
    assert moves > 30
    assert len({line for line in said if PLAY.match(line)}) == moves
    assert sum(bool(PLAY.match(line)) for line in said) == moves
    assert sum(bool(RESULT.match(line)) for line in said) == moves // 2
    if offers(visitor, "End the deal"):
        visitor.follow("End the deal")
    assert "Luck gave" in visitor.words
    visitor.follow("Review", "Trick 1", "next")
    assert "Trick 2 of 26" in visitor.heading and any(map(PLAY.match, heard(visitor)[-3:]))
    visitor.follow("Back", "Result")
    assert visitor.heading in ("You win!", "You lose")


def test_the_hand_the_trick_and_the_score_can_be_asked_for_again(visit):
    visitor = visit("#challenge=346847-easy-onedeal", script=LISTEN)
    heard(visitor)
    visitor.follow("Say my hand", "Say the trick", "Say the score")
    hand, trick, score = heard(visitor)
    assert hand.startswith("Your hand: ") and "two of spades (plus 1 point)" in hand
    assert trick.startswith("Mia leads the ") and trick.endswith("Cards in the stock: 40")
    assert score == "You: 0 in this deal. Mia: 0 in this deal"
    for key in "3321":
        visitor.page.keyboard.press(key)
    assert heard(visitor) == [score, score, trick, hand]


def test_tabbing_through_the_table_takes_no_hint(visit):
    visitor = visit("#challenge=346847-easy-onedeal")
    prompt = visitor.words
    visitor.press("LEFT")
    visitor.button("six of clubs").focus()
    for key in ("Shift+Tab", "Tab", "Tab"):
        visitor.page.keyboard.press(key)
        visitor.wait()
    assert visitor.text(":focus").startswith("nine of clubs") and visitor.words == prompt


def test_the_cursor_is_announced_to_someone_who_uses_the_games_own_keys(visit):
    visitor = visit(script=LISTEN)
    assert heard(visitor) == ["Two-Ten-Jack", "New to the game? Try Learn", "Play"]
    visitor.press("DOWN")
    assert heard(visitor) == ["Learn"]


def test_a_puzzle_is_solved_in_italian(visit):
    visitor = visit(locale="it")
    visitor.follow("Gioco veloce", "Problemi", "Problema 1, non provato")
    while visitor.heading == "Il tavolo":
        visitor.follow("Consiglio", "Consiglio")
        visitor.page.locator("[aria-current]").press("Enter")
        visitor.wait()
    assert visitor.heading == "Problema 1" and "Risolto" in visitor.words


def test_nothing_of_a_hand_outlives_a_cover_anywhere_in_the_page(visit):
    visitor = visit(save=saved(positions()["must_trump"], PEOPLE))
    visitor.follow("Continue")
    covers, held = 0, {}  # by the words that call a player: their cards, as spoken and as written

    def leaked(cards):
        text = visitor.page.evaluate(PRIVATE_TEXT)
        return [name for card in cards for name in card if name in text]

    while visitor.heading == "Pass the handheld":
        covers += 1
        assert not [card for hand in held.values() for card in leaked(hand)]
        player = visitor.words.partition(" is next")[0]
        visitor.follow("Show my cards")
        assert not [card for one in held if one != player for card in leaked(held[one])]
        while visitor.heading == "The table" and offers(visitor, "may be played"):
            visitor.page.keyboard.press("1")  # which says the whole hand
            hand = visitor.page.evaluate(HAND)
            assert len(leaked(hand)) == 2 * len(hand)
            card = visitor.button(re.compile("may be played")).text_content()
            held[player] = [names for names in hand if not card.startswith(names[0])]
            visitor.follow(card)
            if offers(visitor, "a trump"):
                visitor.follow("a trump")
    assert covers > 8
