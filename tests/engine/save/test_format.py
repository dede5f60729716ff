"""The save's bytes."""

import functools
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from saves import FIXTURES, changed, sealed, sealed_old, section
from situations import one_deal_ending

from engine.play.puzzlefile import puzzle_lines
from engine.rules.terms import LONGEST_MATCH, TYPED, Terms
from engine.save import days, duels, games, mistakes, puzzles, stats
from engine.save.notices import in_words
from engine.save.reading import DamagedError, NewerError, open_save, placed, read_save, restored
from engine.save.savedgame import DEAL_SIZE, HEAD, SavedGame
from engine.save.sections import (
    DAYS,
    DUELS,
    HISTORY,
    LIMITS,
    MATCH,
    MISTAKES,
    MOST_BYTES,
    PUZZLES,
    SEEN,
    STATS,
    Sections,
)
from engine.texts import Section, languages
from tools.player import lived_in, results, saved
from tools.tour import positions

LATER = ord("z")  # a tag that this release does not know
LISTS = "BCFHKNPY"


def deal(seed=0, number=1, opponent=0, marks=0):
    return struct.pack(HEAD, seed, number, opponent, marks, 0, 0, 0) + bytes(52)


def entries(tag, count):
    """So many entries that make sense in this section."""
    sensible = {"H": deal(), "M": deal(), "D": deal(marks=4)}
    return sensible.get(chr(tag), bytes(LIMITS[tag][0])) * count


def fullest():
    save = Sections()
    for tag, (_, most) in LIMITS.items():
        save.put(tag, entries(tag, 1 if chr(tag) in "MD" else most))
    return save


def opens_again_as_it_is(save):
    packed = bytes(save.packed())
    again = read_save(placed(packed))
    return len(packed) <= MOST_BYTES and not again.mended and again.packed() == packed


lists = st.sampled_from(LISTS.encode())
changes = st.one_of(
    st.builds(lambda tag, count: (tag, entries(tag, count)), lists, st.integers(0, 300)),
    st.builds(lambda moves: (MATCH, deal() + bytes(moves)), st.integers(0, 5000)),
    st.builds(lambda tag, size: (tag, bytes(size)), st.integers(97, 99), st.integers(0, 5000)),
)


@given(st.sampled_from((Sections, fullest)), st.lists(changes, max_size=8))
def test_whatever_is_put_in_opens_again_uncut(first, puts):
    save = first()
    for tag, data in puts:
        save.put(tag, data)
        assert opens_again_as_it_is(save)


@given(st.lists(st.tuples(st.integers(97, 103), st.binary(max_size=300))))
def test_a_section_changes_no_other(puts):
    save, expected = Sections(), {}
    for tag, data in puts:
        save.put(tag, data)
        expected[tag] = data
    in_order = [section(chr(tag), data) for tag, data in sorted(expected.items()) if data]
    assert placed(bytes(save.packed())) == sealed(b"".join(in_order))


