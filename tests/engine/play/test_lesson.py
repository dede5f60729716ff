"""The lesson, and the pages of rules and strategy."""

import pytest
from looking import shows
from saves import changed, part

from engine.rules.cards import move_name, parse_move
from engine.save.sections import SETTINGS
from engine.save.settings import LEARNED
from tools.player import results, saved
from tools.tour import positions


def test_the_lesson_is_pointed_out_until_it_has_been_tried(switch_on):
    player = switch_on()
    assert player.screen.menu.labels[1] == "★ Learn ★"
    player.choose("Learn")
    player.tap("B")
    player.choose("Leave")
    assert switch_on(nvm=player.nvm).screen.menu.labels[1] == "Learn"


def follow_the_lesson(player, own_cards=()):
    """With A alone, but for these cards by trick. Gives the plays, and every note that was read."""
    player.choose("Learn")
    deal, notes = player.game.navigator.screens[0].deal, []
    for _ in range(40):
        trick = len(deal.moves) // 2 + 1
        if player.at == "Note":
            notes.append(player.screen.words.replace("|", " "))
        if player.at == "Table" and trick in own_cards:
            player.play(parse_move(own_cards[trick]))
        elif player.at != "Title":
            player.resume()
    assert (player.at, deal.points, player.console.strip()) == ("Title", [12, -5], "")
    return " ".join(move_name(move, not at & 1) for at, move in enumerate(deal.moves)), notes


@pytest.mark.parametrize("autoplay", [False, True])
def test_a_alone_gets_through_the_lesson_which_touches_nothing(switch_on, autoplay):
    nvm = saved(positions()["ace"], stats=results([[1] * 7] * 8), autoplay=autoplay, seen=bytes(3))
    player = switch_on(nvm=nvm)
    played, notes = follow_the_lesson(player)
    assert played == "KD 4D TS 7H AH TH TC 4H 3D 7D AS/H JH"
    assert len(notes) == 11
    assert any("draw a card from the stock" in note for note in notes)
    assert (changed(nvm, player.nvm), player.nvm_writes) == ({SETTINGS}, 1)
    assert part(player.nvm, SETTINGS)[LEARNED]


@pytest.mark.parametrize(("first", "fifth"), [("4D", "7D"), ("4D", "9D"), ("9D", "4D")])
def test_the_lesson_takes_any_diamond_that_does_the_same(switch_on, first, fifth):
    played, _ = follow_the_lesson(switch_on(), {1: first, 5: fifth})
    assert played == f"KD {first} TS 7H AH TH TC 4H 3D {fifth} AS/H JH"


def test_the_lesson_refuses_another_card_and_points_at_its_own(switch_on):
    player = switch_on()
    player.choose("Learn")
    deal = player.game.navigator.screens[0].deal
    while player.at != "Table" or len(deal.moves) < 3:
        player.resume()
    player.run("RIGHT A")
    assert player.message == "That wins too, but save it"
    player.settle()
    assert (len(deal.moves), move_name(player.screen.flow.cursor)) == (3, "7H")


@pytest.mark.parametrize("button", ["B", "START"])
@pytest.mark.parametrize("presses", [0, 3, 6, 9, 30])
def test_the_lesson_can_be_left_at_any_time_but_asks_first(switch_on, button, presses):
    player = switch_on()
    player.run("DOWN A " + "A wait:200 " * presses + f"{button} " * 5)
    assert player.at == "Confirm"
    player.choose("Stay")
    assert player.at == "Note"
    player.tap(button)
    player.choose("Leave")
    assert player.at == "Title"


def test_the_rules_and_then_six_ideas_open_from_the_title_and_from_pause(switch_on, player):
    title = switch_on()
    title.choose("Rules")
    player.tap("START")
    player.choose("Rules")
    assert player.screenshot() == title.screenshot()
    pages, starred = set(), []
    while player.at == "Rules":
        pages.add(player.screenshot().tobytes())
        starred.append(shows(player, "★", (0, 0, 20, 12)))
        player.tap("A")
    assert (len(pages), starred, player.at) == (14, [False] * 8 + [True] * 6, "Pause")
