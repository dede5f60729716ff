"""Each kind of link, as the page and the laptop read it."""

import json
import textwrap
from urllib.parse import quote

import pytest
from attempts import NORMAL, SEED, attempt, played
from hypothesis import given
from hypothesis import strategies as st

from engine.rules.cards import move_names
from engine.rules.record import write_record
from engine.rules.terms import TYPED, Terms
from engine.save.duels import PLAYS_SIZE
from extras.duels import link
from extras.duels.attempt import NAME_BYTES, Attempt, attempt_of, tidy_name
from extras.duels.link import KINDS, is_link, read_link, write_link
from twotenjack.cli import main
from twotenjack.errors import UserError
from twotenjack.records.argument import parse_records

SITE = "https://example.org/cards/#"
ONE_DEAL = Terms(SEED, NORMAL, True, TYPED)
EXAMPLES = {
    "challenge": ("challenge", [Attempt(ONE_DEAL, b"")]),
    "record": (
        "record",
        [Attempt(Terms(SEED, NORMAL, False, TYPED), played() + played(number=2)[:9])],
    ),
    "later deal": ("record", [Attempt(ONE_DEAL, played(number=3), first=3)]),
    "duel": ("duel", [attempt(0, "Zoë <b>", helped=True)]),
    "reply": ("reply", [attempt(0), attempt(1, "Bo")]),
}
examples = pytest.mark.parametrize(("kind", "attempts"), EXAMPLES.values(), ids=EXAMPLES)


def read(fragment):
    kind, _, text = fragment.partition("=")
    return [vars(one) for one in read_link(kind, text)]


def record(one):
    return "".join(write_record(one.terms, one.moves))


@examples
def test_a_link_carries_its_attempts_through_chat_and_mail(kind, attempts):
    fragment = write_link(kind, attempts)
    assert quote(fragment, safe="=/") == fragment and "--" not in fragment
    assert fragment[-1].isalnum()
    text, expected = fragment.partition("=")[2], list(map(vars, attempts))
    folded = "\r\n> ".join(textwrap.wrap(text, 20))
    for typed in (text, text.upper(), text + "). Good luck", folded):
        assert read(f"{kind}={typed}") == expected
        for message in (
            f"record 000001-easy\nTry this ({SITE}{kind}={typed}",
            f'<a href="{SITE}{fragment}">{SITE}{kind}=3D{typed}</a>',
            f"https://example.org/away?to={quote(SITE + fragment, safe='')}&from=mail",
        ):
            assert list(map(vars, parse_records(message))) == expected


@examples
def test_every_cut_and_every_changed_letter_is_refused(kind, attempts):
    fragment = write_link(kind, attempts)
    for at in range(1, len(fragment)):
        changed = fragment[:at] + ("c" if fragment[at] in "bB" else "b") + fragment[at + 1 :]
        assert is_link(fragment[:at].partition("=")[0])
        for broken in (fragment[:at], changed):
            with pytest.raises(ValueError, match=r"cut short|no known kind"):
                read(broken)
        with pytest.raises(UserError):
            parse_records(SITE + fragment[:at])


def test_a_link_of_this_release_keeps_its_meaning():
    (one,) = read_link("duel", "bdnsjfgj-346847-normal-1adf06e22eeac6370e05n416461")
    assert (one.name, one.helped, one.points()) == ("Ada", True, -9)
    assert move_names(one.moves).endswith("AC5C3C8C7SJC5S2D")


@pytest.mark.parametrize(
    "fragment",
    ["challenge=346847-normal", "challenge=42-easy-onedeal", "record=346847-normal-7H8H6C2C"],
)
def test_the_links_of_the_first_releases_keep_opening(fragment):
    (expected,) = read(fragment)
    assert record(Attempt(**expected)).endswith(fragment.partition("=")[2])
    assert read(fragment.lower() + ").") == [expected]
    (pasted,) = parse_records(f"See {SITE}{fragment}.")
    assert (pasted.terms, pasted.moves) == (expected["terms"], expected["moves"])


def test_an_anchor_is_no_link():
    assert not any(map(is_link, ("", "rules", "more", "records", "top")))


