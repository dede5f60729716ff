"""`twotenjack replay`, on the lines that the game prints."""

import io
import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.rules.cards import move_name
from engine.rules.match import Match
from engine.rules.record import write_record
from engine.rules.terms import TYPED, Terms
from tools.tour import positions
from twotenjack.cli import main
from twotenjack.errors import UserError
from twotenjack.pasted import EXAMPLE
from twotenjack.records import Recorded, parse_record
from twotenjack.replay import describe

RECORD = "346847-normal-7H8H6C2C9C3CJD7DKD4DAD9D2S6S7CTC"
OLDER = "record 346847-normal-7H8H\r\n"
STATUS = "\x1b]0;🐍code.py | 9.2.7\x1b\\"


def played(seed, plays, single=False):
    """The line for so many random plays, and what it should be read as."""
    match, chance = Match(Terms(seed, single=single)), random.Random(seed)
    while len(match.moves()) < plays and not match.is_over():
        if match.deal.is_over():
            match.next_deal()
        match.play(chance.choice(match.deal.legal_moves()))
    return "".join(write_record(Terms(seed, 2, single), match.moves())), Recorded(
        Terms(seed, 2, single, TYPED), match.moves()
    )


def test_it_prints_every_trick_of_a_match_that_the_game_logged(resume, capsys, monkeypatch):
    player = resume(positions()["winning"])
    player.finish_match()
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
        RECORD.replace("-", "\ufffd"),
    ],
)
def test_a_record_as_people_type_it(typed):
    assert parse_record(typed) == parse_record(RECORD)


@pytest.mark.parametrize(
    "log",
    [
        f"09:15:02.771 -> record {RECORD}\n09:15:04.001 -> deal 1 3 2",
        f"[2026-01-05T09:15:02] record {RECORD[:13]}\n[2026-01-05T09:15:03] {RECORD[13:]}",
        f"{STATUS}record {RECORD}\r\n{STATUS}\r\nCode done running.",
        f"record {RECORD[:20]}{STATUS}{RECORD[20:]}",
        f"{STATUS}record {RECORD}{STATUS}".replace("\x1b", ""),
        f"{STATUS}record {RECORD}{STATUS}^M\n".replace("\x1b", "^["),
        f"\x1b[2K\x1b[32mrecord\x1b[0m {RECORD}\x1b(B\x1b[m",
        f"[32mrecord {RECORD}[0m",
        repr(f"record {RECORD}\r\n".encode()),
        f"> > record\n> > {RECORD[:14]}\n> > {RECORD[14:]}\n>\n> That was the record\n\n-- \nAda",
        f"record {RECORD[:25]}=\r\n{RECORD[25:]}=20\r\n",
        f"record {RECORD[:20]}\r\r\n\r\n{RECORD[20:].lower()}",
        f"<ada> look: record {RECORD[:-2]}\n<ada> TC\n<bob> why 7H?",
        f"Why did it play like that in `{RECORD}`? I had 7H.",
        f"**record {RECORD}**\nthat\n2h ago\n2026-01-05",
        f"```\nrecord {RECORD}\n```\n7H was odd",
        f"\u201crecord\u00a0{RECORD}\u201d.\nah".replace("-", "\u2014"),
        f"record {RECORD[:20]}\u200b\u00ad{RECORD[20:]}".replace("-", "\u2011"),
        f"record 346847-normal-7H8record {RECORD}",
        f"$ twotenjack replay {RECORD}\n",
        f"record {RECORD}\n\n-- \nKS\n",
        f"> record {RECORD}\n> \u2026and then it froze",
    ],
)
def test_a_log_gives_its_last_record(log):
    assert parse_record(log) == parse_record(OLDER + log) == parse_record(RECORD)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_log_in_any_encoding(monkeypatch, capsys, encoding):
    assert main(["replay", RECORD]) == 0
    expected = capsys.readouterr()
    log = f"# café\r\n{OLDER}record {RECORD}\r\n".encode(encoding)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(log)))
    assert main(["replay", "-"]) == 0
    assert capsys.readouterr() == expected


