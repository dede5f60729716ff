"""Duels and the deal of the day, in browsers that share nothing but links."""

import re

from saves import part
from web_visitor import PHONE, SAVE

from engine.ai import finish
from engine.ai.opponent import choose
from engine.rules.terms import DAILY, DUEL, Terms
from engine.save.reading import placed, read_save
from engine.save.savedgame import SavedGame, unpacked
from engine.save.sections import ONE_DEAL
from extras.duels.attempt import Attempt, attempt_of
from extras.duels.link import read_link, write_link
from tools.player import find_match, saved

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SHARE_SHEET = "navigator.share = async (data) => (window.shared = data)"
MARKUP = "<i>{0}|&lt;"
# The date is kept in storage, so that it outlasts a reload.
CALENDAR = """window.Date = class extends Date {
    constructor() { super(localStorage.getItem("now") ?? "2026-12-26T22:50Z"); }
}"""
ANY_ATTEMPT = attempt_of(Terms(346847, 1, True, DUEL), 10**22, "Eve")


def play_out(visitor, keys="A", tricks=40):
    for _ in range(tricks):
        if visitor.button("Result").count():
            return visitor.follow("Result")
        visitor.press(keys)


def skip_to_the_end(visitor):
    """Most of the deal is played on the laptop, which is quicker. The page then takes it up."""
    save = read_save(visitor.stored)
    game = unpacked(save.get(ONE_DEAL))
    deal = Attempt(game.terms, game.moves).deals()[0]
    while len(deal.moves) < 48:
        reply = finish(choose(deal.view(1), game.terms.opponent)) if deal.turn else None
        deal.play(deal.legal_moves()[0] if reply is None else reply)
    game.moves = bytes(deal.moves)
    save.put(ONE_DEAL, game.packed())
    nvm = placed(bytes(save.packed()))
    visitor.page.evaluate("(item) => localStorage.setItem(...item)", [SAVE, nvm.hex()])
    visitor.reload().follow("Continue")
    play_out(visitor)


