"""Every language has every text, in glyphs that exist, within its room."""

import re
import string

import pytest
from looking import shows

from engine.play.puzzlefile import puzzle_lines
from engine.rules.terms import PEOPLE
from engine.texts import Section, languages
from tools.art import SOURCES, read_glyphs
from tools.player import lived_in, saved
from tools.tour import copy_game, positions
from twotenjack.paths import game_folder

FOLDER = game_folder() / "engine" / "texts"
GLYPHS = read_glyphs(SOURCES / "text.txt")
NAMES = ("first", "second", "coach", "mia", "leo", "bruno", "vera")
LEVELS = ("easy", "normal", "hard", "master")
SUITS = ("clubs", "diamonds", "spades", "hearts")
BLANKS = ("points", "number", "count", "seed", "card", "other", "pip", "move", "name", "suit")
BLANKS += ("cost", "best", "total", "goal", "level", "who", "target", "stake", "chance", "instead")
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
    widest = {"points": "+20", "number": "26", "count": "65535", "seed": "000000"}
    widest.update(stake="10♥", pip="♥", chance="80", instead="100")
    widest["target"] = "31"
    widest["move"] = widest["card"] = widest["other"] = "A♠ (♥)"
    widest.update(cost="-12.4", best="A♠ (♥)", total="120", goal="+20", who="Bruno")
    widest["level"] = max((texts["common", key] for key in LEVELS), key=width)
    widest["name"] = max((texts["common", key] for key in NAMES), key=width)
    widest["suit"] = max((texts["common", key] for key in SUITS), key=width)
    in_a_reason = {"card": "10♣", "other": "10♣", "points": "+5"}
    in_a_reason["stake"] = texts["reason", "several_mine"].format(points="+5")
    for key, (original, (pixels, rows)) in english.items():
        if blanks(texts[key]) != blanks(original):
            found.append(f"{key} must have the blanks {blanks(original)}")
            continue
        fills = widest | in_a_reason if key[0] == "reason" else widest
        lines = texts[key].format(**fills).split("|")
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
    monkeypatch.setattr("engine.texts._spans", {})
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


def test_every_theme_of_a_puzzle_has_its_words():
    themes = {"theme_" + line.split(b"|")[-1].strip().decode() for _, line in puzzle_lines()}
    assert {("puzzles", theme) for theme in themes} <= set(read(source("en")))


@pytest.fixture
def translate(switch_on, tmp_path):
    """Boots a drive whose Italian file has these bytes."""

    def boot(data, nvm):
        (copy_game(tmp_path) / "engine" / "texts" / "it.txt").write_bytes(data)
        return switch_on(drive=tmp_path, nvm=nvm)

    return boot


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_in_another_encoding_stops_nothing(translate, encoding, language):
    data = source("it").replace("Gioca\n", "Già\n").replace("Italiano", "Français")
    player = translate(data.encode(encoding, "replace"), saved(language=language))
    assert player.screen.menu.labels[0] == "Play"
    player.run("A A wait:5000 A wait:4000")
    assert player.at == "Table"


@pytest.mark.parametrize("text", ["{ {name}", "{name} }", "{nome} prende", "{0}", "{name:d}"])
def test_a_text_with_a_wrong_blank_falls_back_to_english_alone(translate, text):
    data = re.sub(r"(?m)^next = .*\{name\}.*", "next = " + text, source("it"))
    player = translate(data.encode(), saved(positions()["ace"], PEOPLE, language="it"))
    player.resume()
    assert shows(player, "Giocatore 1 is next")
    assert shows(player, Section("it", "cover")("heading"))


@pytest.mark.parametrize("tail", ["|e" * 14, " molto" * 12, "\t\tß", None])
def test_texts_that_overflow_or_are_empty_stop_nothing(translate, tail):
    data = re.sub(r"(?m)^(\w+ =)(.*)", r"\1" + (r"\2" + tail if tail else ""), source("it"))
    player = translate(data.encode(), lived_in(positions()["winning"], language="it"))
    seen = set()
    player.on_frame = lambda badge: seen.add(badge.route)
    player.run("UP UP UP A DOWN A A B B UP A A wait:2000 B B B")
    player.run("UP UP A UP A B B UP UP A RIGHT B UP A DOWN A A SELECT A wait:3000 A wait:3000 B B")
    player.run("A wait:500 DOWN B UP B SELECT wait:500 START B A wait:4000 A wait:4000 A B")
    player.run("DOWN A wait:2000 A mash:100:1")
    assert len(seen) >= 16
