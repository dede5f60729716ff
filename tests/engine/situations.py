"""Positions and saves to start from, and the ways to the screens that many tests need."""

import struct

from engine.ai import finish
from engine.ai.opponent import NORMAL, choose
from engine.play.choices import declaration_matters, scoring_cards_left
from engine.rules.cards import ACE, NO_CARD
from engine.rules.match import Match
from engine.rules.terms import Terms
from engine.save.savedgame import HEAD, SINGLE, UNKNOWN
from tools.arena.quick import quick_thinking
from tools.player import find_match


def turn_where(wanted):
    """A match at such a turn of the player's, with points still to play for."""
    return find_match(lambda match: wanted(match) and scoring_cards_left(match.deal))


def leading(match):
    return match.deal.lead == NO_CARD and ACE not in match.deal.hands[0] and match.deal.moves


def holds_ace_on_lead(match):
    return match.deal.lead == NO_CARD and ACE in match.deal.hands[0]


def ace_to_lead(match):
    return holds_ace_on_lead(match) and match.deal.stock and declaration_matters(match.deal)


def one_deal_ending(won):
    """The save's field for a game of one deal at its last trick, which cannot change the winner."""

    def wanted(match):
        deal = match.deal
        lead = deal.points[0] - deal.points[1]
        return match.number == 1 and len(deal.moves) > 49 and (lead if won else -lead) > 10

    return packed(find_match(wanted))


def near_its_end(seed, pick):
    """A match against normal, at the player's last turn of its first deal with points at stake."""
    match = Match(Terms(seed))
    deal, turns = match.deal, []
    with quick_thinking():
        while scoring_cards_left(deal) and not deal.is_over():
            turns += [] if deal.turn else [len(deal.moves)]
            match.play(finish(choose(deal.view(1), NORMAL)) if deal.turn else pick(deal))
    deal.rewind(turns[-1])
    return match


def packed(match: Match, opponent=1, marks=SINGLE):
    head = match.terms.seed, match.number, opponent, marks, match.deal.points[0], UNKNOWN, UNKNOWN
    return struct.pack(HEAD, *head) + bytes(match.deal.moves)


def puzzle_states(section):
    return dict(struct.iter_unpack("<HB", section))


def start(player, opponent="Normal", number=None, single=False):
    """From the title to the table, where there is no such game to replace."""
    first = "Play" if "Play" in player.screen.menu.labels else "New match"
    player.choose(*(("Quick play", "One deal") if single else (first,)))
    if number is not None:
        player.enter_number(number)
    player.choose(opponent)


def quit_to_title(player):
    player.tap("START")
    player.choose("Quit")


def last_card(deal):
    return deal.legal_moves()[-1]
