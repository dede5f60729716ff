"""The list of seen numbers, and what it decides: whether a try counts, and whether it had help."""

import pytest
from attempts import NORMAL, SEED, attempt, played
from onthepage import TODAY, game
from saves import FIXTURES

from engine.rules.terms import DAILY, DRAWN, DUEL, TYPED, Terms
from engine.save import days, duels, games, history, seen
from engine.save.reading import open_save
from engine.save.savedgame import SavedGame
from engine.save.sections import HISTORY, LIMITS, MOST_BYTES, SEEN, Sections
from extras.duels import daily
from extras.duels.attempt import Attempt
from extras.duels.results import accept, settle
from tools.player import saved

RELEASED = FIXTURES / "format-3.nvm"
ANOTHER = Attempt(Terms(5, 0, True, TYPED), b"")


def replace_the_deal(player):
    player.open("challenge", [ANOTHER])
    player.follow("Replace it")
    player.to_title()


@pytest.mark.parametrize("again", [False, True])
def test_a_day_that_is_replaced_and_begun_again_shows_help(on_the_page, again):
    player = on_the_page()
    player.follow("Deal of the day", "Play")
    if again:
        player.follow("Hint")
        replace_the_deal(player)
        player.follow("Deal of the day")
        assert "You have seen these cards" in player.words
        player.follow("Play", "Replace it")
    player.finish_quickly()
    assert "You took" in player.words and ("with help" in player.words) == again


def test_a_duel_that_is_replaced_and_begun_again_shows_help(on_the_page):
    player = on_the_page()
    player.open("duel", [attempt(0, "Ada")])
    player.follow("Play the duel")
    replace_the_deal(player)
    player.follow("Duels", "Ada", "Play the duel", "Replace it")
    player.finish_quickly()
    assert "Had help: Ada no, You yes" in player.words


@pytest.mark.parametrize(
    ("kind", "look", "helped"),
    [
        ("reply", "Review: Bob", True),
        ("reply", "You parted", True),
        ("reply", "", False),
        ("record", "", True),
    ],
)
def test_cards_that_a_link_has_shown_are_help_in_their_duel(on_the_page, kind, look, helped):
    player = on_the_page()
    player.open(kind, [attempt(0, "Ada"), attempt(2, "Bob")][: 2 if kind == "reply" else 1])
    if look:
        player.follow(look)
    assert not duels.kept(player.parts.save)  # the player had no part in it
    player.open("duel", [attempt(0, "Ada")])
    assert ("You have seen these cards" in player.words) == helped
    player.follow("Play the duel")
    assert player.parts.session.helped == helped


@pytest.mark.parametrize("terms", [Terms(SEED, NORMAL, True), Terms(SEED, 0)])
def test_a_challenge_to_an_accepted_duels_cards_leads_to_the_duel(on_the_page, terms):
    player = on_the_page()
    player.open("duel", [attempt(0, "Ada")])
    player.follow("Play the duel")
    player.open("challenge", [Attempt(terms, b"")])
    player.follow("Go on with the deal")
    assert not player.parts.session.offers_hints and not player.parts.session.helped


def test_a_match_on_the_number_of_an_open_duel_is_help_in_both():
    save, _ = open_save(saved(one_deal=game(SEED, DUEL, moves=10)))
    assert not seen.begun(save, Terms(SEED, NORMAL, False, DRAWN))
    assert not games.unfinished(save)[0].helped
    assert seen.begun(save, Terms(SEED, NORMAL, False, TYPED))
    assert games.unfinished(save)[0].helped


def test_a_day_that_becomes_a_duel_counts_after_midnight(on_the_page):
    player = on_the_page()
    player.follow("Deal of the day", "Play")
    player.open("duel", [attempt(0, "Ada", seed=TODAY)])
    player.follow("Go on with the deal")
    player.date += 1
    player.finish_quickly()
    player.to_title()
    player.follow("Deal of the day")
    assert "Saturday not played" not in player.words and "1 day in a row" in player.words


