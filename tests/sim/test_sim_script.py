"""Scripts are read as people type them, and refused with the word and its line."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from sim.errors import NotPrinted, SimulatorError
from sim.script import (
    MOST_BYTES,
    Light,
    Mash,
    Power,
    Press,
    Shot,
    Step,
    Tilt,
    Until,
    Usb,
    Wait,
    parse,
)
from twotenjack.text import decode

CLEAN = "A # a comment, perché no\nhold:LEFT:900 wait:5\nmash:3:1 shot:Table-1.png\n"
STEPS = [Press("A"), Press("LEFT", 900), Wait(5), Mash(3, 1), Shot("Table-1.png")]
PIECES = [
    *'AB01²+-%:"# \n',
    *["hold:", "wait:", "mash:", "shot:", ".png", "tilt:", "light:", "until:", "power:", "on"],
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_file_reads_the_same(encoding, newline):
    assert parse(decode(CLEAN.replace("\n", newline).encode(encoding))) == STEPS


@pytest.mark.parametrize("name", ["café.png", "Größe.png", "œuvre.png", "éé.png"])
def test_an_ansi_script_may_name_a_picture_in_its_own_letters(name):
    script = f"A\xa0shot:{name}\xa0USB:Ctrl-C".encode("cp1252")
    assert parse(decode(script)) == [Press("A"), Shot(name), Usb("ctrl-c")]


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "gbk"])
def test_another_code_page_is_harmless_in_a_comment(encoding):
    assert parse(decode("A # Ѓ ходит、\nB".encode(encoding, "ignore"))) == [Press("A"), Press("B")]


def test_case_and_odd_spaces_do_not_matter():
    assert parse("\t a\xa0Hold:left:0900\n\n\ufeffWAIT:5 Mash:3:1\u200b SHOT:Table-1.png#") == STEPS


@pytest.mark.parametrize(
    "word",
    [
        *("C", "A:1", "wait", "wait:", "wait:-1", "wait:1.5", "wait:²", "hold:A", "hold:C:5"),
        *("mash:5", "mash:x:1", "shot:a.jpg", "shot:../a.png", "shot:a/b.png", "shot:.png"),
        *("usb", "usb:unplug", "usb:read:1", "A+", "A+C", "hold:A+:5", "power", "power:up"),
        *("tilt:5", "tilt:181:0", "tilt:1.5:0", "tilt:--1:0", "light:101", "light:-1", "light:"),
        *("until:5", "until::5", 'until:"":5', 'until:"a b"', 'until:"a:5', 'until:"a b":soon'),
    ],
)
def test_a_wrong_word_is_named_with_its_line(word):
    with pytest.raises(SimulatorError) as error:
        parse(f"A\r\n# B\r\nB {word} A")
    assert str(error.value).startswith(f"line 3: {word!r} ")


@pytest.mark.parametrize(
    ("word", "step"),
    [
        ("hold:a+Left:400", Press("A+LEFT", 400)),
        ("A+B", Press("A+B")),
        ("Tilt:-30:+180", Tilt(-30, 180)),
        ("light:100%", Light(100)),
        ("POWER:Off", Power(False)),
        ("until:Score:5", Until("Score", 5)),
        ('UNTIL:"deal #1: won":5# a comment, with until:"x":1', Until("deal #1: won", 5)),
        ("until:\u201cmatch over\u201d:5", Until("match over", 5)),
    ],
)
def test_a_word_is_read_as_people_type_it(word, step):
    assert parse(word) == [step]


def test_the_limits_themselves_are_allowed():
    assert parse("mash:500000:1") == [Mash(500_000, 1)]
    assert parse("wait:172800000") == [Wait(48 * 3_600_000)]
    assert parse(decode(b"#" * MOST_BYTES)) == []


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (b"mash:500000:1 A", "500,000 presses"),
        (b"mash:99999999999999999999:1", "500,000 presses"),
        (b"wait:172800000 wait:1", "48 hours"),
        (b"hold:A:172800000", "48 hours"),
        (b"until:x:172800001", "48 hours"),
        (b"tilt:0:-" + b"9" * 5000, "100 digits"),
        (b"wait:" + b"9" * 5000, "100 digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_past_a_limit_the_limit_is_named(data, limit):
    with pytest.raises(SimulatorError, match=limit):
        parse(decode(data))


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode))
def test_any_bytes_give_steps_or_a_message(data):
    with contextlib.suppress(SimulatorError):
        assert all(isinstance(step, Step) for step in parse(decode(data)))


def test_a_mash_is_the_same_in_every_release(boot):
    badge = boot()
    badge.run("mash:8:1")
    assert badge.globals["presses"] == [1, 6, 6, 2, 3, 3, 5, 6]


def test_each_word_takes_its_time(boot):
    badge = boot()
    for words, ms in (("A", 250), ("hold:A:1000", 1170), ("wait:33", 33), ("mash:4:9", 1000)):
        start = badge.now
        badge.run(words)
        assert badge.now - start == ms


def test_a_shot_is_the_screen_four_times_as_large(boot, tmp_path):
    boot("canvas[1, 0] = 1").run("shot:a.png", tmp_path / "new")
    with Image.open(tmp_path / "new" / "a.png") as shot:
        assert (shot.size, shot.getbbox()) == ((640, 512), (4, 0, 8, 4))


def test_two_buttons_are_down_at_once(boot):
    badge = boot()
    badge.run("hold:A+LEFT:400")
    assert badge.globals["presses"] == [1, 7]


def test_until_waits_for_each_text_in_turn_and_no_longer_than_its_limit(boot):
    badge = boot(
        """
        display.refresh()
        for _ in range(2):
            time.sleep(1)
            print("tick tock")
        """
    )
    start = badge.now
    badge.run('until:"tick tock":5000 until:tick:5000 until:tock:0')
    assert badge.now - start == pytest.approx(2000, abs=50)
    start = badge.now
    with pytest.raises(NotPrinted, match="'tick' within 1,005 ms"):
        badge.run("until:tick:1005")
    assert badge.now - start == 1005 and not badge.failed
