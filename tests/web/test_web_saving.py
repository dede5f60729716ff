"""Nothing is lost: reloads, tabs, storage that is refused, and the save as a file."""

import binascii

import pytest
from saves import FIXTURES, changed, moves_in, part, sealed, sealed_old, section

from engine.save.sections import MATCH, SEEN
from tools.player import Player, find_match, saved
from tools.tour import positions

SIZE = 8192
REFUSE_WRITES = "Storage.prototype.setItem = () => { throw new DOMException('full') }"
REFUSE_ALL = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied") } })"""


@pytest.fixture(scope="module")
def match():
    return find_match(lambda match: match.number == 2 and len(match.deal.moves) > 9)


def leave_at_once(visitor, how):
    """Play a card, and go while it is still sliding."""
    visitor.page.keyboard.press("x")
    visitor.wait(40)
    if how == "reload":
        return visitor.reload()
    if how == "hide":
        visitor.set_hidden(True)
    else:
        visitor.page.goto("about:blank")
    return visitor.another_tab()


@pytest.mark.parametrize("how", ["reload", "hide", "leave"])
def test_leaving_keeps_the_trick_in_progress(visit, match, how):
    visitor = visit(save=saved(match))
    visitor.press("A")
    before = visitor.moves
    moves = leave_at_once(visitor, how).moves
    assert moves[: len(before)] == before and len(moves) > len(before)


def test_a_reload_in_mid_deal_comes_back_to_the_same_table(visit):
    visitor = visit()
    visitor.press("A A A A A")
    moves = visitor.moves
    assert len(moves) >= 6 and list(moves_in(visitor.stored)) == moves  # even unwarned
    hand = visitor.picture().crop((0, 90, 160, 128))
    visitor.reload().press("A")
    assert visitor.moves == moves and visitor.picture().crop((0, 90, 160, 128)) == hand


def test_two_tabs_cannot_overwrite_each_other(visit, match):
    first = visit(save=saved(match))
    first.press("A A")
    second = first.another_tab()
    assert second.moves == first.moves
    second.press("A A A")
    newest, moves = second.stored, second.moves
    first.page.wait_for_selector("#take-over")
    first.press("RIGHT START")
    first.set_hidden(True)
    assert first.stored == newest
    first.set_hidden(False)
    first.page.click("#take-over")
    first.wait()
    assert first.moves == moves
    first.press("A A")
    second.page.wait_for_selector("#take-over")
    assert "another tab" in second.text("#cover")
    assert len(moves_in(second.stored)) > len(moves)


@pytest.mark.parametrize("script", [REFUSE_WRITES, REFUSE_ALL], ids=["full", "denied"])
def test_without_storage_it_plays_says_so_and_still_gives_the_file(visit, script):
    visitor = visit(script=script)
    visitor.press("A A A A")
    assert "cannot be saved" in visitor.notice
    visitor.page.click("#dismiss")
    visitor.press("A")
    assert visitor.notice == ""
    assert list(moves_in(visitor.download())) == visitor.moves != []


def test_a_pause_stores_the_save_again_after_the_sites_data_was_cleared(visit):
    visitor = visit()
    visitor.press("A A A START B")
    kept = visitor.stored
    visitor.page.evaluate("localStorage.clear()")
    visitor.press("START")
    assert visitor.stored == kept != b""


@pytest.mark.parametrize("granted", ["true", "false"])
def test_at_a_break_it_asks_to_keep_the_save_and_warns_if_it_may_not(visit, granted):
    answer = f"window.asked = 0; navigator.storage.persist = async () => (asked++, {granted})"
    visitor = visit(script=answer)
    visitor.press("A A A")
    assert visitor.stored and visitor.page.evaluate("asked") == 0
    visitor.press("START")
    visitor.page.wait_for_function("() => asked")
    for words in ("may erase your progress", "after seven days"):
        assert visitor.page.get_by_text(words).is_visible() == (granted == "false")
    visitor.press("START")
    assert visitor.page.evaluate("asked") == 1 and not visitor.notice  # it would cover the hand
    visitor.reload().press("A A START")
    assert not visitor.notice


