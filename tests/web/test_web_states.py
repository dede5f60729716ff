"""The states that the tour cannot reach, in each language, on the page's own MicroPython.

A traceback on the page fails these tests.
"""

import pytest
from attempts import NORMAL, SEED, attempt, played
from saves import part, sealed, section

from engine.rules.match import dealt
from engine.rules.terms import DAILY, DUEL, TYPED, Terms
from engine.save.savedgame import SavedGame
from engine.save.sections import DAYS
from engine.texts import Section, languages
from extras.access.texts import texts_of
from extras.duels.attempt import Attempt
from extras.duels.link import write_link
from tools.player import saved
from twotenjack.paths import game_folder

TODAY = 261226
OWN_TEXTS = f"{game_folder()}/extras/duels/texts/"
CALENDAR = """window.Date = class extends Date {
    constructor() { super(localStorage.getItem("now") ?? "2026-12-25T12:00"); }
}"""
TELLS_EACH_TEXT = """
_text = text
def text(language, section, key, **blanks):
    print("said", section, key)
    return _text(language, section, key, **blanks)
"""


def game(seed, origin, moves=52, helped=False):
    game = SavedGame(Terms(seed, NORMAL, True, origin), 1, played(0, seed)[:moves])
    game.deal_helped = helped
    return game.packed()


def strayed(index, card):
    """The line of `attempt()`, with this card in the place of one move."""
    deal = dealt(SEED, 1)
    for move in (*played()[:index], card):
        deal.play(move)
    while not deal.is_over():
        deal.play(deal.legal_moves()[0])
    return Attempt(Terms(SEED, NORMAL, True, DUEL), bytes(deal.moves))


def test_each_notice_about_a_save_that_cannot_be_read_is_given(visit):
    """Such a save has no language. The tour has a mended save in each."""
    visitor = visit()
    for nvm, where, key in (
        (sealed(section("L", b"it"))[:-5] + b"??TTJ", "found", "damaged"),
        (bytes(8192), "found", "foreign"),
        (sealed(b"?", version=4), "confirm", "newer"),
    ):
        visitor.switch_on(nvm)
        assert Section("en", where)(key).replace("|", " ") in visitor.words


@pytest.mark.parametrize("language", languages())
def test_the_pages_own_screens_use_every_one_of_their_texts(visit, host, language):
    module = "extras/duels/texts/__init__.py"
    host.replace_source(module, (game_folder() / module).read_text("utf-8") + TELLS_EACH_TEXT)
    visitor = visit(script=CALENDAR, locale=language)
    theirs, other = attempt(1, "Мария Щукина", helped=True), attempt(2, "Ōke 🂡")

    def follow(*keys):
        """Choose each of these texts in turn, by its words up to the first blank."""
        for key in keys:
            found = texts_of(language, OWN_TEXTS)[tuple(key.split("."))]
            visitor.follow(found.partition("{")[0].strip())

    def follow_the_games(*keys):
        visitor.follow(*[Section(language, key.split(".")[0])(key.split(".")[1]) for key in keys])

    def link(kind, *attempts):
        visitor.paste(write_link(kind, list(attempts)))

    def start(**parts):
        visitor.press("B")  # away from a link, which a new start would open again
        visitor.switch_on(saved(language=language, **parts))

    def send(key):
        follow(key)
        visitor.page.keyboard.press("Escape")  # from the dialog that asks for a name
        visitor.wait()

    # A newcomer is invited, and then opens links that would show the duel's cards.
    link("duel", attempt(seed=7, honest=False))
    link("duel", theirs)
    follow("invitation.play")
    link("duel", theirs)
    link("reply", theirs, other)
    visitor.press("B")
    follow("rows.duels")

    # Replies, as someone who had no part in them sees them.
    start()
    link("reply", *[attempt(honest=False)] * 2)
    for index, card in ((0, 5), (1, 4), (2, 4)):  # by the opponent, soundly, and at a cost
        link("reply", attempt(), strayed(index, card))
        follow("comparison.parted")
    link("duel", theirs)

    # One deal is finished, and then answers a duel.
    start(one_deal=game(SEED, TYPED, moves=50))
    link("record", other)
    visitor.press("B")
    follow_the_games("title.continue")
    visitor.press("A A A A")
    link("duel", attempt(1, "WWWWWWWWWWWW", helped=True))
    follow("invitation.compare")

    # Two days running, the second with help, and then the last ten deals.
    start(history=game(TODAY - 1, DAILY))
    follow("rows.day")
    send("day.share")
    yesterday = part(visitor.stored, DAYS)
    visitor.page.evaluate("localStorage.setItem('now', '2026-12-26T12:00')")
    for history in (b"", game(TODAY, DAILY, helped=True)):
        start(days=yesterday, history=game(TODAY - 1, DAILY) + history)
        follow("rows.day")
    send("day.share")
    visitor.press("B")
    follow_the_games("title.progress", "progress.history")
    visitor.press("A B DOWN A")
    start(one_deal=game(TODAY, DAILY, moves=4))
    follow("rows.day")
    start(seen=TODAY.to_bytes(3, "little"))
    follow("rows.day")

    # B leads from the review of a longer record to the list of its deals.
    link("record", Attempt(Terms(7, NORMAL), played(0, 7) + played(0, 7, number=2)))
    visitor.press("B")
    assert visitor.button(Section(language, "common")("deal", number=2)).count()

    said = {tuple(line.split()[1:]) for line in visitor.log("said")}
    assert sorted(texts_of("en", OWN_TEXTS).keys() - said) == []
