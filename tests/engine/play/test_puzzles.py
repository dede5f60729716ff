"""Puzzles, through the buttons."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from looking import ink_of, shows, tunes
from saves import changed, part
from situations import one_deal_ending, puzzle_states

from engine.play.puzzle import Puzzle
from engine.play.puzzlefile import puzzle_lines, puzzle_name
from engine.rules.cards import ACE, ACE_AS_TRUMP, move_name, parse_move
from engine.save.puzzles import FIRST_TRY, SOLVED, TRIED, UNTRIED
from engine.save.sections import PUZZLES, SEEN, Sections
from engine.ui.kit import tunes as music
from tools.follower import describe
from tools.player import best_move, lived_in, saved
from tools.tour import copy_game, positions

LINES = [line for _, line in puzzle_lines()]
STATES = {"not tried": UNTRIED, "not solved": TRIED, "solved": SOLVED}
STATES["solved at the first try"] = FIRST_TRY
# 9♥ takes the J♣, and then A♠ the J♥. The ace first leaves the J♥ to beat the 9♥.
SACRIFICE = b"9H AS | JH | JC | 1 | sacrifice"
# After the K♥, each of the other cards wins a spade, in any order.
ANY_ORDER = b"QS KS KH | 2S TS JH | - | 7 | draw"
DECLARATION = b"2H AS | TS 6H | - | 7 | declare"


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    return copy_game(tmp_path_factory.mktemp("drive"))


@pytest.fixture
def with_puzzles(switch_on, drive):
    """Boots to the grid of a drive that has these lines."""
    file = drive / "engine" / "puzzles.txt"

    def boot(*lines, **options):
        file.write_bytes(b"\n".join(lines))
        player = switch_on(drive=drive, **options)
        player.choose("Quick play", "Puzzles")
        return player

    return boot


def play(player, names):
    for name in names.split():
        player.play(parse_move(name))


def states(player):
    """Go back to the grid, and read its cells."""
    while player.at != "Puzzles":
        player.tap("B")
    cells = [target for target in describe(player).targets if re.match(r"Puzzle \d", target.label)]
    return [STATES[cell.detail] for cell in cells if cell.detail]


def test_a_puzzle_shows_both_hands_and_its_goal_and_is_solved_at_the_first_try(with_puzzles):
    player = with_puzzles(SACRIFICE, ANY_ORDER)
    assert shows(player, "Puzzles: 0 of 2 solved")
    player.resume()
    assert shows(player, "Take +1 or more|Puzzle 1") and shows(player, "J♥", (0, 10, 160, 22))
    play(player, "9H AS")
    assert shows(player, "Solved at the first try|You took +1|Give up points to win more")
    assert music.SOLVED[::2] in tunes(player)
    player.resume()
    assert shows(player, "Take +7 or more|Puzzle 2")
    assert states(player) == [FIRST_TRY, UNTRIED]
    assert shows(player, "Puzzles: 1 of 2 solved")


@pytest.mark.parametrize("line", ["KH QS KS", "KH KS QS", "KS KH QS"])
def test_any_line_that_reaches_the_goal_solves_it(with_puzzles, line):
    player = with_puzzles(ANY_ORDER)
    player.resume()
    play(player, line)
    assert states(player) == [FIRST_TRY]


def test_a_miss_shows_where_it_went_wrong_and_one_press_tries_again(with_puzzles):
    player = with_puzzles(SACRIFICE)
    player.resume()
    opening = player.screenshot()
    play(player, "AS 9H")
    assert shows(player, "It went wrong here, with A♠|You took|-4|The goal is|+1")
    player.resume()
    assert player.screenshot() == opening
    play(player, "9H AS")
    assert shows(player, "Solved") and not shows(player, "first try")
    assert states(player) == [SOLVED]


def test_a_miss_after_the_right_first_card_names_the_later_one(with_puzzles):
    player = with_puzzles(b"2D 9H AS | 3D JH | 5D | 6 | catch")
    player.resume()
    play(player, "2D")
    assert player.screen.deal.moves[2] == parse_move("3D")
    play(player, "AS 9H")
    assert shows(player, "It went wrong here, with A♠")


def test_the_wrong_declaration_misses(with_puzzles):
    player = with_puzzles(DECLARATION)
    for line, state in (("AS/S 2H", TRIED), ("AS/H 2H", SOLVED)):
        player.resume()
        play(player, line)
        assert states(player) == [state]


def test_select_gives_the_theme_and_then_the_card_and_the_try_is_no_longer_first(with_puzzles):
    player = with_puzzles(SACRIFICE)
    player.resume()
    while player.screen.flow.cursor != ACE:
        player.tap("RIGHT")
    player.run("SELECT wait:500")
    assert (shows(player, "Give up points to win more"), player.screen.flow.cursor) == (True, ACE)
    player.run("SELECT wait:500")
    assert move_name(player.screen.flow.cursor) == "9H"
    play(player, "9H AS")
    assert states(player) == [SOLVED]


def test_there_is_no_undo_and_leaving_after_a_play_is_a_try(with_puzzles):
    player = with_puzzles(SACRIFICE, ANY_ORDER)
    player.run("A wait:1000 B RIGHT A wait:1000")
    play(player, "KH")
    player.tap("B")
    assert (player.at, states(player)) == ("Puzzles", [UNTRIED, TRIED])


def test_a_puzzle_may_be_skipped_and_a_later_miss_takes_nothing_away(with_puzzles):
    player = with_puzzles(SACRIFICE, ANY_ORDER)
    player.resume()
    play(player, "9H AS")
    player.run("B A wait:1000")
    play(player, "AS 9H")
    player.run("RIGHT wait:1000")
    assert shows(player, "Puzzle 2")
    assert states(player) == [FIRST_TRY, UNTRIED]


@pytest.mark.parametrize("keys", ["DOWN B", "DOWN START", "UP B", "B"])
def test_the_outcome_is_on_the_table_whatever_was_pressed_in_the_last_trick(with_puzzles, keys):
    pictures = []
    for pressed in ("", keys):
        player = with_puzzles(SACRIFICE)
        player.resume()
        play(player, "9H")
        player.run(f"A wait:500 {pressed} wait:3000")
        assert player.at == "Outcome"
        pictures.append(player.screenshot())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    "damaged",
    [
        *(b"9H AS | JH | JC | 1", b"9H XX | JH | JC | 1 | win", b"9H 9H | JH | JC | 1 | win"),
        *(b"9H | JH TH | - | 1 | win", b"9H | JH | - | one | win", b"\xff\xfe\0", b"9H " * 900),
    ],
    ids=range(7),
)
def test_a_damaged_line_costs_that_puzzle_only(with_puzzles, damaged):
    player = with_puzzles(b"# a comment", SACRIFICE, damaged, b"", ANY_ORDER)
    player.run("RIGHT A")
    assert (player.at, shows(player, "This puzzle is damaged")) == ("Puzzles", True)
    player.run("LEFT A wait:1000")
    play(player, "9H AS")
    player.resume()
    assert shows(player, "Puzzle 3")
    play(player, "KH QS KS")
    player.resume()
    assert states(player) == [FIRST_TRY, UNTRIED, FIRST_TRY]


def test_a_missing_file_says_what_to_do(switch_on, tmp_path):
    (copy_game(tmp_path) / "engine" / "puzzles.txt").unlink()
    player = switch_on(drive=tmp_path)
    player.choose("Quick play", "Puzzles")
    assert shows(player, "No puzzles: flash the game again")
    player.tap("A")
    assert player.at == "Quick"


@pytest.mark.parametrize(
    "retyped", [SACRIFICE, b"9H AS | JH | JC | 1 | new_theme # why\r", b" 9H  AS|JH   |JC|1|win"]
)
def test_progress_goes_by_the_puzzle_and_not_by_its_line(with_puzzles, retyped):
    player = with_puzzles(SACRIFICE, ANY_ORDER)
    player.resume()
    play(player, "9H AS")
    player.run("B B")
    later = with_puzzles(ANY_ORDER, DECLARATION, retyped, nvm=player.nvm)
    assert states(later) == [UNTRIED, UNTRIED, FIRST_TRY]


def test_the_grid_opens_on_the_first_unsolved_and_the_last_chapter_takes_any_more(with_puzzles):
    player = with_puzzles(*LINES, ANY_ORDER, nvm=lived_in())
    assert shows(player, "41 of 121 solved|Ⓐ Puzzle 42")
    assert (ink_of(player, "Warming up"), ink_of(player, "First steps")) == ("GOLD", "PAPER")
    solved = [tab.detail.split()[1:4:2] for tab in describe(player).targets[:5]]
    assert solved == [["24", "24"], ["17", "24"], ["0", "24"], ["0", "24"], ["0", "25"]]
    player.run("DOWN DOWN")
    assert ink_of(player, "Sharp play") == "GOLD" and shows(player, "Ⓐ Puzzle 54")
    player.run("SELECT SELECT SELECT LEFT")
    assert ink_of(player, "Mastery") == "GOLD"
    player.run("A wait:1000")
    assert shows(player, "Puzzle 121|Take +7 or more")


@pytest.mark.parametrize("turns", ["SELECT", "SELECT SELECT SELECT SELECT LEFT"])
def test_a_page_that_is_turned_to_looks_as_if_drawn_afresh(with_puzzles, turns):
    player = with_puzzles(*LINES, ANY_ORDER, nvm=lived_in())
    player.run(turns)
    turned = player.screenshot()
    player.run("A wait:1000 B")
    assert player.at == "Puzzles" and player.screenshot() == turned


@pytest.mark.parametrize("autoplay", [False, True])
def test_a_puzzle_is_written_before_it_shows_as_solved_and_nothing_else_is(switch_on, autoplay):
    nvm = saved(positions()["ace"], one_deal=one_deal_ending(True), autoplay=autoplay)
    player = switch_on(nvm=nvm)
    player.choose("Quick play", "Puzzles")
    for solved in range(1, 6):
        player.resume()
        player.finish_deal(best_move)
        states = puzzle_states(part(player.nvm, PUZZLES))
        assert states == dict.fromkeys(map(puzzle_name, LINES[:solved]), FIRST_TRY)
    player.run("B B")
    assert (player.at, player.nvm_writes, player.console.strip()) == ("Quick", 5, "")
    assert changed(nvm, player.nvm) - {SEEN} == {PUZZLES}


def test_a_puzzle_that_the_opponents_choice_ends_waits_for_a_press(with_puzzles):
    player = with_puzzles(b"4D 2S 4H | 4C 5D 3H | - | 1 | draw")
    player.resume()
    play(player, "4H 2S")
    assert (player.at, player.nvm_writes) == ("Table", 0)
    player.resume()
    assert shows(player, "Solved at the first try")
    assert list(puzzle_states(part(player.nvm, PUZZLES)).values()) == [FIRST_TRY]


def test_puzzles_that_are_only_tried_share_one_write(switch_on):
    player = switch_on()
    player.choose("Quick play", "Puzzles")
    player.run("A wait:1000 SELECT wait:300 B RIGHT " * 3 + "B")
    assert list(puzzle_states(part(player.nvm, PUZZLES)).values()) == [TRIED] * 3
    assert player.nvm_writes == 1


def test_a_handheld_that_is_put_down_keeps_its_puzzles(with_puzzles):
    player = with_puzzles(SACRIFICE)
    player.resume()
    play(player, "AS 9H")
    player.wait(121_000)
    assert puzzle_states(part(player.nvm, PUZZLES)) == {puzzle_name(SACRIFICE): TRIED}


@settings(max_examples=500)
@given(
    st.sampled_from(LINES),
    st.integers(0, 60),
    st.integers(0, 4),
    st.binary(max_size=3) | st.sampled_from([b"|", b" ", b"-", b"AS", b"AS/H", b"/S", b"2C", b"9"]),
)
def test_any_line_is_refused_or_can_be_played_to_its_end(line, at, dropped, added):
    line = line[:at] + added + line[at + dropped :]
    assert 0 <= puzzle_name(line) <= 0xFFFF
    save = Sections()
    try:
        puzzle = Puzzle(0, line, save)
    except ValueError:
        return
    while not puzzle.is_over():
        puzzle.play(best_move(puzzle.deal))
    assert set(puzzle_states(save.get(PUZZLES))) <= {puzzle_name(line)}


def test_a_wrong_declaration_is_named_as_the_slip(with_puzzles):
    player = with_puzzles(DECLARATION)
    player.resume()
    player.play(ACE + ACE_AS_TRUMP - best_move(player.screen.deal))
    player.finish_deal()
    assert player.message in ("Wrong here: A♠ as a spade", "Wrong here: A♠ as a trump")


def test_a_hint_on_a_forced_card_keeps_the_gold(with_puzzles):
    player = with_puzzles(SACRIFICE)
    player.resume()
    play(player, "9H")
    player.run("SELECT wait:1000")
    play(player, "AS")
    assert states(player) == [FIRST_TRY]


def test_hints_stop_once_the_goal_is_lost(with_puzzles):
    player = with_puzzles(SACRIFICE)
    player.resume()
    play(player, "AS")
    player.run("SELECT wait:1000")
    assert player.message == "The goal is lost. Ⓑ leaves"


def test_the_grid_shows_the_theme_of_a_puzzle_once_it_is_solved(with_puzzles):
    player = with_puzzles(SACRIFICE, ANY_ORDER)
    theme, key = "Give up points to win more", "SELECT turns to the next chapter"
    assert shows(player, key) and not shows(player, theme)
    player.resume()
    play(player, "9H AS")
    player.tap("B")
    assert shows(player, theme)
    player.tap("RIGHT")
    assert shows(player, key) and not shows(player, "Draw their trumps")
