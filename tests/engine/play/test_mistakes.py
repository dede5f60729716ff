"""The player's own mistakes come back until they are learnt, and Progress names a habit."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from looking import shows
from saves import changed, part
from situations import last_card, near_its_end, quit_to_title

from engine.ai import finish
from engine.ai.coach import MISTAKE, SLIGHT, weigh
from engine.ai.opponent import NORMAL
from engine.play.mistake import Mistake
from engine.rules.cards import card_of
from engine.rules.deal import IllegalMoveError
from engine.rules.terms import PEOPLE, Terms
from engine.save import mistakes
from engine.save.mistakes import MISTAKE_SIZE, MOVES, WAIT_ONCE_FOUND
from engine.save.reading import read_save
from engine.save.savedgame import SavedGame
from engine.save.sections import HABITS, HISTORY, LOSSES, MISTAKES, SEEN, Sections
from engine.ui.kit.names import play_name
from tools.follower import Follower, describe
from tools.player import best_move, lived_in, saved
from tools.tour import positions


def kept(nvm):
    return mistakes.kept(read_save(nvm))


def with_mistakes(count, match=None):
    return saved(match, mistakes=b"".join(kept(lived_in())[:count]))


def opened(switch_on, nvm):
    player = switch_on(nvm=nvm)
    player.choose("Quick play", "My mistakes")
    return player


def test_the_sure_mistakes_of_a_deal_are_kept_with_no_write_of_their_own(resume, review):
    player = resume(near_its_end(18, last_card))
    player.finish_deal(last_card)
    player.wait(5000)
    save = player.parts.save
    session = player.parts.session
    plays = enumerate(review(player)["plays"])
    sure = {index for index, play in plays if play["mistake"] and play["seat"] == 0}
    found = [Mistake(entry, None) for entry in mistakes.kept(save)]
    assert sure and {mistake.first_move for mistake in found} == sure
    assert sum(
        session.ledger.costs[index] >= MISTAKE for index in session.ledger.moves_of(0)
    ) > len(sure)
    for mistake in found:
        assert mistake.deal.hands == session.deal.after(mistake.first_move).hands
        assert mistake.played_then == session.deal.moves[mistake.first_move]
    assert player.nvm_writes == 1
    assert 0 < sum(save.get(HABITS)) <= save.get(LOSSES)[0] + 3


@pytest.mark.parametrize("opponent", [NORMAL, PEOPLE])
def test_none_is_kept_from_a_deal_with_help_or_between_two_people(resume, opponent):
    player = resume(near_its_end(18, last_card), opponent)
    if opponent == NORMAL:
        player.run("B wait:1000")
    player.finish_deal(last_card)
    player.wait(5000)
    assert max(player.parts.session.ledger.costs) >= MISTAKE
    assert part(player.nvm, HISTORY) and not mistakes.kept(player.parts.save)


def test_it_is_set_as_it_was_seen_and_answered_with_the_first_play(switch_on):
    player = opened(switch_on, with_mistakes(2))
    mistake = player.screen.session
    assert (player.at, mistake.face_up, shows(player, "Find the best card")) == (
        "Table",
        False,
        True,
    )
    player.tap("DOWN")
    assert player.at == "Tracker"
    player.tap("B")
    player.settle()
    best = best_move(mistake.deal)
    player.play(best)
    assert shows(player, f"Found! It will come back once|is {play_name(best)}")
    assert shows(player, f"The first time, you played {play_name(mistake.played_then)}")


def test_any_card_as_good_as_masters_is_right(switch_on):
    for entry in kept(lived_in()):
        weighed = finish(weigh(Mistake(entry, None).deal.view(0)))
        if weighed[1][0] <= SLIGHT:
            break
    player = opened(switch_on, saved(mistakes=entry))
    player.play(weighed[1][1])
    assert shows(player, "Found!")


def test_a_missed_one_comes_back_soon_and_a_found_one_after_more_deals(switch_on):
    player = opened(switch_on, with_mistakes(2))
    first = player.screen.deal.moves[:]
    player.play(player.screen.session.played_then)
    assert shows(player, "Missed")
    for again in (False, True):
        player.resume()
        assert (player.screen.deal.moves == first) == again
        player.play(best_move(player.screen.deal))
    player.resume()
    assert shows(player, "Still to learn: 2")
    player.tap("B")
    for _ in range(WAIT_ONCE_FOUND):
        assert not mistakes.due(read_save(player.nvm))
        player = switch_on(
            nvm=saved(near_its_end(1, best_move), mistakes=part(player.nvm, MISTAKES))
        )
        player.resume()
        player.finish_deal(best_move)
    quit_to_title(player)
    player.choose("Quick play", "My mistakes")
    for _ in range(2):
        player.play(best_move(player.screen.deal))
        assert shows(player, "it is learnt")
        player.resume()
    assert shows(player, "No mistake is kept.") and not kept(player.nvm)


def test_one_that_needed_a_hint_comes_back_soon(switch_on):
    player = opened(switch_on, with_mistakes(1))
    player.run("SELECT wait:1000")
    player.play(best_move(player.screen.deal))
    assert shows(player, "Right, but with a hint")
    player.resume()
    assert player.at == "Table"


def test_a_hint_counts_even_if_the_player_then_leaves(switch_on):
    player = opened(switch_on, with_mistakes(2))
    first = player.screen.deal.moves[:]
    player.run("SELECT wait:1000 SELECT wait:1000 B")
    player.choose("My mistakes")
    assert player.screen.deal.moves != first and len(kept(player.nvm)) == 2


def test_no_card_is_raised_so_a_bare_a_answers_nothing(switch_on):
    player = opened(switch_on, with_mistakes(1))
    cards = player.screen.deal.hands[0][:]
    player.run("A wait:1000 " * 3)
    assert not any(target.lit for target in describe(player).targets)
    assert shows(player, "Choose a card first") and player.screen.deal.hands[0] == cards
    player.run("LEFT wait:100")
    assert not shows(player, "Choose a card first")
    (raised,) = [target.card for target in describe(player).targets if target.lit]
    assert raised == card_of(player.screen.deal.legal_moves()[-1])


def test_a_reader_can_answer_with_any_card():
    with Follower(nvm=with_mistakes(1)) as player:
        player.follow("Quick play", "My mistakes")
        then = player.screen.session.played_then
        player.follow(play_name(then))
        assert describe(player).about.deal.moves[-1] == then


def test_a_doubled_a_does_not_answer_the_next_one(switch_on):
    player = opened(switch_on, with_mistakes(2))
    player.play()
    player.run("A wait:300 A wait:1500")
    assert player.choosing


def test_a_reader_hears_the_task_the_hinted_card_and_the_verdict():
    with Follower(nvm=with_mistakes(1)) as player:
        player.follow("Quick play", "My mistakes")
        assert "Find the best card" in player.words
        player.follow("Hint")
        (raised,) = [target for target in player.read()["targets"] if target["lit"]]
        assert raised["label"].split(",")[0] + ": " in player.words
        player.follow(raised["name"])
        assert player.words.startswith("Right, but with a hint")
        assert describe(player).about.played_then is not None  # a link shares this deal, or none


def test_a_run_of_them_takes_one_write_and_leaves_a_saved_game_alone(switch_on):
    nvm = with_mistakes(4, positions()["ace"])
    player = opened(switch_on, nvm)
    for _ in range(3):
        player.play(best_move(player.screen.deal))
        player.run("wait:40000 UP")  # long thought dims the screen, and a press wakes it
        player.resume()
    player.tap("B")
    assert (player.at, player.nvm_writes, len(mistakes.due(read_save(player.nvm)))) == (
        "Quick",
        1,
        1,
    )
    assert changed(nvm, player.nvm) - {SEEN} == {MISTAKES}


def test_a_full_list_lets_go_of_the_oldest_that_is_not_being_learnt():
    save = read_save(lived_in())
    first, second, *rest = mistakes.kept(save)
    mistakes.practised(save, first, found=True)
    for _ in range(2):  # the same position is kept once
        mistakes.made(save, SavedGame(Terms(999_999, 1), 1, bytes(range(52))), 9)
    assert [entry[2:] for entry in mistakes.kept(save)[:-1]] == [one[2:] for one in (*rest, first)]
    assert second not in mistakes.kept(save)


@given(st.integers(0, 19), st.integers(0, MISTAKE_SIZE - 1), st.integers(0, 255))
def test_any_entry_is_refused_or_can_be_played(which, at, byte):
    entry = bytearray(kept(lived_in())[which])
    entry[at] = byte % PEOPLE if at == 3 else byte  # the opponent is checked as the save is read
    try:
        mistake = Mistake(bytes(entry), Sections())
    except IllegalMoveError:
        return
    mistake.play(mistake.played_then)
    assert finish(mistake.judge()) in ("found", "learnt", "missed")


def test_one_whose_moves_break_the_rules_is_dropped(switch_on):
    good = kept(lived_in())[0]
    player = opened(switch_on, saved(mistakes=good[:MOVES] + bytes(50) + good))
    assert (player.at, player.parts.save.get(MISTAKES)) == ("Table", good)


@pytest.mark.parametrize("deals", [9, 10])
def test_progress_names_the_costliest_habit_once_there_are_enough_deals(switch_on, deals):
    player = switch_on(nvm=saved(habits=bytes((4, 13, 2, 5, 0, 1)) * deals))
    player.choose("Progress")
    assert shows(player, "Your costliest habit") == (deals == 10)
    if deals == 10:
        player.choose("habit")
        assert shows(player, "Taking -5s that you could avoid|It costs you about 1.3 a deal,")
        player.choose("Unload the -5s")
        assert (player.at, shows(player, "Unload the -5s")) == ("Rules", True)
