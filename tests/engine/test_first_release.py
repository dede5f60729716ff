"""What was written against the first release still works. The values here are that release's."""

import io

import pytest
from looking import shows
from saves import moves_in

from engine.ai.opponent import choose
from engine.rules.deal import Deal
from engine.rules.match import Match
from engine.rules.terms import Terms
from engine.rules.view import View
from tools.player import Player, saved
from tools.tour import positions
from twotenjack.bot import serve

# Its code.py, but for the branch that only a laptop's Python takes.
ITS_CODE = """
if __name__ == "__main__":
    import board
    import supervisor

    started = supervisor.ticks_ms()
    board.DISPLAY.auto_refresh = False  # before the imports: the console is slow to draw

    from engine.game import Game
    from hw.handheld import Handheld

    game = Game(Handheld(), started)
    game.run()
"""
OWN_LOOP = """
import supervisor, time
from engine.game import Game
from hw.handheld import Handheld

class Sleepless(Handheld):
    sleep = None

game = Game(Sleepless(), supervisor.ticks_ms())
game.start()
while True:
    rest = game.step()
    time.sleep(min(rest, 5) / 1000)
"""


@pytest.mark.parametrize("code", [ITS_CODE, OWN_LOOP], ids=["its code.py", "start and step"])
def test_another_code_py_plays_the_same_game(either_board, install, tmp_path, code):
    ends = []
    for replaced in (False, True):
        drive = install(tmp_path / str(replaced))
        if replaced:
            (drive / "code.py").write_text(code)
        badge = either_board(drive, nvm=saved(positions()["deal_end"]))
        badge.run("A wait:2000 A wait:9000 START wait:500")
        ends.append((badge.screenshot(), moves_in(badge.nvm)))
    assert ends[0] == ends[1]
    assert shows(badge, "Saved") and len(ends[0][1]) == 104


def test_a_number_deals_the_cards_that_it_did():
    match = Match(Terms(346847))
    while not match.is_over():
        if match.deal.is_over():
            match.next_deal()
        match.play(move=match.deal.legal_moves()[0])
    assert (match.terms.seed, match.number, match.totals, match.winner()) == (
        346847,
        10,
        [17, 33],
        1,
    )
    assert (match.scores[:3], len(match.moves())) == ([[1, 4], [0, 5], [8, -3]], 520)

    deal = Deal(deck=match.deal.deck, leader=match.deal.leader)
    for move in match.deal.moves[:20]:
        deal.play(move)
    deal.rewind(count=9)
    assert deal.hands == [[17, 21, 25, 31, 49, 50], [19, 22, 29, 34, 47]]
    assert (deal.turn, deal.lead, deal.stock, deal.points) == (0, 6, 32, [0, -5])
    assert (deal.takers[:4], deal.seat_of(index=8)) == (b"\1\1\2\0", 1)

    for view in (deal.view(seat=0), View(hand=deal.hands[0], moves=deal.moves, led_first=True)):
        assert (view.hand, view.moves, view.led_first) == (deal.hands[0], deal.moves, True)
        assert (view.my_turn, view.lead, view.stock, view.points) == (True, 6, 32, [0, -5])
        assert (view.places[15:19], view.their_most) == (b"\2\2\1\0", b"\0\6\6\6")
        assert view.legal_moves() == [49, 50]


@pytest.mark.parametrize("level", range(4))
def test_a_program_asks_an_opponent_for_its_move(level):
    view = positions()["ace"].deal.view(0)
    thought = choose(view=view, level=level)
    with pytest.raises(StopIteration) as done:
        while True:
            assert next(thought) is None
    assert done.value.value in view.legal_moves()


def test_a_bot_borrows_the_protocol(capsys):
    lines = io.BufferedReader(io.BytesIO(b"deal lead 0 0 2C 9D 5H TH 3S AS\ngo\n"))
    serve(choose=lambda view: view.hand[1], stream=lines)
    assert capsys.readouterr().out == "9D\n"


@pytest.mark.parametrize("seed", [0, 7])
@pytest.mark.parametrize(
    ("script", "at"), [("A", "Setup"), ("A B", "Title"), ("A A", "Table"), ("A A A", "Table")]
)
def test_its_scripts_get_where_they_did(seed, script, at):
    with Player(seed=seed) as player:
        player.run(script + " wait:5000")
        assert (player.at, player.failed) == (at, False)
        assert shows(player, "Choose your opponent") == (at == "Setup")
