"""The record's bytes."""

import binascii
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.save import CHOICES, DamagedError, NewerError, Record, decode, encode

counters = st.integers(0, 0xFFFF)
stats = st.tuples(*[counters] * 4, st.integers(-99, 20), counters, counters).map(list)


@st.composite
def records(draw):
    record = Record()
    record.writes = draw(st.integers(0, 999_999_999))
    record.language = draw(st.text("abcdefghijklmnopqrstuvwxyz-", max_size=8))
    record.settings = [draw(st.integers(0, count - 1)) for count in CHOICES]
    record.level, record.opponent = draw(st.integers(0, 3)), draw(st.integers(0, 4))
    record.learned, record.helped = draw(st.booleans()), draw(st.booleans())
    record.stats = [draw(stats) for _ in range(4)]
    record.seed, record.deals = draw(st.integers(0, 999_999)), draw(st.integers(0, 13))
    record.moves = draw(st.binary(max_size=676))
    return record


def sealed(body, version=1):
    data = b"TTJ" + struct.pack("<BH", version, len(body)) + body
    return data + struct.pack("<I", binascii.crc32(data))


@given(records(), st.binary(max_size=20))
def test_any_record_survives_a_round_trip(record, rest):
    assert vars(decode(encode(record) + rest)) == vars(record)


@given(
    st.binary(max_size=200)
    | st.binary(max_size=200).map(b"TTJ".__add__)
    | st.builds(sealed, st.binary(max_size=120), st.integers(0, 2))
    | st.builds(sealed, st.lists(st.sampled_from((0, 0, 0, 1, 200)), min_size=81).map(bytes))
)
def test_no_bytes_crash_the_decoder(data):
    try:
        record = decode(data)
    except (DamagedError, NewerError):
        return
    assert vars(decode(encode(record))) == vars(record)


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
        decode(sealed(b"anything at all", version=2))


@pytest.mark.parametrize(
    "fields",
    [{"settings": [5, 0, 0, 0]}, {"level": 4}, {"opponent": 5}, {"seed": 10**6}, {"deals": 14}],
)
def test_a_value_out_of_range_is_damage(fields):
    record = Record()
    vars(record).update(fields)
    with pytest.raises(DamagedError):
        decode(encode(record))
