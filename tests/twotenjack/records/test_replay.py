"""`twotenjack replay`, on the records that the game prints."""

import contextlib
import io
import random
import textwrap

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from engine.rules.cards import move_name
from engine.rules.match import Match
from engine.rules.record import write_record
from engine.rules.terms import TYPED, Terms
from tools.player import Player, saved
from tools.tour import positions
from twotenjack.cli import main
from twotenjack.errors import UserError
from twotenjack.records.argument import parse_records
from twotenjack.records.pasted import EXAMPLE
from twotenjack.records.replay import describe
from twotenjack.text import decode

RECORD = "346847-normal-7H8H6C2C9C3CJD7DKD4DAD9D2S6S7CTC"
OLDER = "record 346847-normal-7H8H\r\n"
STATUS = "\x1b]0;🐍code.py | 9.2.7\x1b\\"


def played(seed, plays, single=False):
    """The record of so many random plays, and what it should be read as."""
    match, chance = Match(Terms(seed, 2, single, TYPED)), random.Random(seed)
    while len(match.moves()) < plays and not match.is_over():
        if match.deal.is_over():
            match.next_deal()
        match.play(chance.choice(match.deal.legal_moves()))
    return "".join(write_record(match.terms, match.moves())), (match.terms, match.moves())


def parse_record(text):
    (recorded,) = parse_records(text)
    return recorded.terms, recorded.moves


def wrapped(line, width, margin):
    """A log in which an older record comes before this line, and a deal's line after it."""
    rows = [line[start : start + width] for start in range(0, len(line), width)]
    return "".join(f"{margin}{row}\r\n" for row in [OLDER, *rows, "deal 1 3 2"])


def test_it_prints_every_trick_of_a_match_that_the_game_logged(capsys, monkeypatch):
    with Player(nvm=saved(positions()["winning"], 1)) as player:
        player.wait(300)
        player.resume()
        player.finish_match()
    assert not player.failed
    match = player.parts.session.match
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
        f'\ufeff"{RECORD}"\r\n',
        RECORD.lower(),
        RECORD.replace("-", " "),
        RECORD.replace("-", ""),
        RECORD.replace("TC", "10C"),
        RECORD.replace("H", "♥\ufe0f, "),
        "346 847 Normal " + " ".join(textwrap.wrap(RECORD[14:], 2)),
        RECORD[:3] + "\n" + RECORD[3:],
        RECORD.replace("-", " \u2013 "),
    ],
)
def test_a_record_as_people_type_it(typed):
    assert parse_record(typed) == parse_record(RECORD)


@pytest.mark.parametrize(
    "log",
    [
        f"09:15:02.771 -> record {RECORD}\n09:15:04.001 -> deal 1 3 2",
        f"{STATUS}record {RECORD}\r\n{STATUS}\r\nCode done running.",
        f"record {RECORD[:20]}{STATUS}{RECORD[20:]}",
        f"\x1b[2K\x1b[32mrecord\x1b[0m {RECORD}\x1b[m",
        f"> > record\n> > {RECORD[:14]}\n> > {RECORD[14:]}\n>\n> That was it\n\n-- \nAda",
        f"record {RECORD[:20]}\r\r\n{RECORD[20:].lower()}",
        f"Why did it play like that in `{RECORD}`? I had a trump.",
        f"**record {RECORD}**\nthat\n2h ago\n2026-01-05",
        f"```\nrecord {RECORD}\n```\nThat is the record",
        f"\u201crecord\u00a0{RECORD}\u201d.".replace("-", "\u2014"),
        f"record {RECORD[:20]}\u200b\u00ad{RECORD[20:]}".replace("-", "\u2011"),
        f"record 346847-normal-7H8record {RECORD}",
        f"$ twotenjack replay {RECORD}\n",
        f"https://example.org/#challenge=bchmvdpq-346847-normal-onedeal\nor rather {RECORD}",
        f"https://example.org/#record=346847-easy-\nrecord {RECORD}",
    ],
)
def test_a_log_gives_its_last_record(log):
    assert parse_record(log) == parse_record(OLDER + log) == parse_record(RECORD)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_log_in_any_encoding(monkeypatch, capsys, encoding):
    assert main(["replay", RECORD]) == 0
    expected = capsys.readouterr()
    log = f"# café\r\n{OLDER}record {RECORD}\r\n".encode(encoding)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(log)))
    assert main(["replay", "-"]) == 0
    assert capsys.readouterr() == expected


games = st.builds(played, st.integers(0, 999_999), st.integers(1, 110), st.booleans())
widths = st.integers(8, 100)
quoting = st.sampled_from(["", "> ", ">>", "  "])


@given(games, widths, quoting)
def test_a_line_may_wrap_anywhere(game, width, margin):
    record, expected = game
    assert parse_record(wrapped("record " + record, width, margin)) == expected


