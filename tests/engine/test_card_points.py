"""The manual's recipe for changing a card's points, followed for a queen of spades worth -5."""

import itertools
import random

import pytest
from looking import shows
from saves import sealed, section
from situations import packed, start

from engine.rules.cards import POINTS, QUEEN, SPADES, card_at
from engine.rules.match import Match, dealt
from engine.rules.terms import LONGEST_MATCH, TARGET, Terms
from engine.save import games, stats
from engine.save.reading import read_save
from engine.save.savedgame import SavedGame
from tools.follower import describe
from tools.player import saved
from tools.tour import copy_game

QUEEN_OF_SPADES = card_at(SPADES, QUEEN)


@pytest.fixture
def changed(switch_on, tmp_path):
    cards = copy_game(tmp_path) / "engine" / "rules" / "cards.py"
    row = "SCORING = {\n    card_at(SPADES, QUEEN): -5,"
    cards.write_text(cards.read_text(encoding="utf-8").replace("SCORING = {", row), "utf-8")
    return lambda **options: switch_on(drive=tmp_path, **options)


def played(number, wanted):
    """A deal of match 1 played at random, and the player's new points, which are `wanted`."""
    for seed in itertools.count():
        deal, chance = dealt(1, number), random.Random(seed)
        while not deal.is_over():
            deal.play(chance.choice(deal.legal_moves()))
        points = deal.points[0] - 5 * (deal.takers[QUEEN_OF_SPADES] == 0)
        scores_late = any(POINTS[card] or card == QUEEN_OF_SPADES for card in deal.moves[50:])
        if wanted(points) and not scores_late:
            return bytes(deal.moves), points


def test_the_table_lists_her_and_the_coach_and_luck_follow(changed):
    player = changed(seed=2)
    start(player, "Master", single=True)
    assert shows(player, "Q", (96, 20, 160, 70))
    assert "Q♠ (-5 points)" in dict(describe(player).facts)["Say the scoring cards"]
    while player.at != "ScoreSheet":
        player.tap("SELECT")
        player.settle()
        player.resume()
    session = player.parts.session
    losses = [(session.ledger.loss(seat) + 5) // 10 / 10 for seat in (0, 1)]
    luck = session.deal.points[0] + losses[0] - losses[1]  # an even share is now nothing
    assert sum(session.deal.points) == 0
    assert shows(player, f"Luck gave {'Vera' if luck < 0 else 'you'} about {abs(luck):.1f}")


def test_a_tied_deal_is_a_draw_and_counts_for_nobody(changed):
    match = Match(Terms(1))
    for move in played(1, lambda points: points == 0)[0][:50]:
        match.play(move)
    player = changed(nvm=saved(one_deal=packed(match)))
    player.resume()
    player.finish_match()
    assert describe(player).title == "A draw"
    assert stats.against(read_save(player.nvm), 1, True)[: stats.STREAK] == [0, 0]


def test_a_match_that_nobody_can_finish_is_saved_whole_and_ends_at_its_longest(changed):
    moves, total = b"", 0
    for number in range(1, LONGEST_MATCH):
        deal, points = played(number, lambda points, total=total: 0 < abs(total + points) < 9)
        moves, total = moves + deal, total + points
    game = SavedGame(Terms(1, 1), LONGEST_MATCH - 1, moves[:-2])
    player = changed(nvm=sealed(section("M", game.packed())))
    player.resume()
    player.finish_deal()
    player.resume()
    player.play()
    player.tap("START")
    (game,) = games.unfinished(read_save(player.nvm))
    assert game.moves.startswith(moves) and game.number == LONGEST_MATCH
    player = changed(nvm=player.nvm)
    player.resume()
    player.finish_match()
    mine, theirs = player.parts.session.totals
    assert (player.parts.session.match.number, abs(mine) < TARGET) == (LONGEST_MATCH, True)
    assert describe(player).title == ("You win!" if mine > theirs else "You lose")
