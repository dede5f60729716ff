import io
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ai import opponent
from engine.rules.cards import NO_CARD, move_name
from engine.rules.deal import Deal
from engine.rules.shuffle import shuffled
from twotenjack import bot, cli
from twotenjack.errors import UserError

DEAL = "deal follow 12 -2 2C 9D 5H TH 3S KS\n"
CLEAN = DEAL + "they AS/H\nlegal\ngo\ndraw TC\npoints\n"


@pytest.fixture
def talk(monkeypatch, capsys):
    def run(text, level="master"):
        data = text if isinstance(text, bytes) else text.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        status = cli.main(["bot", level])
        return status, *capsys.readouterr()

    return run


def transcript(seed, level):
    """A whole deal from seat 0: the lines to the bot, and the answers that the engine implies."""
    deal = Deal(shuffled(seed, 1), seed & 1)
    hand = " ".join(map(move_name, deal.hands[0]))
    lines, answers = [f"deal {('lead', 'follow')[deal.leader]} 0 0 {hand}"], []
    while not deal.is_over():
        leading, before = deal.lead == NO_CARD, set(deal.hands[0])
        if deal.turn:
            move = deal.legal_moves()[-1]
            lines.append(f"they {move_name(move, leading)}")
        else:
            move = bot.finish(opponent.choose(deal.view(0), level))
            lines += ["legal", "go"]
            answers.append(" ".join(move_name(m, leading) for m in deal.legal_moves()))
            answers.append(move_name(move, leading))
        deal.play(move)
        lines += [f"draw {move_name(card)}" for card in set(deal.hands[0]) - before]
    return [*lines, "points"], [*answers, "{} {}".format(*deal.points)]


@pytest.mark.parametrize(("level", "name"), list(enumerate(("easy", "Normal", "hard ", "MASTER"))))
def test_it_plays_whole_deals_as_the_engine_does(talk, level, name):
    deals = [transcript(seed, level) for seed in (level, level + 5)]
    status, out, _ = talk("\n".join(line for lines, _ in deals for line in lines), name)
    assert status == 0
    assert out.splitlines() == [answer for _, answers in deals for answer in answers]


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  # a note\n\n").replace(" ", " \t"),
        CLEAN.replace(" ", "\u00a0").replace("-2", "\u22122").replace("12", "+12"),
        CLEAN.replace("T", "10").replace("/", " / ").replace("C ", "C, ").rstrip(),
        CLEAN.replace("H", "♥\ufe0f").replace("S", "♠"),
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
    ],
    ids=lambda typed: ascii(typed)[:30],
)
def test_lines_are_read_as_people_type_them(talk, typed):
    assert talk(typed) == (0, "5H TH\n5H\n0 1\n", "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n\nhello", "line 3: 'hello' is not deal"),
        ("go", "line 1: 'go' comes before any deal"),
        ("deal first 0 0", "line 1: 'first' is not lead or follow"),
        ("deal lead 2C 9D 5H TH 3S KS", "line 1: '2C' is not a match total"),
        ("deal lead 0 0 2C 9D", "line 1: 'deal' needs lead or follow, two totals and six cards"),
        ("deal lead 0 0 2C 9X", "line 1: '9X' is not a card"),
        ("deal lead 0 0 2C 2c", "line 1: '2c' is in the hand twice"),
        (DEAL.strip() + " 4D", "line 1: '4D' is one word too many"),
        (DEAL + "go", "line 2: 'go' comes when it is the other player's turn"),
        (DEAL + "they", "line 2: 'they' needs a card"),
        (DEAL + "they AS", "line 2: 'AS' is led, so it needs its declaration"),
        (DEAL + "they 2C", "line 2: '2C' is in the bot's hand"),
        (DEAL + "draw 4C", "line 2: 'draw' comes when there is no card to draw"),
        (DEAL + "they 3C\nthey 4C", "line 3: 'they' comes when it is the bot's turn"),
        (DEAL + "they 3C\ngo\nthey 4C", "line 4: 'they' comes before the bot's draw"),
        (DEAL + "they 3C\ngo\ndraw 3C", "line 4: '3C' has been played"),
        (DEAL.replace("follow", "lead") + "go\nthey AS/H", "line 3: 'AS/H' is not led"),
        ("x" * 100_000, "line 1: 'xxxxxxxxxxxxxxxxxxxx'... is longer than 1000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_word_is_named_with_its_line(talk, text, message):
    status, _, error = talk(text)
    assert status == 2
    assert message in error


def test_nothing_follows_the_last_trick(talk):
    assert "'go' comes after the last trick" in talk("\n".join([*transcript(1, 3)[0], "go"]))[2]


@given(st.randoms(use_true_random=True))
def test_another_player_who_breaks_the_rules_causes_no_crash(dice):
    seat = bot.Seat(lambda view: view.legal_moves()[0])
    seat.hear(DEAL)
    refusal = ""
    while len(seat.view.moves) < 52 and not refusal:
        unseen = [card for card in range(52) if not seat.view.places[card]]
        try:
            if seat.must_draw:
                seat.hear(f"draw {move_name(dice.choice(unseen))}")
            elif seat.view.my_turn:
                seat.hear("go")
            else:
                seat.hear(f"they {move_name(dice.choice(unseen), seat.view.lead == NO_CARD)}")
        except bot.LineError as error:
            refusal = str(error)
    assert not refusal or "failed to play earlier" in refusal or "is illegal" in refusal


@given(st.binary() | st.text().map(lambda text: (DEAL + "they " + text).encode()))
def test_no_bytes_cause_a_traceback(data):
    try:
        bot.serve(lambda view: view.legal_moves()[0], io.BufferedReader(io.BytesIO(data)))
    except UserError as error:
        assert str(error).startswith("line ")


def test_damaged_weights_get_a_message(talk, monkeypatch, tmp_path):
    (tmp_path / "weights.bin").write_bytes(b"TTJnet")
    (tmp_path / "forecast.bin").write_bytes(b"TTJnet")
    monkeypatch.setattr(opponent, "FOLDER", f"{tmp_path}/")
    monkeypatch.setattr(opponent, "_parts", None)
    status, out, error = talk(CLEAN)
    assert (status, out) == (2, "")
    assert "weights.bin is damaged" in error


def test_each_answer_comes_before_the_input_ends():
    command = [sys.executable, "-m", "twotenjack", "bot", "easy"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        print(DEAL + "they 3C\ngo", file=process.stdin, flush=True)
        assert process.stdout.readline() == "2C\n"
    assert process.returncode == 0