def test_the_file_travels_to_the_simulator_and_back(visit):
    visitor = visit()
    visitor.press("A A A")
    file = visitor.download()
    assert len(file) == SIZE
    with Player(nvm=file) as player:
        player.resume()
        player.play()
        player.run("START wait:1000")
        file = bytes(player.nvm)
    assert len(moves_in(file)) > len(visitor.moves)

    before = visitor.stored
    visitor.choose_file(file)
    visitor.page.click("text=Keep mine")
    assert visitor.stored == before
    visitor.choose_file(file)
    visitor.page.click("dialog button[value=yes]")
    visitor.page.wait_for_selector("text=The save is loaded")
    visitor.wait()
    assert visitor.moves == visitor.reload().moves == list(moves_in(file))


def test_a_save_with_one_mistake_too_many_opens_and_the_part_is_named(visit):
    match = positions()["ace"]
    visitor = visit(
        save=sealed(section("K", bytes(57 * 21)) + section("M", part(saved(match), MATCH)))
    )
    assert "My mistakes" in visitor.words
    visitor.follow("Go on", "Continue")
    assert visitor.moves == list(match.moves())


def test_a_file_of_an_old_format_with_a_bad_part_is_loaded_and_the_part_is_named(visit):
    whole = (FIXTURES / "format-1.nvm").read_bytes()
    body = bytearray(whole[6 : 6 + int.from_bytes(whole[4:6], "little")])
    body[4:13] = b"en".ljust(8, b"\0") + b"\x63"  # no volume is so loud
    visitor = visit()
    visitor.choose_file(sealed_old(body, 1))
    visitor.page.wait_for_selector("text=The save is loaded")
    visitor.wait()
    assert "an older version" in visitor.words and "a fault in: settings" in visitor.words
    visitor.follow("Go on", "Continue")
    assert visitor.moves == list(moves_in(whole))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_real_save_of_each_format_opens_whole(visit, version):
    save = (FIXTURES / f"format-{version}.nvm").read_bytes()
    visitor = visit(save=save)
    visitor.follow(
        *["Avanti"] * (version < 3), "Continua", *["Riprendi la partita"] * (version > 1)
    )
    assert visitor.moves == list(moves_in(save))
    visitor.press("A START")
    assert visitor.stored[-8] == 3 and len(moves_in(visitor.stored)) > len(moves_in(save))
    assert changed(save, visitor.stored) == {MATCH, SEEN}


def newer_than(save):
    """The same sections, sealed as a later format."""
    body = save[:-8].lstrip(b"\xff") + b"\x63"
    return (body + binascii.crc32(body).to_bytes(4, "little") + b"TTJ").rjust(SIZE, b"\xff")


def test_a_link_waits_for_the_answer_about_a_newer_save(visit):
    newer = newer_than(saved())
    visitor = visit("#challenge=346847-easy", save=newer)
    assert "newer version" in visitor.words and "Flash" not in visitor.words
    visitor.follow("Keep it")
    assert visitor.heading == "The table" and visitor.stored == newer


def test_a_wrong_file_replaces_nothing(visit, match):
    good = saved(match)
    visitor = visit(save=good)
    before = visitor.stored
    for file, words in (
        (b"", "not a save"),
        (b"\xff" * SIZE, "not a save"),
        (b"<script>alert(1)</script>", "not a save"),
        (good[:-1], "damaged"),
        (good[:-20] + bytes([good[-20] ^ 1]) + good[-19:], "damaged"),
        (good.ljust(SIZE + 1, b"\xff"), "not a save"),
        (newer_than(good), "newer release"),
    ):
        visitor.choose_file(file)
        visitor.page.wait_for_selector("#notice")
        assert words in visitor.notice
        visitor.page.click("#dismiss")
        assert visitor.stored == before