def test_declined_invitations_leave_the_duel_in_progress(on_the_page):
    player = on_the_page()
    player.open("duel", [attempt(0, "Ada")])
    player.follow("Play the duel")
    for seed in range(5):
        player.open("duel", [attempt(0, "Bob", seed=seed, honest=False)])
        player.follow("Play the duel", "Keep it")
    assert [duel.terms.seed for duel in duels.kept(player.parts.save)] == [SEED, 1, 2, 3, 4]


def test_a_friend_is_challenged_from_the_last_ten_deals_and_the_reply_is_kept(on_the_page):
    player = on_the_page(history=game(SEED, DRAWN))
    player.follow("Progress", "The last ten deals", "Leo", "Challenge a friend")
    (mine,) = player.sent()
    assert (mine.terms.seed, mine.moves, mine.helped) == (SEED, played(), False)
    player.follow("Review")
    assert player.at == "Review"

    player.parts.save.put(HISTORY, b"")  # as after ten more deals
    player.open("reply", [mine, attempt(1, "Bob")])
    player.to_title()
    player.follow("Duels", "Bob", "Review: Bob")
    assert ": Bob" in player.read()["heading"] and "Bob " in player.words
    assert "Player" not in player.words


def test_the_copy_buttons_after_a_reload_and_on_an_invitation(on_the_page):
    player = on_the_page(history=game(7, DRAWN))
    assert (player.copied().terms.seed, player.copied().moves) == (7, played(0, 7))
    player.open("duel", [attempt(0, "Ada")])
    assert (player.copied().terms.seed, player.copied().moves) == (SEED, b"")


def test_the_review_of_a_day_keeps_its_place(on_the_page):
    player = on_the_page(history=game(TODAY, DAILY))
    player.follow("Deal of the day", "Review")
    player.tap("RIGHT")
    player.settle()
    heading = player.read()["heading"]
    player.follow("Back", "Review")
    assert player.read()["heading"] == heading


@pytest.mark.parametrize("taken", [0, MOST_BYTES - 150])
def test_ordinary_play_pushes_out_the_oldest_but_not_today_nor_an_open_duel(taken):
    save = Sections()
    save.put(ord("Z"), bytes(taken))  # a later release's, which fills the save
    accept(save, attempt(), None)
    for terms in (Terms(1), daily.terms_of(daily.day_of(TODAY)), attempt().terms):
        seen.begun(save, terms)
    settle(save, daily.day_of(TODAY))
    for seed in range(2, 2 + LIMITS[SEEN][1]):  # as on a board, which settles nothing
        seen.begun(save, Terms(seed))
    assert [seen.has(save, number) for number in (1, TODAY, SEED, seed)] == [False] + [True] * 3
    assert len(save.get(ord("Z"))) == taken


def test_what_a_released_save_knows_is_carried_into_the_list():
    save, _ = open_save(RELEASED.read_bytes())
    numbers = [one.terms.seed for one in history.last_deals(save) + games.unfinished(save)]
    numbers += [duel.terms.seed for duel in duels.kept(save) if duel.mine is not None]
    assert len(numbers) > 10 and all(seen.has(save, number) for number in numbers)
    assert seen.has(save, TODAY, seen.ON_ITS_DAY) and not save.changed


def test_answered_duels_and_days_are_carried_too_and_second_tries_are_marked():
    old = Sections()
    days.finished(old, daily.day_of(TODAY), 0)
    accept(old, attempt(seed=8), attempt(1, seed=8))
    accept(old, attempt(seed=9), None)
    for origin in (DRAWN, TYPED):
        history.deal_ended(old, SavedGame(Terms(SEED, NORMAL, True, origin), 1, played()))
    games.begun(old, SavedGame(Terms(8, NORMAL, True, TYPED), 1, b""))
    save, _ = open_save(bytes(old.packed()).rjust(8192, b"\xff"))
    assert [seen.has(save, number) for number in (TODAY, 8, 9)] == [True, True, False]
    assert [deal.helped for deal in history.last_deals(save)] == [False, True]
    assert games.unfinished(save)[0].helped