def test_a_duel_shows_no_card():
    assert move_names(played()[:2]).lower() not in write_link("duel", [attempt()]).lower()


@given(st.integers(0, 999_999), st.integers(0, 1000), st.booleans())
def test_a_deal_is_one_number_that_fits_the_save(seed, chance, helped):
    one = attempt(chance, "", helped, seed, honest=False)
    assert vars(attempt_of(one.terms, one.plays())) == vars(one)
    most = 2 * (7 * 6) ** 21 * 6 * 5 * 5 * 4 * 4 * 3 * 3 * 2 * 2  # with the ace in every lead
    assert one.plays() < most <= 256**PLAYS_SIZE


@given(st.text(st.characters(), max_size=40))
def test_a_name_is_one_short_line(typed):
    name = tidy_name(typed)
    assert len(name.encode()) <= NAME_BYTES and len(name.splitlines()) <= 1
    assert tidy_name(name) == name
    assert read(write_link("duel", [attempt(0, typed)]))[0]["name"] == name


@given(
    st.sampled_from(KINDS),
    st.lists(
        st.sampled_from(["346847", "normal", "people", "onedeal", "deal2", "deal0", "7h", "ffnff"])
        | st.text("0123456789abcdefn/", max_size=40),
        max_size=3,
    ),
)
def test_no_body_under_a_good_seal_crashes_the_reader(kind, pieces):
    body = "-".join(["346847-normal", *pieces])
    try:
        attempts = read_link(kind, f"{link._seal(kind, body)}-{body}")
    except ValueError:
        return
    assert read(write_link(kind, attempts)) == list(map(vars, attempts))


@examples
@pytest.mark.parametrize("command", ["replay", "review"])
def test_the_commands_take_every_kind(capsys, command, kind, attempts):
    assert main([command, SITE + write_link(kind, attempts)]) == 0
    out = capsys.readouterr().out
    assert f"{SEED}" in out and "Take care" not in out
    assert all(one.name in out for one in attempts)
    assert ("with help" in out) == attempts[0].helped
    assert ("Deal 3" in out) == (attempts[0].first == 3)


def test_two_records_and_a_reply_are_compared_alike(capsys):
    def review(*arguments):
        assert main(["review", *arguments]) == 0
        return capsys.readouterr().out

    attempts = [attempt(0), attempt(1)]
    text = review(*map(record, attempts))
    assert text == review(SITE + write_link("reply", attempts))
    assert text == review(*(write_link("duel", [one]) for one in attempts))
    (deal,) = json.loads(review("--json", *map(record, attempts)))["deals"]
    alone = [json.loads(review("--json", record(one))) for one in attempts]
    assert deal["points"] == [one["deals"][0]["points"][0] for one in alone]
    assert deal["loss"] == [one["deals"][0]["loss"][0] for one in alone]
    plays = next(
        pair for pair in zip(*(one["plays"] for one in alone), strict=True) if pair[0] != pair[1]
    )
    assert deal["parting"]["moves"] == [play["move"] for play in plays]
    assert deal["parting"]["cost"] == [play["cost"] for play in plays]
    assert f"Parted at trick {plays[0]['trick']} " in text
    assert "Every play is the same.\nIt is a draw." in review(record(attempt()), record(attempt()))


@pytest.mark.parametrize("command", ["replay", "review"])
@pytest.mark.parametrize("others", [[], [attempt()]], ids=["duel", "reply"])
def test_an_opponent_that_did_not_play_as_its_level_is_pointed_out(capsys, command, others):
    kind = "reply" if others else "duel"
    assert main([command, write_link(kind, [attempt(0, "Eve", honest=False), *others])]) == 0
    assert capsys.readouterr().out.count("normal would not play so") == 1


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (record(attempt(seed=5)), "same number and opponent"),
        (record(attempt())[:30], "no deal that both"),
        (write_link("reply", [attempt(), attempt()]), "Give it alone"),
        (write_link("duel", [attempt()])[:-1], "cut short"),
    ],
    ids=range(4),
)
def test_what_cannot_be_compared_gets_its_cause(capsys, other, cause):
    assert main(["review", record(attempt()), other]) == 2
    assert cause in capsys.readouterr().err