def test_the_longest_match_in_the_fullest_save_costs_only_seen_numbers_and_one_old_deal():
    save = fullest()
    before = placed(bytes(save.packed()))
    save.put(MATCH, deal() + bytes(52 * 12))
    assert changed(before, placed(bytes(save.packed()))) == {MATCH, SEEN, HISTORY}
    assert [len(save.get(tag)) // LIMITS[tag][0] for tag in (MATCH, SEEN, HISTORY)] == [686, 16, 9]


def test_with_the_games_own_puzzles_nothing_ever_gives_way():
    save = fullest()
    save.put(PUZZLES, entries(PUZZLES, len(list(puzzle_lines()))))
    before = placed(bytes(save.packed()))
    save.put(MATCH, deal() + bytes(52 * (LONGEST_MATCH - 1)))
    assert changed(before, placed(bytes(save.packed()))) == {MATCH}
    assert len(save.get(SEEN)) == 3 * LIMITS[SEEN][1]


def test_a_later_releases_section_goes_only_when_nothing_else_can_give_way():
    save = read_save(sealed(section("H", deal() * 10) + section("z", bytes(3400))))
    save.put(MATCH, deal() + bytes(500))
    assert (len(save.get(LATER)), save.get(HISTORY)) == (3400, deal())
    save.put(MATCH, deal() + bytes(600))
    assert (save.get(LATER), len(save.get(MATCH))) == (b"", 662)


tags = st.sampled_from([chr(tag) for tag in LIMITS])
small_bytes = st.lists(st.sampled_from((0, 0, 0, 1, 4, 200)), max_size=130).map(bytes)


@given(
    st.binary(max_size=200)
    | st.binary(max_size=200).map(b"TTJ".__add__)
    | st.binary(max_size=200).map(lambda data: (data + b"TTJ").rjust(8192))
    | st.builds(sealed, st.binary(max_size=200), st.integers(0, 4))
    | st.builds(sealed_old, st.binary(max_size=200) | small_bytes, st.integers(0, 3))
)
def test_no_bytes_crash_the_reader(data):
    assert opens_again_as_it_is(open_save(data)[0])


@given(st.lists(st.builds(section, tags, small_bytes), max_size=3))
def test_any_sections_under_a_right_crc_open(sections):
    assert opens_again_as_it_is(read_save(sealed(b"".join(sections))))


@functools.cache
def full_body(version):
    """What lies under the CRC of a well-used save."""
    if version < 3:
        nvm = (FIXTURES / f"format-{version}.nvm").read_bytes()
        return nvm[6 : 6 + int.from_bytes(nvm[4:6], "little")]
    return lived_in(positions()["winning"], one_deal=one_deal_ending(True)).lstrip(b"\xff")[:-10]


@settings(max_examples=200)
@given(st.integers(1, 3), st.integers(0, 4000), st.integers(0, 70), st.binary(max_size=4))
def test_any_change_under_a_right_crc_opens(version, at, dropped, added):
    body, seal = full_body(version), sealed if version == 3 else sealed_old
    at %= len(body)
    for gap in (dropped, len(added)):
        save, notices = open_save(seal(body[:at] + added + body[at + gap :], version))
        assert "damaged" not in notices and opens_again_as_it_is(save)


@given(st.data())
def test_any_flipped_bit_before_the_magic_is_noticed(data):
    damaged = bytearray(sealed(full_body(3)))
    at = data.draw(st.integers(len(damaged) - len(full_body(3)) - 10, len(damaged) - 4))
    damaged[at] ^= 1 << data.draw(st.integers(0, 7))
    with pytest.raises(DamagedError):
        read_save(bytes(damaged))


@pytest.mark.parametrize(
    ("nvm", "notices"),
    [
        (b"", []),
        (b"HISCORE 9000".ljust(8192, b"\xff"), []),
        (sealed(section("L", b"it") * 200)[:7900].ljust(8192, b"\xff"), []),  # a write was cut
        (bytes(8192), ["foreign"]),
        (sealed(section("L", b"it"))[:-1] + b"\7", ["foreign"]),
        (sealed(b"anything at all", version=4), ["newer"]),
    ],
    ids=range(6),
)
def test_memory_with_no_save_for_us_gives_an_empty_one(nvm, notices):
    save, found = open_save(nvm)
    assert (save.packed(), found) == (Sections().packed(), notices)


@pytest.mark.parametrize("letter", LISTS)
def test_a_list_that_is_too_long_loses_its_oldest(letter):
    tag = ord(letter)
    size, most = LIMITS[tag]
    full = b"".join(bytes([age]) + entries(tag, 1)[1:] for age in range(most + 1))
    assert not read_save(sealed(section(letter, full[size:]))).mended
    save = read_save(sealed(section(letter, full) + section("L", b"it")))
    assert (save.mended, save.get(tag), save.get(ord("L"))) == ([tag], full[size:], b"it")


@pytest.mark.parametrize(
    ("letter", "data", "left"),
    [
        *(("S", data, b"") for data in (b"\5", bytes(6) + b"\2", bytes(17))),
        *(("L", data, b"") for data in (b"\xe8", b"portuguese")),
        *(("M", data, b"") for data in (deal(opponent=5), deal(10**6), deal(marks=4), deal()[:9])),
        *(("D", data, b"") for data in (deal(), deal(marks=4) + b"\0")),
        *(("H", bad + deal(7), deal(7)) for bad in (deal(number=0), deal(marks=64))),
        ("H", deal(7) + deal()[:-1], deal(7)),
        ("P", b"ab\1cd\4ef\3g", b"ab\1ef\3"),
        ("K", bytes(57) + b"\4" * 57, bytes(57)),
        ("R", bytes(111), b""),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_makes_no_sense_is_dropped_and_the_rest_stays(letter, data, left):
    save = read_save(sealed(section("C", b"\5") + section(letter, data) + section("z", b"!")))
    assert (save.mended, save.get(ord(letter))) == ([ord(letter)], left)
    assert (save.get(ord("C")), save.get(LATER)) == (b"\5", b"!")


@pytest.mark.parametrize("rest", [section("L", b"en"), section("z", b"cut")[:-1], b"z"])
def test_sections_that_do_not_add_up_cost_only_themselves(rest):
    save, notices = open_save(sealed(section("L", b"it") + rest))
    assert save.get(ord("L")) == b"it"
    assert "an unknown part" in in_words(Section("en", "found"), notices, save)


@pytest.mark.parametrize("language", languages())
def test_every_section_has_a_name_of_its_own(language):
    names = {Section(language, "found")("part_" + chr(tag).lower()) for tag in LIMITS}
    assert len(names) == len(LIMITS) and not [name for name in names if "part_" in name]


def test_the_limits_agree_with_the_layouts():
    layouts = {DAYS: days.DAY_ENTRY, DUELS: duels.DUEL_ENTRY, PUZZLES: puzzles.ENTRY}
    sizes = {tag: struct.calcsize(layout) for tag, layout in layouts.items()}
    sizes |= {HISTORY: DEAL_SIZE, MISTAKES: mistakes.MISTAKE_SIZE}
    sizes[STATS] = stats.ROW_SIZE * stats.ROWS
    assert sizes == {tag: LIMITS[tag][0] for tag in sizes}


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_restored_save_leaves_the_other_bytes(version):
    backup = (sealed_old if version < 3 else sealed)(full_body(min(version, 3)), version)
    before = b"score" * 800 + saved(learned=True)[4000:]
    after = restored(backup, before)
    assert (len(after), after[:4000]) == (8192, before[:4000])
    if version == 4:
        assert after[-1000:] == backup[-1000:]
        with pytest.raises(NewerError):
            read_save(after)
    else:
        assert not changed(backup, after)


def test_the_sections_are_as_the_docs_say():
    save = read_save(saved(language="it", autoplay=True, stats=results([[8] * 7] * 8)))
    game = SavedGame(Terms(5, 1, False, TYPED), 2, b"\1")
    game.helped = True
    games.begun(save, game)
    puzzles.reached(save, 0x6261, puzzles.FIRST_TRY)
    assert placed(bytes(save.packed())) == sealed(
        section("L", b"it")
        + section("M", b"\5\0\0\0\2\1\x0a\0\xff\xff\1")
        + section("P", b"ab\3")
        + section("R", b"\x08\0" * 56)
        + section("S", bytes((2, 1, 3, 1, 1, 0, 1)))
    )