def send(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.page.keyboard.press("Enter")


def pasted(visitor):
    visitor.page.wait_for_selector("text=The link is copied")
    return visitor.page.evaluate("navigator.clipboard.readText()")


def attempts_in(link):
    return read_link(*link.partition("#")[2].split("="))


def set_clock(visitor, now):
    visitor.page.evaluate("(now) => localStorage.setItem('now', now)", now)
    visitor.wait()


def test_a_duel_there_and_back(visit, host):
    sender = visit("#challenge=346847-normal-onedeal", **CLIPBOARD)
    sender.press("SELECT A")
    skip_to_the_end(sender)
    elements = sender.page.locator("i").count()
    sender.button("Challenge a friend").press("Enter")
    for _ in ("doubled", "and held"):
        sender.page.keyboard.down("Enter")
        sender.wait(600)
    sender.page.keyboard.up("Enter")
    assert sender.page.is_visible("#name") and sender.findings() == []
    send(sender, MARKUP)
    link = pasted(sender)
    points = int(sender.log("deal 1")[0].split()[2])

    friend = visit(link.removeprefix(host.url), chance=b"\7\7\7", device=PHONE, script=SHARE_SHEET)
    invitation = friend.reload().words
    assert "<i>{0} &lt; challenges you" in invitation and "They had help" in invitation
    assert re.search(f"Against Leo.*to beat: [a-z ]*{abs(points)}", invitation)
    assert friend.page.locator("i").count() == elements and friend.copy("record") == ""
    assert friend.copy("challenge").endswith("-346847-normal-onedeal")
    friend.point(*friend.middle("Play the duel"), touch=True)
    play_out(friend, "RIGHT A", tricks=3)
    moves = friend.moves
    friend.reload().follow("Continue")
    friend.press("SELECT B")
    assert friend.moves == moves and "no hints" in friend.text("#spoken")
    assert not friend.button("Hint").count()
    play_out(friend, "RIGHT A")
    assert re.search("Points: <i>.*, You.*choices cost", friend.words)
    assert "differently" not in friend.words and friend.findings() == []
    friend.point(*friend.middle("Send the result"), touch=True)
    send(friend, " Zoë ")
    reply = friend.page.wait_for_function("window.shared?.url").json_value()
    theirs, mine = attempts_in(reply)
    assert (theirs.name, theirs.helped, theirs.points()) == (MARKUP, True, points)
    assert (mine.name, mine.helped, list(mine.moves)) == ("Zoë", False, friend.moves)

    def comparison(visitor):
        """The comparison's words, with the friend named, and those about where the two parted."""
        words = visitor.heading + visitor.words
        visitor.follow("You parted")
        words += visitor.heading + visitor.words
        visitor.follow("Back")
        return words.replace("You win", "Zoe wins").replace("Zoë", "You")

    sender.paste(reply.partition("#")[2])
    elsewhere = visit(reply.removeprefix(host.url))
    assert comparison(sender) == comparison(friend) == comparison(elsewhere)
    for visitor, row, attempt in ((sender, "Review: Zoe", mine), (friend, "Review: <i>", theirs)):
        visitor.follow(row)
        assert "Trick" in visitor.heading and visitor.moves == list(attempt.moves)

    friend.reload().follow("Duels", "<i>")
    verdict = friend.words
    friend.paste(link.partition("#")[2])
    friend.follow("Compare the two")
    assert friend.words == verdict


def test_an_old_deal_is_sent_after_a_reload_under_a_name_that_the_font_lacks(visit):
    deal = SavedGame(Terms(261226, 1, True, DAILY), 1, attempt_of(Terms(261226), 0).moves)
    save = saved(history=deal.packed())
    visitor = visit(save=save, script=CALENDAR + ";" + SHARE_SHEET, timezone_id="Europe/Rome")
    assert attempts_in(visitor.copy("record"))[0].moves == deal.moves
    visitor.follow(
        "Progress", "The last ten deals", re.compile("against Leo"), "Challenge a friend"
    )
    for name, drawn in (("José  M", ""), ("Мария", "?????"), ("Zoë", "Zoe")):
        visitor.page.get_by_label("Your name").fill(name)
        assert visitor.page.inner_text("#drawn").rpartition(": ")[2] == drawn
    visitor.page.keyboard.press("Enter")
    link = visitor.page.wait_for_function("window.shared?.url").json_value()
    assert attempts_in(link)[0].moves == deal.moves

    visitor.reload().follow("Deal of the day", "Share")
    send(visitor, "")
    shared = visitor.page.wait_for_function("window.shared").json_value()
    assert list(shared) == ["text"] and attempts_in(shared["text"])[0].moves == deal.moves


def test_a_duel_asks_before_it_replaces_a_deal_and_marks_a_strange_opponent(visit):
    visitor = visit("#challenge=5-easy-onedeal")
    before = part(visitor.stored, ONE_DEAL)
    visitor.paste(write_link("duel", [ANY_ATTEMPT]))
    assert "Leo played differently" in visitor.words
    visitor.follow("Play the duel", "Keep it", "Back", "Duels", "Eve")
    assert part(visitor.stored, ONE_DEAL) == before and "Eve challenges you" in visitor.words
    reply = write_link("reply", [ANY_ATTEMPT, ANY_ATTEMPT.named("")])
    visitor.paste(reply)
    assert "Finish the duel" in visitor.words  # it waits, so its cards stay hidden
    assert "Leo played differently in both" in visit("#" + reply).words


def test_every_cut_of_every_kind_of_link_is_refused(visit):
    visitor = visit(save=saved(find_match(lambda match: len(match.deal.moves) > 3)))
    title, stored = visitor.picture(), visitor.stored
    record = Attempt(ANY_ATTEMPT.terms, ANY_ATTEMPT.moves)
    kinds = {
        "challenge": [record],
        "record": [record],
        "duel": [ANY_ATTEMPT],
        "reply": [ANY_ATTEMPT] * 2,
    }
    links = [write_link(kind, attempts) for kind, attempts in kinds.items()]
    cuts = [link[:end] for link in links for end in range(1, len(link))]
    notices = visitor.page.evaluate(
        """(cuts) => cuts.map((cut) => {
            document.getElementById("dismiss").click();
            history.replaceState(null, "", "#" + cut);
            dispatchEvent(new Event("hashchange"));
            return document.getElementById("notice-text").dataset.word;
        })""",
        cuts,
    )
    visitor.wait()
    assert notices == ["brokenLink"] * len(cuts)
    assert visitor.picture() == title and visitor.stored == stored


def test_the_deal_of_the_day_across_midnight_a_missed_day_and_a_reload(visit):
    visitor = visit(script=CALENDAR, timezone_id="Europe/Rome", **CLIPBOARD)
    visitor.follow("Deal of the day")
    assert "261226" in visitor.words and visitor.findings() == []
    visitor.follow("Play")
    visitor.press("A")
    set_clock(visitor, "2026-12-26T23:10Z")  # in Rome, midnight has passed
    skip_to_the_end(visitor)
    first = visitor.words
    assert re.search(r"261226.*You took.*Saturday (plus|minus|0).*1 day.*Vera takes", first)

    set_clock(visitor, "2026-12-26T20:00Z")
    visitor.reload().follow("Deal of the day")
    assert visitor.words == first
    set_clock(visitor, "2026-12-27T08:00Z")
    assert re.search("261227.*Sunday not played1 day", visitor.words)
    visitor.follow("Play")
    visitor.press("A")
    skip_to_the_end(visitor)
    visitor.follow("Share")
    send(visitor, "")
    words, _, link = pasted(visitor).rpartition(" ")
    (attempt,) = attempts_in(link)
    assert attempt.terms == Terms(261227, 1, True, DUEL)
    points = f"{attempt.points():+d}".replace("+0", "0")
    assert words == f"Two-Ten-Jack, the deal of 2026-12-27: I took {points}. 2 days in a row."

    set_clock(visitor, "2026-12-29T08:00Z")
    visitor.reload().follow("Deal of the day")
    week = r"Saturday (?!not).*Sunday (?!not).*Monday not played, Tuesday not played$"
    assert re.search(f"261229.*{week}", visitor.words)
