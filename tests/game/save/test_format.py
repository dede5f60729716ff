"""The record's bytes."""

import binascii
import functools
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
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
from engine.save.record import (
    DEAL_HEAD,
    FIRST_TRY,
)
from tools.player import lived_in, saved
from tools.tour import positions

counters = st.integers(0, 0xFFFF)
stats = st.tuples(*[counters] * 4, st.integers(-99, 20), counters, counters).map(list)
heads = st.builds(
    functools.partial(struct.pack, DEAL_HEAD),
    *[st.integers(*ends) for ends in ((0, 999_999), (1, 13), (0, 4), (0, 7), (-15, 20))],
    *[st.integers(0, 255)] * 2,
)
deals = st.builds(bytes.__add__, heads, st.binary(min_size=52, max_size=52))
puzzles = st.builds(functools.partial(struct.pack, "<HB"), counters, st.integers(0, FIRST_TRY))


@st.composite
def records(draw):
    record = Record()
    record.writes = draw(st.integers(0, 999_999_999))
    record.language = draw(st.text("abcdefghijklmnopqrstuvwxyz-", max_size=8))
    record.settings = [draw(st.integers(0, count - 1)) for count in CHOICES]
    record.level, record.opponent = draw(st.integers(0, 3)), draw(st.integers(0, 4))
    for flag in ("learned", "helped", "deal_helped", "typed", "autoplay"):
        setattr(record, flag, draw(st.booleans()))
    record.stats, record.deal_stats = ([draw(stats) for _ in range(4)] for _ in range(2))
    record.seed, record.deals = draw(st.integers(0, 999_999)), draw(st.integers(0, 13))
    record.moves = draw(st.binary(max_size=676))
    record.one_deal = draw(st.just(b"") | st.builds(bytes.__add__, heads, st.binary(max_size=51)))
    record.history = b"".join(draw(st.lists(deals, max_size=10)))
    record.losses = draw(st.binary(max_size=20))
    record.puzzles = b"".join(draw(st.lists(puzzles, max_size=8)))
    return record


def sealed(body, version=2):
    data = b"TTJ" + struct.pack("<BH", version, len(body)) + body
    return data + struct.pack("<I", binascii.crc32(data))


def decodes_or_is_refused(data):
    try:
        record = decode(data)
    except (DamagedError, NewerError):
        return
    assert vars(decode(encode(record))) == vars(record)


@given(records(), st.binary(max_size=20))
def test_any_record_survives_a_round_trip(record, rest):
    assert vars(decode(encode(record) + rest)) == vars(record)


@given(
    st.binary(max_size=200)
    | st.binary(max_size=200).map(b"TTJ".__add__)
    | st.builds(sealed, st.binary(max_size=200), st.integers(0, 3))
    | st.builds(
        sealed,
        st.lists(st.sampled_from((0, 0, 0, 1, 200)), min_size=81).map(bytes),
        st.integers(1, 2),
    )
)
def test_no_bytes_crash_the_decoder(data):
    decodes_or_is_refused(data)


@functools.cache
def full_body():
    return lived_in(positions()["winning"], one_deal=one_deal_ending(True))[6:-4]


@settings(max_examples=400)
@given(st.integers(0, 2000) | st.integers(81, 150), st.integers(0, 70), st.binary(max_size=4))
def test_no_change_under_a_right_crc_crashes_the_decoder(at, dropped, added):
    body = full_body()
    at %= len(body)
    for gap in (dropped, len(added)):
        decodes_or_is_refused(sealed(body[:at] + added + body[at + gap :]))


def test_a_record_of_any_other_length_is_damage():
    body = full_body()
    assert decode(sealed(body)).history
    for other in [body[:length] for length in range(len(body))] + [body + b"\0"]:
        with pytest.raises(DamagedError):
            decode(sealed(other))


@given(records(), st.data())
def test_any_flipped_bit_after_the_magic_is_noticed(record, data):
    damaged = bytearray(encode(record))
    damaged[data.draw(st.integers(3, len(damaged) - 1))] ^= 1 << data.draw(st.integers(0, 7))
    with pytest.raises(DamagedError):
        decode(bytes(damaged))


@pytest.mark.parametrize("data", [b"", b"\xff" * 8192, b"\0" * 8192, b"HISCORE 9000"])
def test_blank_or_foreign_memory_is_a_new_record(data):
    assert vars(decode(data)) == vars(Record())


def test_a_later_format_is_told_from_damage():
    with pytest.raises(NewerError):
        decode(sealed(b"anything at all", version=3))


def test_the_frame_is_the_one_by_which_the_first_release_knows_a_newer_save():
    data = lived_in(positions()["winning"])
    assert data == sealed(data[6:-4], version=2)


def deal(seed=0, number=1, opponent=0, marks=0):
    return struct.pack(DEAL_HEAD, seed, number, opponent, marks, 0, 0, 0) + bytes(52)


@pytest.mark.parametrize(
    "fields",
    [
        *({"settings": [5, 0, 0, 0]}, {"level": 4}, {"opponent": 5}, {"seed": 10**6}),
        *({"deals": 14}, {"autoplay": 2}, {"typed": 2}, {"losses": bytes(21)}),
        *({"one_deal": deal()[:9]}, {"one_deal": deal(opponent=5)}, {"history": deal() * 11}),
        *({"history": deal()[:-1]}, {"history": deal() + deal(seed=10**6)}),
        *({"history": deal(number=0)}, {"history": deal(number=14)}, {"history": deal(marks=8)}),
        *({"puzzles": b"ab"}, {"puzzles": b"ab\1cd\4"}),
    ],
)
def test_a_value_out_of_range_is_damage(fields):
    assert decode(saved(one_deal=deal()[:10], history=deal() * 10, puzzles=b"ab\3"))
    record = Record()
    vars(record).update(fields)
    with pytest.raises(DamagedError):
        decode(encode(record))


def test_the_fields_lie_where_the_docs_say():
    parts = {"one_deal": deal()[:12], "history": deal(7), "losses": b"\5\6", "puzzles": b"ab\3"}
    data = saved(
        language="it", moves=b"\1", autoplay=True, typed=True, deal_stats=[[9] * 7] * 4, **parts
    )
    assert (data[10:18], data[87:90], data[90:146]) == (b"it\0\0\0\0\0\0", b"\1\0\1", b"\t\0" * 28)
    assert struct.unpack_from("<5H", data, 146) == (1, 12, 62, 2, 3)
    assert data[156:-4] == b"\1" + b"".join(parts.values())