@given(games, widths, st.sampled_from(["09:15:02.771 -> ", "[ 12.5] ", "<ada> ", "| "]))
def test_a_line_wrapped_behind_any_other_margin_is_read_whole_or_refused(game, width, margin):
    record, expected = game
    with contextlib.suppress(UserError):
        assert parse_record(wrapped("record " + record, width, margin)) == expected


@settings(max_examples=12, deadline=None, phases=[Phase.generate])
@given(games, widths, quoting, st.sampled_from(["record ", "https://example.org/#record="]))
def test_no_cut_is_read_as_a_shorter_game_in_silence(game, width, margin, before):
    record, (terms, moves) = game
    width += len(before)
    for end in range(1, len(record)):
        with pytest.raises(UserError, match="cut short"):
            parse_records(wrapped(before + record[:end] + "...", width, margin))
        try:
            (read,) = parse_records(wrapped(before + record[:end], width, margin))
        except UserError as error:
            assert "cut short" in str(error)
        else:
            assert read.may_be_cut and read.terms.seed == terms.seed
            assert moves.startswith(read.moves[:-1])  # the last may be an ace without its suit


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_game_that_may_be_cut_says_so(capsys, command):
    assert main([command, EXAMPLE]) == 0
    assert "unfinished, after 4 plays" in capsys.readouterr().err
    assert main([command, played(5, 52, single=True)[0]]) == 0
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    "after",
    [
        "\n9C3C is where it went wrong",
        "\n9C thanks",
        "\n9C3XJD7D",
        "\n\n9C",
        "\n09:15:02 -> 9C3C",
        "<br>\n9C3C</p>",
        "\n[Quoted text hidden]\n9C3CJD7D",
    ],
)
def test_cards_that_may_be_more_of_the_record_are_never_dropped(after):
    with pytest.raises(UserError, match=r"cannot tell whether .*9C"):
        parse_record(f"record {EXAMPLE}{after}")
    record, finished = played(5, 52, single=True)
    assert parse_record(f"record {record}{after}") == finished


def test_one_deal_is_a_whole_game(capsys):
    record, _ = played(5, 52, single=True)
    assert main(["replay", record]) == 0
    out = capsys.readouterr().out
    assert out.startswith("One deal 000005: you against hard\n")
    you, hard = (int(part.split()[-1]) for part in out.splitlines()[-3].strip(".").split(","))
    assert you + hard == 5
    assert out.endswith(f"Winner: {'you' if you > hard else 'hard'}.\n")
    assert main(["replay", record.replace("-onedeal", "")]) == 0
    assert capsys.readouterr().out.endswith("The match is unfinished.\n")
    assert main(["replay", record[:-2]]) == 0
    assert capsys.readouterr().out.endswith("The deal is unfinished.\n")
    assert main(["replay", record + "-2C"]) == 2
    assert "the deal is over before play 53" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("hello", "does not start like a record"),
        ("1234567-normal", "does not start like a record"),
        ("346847-expert-7H", "does not start like a record"),
        (RECORD + "ZZ", "play 17 of the record, 'ZZ', is no card"),
        (RECORD + "Q", "play 17 of the record, 'Q', is no card"),
        ("346847-normal-7H6C", "play 2 of the record, 6C, is against the rules"),
        ("346847 normal 7H 8X", "play 2 of the record, '8X', is no card"),
        (EXAMPLE + " 9C would have been better", "play 6 of the record, 'WO', is no card"),
        (EXAMPLE + "… and so on", "cut short"),
        (RECORD + "7H" * 5000, "at most 10,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_gets_its_cause(capsys, record, cause):
    assert main(["replay", record]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert printed.out == ""


def test_a_log_named_in_place_of_a_record_is_told_the_way(tmp_path, capsys):
    log = tmp_path / "console.log"
    log.write_text(f"record {RECORD}")
    assert main(["replay", str(log)]) == 2
    assert "- < FILE" in capsys.readouterr().err


def test_a_closed_standard_input_is_no_record(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["replay", "-"]) == 2


def test_the_example_in_the_help_is_a_real_record():
    assert main(["replay", EXAMPLE]) == 0


@given(st.text(max_size=30) | st.text("27TJAHCS/-", max_size=12).map("346847-easy-".__add__))
def test_no_text_crashes_it(text):
    try:
        lines = list(describe(parse_records(text)[0]))
    except UserError as error:
        lines = [str(error)]
    assert lines[0]


@given(st.text(), st.sampled_from(["utf-8-sig", "utf-16"]))
def test_marked_unicode_is_always_read_as_it_was_written(text, encoding):
    assert decode(("A" + text).encode(encoding)) == "A" + text


@pytest.mark.parametrize("text", ["°", "\u2013\xa0", STATUS, "Мария 7♥"])
def test_plain_utf_8_is_never_taken_for_ansi(text):
    assert decode(text.encode()) == text
