"""The skill figure, and the last ten deals."""

import itertools

import pytest
from looking import shows
from saves import part, results_in
from situations import last_card, leading, one_deal_ending, packed, quit_to_title, start, turn_where

from engine.ai.skill import LOSSES
from engine.rules.match import Match
from engine.rules.terms import PEOPLE, Terms
from engine.save import sections
from engine.save.savedgame import DEAL_SIZE, unpacked
from engine.save.sections import HISTORY
from engine.save.stats import STREAK
from tools.player import best_move, lived_in, results, saved
from tools.tour import positions


def losses_of(player):
    """The chip gets a deal's cost only with the next write."""
    return player.parts.save.get(sections.LOSSES)


def test_a_deal_adds_what_its_choices_cost_to_the_skill_figure(player, review):
    player.finish_deal(last_card)
    loss = review(player)["deals"][0]["loss"][0]
    (tenths,) = losses_of(player)
    assert loss > 0 and abs(tenths - 10 * loss) <= 0.5 + 1e-9


def test_a_deal_is_added_once_however_often_it_is_resumed_or_reviewed(resume, switch_on):
    player = resume(positions()["deal_end"], fields={"losses": bytes(range(20))})
    player.finish_deal()
    player.run("wait:3000 START")
    losses = losses_of(player)
    assert (losses[:19], len(losses)) == (bytes(range(1, 20)), 20)
    again = switch_on(nvm=player.nvm)
    again.run("A wait:5000")
    quit_to_title(again)
    again.choose("Progress", "The last ten deals")
    again.run("A wait:40000")
    assert (losses_of(again), again.nvm_writes) == (losses, 0)
    assert len(part(again.nvm, HISTORY)) == DEAL_SIZE


def test_a_deal_that_is_left_before_it_has_been_priced_still_counts(resume):
    player = resume(positions()["nothing_left"])
    player.tap("A")
    player.wait_until(lambda: player.at == "ScoreSheet")
    player.run("wait:400 A wait:10000 START")
    assert len(losses_of(player)) == 1


@pytest.mark.parametrize("keys", ["SELECT", "A wait:4000 B"])
def test_help_keeps_its_own_deal_out_of_the_figure_and_not_the_next(resume, keys):
    player = resume(turn_where(leading))
    player.run(keys + " wait:1000")
    for counted in (0, 1):
        player.finish_deal()
        assert len(losses_of(player)) == counted
        player.resume()
    assert player.parts.session.helped


def test_two_people_have_a_history_and_no_figure(resume):
    player = resume(positions()["deal_end"], PEOPLE)
    player.finish_deal()
    player.run("wait:3000 START")
    assert (losses_of(player), len(part(player.nvm, HISTORY))) == (b"", DEAL_SIZE)


@pytest.mark.parametrize("single", [False, True])
def test_a_typed_number_feeds_neither_the_figure_nor_a_streak(switch_on, single):
    stats = [[0, 0, 2, 2, -99, 0, 0]] * 4
    player = switch_on(nvm=saved(stats=results(stats * 2), medals=(2, 2, 2, 2, 1)))
    start(player, "Easy", 3, single)
    player.tap("START")
    player = switch_on(nvm=player.nvm)  # the mark outlives the power
    player.resume()
    player.finish_match(best_move)
    row, losses = results_in(player.nvm)[4 * single], losses_of(player)
    assert (sum(row[:STREAK]), row[STREAK:], losses) == (1, stats[0][STREAK:], b"")
    assert shows(player, "a chosen number: no medal")
    player.resume()
    assert player.parts.session.terms.is_fair()  # a rematch has cards of its own


@pytest.mark.parametrize(
    ("losses", "level", "words"),
    [
        ([], 1, "Too few deals to tell. Play|5 more, with no hint or undo."),
        ([0] * 4, 1, "Too few deals to tell. Play|1 more, with no hint or undo."),
        ([LOSSES[0]] * 20, 0, "You now play like Mia"),
        ([254] * 20, 3, "Choices cost about 25.4 a deal|You now play like Mia"),
        ([LOSSES[1]] * 20, 1, "You now play like Leo"),
        ([LOSSES[2]] * 9, 1, "You now play like Bruno"),
        ([LOSSES[2]] * 10, 1, "You are ready to take on Bruno!"),
        ([36, 34, 35, 254, 30, 20, 25, 10], 0, "You are improving"),
        ([10, 35, 20, 30, 60, 45, 40, 50], 0, "You have slipped lately"),
        ([30, 20, 25, 30, 20, 25, 254, 22], 0, "No clear change lately"),
        ([0, 0, 0, 2, 3], 3, "Choices cost about 0.1 a deal|You now play like Vera"),
    ],
)
def test_progress_places_the_player_among_the_four(switch_on, losses, level, words):
    player = switch_on(nvm=saved(losses=bytes(losses), level=level))
    player.choose("Progress")
    assert shows(player, words)
    # On a beginner's scale the levels lie too close for all their names. One bad deal does not
    # make it so.
    assert shows(player, "Mia" if losses[:1] == [254] else "Mia|Leo|Bruno|Vera", (108, 12, 160, 70))


