"""The page plays the same game: a whole match, with CPython's moves."""

from saves import game_in
from web_visitor import PHONE

from engine.rules.match import Match
from engine.rules.record import read_record
from tools.player import best_move, saved


def test_a_match_by_keys_ends_and_masters_moves_are_cpythons(visit):
    visitor = visit("#challenge=346847-master")
    for _ in range(500):
        visitor.press("A")
        if visitor.log("match over"):
            break
    terms, moves = read_record(visitor.log("record")[-1].split()[1])
    assert (terms.seed, terms.opponent) == (346847, 3)
    match = Match(terms)
    for move in moves:
        if match.deal.is_over():
            match.next_deal()
        assert match.deal.turn == 0 or move == best_move(match.deal)
        match.play(move)
    assert match.is_over() and visitor.log("match") == ["match over {} {}".format(*match.totals)]
    sheet = visitor.picture()
    visitor.press("A")
    assert visitor.picture() != sheet and not game_in(visitor.stored)


def test_about_and_the_pages_own_dialog_pass_axe_on_a_phone(visit):
    visitor = visit(device=PHONE, save=saved())
    visitor.follow("Settings", "About")
    assert visitor.findings() == []
    visitor.choose_file(saved())
    visitor.page.wait_for_selector("dialog[open]")
    assert visitor.findings() == []
