"""What a screen reader is given, and what someone who is touching is told."""

import string

import pytest

from engine.texts import Section, languages
from extras.access.texts import Texts, texts_of
from tools.art import SOURCES, read_glyphs
from tools.follower import describe
from tools.tour import positions
from twotenjack.simulate.pointing import import_on

SIGNS = {"play_here": 22, "tap_here": 116, "click_here": 116, "tap_again": 156, "click_again": 156}


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", languages())
def test_a_language_has_every_text_and_those_for_touch_fit_the_screen(language):
    texts, glyphs = texts_of(language), read_glyphs(SOURCES / "text.txt")

    def width(line):
        return sum(len(glyphs[character][0]) + 1 for character in line) - 1

    assert {key: blanks(text) for key, text in texts.items()} == {
        key: blanks(text) for key, text in texts_of("en").items()
    }
    for (section, key), text in texts.items():
        if section not in ("reader", "tips"):
            assert Section(language, section)(key) != text
            assert width(text) <= 158, text
    for key, room in SIGNS.items():
        assert all(width(line) <= room for line in Texts(language).say(key, name="").split("|"))


def test_a_language_with_no_file_is_spoken_in_english():
    assert Texts("de").say("hint") == "Hint"


def test_signs_and_cards_become_words(follower):
    spoken = import_on(follower(), "extras.access.speech").spoken
    for language, written, said in (
        ("en", "Your 10♣ costs -5.|Ⓐ plays", "Your ten of clubs costs minus 5. A plays"),
        ("en", "Hearts ♥ are trumps", "Hearts are trumps"),
        ("en", "Better: A♠ (♥)", "Better: ace of spades as a trump"),
        ("en", "Your lead. Ⓑ takes a play back", "Your lead. Choose Undo to take a play back"),
        ("en", "Two-Ten-Jack 1-2", "Two-Ten-Jack 1-2"),
        ("it", "Esci con l'A♥: +5", "Esci con l'asso di cuori: più 5"),
    ):
        assert spoken(Texts(language), written) == said


def test_an_undo_is_announced_and_a_look_elsewhere_repeats_no_play(follower):
    player = follower(positions()["must_trump"])
    reader = import_on(player, "extras.access.reader").Reader()

    def plays_after(*path):
        player.follow(*path)
        return reader.read(describe(player))["plays"]

    lead = "Leo leads the jack of clubs (minus 5 points)"
    assert plays_after() == [lead]
    assert plays_after("Where the cards are", "Back") == []
    played, taken, drawn = plays_after("8♥")
    assert (played, taken) == ("You play the eight of hearts", "You take minus 5")
    assert drawn.startswith("You draw the ")
    assert plays_after("Undo") == ["The play is taken back", lead]


@pytest.mark.parametrize(
    ("language", "path", "cards", "end"),
    [
        ("en", ("Learn", "Go on"), "4♦ 7♥ A♥ 10♣ 7♦ A♠", "a trump"),
        ("it", ("Impara", "Avanti"), "4♦ 7♥ A♥ 10♣ 7♦ A♠", "briscola"),
    ],
)
def test_the_lesson_is_finished_by_its_words(follower, language, path, cards, end):
    player, (learn, go_on) = follower(language=language), path
    player.follow(learn)
    for choice in (*cards.split(), end, None):
        while player.at == "Note":
            player.follow(go_on)
        if choice:
            player.follow(choice)
    assert player.at == "Title"


@pytest.mark.parametrize(
    ("touch", "words"), [(True, "four of diamonds, and then its place"), (False, "play the four")]
)
def test_the_lesson_teaches_two_places_only_to_someone_who_is_touching(follower, touch, words):
    player = follower()
    player.click("Learn", touch)
    player.settle()
    for words_to_tap in ("Go on", "here: Go on"):
        player.click(words_to_tap, touch)
        player.settle()
    assert words in player.words
