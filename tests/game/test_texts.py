"""Every language has every text, in glyphs that exist, within its room."""

import re
import string

import pytest

from engine.texts import Section, languages
from tools.art import SOURCES, read_glyphs
from tools.player import saved
from tools.tour import copy_game
from twotenjack.paths import game_folder

FOLDER = game_folder() / "engine" / "texts"
GLYPHS = read_glyphs(SOURCES / "text.txt")
NAMES = ("first", "second", "coach", "mia", "leo", "bruno", "vera")
LEVELS = ("easy", "normal", "hard", "master")
SUITS = ("clubs", "diamonds", "spades", "hearts")
BLANKS = ("points", "number", "count", "seed", "card", "other", "pip", "move", "name", "suit")
BLANKS += ("cost", "best", "total", "goal", "level", "who")
AS_WRITTEN = {name: "{" + name + "}" for name in BLANKS}


def read(text):
    """By section and key: the text, and the room that the comment above it gives."""
    texts, section, room = {}, None, None
    for line in text.splitlines():
        if found := re.fullmatch(r"# (\d+) x (\d+)", line):
            room = int(found[1]), int(found[2])
        elif line.startswith("["):
            section = line.strip("[] ")
        elif line.strip() and not line.startswith("#"):
            key, _, words = line.partition(" =")
            texts[section, key] = words.strip(), room
    return texts


def source(language):
    return (FOLDER / f"{language}.txt").read_text(encoding="utf-8-sig")


def width(line):
    return sum(len(GLYPHS[character][0]) + 1 for character in line) - 1


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def faults(text):
    english, texts = read(source("en")), {key: words for key, (words, _) in read(text).items()}
    found = [f"{key} is missing" for key in english if not texts.get(key)]
    found += [f"{key} is not used" for key in texts if key not in english]
    for key, words in texts.items():
        found += [f"{key} needs a glyph for {c}" for c in set(words) - set(GLYPHS) - set("{}|")]
    if found:
        return found
    widest = {"points": "+20", "number": "26", "count": "65535", "seed": "000000", "card": "10♥"}
    widest.update(other="10♥", pip="♥")
    widest["move"] = "A♠ (♥)"
    widest.update(cost="-12.4", best="A♠ (♥)", total="120", goal="+20", who="Bruno")
    widest["level"] = max((texts["common", key] for key in LEVELS), key=width)
    widest["name"] = max((texts["common", key] for key in NAMES), key=width)
    widest["suit"] = max((texts["common", key] for key in SUITS), key=width)
    for key, (original, (pixels, rows)) in english.items():
        if blanks(texts[key]) != blanks(original):
            found.append(f"{key} must have the blanks {blanks(original)}")
            continue
        lines = texts[key].format(**widest).split("|")
        if len(lines) > rows:
            found.append(f"{key} has room for {rows} lines")
        found += [
            f"{key} is too wide: {line!r} takes {width(line)} of {pixels} pixels"
            for line in lines
            if width(line) > pixels
        ]
    return found


@pytest.mark.parametrize("language", languages())
def test_language(language):
    assert faults(source(language)) == []
    assert len(language) <= 8 and language.isascii()  # the save has eight bytes for it


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ("play = Gioca\n", "", "missing"),
        ("play = Gioca", "play = Spaß", "glyph"),
        ("play = Gioca", "play = Gioca subito una bella partita", "too wide"),
        ("play = Gioca", "play = Gioca|ora", "lines"),
        ("Incassi {points}", "Incassi {punti}", "blanks"),
    ],
)
def test_a_fault_is_found(good, bad, fault):
    (found,) = faults(source("it").replace(good, bad))
    assert fault in found


@pytest.mark.parametrize("language", languages())
def test_the_game_reads_each_text_as_written(language):
    for (section, key), (words, _) in read(source(language)).items():
        assert Section(language, section)(key, **AS_WRITTEN) == words


@pytest.mark.parametrize("shift", range(0, 512, 37))
def test_a_file_saved_on_windows_reads_the_same(tmp_path, monkeypatch, shift):
    (tmp_path / "texts").mkdir()
    text = "\ufeff" + "#" * shift + source("it").rstrip().replace("\n", " \r\n")
    (tmp_path / "texts" / "xx.txt").write_bytes(text.encode())
    monkeypatch.setattr("engine.texts.FOLDER", f"{tmp_path}/")
    monkeypatch.setattr("engine.texts._places", {})
    sections = {}
    for (name, key), (words, _) in read(source("it")).items():
        if name not in sections:
            sections[name] = Section("xx", name)
        assert sections[name](key, **AS_WRITTEN) == words


def test_the_title_offers_the_other_language_by_its_own_name(switch_on):
    player = switch_on()
    player.choose("Italiano")
    assert player.screen.menu.labels[0] == "Gioca"
    player.choose("English")
    assert player.screen.menu.labels[0] == "Play"


def test_a_stray_or_unfinished_file_falls_back_to_english(switch_on, tmp_path):
    folder = copy_game(tmp_path) / "engine" / "texts"
    (folder / "notes.txt").write_text("[title]\nplay = Go")
    (folder / "shopping list.txt").write_text("milk")
    player = switch_on(drive=tmp_path, nvm=saved(language="it"))
    player.run("UP A")
    assert player.screen.menu.labels[::6] == ["Go", "◍ English"]
    player.tap("A")
    assert player.screen.menu.labels[::6] == ["Play", "◍ Italiano"]


def test_the_language_changes_in_the_middle_of_a_match(player):
    player.tap("START")
    player.choose("Settings", "Language")
    player.run("B B wait:300")
    assert player.message.startswith(("Devi", "Tocca", "Niente", "Non", "Né"))
