"""The record's bytes."""

import functools
import struct
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from saves import sealed, sealed_old, section
from situations import (
    one_deal_ending,
)

from engine.save import (
    CHOICES,
    DamagedError,
    NewerError,
    Record,
    decode,
    encode,
)
from engine.save.checks import limits
from engine.save.puzzles import FIRST_TRY
from engine.save.reading import restored
from engine.save.savedgame import HEAD
from engine.save.sections import OLD_SAVE
from tools.player import lived_in, saved
from tools.tour import positions

counters = st.integers(0, 0xFFFF)
stats = st.tuples(*[counters] * 4, st.integers(-99, 20), counters, counters).map(list)


def heads(marks):
    return st.builds(
        functools.partial(struct.pack, HEAD),
        *[st.integers(*ends) for ends in ((0, 999_999), (1, 13), (0, 4))],
        st.sampled_from(marks),
        st.integers(-15, 20),
        *[st.integers(0, 255)] * 2,
    )


deals = st.builds(bytes.__add__, heads(range(8)), st.binary(min_size=52, max_size=52))
puzzles = st.builds(functools.partial(struct.pack, "<HB"), counters, st.integers(0, FIRST_TRY))


@st.composite
def records(draw):
    record = Record()
    record.writes = draw(st.integers(0, 999_999_999))
    record.language = draw(st.text("abcdefghijklmnopqrstuvwxyz-", min_size=1, max_size=8))
    record.settings = [draw(st.integers(0, count - 1)) for count in CHOICES]
    record.level, record.opponent = draw(st.integers(0, 3)), draw(st.integers(0, 4))
    for flag in ("learned", "helped", "deal_helped", "typed", "autoplay"):
        setattr(record, flag, draw(st.booleans()))
    record.stats, record.deal_stats = ([draw(stats) for _ in range(4)] for _ in range(2))
    record.seed, record.deals = draw(st.integers(0, 999_999)), draw(st.integers(0, 13))
    record.moves = draw(st.binary(max_size=676))
    record.helped |= record.deal_helped
    if not record.deals:
        record.clear_match()
    one_deal = st.builds(bytes.__add__, heads((4, 5, 6, 7, 22, 38)), st.binary(max_size=51))
    record.one_deal = draw(st.just(b"") | one_deal)
    record.others = draw(st.dictionaries(st.integers(97, 122), st.binary(min_size=1), max_size=2))
    record.history = b"".join(draw(st.lists(deals, max_size=10)))
    record.losses = draw(st.binary(max_size=20))
    record.puzzles = b"".join(draw(st.lists(puzzles, max_size=8)))
    return record


def decodes_or_is_refused(data):
    try:
        record = decode(data)
    except (DamagedError, NewerError):
        return
    assert vars(decode(encode(record))) == vars(record)


@given(records(), st.binary(max_size=20))
def test_any_record_survives_a_round_trip(record, rest):
    assert vars(decode(encode(record) + rest)) == vars(record)


tags = st.sampled_from([chr(tag) for tag in limits()])
small_bytes = st.lists(st.sampled_from((0, 0, 0, 1, 4, 200)), max_size=130).map(bytes)


@given(
    st.binary(max_size=200)
    | st.binary(max_size=200).map(b"TTJ".__add__)
    | st.binary(max_size=200).map(lambda data: (data + b"TTJ").rjust(8192))
    | st.builds(sealed, st.binary(max_size=200), st.integers(0, 4))
    | st.lists(st.builds(section, tags, small_bytes), max_size=3).map(b"".join).map(sealed)
    | st.builds(sealed_old, st.binary(max_size=200) | small_bytes, st.integers(0, 3))
)
def test_no_bytes_crash_the_decoder(data):
    decodes_or_is_refused(data)


@functools.cache
def full_body(version):
    """What lies under the CRC of a well-used save."""
    if version < 3:
        nvm = (Path(__file__).parents[2] / "fixtures" / f"format-{version}.nvm").read_bytes()
        return nvm[6 : 6 + int.from_bytes(nvm[4:6], "little")]
    return lived_in(positions()["winning"], one_deal=one_deal_ending(True)).lstrip(b"\xff")[:-10]


@settings(max_examples=400)
@given(st.integers(1, 3), st.integers(0, 2000), st.integers(0, 70), st.binary(max_size=4))
def test_no_change_under_a_right_crc_crashes_the_decoder(version, at, dropped, added):
    body, seal = full_body(version), sealed if version == 3 else sealed_old
    at %= len(body)
    for gap in (dropped, len(added)):
        decodes_or_is_refused(seal(body[:at] + added + body[at + gap :], version))


