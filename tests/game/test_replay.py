"""`twotenjack replay`, on the lines that the game prints."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules.cards import move_name
from tools.tour import positions
from twotenjack.cli import main
from twotenjack.errors import UserError
from twotenjack.replay import EXAMPLE, describe, last_record, parse_record

RECORD = "346847-normal-7H8H6C2C9C3CJD7DKD4DAD9D2S6S7CTC"


def test_it_prints_every_trick_of_a_match_that_the_game_logged(resume, capsys, monkeypatch):
    player = resume(positions()["winning"])
    player.finish_match()
    match = player.game.session.match
    log = f"record {RECORD}\n{player.console}Code done running.\n".replace("\n", "\r\n")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(log.encode("utf-16"))))
    assert main(["replay", "-"]) == 0
    out = capsys.readouterr().out
    moves = match.moves()
    tricks = [line[52:61].strip() for line in out.splitlines() if line[:2].strip().isdigit()]
    assert tricks == [
        f"{move_name(lead, True)} {move_name(reply)}"
        for lead, reply in zip(moves[::2], moves[1::2], strict=True)
    ]
    assert "Totals: you {}, normal {}.\n\nWinner: you.".format(*match.totals) in out


@pytest.mark.parametrize(
    "typed",
    [
        "record " + RECORD,
        f'\ufeff"{RECORD}"\r\n',
        RECORD.lower(),
        RECORD.replace("-", " "),
        RECORD.replace("TC", "10C"),
        "record " + RECORD[:21] + "\r\n" + RECORD[21:],
    ],
)
def test_a_record_as_people_paste_it(typed):
    assert parse_record(last_record(typed)) == parse_record(RECORD)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("hello", "does not start like a record"),
        ("1234567-normal", "does not start like a record"),
        ("346847-expert-7H", "does not start like a record"),
        (RECORD + "ZZ", "play 17 of the record, 'ZZ', is no card"),
        (RECORD + "Q", "play 17 of the record, 'Q', is no card"),
        ("346847-normal-7H6C", "play 2 of the record, 6C, is against the rules"),
        (RECORD * 1000, "at most 10,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_gets_its_cause(capsys, record, cause):
    assert main(["replay", record]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert printed.out == ""


def test_a_closed_standard_input_is_no_record(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["replay", "-"]) == 2


def test_the_example_in_the_help_is_a_real_record():
    assert main(["replay", EXAMPLE]) == 0


@given(st.text(max_size=30) | st.text("27TJAHCS/-", max_size=12).map("346847-easy-".__add__))
def test_no_text_crashes_it(text):
    try:
        lines = list(describe(*parse_record(text)))
    except UserError as error:
        lines = [str(error)]
    assert lines[0]
