import io
import json
import re

import pytest
import strategy_pages as pages

from engine.rules.cards import move_names
from engine.rules.match import Match
from engine.rules.terms import Terms
from tools.arena.players import Greedy
from twotenjack.cli import main

PIPS = str.maketrans({"C": "♣", "D": "♦", "S": "♠", "H": "♥", "T": "10"})


def record(count, kind="normal", seed=63):
    match = Match(Terms(seed))
    for _ in range(count):
        if match.deal.is_over():
            match.next_deal()
        match.play(pages.choose(match.deal.view(match.deal.turn)))
    return f"{seed:06d}-{kind}-{move_names(match.moves())}"


def review(capsys, *words):
    assert main(["review", *words]) == 0
    text = capsys.readouterr().out
    return json.loads(text) if "--json" in words else text


def test_json_has_every_play_and_the_points_add_up(capsys):
    answer = review(capsys, record(57), "--json")
    plays, (whole, unfinished) = answer["plays"], answer["deals"]
    assert "".join(play["move"] for play in plays) == record(57).split("-")[2]
    assert [(play["deal"], play["trick"]) for play in plays[50:54:2]] == [(1, 26), (2, 1)]
    for play in plays:
        assert {play["move"], play["best"]} <= set(play["legal"])
        if play["card"]:
            assert play["card"].translate(PIPS) in play["reason"]
        assert play["cards"] == [play["card"]] if play["card"] else len(play["cards"]) != 1
        assert play["exact"] == (play["trick"] > 20)
        assert play["cost"] == 0 if play["move"] == play["best"] else play["cost"] >= 0
    for seat in (0, 1):
        costs = [play["cost"] for play in plays[:52] if play["seat"] == seat]
        assert whole["loss"][seat] == pytest.approx(sum(costs)) and sum(costs) > 0
    assert {min(2, len(play["cards"])) for play in plays} == {0, 1, 2}
    mine, theirs = whole["loss"]
    assert whole["points"][0] == pytest.approx(2.5 - mine + theirs + whole["luck"])
    assert (unfinished["finished"], unfinished["luck"]) == (False, None)


def test_the_text_leads_with_the_players_costliest_play(capsys):
    plays = review(capsys, record(52, "hard-onedeal"), "--json")["plays"]
    worst = max((play for play in plays if play["seat"] == 0), key=lambda play: play["cost"])
    lines = review(capsys, record(52, "hard-onedeal")).splitlines()
    first = next(at for at, line in enumerate(lines) if "Trick" in line)
    assert lines[first].startswith(f"  Trick {worst['trick']}: you ")
    assert worst["reason"] in lines[first + 1]
    assert not any("unfinished" in line or ": hard " in line for line in lines)


@pytest.mark.parametrize("seed", range(4))
def test_the_printed_figures_add_up_as_on_the_score_sheet(capsys, seed):
    text = review(capsys, record(52, seed=seed))
    figures = re.search(r"you (\S+), .*\n.*you (\S+), normal (\S+)\.\n.*about (\S+)\.\n", text)
    points, mine, theirs, luck = map(float, figures.groups())
    assert points == pytest.approx(2.5 - mine + theirs + luck)


def test_between_two_people_both_are_reviewed(capsys):
    text = review(capsys, record(104, "people"))
    assert ": player 1 " in text and ": player 2 " in text


def test_a_log_gives_the_same_review(capsys, monkeypatch):
    log = f"boot\r\nrecord {record(9).lower()}\r\n".encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(log)))
    assert review(capsys, "-") == review(capsys, record(9))


def test_a_record_with_no_play(capsys):
    assert review(capsys, record(0), "--json") == {"plays": [], "deals": []}


def test_an_illegal_play_is_refused(capsys):
    assert main(["review", "000011-normal-AHAH"]) == 2
    printed = capsys.readouterr()
    assert "against the rules" in printed.err and not printed.out


def test_the_strategy_pages_beat_greedy():
    wins = 0
    for count in range(120):
        match, seat = Match(Terms(count // 2)), count % 2
        while not match.is_over():
            if match.deal.is_over():
                match.next_deal()
            choose = pages.choose if match.deal.turn == seat else Greedy().choose
            match.play(choose(match.deal.view(match.deal.turn)))
        wins += match.winner() == seat
    assert wins >= 72