def test_a_record_of_format_2_of_any_other_length_is_damage():
    body = full_body(2)
    assert decode(sealed_old(body)).history
    for other in [body[:length] for length in range(len(body))] + [body + b"\0"]:
        with pytest.raises(DamagedError):
            decode(sealed_old(other))


@given(records(), st.data())
def test_any_flipped_bit_before_the_magic_is_noticed(record, data):
    damaged = bytearray(encode(record))
    start = len(damaged) - len(damaged.lstrip(b"\xff"))
    damaged[data.draw(st.integers(start, len(damaged) - 4))] ^= 1 << data.draw(st.integers(0, 7))
    with pytest.raises(DamagedError):
        decode(bytes(damaged))


@pytest.mark.parametrize("data", [b"", b"\xff" * 8192, b"\0" * 8192, b"HISCORE 9000"])
def test_blank_or_foreign_memory_is_a_new_record(data):
    assert vars(decode(data)) == vars(Record())


def test_a_later_format_is_told_from_damage():
    with pytest.raises(NewerError):
        decode(sealed(b"anything at all", version=4))


@pytest.mark.parametrize("tag", limits())
def test_every_section_has_its_limit(tag):
    size, most = limits()[tag]
    entries = {"M": deal() + bytes(624), "D": deal(marks=4), "H": deal() * 10}
    full = entries.get(chr(tag), bytes(size * most))
    decode(sealed(section(chr(tag), full)))
    with pytest.raises(DamagedError):
        decode(sealed(section(chr(tag), full + full[:size])))


def test_the_fullest_record_fits_four_kilobytes():
    assert 10 + sum(3 + size * most for size, most in limits().values()) <= 4096


@pytest.mark.parametrize("body", [section("L", b"it") * 2, section("z", b"cut")[:-1], b"z"])
def test_sections_that_do_not_add_up_are_damage(body):
    with pytest.raises(DamagedError):
        decode(sealed(body))


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_restored_save_leaves_the_other_bytes(version):
    backup = (sealed_old if version < 3 else sealed)(full_body(min(version, 3)), version)
    before = b"score" * 1000 + saved(writes=7)[5000:]
    after = restored(backup, before)
    assert (len(after), after[:5000]) == (8192, before[:5000])
    if version == 4:
        assert after[-1000:] == backup[-1000:]
    else:
        expected = decode(backup)
        expected.others.pop(OLD_SAVE, None)  # that record is not at the start of this nvm
        assert vars(decode(after)) == vars(expected)


def deal(seed=0, number=1, opponent=0, marks=0):
    return struct.pack(HEAD, seed, number, opponent, marks, 0, 0, 0) + bytes(52)


@pytest.mark.parametrize(
    "fields",
    [
        *(
            {"settings": [5, 0, 0, 0]},
            {"level": 4},
            {"opponent": 5, "deals": 1},
            {"seed": 10**6, "deals": 1},
        ),
        *({"deals": 14}, {"autoplay": 2}, {"one_deal": deal()}, {"losses": bytes(21)}),
        *(
            {"one_deal": deal()[:9]},
            {"one_deal": deal(opponent=5, marks=4)},
            {"history": deal() * 11},
        ),
        *({"history": deal()[:-1]}, {"history": deal() + deal(seed=10**6)}),
        *({"history": deal(number=0)}, {"history": deal(number=14)}, {"history": deal(marks=64)}),
        *({"puzzles": b"ab"}, {"puzzles": b"ab\1cd\4"}),
    ],
)
def test_a_value_out_of_range_is_damage(fields):
    assert decode(saved(one_deal=deal(marks=4)[:10], history=deal() * 10, puzzles=b"ab\3"))
    record = Record()
    vars(record).update(fields)
    with pytest.raises(DamagedError):
        decode(encode(record))


def test_the_sections_are_as_the_docs_say():
    lists = {"one_deal": deal(marks=4)[:12], "history": deal(7), "losses": b"\5\6"}
    match = {"seed": 5, "deals": 2, "moves": b"\1", "helped": True, "typed": True}
    rows = {"stats": [[8] * 7] * 4, "deal_stats": [[9] * 7] * 4}
    data = saved(language="it", autoplay=True, writes=3, puzzles=b"ab\3", **lists, **match, **rows)
    assert data == sealed(
        section("C", b"\5\6")
        + section("D", lists["one_deal"])
        + section("H", lists["history"])
        + section("L", b"it")
        + section("M", b"\5\0\0\0\2\0\x0a\0\xff\xff\1")
        + section("P", b"ab\3")
        + section("R", b"\x08\0" * 28 + b"\x09\0" * 28)
        + section("S", bytes((2, 1, 3, 1, 1, 0, 1)))
        + section("W", b"\3\0\0\0")
    )