@pytest.mark.parametrize(("loss", "offered"), [(0, True), (90, False)])
def test_the_result_offers_the_next_level_by_choices_and_not_by_winning(switch_on, loss, offered):
    nvm = saved(one_deal=one_deal_ending(won=not offered), losses=bytes([loss] * 20))
    player = switch_on(nvm=nvm)
    player.resume()
    player.finish_match()
    assert ("Take on Bruno" in player.screen.menu.labels) == offered
    player.choose("Take on" if offered else "Another deal")
    assert player.parts.session.terms.opponent == 1 + offered


def test_the_last_ten_deals_are_listed_newest_first_and_each_opens_in_the_review(switch_on):
    nvm = lived_in(positions()["deal_end"], 3)
    player = switch_on(nvm=nvm)
    player.resume()
    player.finish_deal()
    played = player.parts.session.deal
    player.run("DOWN wait:3000")
    opening = player.screenshot()
    player.tap("B")
    quit_to_title(player)
    history = part(player.nvm, HISTORY)
    assert history[:-DEAL_SIZE] == part(nvm, HISTORY)[DEAL_SIZE:]

    again = switch_on(nvm=player.nvm)
    again.wait(3000)
    again.choose("Progress", "The last ten deals")
    labels = again.screen.menu.labels
    mine = f"{played.points[0]:+}".replace("+0", "0")
    cost = losses_of(again)[-1] / 10
    assert (len(labels), labels[0]) == (10, f"{mine} against Vera\tcost {cost}")
    assert labels[1].endswith(" against Mia\tcost 3.0")
    again.run("A wait:3000")
    assert again.screenshot() == opening
    for end in range(len(history), 0, -DEAL_SIZE):
        assert again.screen.session.deal.moves == history[end - 52 : end]
        again.run("B DOWN A")


def test_the_last_ten_deals_say_which_had_help(switch_on):
    deal = unpacked(part(lived_in(), HISTORY)[-DEAL_SIZE:])
    plain, deal.deal_helped = deal.packed(), True
    player = switch_on(nvm=saved(history=plain + deal.packed()))
    player.choose("Progress", "The last ten deals")
    assert [row.split("\t")[1] for row in player.screen.menu.labels] == [
        "help, cost 3.0",
        "cost 3.0",
    ]


def test_a_deal_from_the_history_keeps_its_place_in_the_review(switch_on):
    player = switch_on(nvm=lived_in())
    player.choose("Progress", "The last ten deals")
    player.run("DOWN A wait:3000 RIGHT RIGHT wait:1000")
    place = player.screenshot()
    player.run("B A wait:3000")
    assert player.screenshot() == place


def test_an_empty_history_and_a_damaged_deal_say_so(switch_on):
    for history, words in ((b"", "No deal is finished yet"), (b"\1" * 52, "This deal is damaged")):
        player = switch_on(nvm=saved(history=history and packed(Match(Terms(4))) + history))
        player.choose("Progress", "The last ten deals")
        player.tap("A")
        assert (player.at, shows(player, words)) == ("History", True)


def test_a_deal_that_was_saved_unpriced_counts_once_the_game_has_started(switch_on):
    played = part(lived_in(), HISTORY)[-52:]
    player = switch_on(nvm=saved(history=packed(Match(Terms(9))) + played))
    player.choose("Progress", "The last ten deals")
    player.run("A wait:40000")
    loss = player.screen.session.ledger.loss(0)
    assert list(losses_of(player)) == [(loss + 5) // 10] != [0]


def test_the_chart_shows_a_beginners_improvement_and_which_way_is_better(switch_on):
    player = switch_on(nvm=saved(losses=bytes((150, 120, 90, 60))))
    player.choose("Progress")
    assert shows(player, "(▲ is better)")
    picture = player.screenshot()
    mint = max((picture.getpixel((19, y)) for y in range(12, 54)), key=lambda colour: colour[1])
    dots = [
        next(y for y in range(12, 54) if picture.getpixel((19 + 5 * deal, y)) == mint)
        for deal in range(4)
    ]
    assert all(earlier - later >= 5 for earlier, later in itertools.pairwise(dots))


@pytest.mark.parametrize(("marks", "why"), [(2, "chosen number"), (1, "it had help"), (0, "")])
def test_it_says_why_the_last_deal_did_not_count(switch_on, marks, why):
    player = switch_on(nvm=saved(history=packed(Match(Terms(4)), marks=marks) + bytes(52)))
    player.choose("Progress")
    assert shows(player, f"Last deal left out: {why}".strip()) == bool(why)


def test_a_player_who_has_finished_a_deal_is_no_newcomer(switch_on):
    assert shows(switch_on(), "New to the game?")
    assert not shows(switch_on(nvm=lived_in(learned=False)), "New to the game?")