@given(
    st.integers(0, 999_999),
    st.integers(1, 160),
    st.booleans(),
    st.integers(20, 100),
    st.sampled_from(["", "> ", ">>", "09:15:02.771 -> ", "[ 12.5]", "| "]),
)
def test_a_line_may_wrap_anywhere(seed, plays, single, width, margin):
    line, recorded = played(seed, plays, single)
    line = "record " + line
    rows = [line[start : start + width] for start in range(0, len(line), width)]
    log = "".join(f"{margin}{row}\r\n" for row in [OLDER, *rows, "deal 1 3 2"])
    assert parse_record(log) == recorded


@pytest.mark.parametrize("margin", ["", "09:15:02.771 -> ", "<ada> "])
@pytest.mark.parametrize("width", [1000, 30])
def test_a_cut_record_is_never_read_nor_passed_over(margin, width):
    line = "record " + played(5, 70)[0]
    for end in range(len("record "), len(line)):
        in_mid_card = end > 18 and line[end - 1] in "23456789TJQKA/"
        for cut in [line[:end] + "...", *[line[:end]] * in_mid_card]:
            rows = [cut[start : start + width] for start in range(0, len(cut), width)]
            log = "".join(f"{margin}{row}\r\n" for row in [OLDER, *rows, "deal 2 3 2"])
            with pytest.raises(UserError, match="cut short"):
                parse_record(log)


@pytest.mark.parametrize(
    "after",
    [
        "\n9C3C is where it went wrong",
        "\n9C thanks",
        "\n9C3XJD7D",
        "\n09:15:02 -> 9C3C",
        "\n[Quoted text hidden]\n9C3CJD7D",
    ],
)
def test_cards_that_may_be_more_of_the_record_are_never_dropped(after):
    with pytest.raises(UserError, match=r"cannot tell whether .*9C"):
        parse_record(f"record {EXAMPLE}{after}")
    line, finished = played(5, 52, single=True)
    assert parse_record(f"record {line}{after}") == finished


@pytest.mark.parametrize(
    ("wrap", "readable"),
    [
        ("<br>\n", True),
        ("<BR />", True),
        ('</div>\r\n<div dir="ltr">', True),
        ("</span>\n<span>", True),
        ("<wbr>", True),
        ("</td>\n<td>", False),
        ("&nbsp;<br>\n", False),
    ],
)
def test_a_record_in_an_html_mail_is_read_whole_or_refused(wrap, readable):
    line, recorded = played(888598, 21)
    for at in range(len("888598-hard-") + 2, len(line)):
        for end in ("</p>", "</td>"):
            mail = f"<p>record {line[:at]}{wrap}{line[at:]}{end}\n<p>Why did I lose?</p>"
            try:
                assert parse_record(mail) == recorded
            except UserError:
                assert not readable


@pytest.mark.parametrize("remark", ["\n\nWhy did 7H8H go to me", "\nLeo acts oddly here"])
def test_a_remark_about_the_plays_may_follow_a_record(remark):
    line, recorded = played(888598, 21)
    assert parse_record(f"record {line.lower()}{remark}") == recorded


def test_one_deal_is_a_whole_game(capsys):
    line, _ = played(5, 52, single=True)
    assert main(["replay", line]) == 0
    out = capsys.readouterr().out
    assert out.startswith("One deal 000005: you against hard\n")
    you, hard = (int(part.split()[-1]) for part in out.splitlines()[-3].strip(".").split(","))
    assert you + hard == 5
    assert out.endswith(f"Winner: {'you' if you > hard else 'hard'}.\n")
    assert main(["replay", line.replace("-onedeal", "")]) == 0
    assert capsys.readouterr().out.endswith("The match is unfinished.\n")
    assert main(["replay", line[:-2]]) == 0
    assert capsys.readouterr().out.endswith("The deal is unfinished.\n")
    assert main(["replay", line + "-2C"]) == 2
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
        lines = list(describe(parse_record(text)))
    except UserError as error:
        lines = [str(error)]
    assert lines[0]
