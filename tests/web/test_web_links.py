"""Challenges and records as links."""

from urllib.parse import quote

import pytest

from engine.rules.line import write_line
from engine.save import decode
from engine.save.savedgame import unpacked
from tools.player import find_match, saved


@pytest.fixture(scope="module")
def match():
    return find_match(lambda match: match.number == 2 and len(match.deal.moves) > 9)


def follow(visitor, fragment):
    """Paste a link into a tab that already has the game."""
    visitor.page.evaluate(
        """(fragment) => new Promise((resolve) => {
            addEventListener("hashchange", () => resolve(0), { once: true });
            location.hash = fragment;
        })""",
        fragment,
    )
    visitor.wait()


@pytest.mark.parametrize("challenge", ["346847-master", "000042-easy-onedeal"])
def test_a_challenge_deals_the_same_game_and_is_opened_once(visit, host, challenge):
    visitor = visit(f"#challenge={challenge}", permissions=["clipboard-read", "clipboard-write"])
    visitor.press("A A")
    moves = visitor.moves
    record = decode(visitor.stored)
    assert len(moves) >= 4
    assert unpacked(record.one_deal).terms.origin if "onedeal" in challenge else record.typed
    visitor.page.click("#copy-challenge")
    visitor.page.wait_for_selector("text=The link is copied")
    link = visitor.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{host.url}#challenge={challenge}"
    assert visitor.page.url == host.url and visitor.reload().moves == moves
    friend = visit(link.removeprefix(host.url), chance=b"\7\7\7")
    friend.press("A A")
    assert friend.moves == moves


def test_a_challenge_asks_before_it_replaces_a_match(visit, match):
    visitor = visit("#challenge=346847-hard", save=saved(match))
    assert decode(visitor.stored).moves == match.moves()
    visitor.press("B")
    assert decode(visitor.stored).moves == match.moves()
    follow(visitor, "challenge=346847-hard")
    visitor.press("DOWN A")
    assert decode(visitor.stored).seed == 346847


def test_a_record_opens_in_the_review_and_leaves_the_match_alone(visit, host, match):
    sender = visit(save=saved(match))
    record = "".join(write_line(match, "normal"))
    assert sender.copy("record") == f"{host.url}#record={record}"

    mine = find_match(lambda match: len(match.deal.moves) > 3)
    friend = visit(save=saved(mine))
    title = friend.picture()
    follow(friend, f"record={record}")
    review = friend.picture()
    assert review != title and friend.copy("record").endswith(record)
    friend.press("B UP A")
    assert friend.picture() not in (review, title)  # the first deal
    friend.press("B DOWN A")
    assert friend.picture() == review
    friend.press("B B")
    assert friend.picture() == title and decode(friend.stored).moves == mine.moves()

    for typed in (record.lower(), quote(record, safe="") + ").", f"{record[:30]} {record[30:]}"):
        friend.press("B")
        follow(friend, f"Record={typed}")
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
        follow(visitor, fragment)
        assert "link is broken" in visitor.notice, fragment
        assert visitor.picture() == title and visitor.stored == stored
        assert visitor.page.locator("*").count() == elements
