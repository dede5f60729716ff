import re
import sys

import pytest
from ai_positions import positions

from engine.ai import finish, network, opponent, skill
from tools.arena import players
from tools.arena.__main__ import main
from tools.arena.contest import interval
from tools.arena.quick import QuickNetwork


@pytest.fixture
def arena(capsys):
    def run(*words):
        assert main(words) == 0
        return capsys.readouterr().out.partition(f" {words[0]}: ")[2]

    return run


def test_a_player_is_level_with_itself_because_each_shuffle_is_paired(arena):
    assert arena("deals", "20", "greedy", "Greedy").startswith("+0.00 +- 0.00 points")
    assert arena("matches", "6", "greedy", "greedy").startswith("wins 50.0% +- 0.0")


@pytest.mark.parametrize(("first", "second"), [("greedy", "random"), ("search:300", "search:1")])
def test_the_baselines_are_in_order(arena, first, second):
    mean, spread = re.match(r"(\S+) \+- (\S+)", arena("deals", "80", first, second)).groups()
    assert float(mean) > float(spread)


def test_a_seed_repeats_and_endgame_errors_are_counted(arena):
    words = ("deals", "20", "random", "search:5", "--seed")
    assert arena(*words, "7") == arena(*words, "7") != arena(*words, "8")
    assert re.search(r"last six tricks: [1-9]\d* of", arena(*words, "7"))


def test_the_interval():
    assert interval([1, 3, 1, 3]) == pytest.approx((2, 1.96 * (4 / 3) ** 0.5 / 2))


def test_an_outside_bot_gets_the_same_result_as_its_level(arena):
    outside = f'bot:"{sys.executable}" -m twotenjack bot hard'
    assert arena("deals", "6", outside, "greedy") == arena("deals", "6", "hard", "greedy")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("expert", "there is no player 'expert'"),
        ("search:lots", "needs 1 to 1000000 play-outs"),
        (f'bot:"{sys.executable}" -c "pass"', "ended without answering"),
        (f'bot:"{sys.executable}" -c "print(11)"', "played '11', not one of"),
    ],
)
def test_a_bad_player_gets_a_message(capsys, name, message):
    assert main(["deals", "4", name, "greedy"]) == 2
    assert message in capsys.readouterr().err


def test_a_silent_bot_does_not_hang_the_arena(capsys, monkeypatch):
    monkeypatch.setattr(players, "PATIENCE", 0)
    silent = f'bot:"{sys.executable}" -c "import sys; sys.stdin.read()"'
    assert main(["deals", "4", silent, "greedy"]) == 2
    assert "Does it flush its output?" in capsys.readouterr().err


def test_the_quick_network_gives_the_games_own_ratings():
    quick, slow = QuickNetwork(network.FOLDER), opponent.load()[0]
    for deal in positions(4):
        view, moves = deal.view(deal.turn), deal.legal_moves()
        if len(moves) > 1:
            assert finish(quick.rate(view, moves)) == finish(slow.rate(view, moves))
            forecasts = [finish(net.run(net.coach, view, moves)) for net in (quick, slow)]
            assert forecasts[0] == forecasts[1]


def test_skill_prints_its_figures_beside_the_games(capsys, monkeypatch):
    monkeypatch.setattr("tools.arena.placement._SAMPLES", 20)
    assert main(["skill", "4"]) == 0
    printed = re.findall(r"(?m)^(\w+) = \(.*?\); the game has (.*)", capsys.readouterr().out)
    assert printed == [("LOSSES", str(skill.LOSSES)), ("BORDERS", str(skill.BORDERS))]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("deals 4 easy", "needs two players"),
        ("skill 4 easy", "takes no players"),
    ],
)
def test_words_that_do_not_go_together(capsys, words, message):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    assert message in capsys.readouterr().err
