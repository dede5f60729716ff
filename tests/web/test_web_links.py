"""Challenges and records as links."""

import re
from urllib.parse import quote

import pytest
from saves import game_in, moves_in

from engine.rules.record import write_record
from engine.rules.terms import DUEL, TYPED, Terms
from engine.save.savedgame import SavedGame
from extras.duels.link import read_link
from tools.player import find_match, lived_in, saved


@pytest.fixture(scope="module")
def match():
    return find_match(lambda match: match.number == 2 and len(match.deal.moves) > 9)


@pytest.mark.parametrize("challenge", ["346847-master", "000042-easy-onedeal"])
def test_a_challenge_deals_the_same_game_and_is_opened_once(visit, host, challenge):
    visitor = visit(f"#challenge={challenge}", permissions=["clipboard-read", "clipboard-write"])
    visitor.press("A A")
    moves = visitor.moves
    assert len(moves) >= 4
    assert game_in(visitor.stored).terms.origin == TYPED
    visitor.page.click("#copy-challenge")
    visitor.page.wait_for_selector("text=The link is copied")
    link = visitor.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(f"{host.url}#challenge=[a-z]{{8}}-{challenge}", link)
    assert visitor.page.url == host.url and visitor.reload().moves == moves
    friend = visit(link.removeprefix(host.url), chance=b"\7\7\7")
    friend.press("A A")
    assert friend.moves == moves


def test_a_challenge_asks_before_it_replaces_a_match(visit, match):
    visitor = visit("#challenge=346847-hard", save=saved(match))
    assert moves_in(visitor.stored) == match.moves()
    visitor.press("B")
    assert moves_in(visitor.stored) == match.moves()
    visitor.paste("challenge=346847-hard")
    visitor.press("DOWN A")
    assert game_in(visitor.stored).terms.seed == 346847


def test_a_record_opens_in_the_review_and_leaves_the_match_alone(visit, host, match):
    sender = visit(save=saved(match))
    record = "".join(write_record(Terms(match.terms.seed, 1), match.moves()))
    link = sender.copy("record").removeprefix(host.url)
    assert link.endswith(record)

    mine = find_match(
        lambda other: other.terms.seed != match.terms.seed and len(other.deal.moves) > 3
    )
    friend = visit(save=saved(mine))
    title = friend.picture()
    friend.paste(link)
    review = friend.picture()
    assert review != title and friend.copy("record").endswith(record.split("-")[-1] + "-deal2")
    friend.press("B UP A")
    assert friend.picture() not in (review, title)  # the first deal
    friend.press("B DOWN A")
    assert friend.picture() == review
    friend.press("B B")
    assert friend.picture() == title and moves_in(friend.stored) == mine.moves()

    for typed in (record.lower(), quote(record, safe="") + ").", f"{record[:30]} {record[30:]}"):
        friend.press("B")
        friend.paste(f"Record={typed}")
        assert friend.picture() == review
    friend.press("B")
    friend.paste(quote(f"record={record}", safe=""))
    assert friend.picture() == review


def test_a_broken_link_gets_a_plain_message_and_changes_nothing(visit, match):
    visitor = visit("#challenge=", save=saved(match))
    assert "link is broken" in visitor.notice
    title, stored = visitor.picture(), visitor.stored
    elements = visitor.page.locator("*").count()
    for fragment in (
        "challenge",
        "challenge=1234567-easy",
        "challenge=346847-expert",
        "challenge=346847-normal-7H",
        "challenge=%E0%A4%A",
        "challenge=１２３-easy",  # noqa: RUF001
        "record=346847-normal",
        "record=346847-normal-7H7H7H7H",
        "record=346847-normal-7H8",
        "record=346847-normal-" + "7H" * 6000,
        "record=<img src=x onerror=alert(1)>",
        "record=');import js#",
        "constructor=%00",
    ):
        visitor.page.click("#dismiss")
        visitor.paste(fragment)
        assert "link is broken" in visitor.notice, fragment
        assert visitor.picture() == title and visitor.stored == stored
        assert visitor.page.locator("*").count() == elements


def test_an_anchor_is_no_broken_link(visit):
    visitor = visit("#rules")
    assert visitor.notice == "" and visitor.page.url.endswith("#rules")


def test_the_buttons_share_the_deal_that_is_on_the_screen(visit, match):
    def shared(kind):
        (one,) = read_link(kind, visitor.copy(kind).partition("=")[2])
        return one.terms.seed, one.terms.single, one.first, one.moves

    finished = find_match(lambda match: match.number == 4)
    third = SavedGame(Terms(finished.terms.seed, 1), 3, finished.moves()[104:156])
    visitor = visit(save=lived_in(match, history=third.packed()))
    visitor.follow("Progress", "The last ten deals", re.compile("against Leo"))
    assert shared("record") == (finished.terms.seed, True, 3, third.moves)
    assert shared("challenge") == (finished.terms.seed, False, 1, b"")
    link, review = visitor.copy("record"), visitor.picture()
    assert visit("#" + link.partition("#")[2]).picture() == review
    visitor.press("A START")  # a retry, paused
    retried = shared("record")
    assert retried[:3] == (finished.terms.seed, True, 3) and len(retried[3]) < 52
    visitor.paste("challenge=1-easy")
    visitor.press("B")
    assert shared("record") == (match.terms.seed, False, 1, match.moves())
    visitor.follow("Learn")
    assert visitor.copy("challenge") == ""


def test_a_link_outlasts_a_reload_and_another_tabs_save(visit, match):
    visitor = visit("#challenge=346847-hard", save=saved(match))
    question = visitor.words
    assert visitor.reload().words == question
    visitor.another_tab().follow("Continue", "Pause", "Settings", "Volume")
    visitor.page.click("#take-over")
    visitor.wait()
    assert visitor.words == question
    visitor.follow("Replace it")
    assert game_in(visitor.stored).terms.seed == 346847 and "#" not in visitor.page.url


def test_a_look_at_your_own_unfinished_game_counts_as_help(visit, match):
    record = "record=" + "".join(write_record(Terms(match.terms.seed, 1), match.moves()))
    visitor = visit("#" + record[: record.rindex("-")], save=saved(match))
    assert "Trick" in visitor.heading  # only its finished deal
    visitor.paste(record)
    visitor.follow("Do not look")
    assert not game_in(visitor.stored).helped
    visitor.paste(record)
    visitor.follow("Look")
    assert "Trick" in visitor.heading and game_in(visitor.stored).deal_helped

    duel = SavedGame(Terms(match.terms.seed, 1, True, DUEL), 1, match.moves()[:6])
    duellist = visit("#" + record, save=saved(one_deal=duel.packed()))
    assert "Finish the duel" in duellist.words and not duellist.button("Look").count()
