"""The page's own screens, on Blinka: their words, their targets, and which try counts."""

import itertools
import re
from pathlib import Path
from unittest import mock

import pytest
from attempts import NORMAL, SEED, attempt, played
from onthepage import TODAY, game
from saves import part

from engine.rules.terms import DAILY, DUEL, TYPED, Terms
from engine.save.days import plays_of
from engine.save.savedgame import SavedGame
from engine.save.sections import DAYS, DUELS
from tools.art import SOURCES, read_glyphs
from tools.follower import describe
from tools.player import Player
from twotenjack.build.drive import source_drive
from twotenjack.paths import game_folder
from twotenjack.simulate.pointing import import_on

TEXTS = sorted((game_folder() / "extras/duels/texts").glob("*.txt"))
GLYPHS = read_glyphs(SOURCES / "text.txt")
WIDEST = {"points": "+20", "number": "26", "count": "9999", "seed": "000000", "who": "Bruno"}
WIDEST |= {"name": "Christoph…", "level": "Maestro", "best": "A♠ (♥)", "cost": "", "date": ""}


def stops(on_the_page, language):
    history = game(SEED, TYPED, 4) + b"".join(game(TODAY - back, DAILY) for back in (3, 1))
    player = on_the_page(language=language, history=history, one_deal=game(TODAY, DAILY, moves=50))
    theirs = attempt(0, "María Wwwwww", helped=True)
    for kind, attempts, rows in (
        ("duel", [attempt(0, seed=7, honest=False)], []),
        ("duel", [theirs], [0, 1]),
        ("reply", [attempt(1, "Ada"), attempt(2, honest=False)], [0]),
        ("record", [attempt(seed=TODAY)], []),
    ):
        player.open(kind, attempts)
        for row in [*rows, None]:
            yield player
            if row is not None:
                player.follow(describe(player).targets[row].name)
    player.to_title()
    yield player
    for row in (player.parts.texts("title")("progress"), player.parts.texts("progress")("history")):
        player.follow(row)
    player.follow(describe(player).targets[0].name)
    yield player
    player.to_title()
    player.follow(describe(player).targets[4].name)
    yield player
    player.run("B wait:300 DOWN DOWN DOWN A wait:1000")
    yield player
    player.resume()
    player.finish_deal()
    player.resume()
    yield player


def overlap(one, other):
    return all(
        one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2] for at in (0, 1)
    )


@pytest.mark.parametrize("language", [path.stem for path in TEXTS])
def test_each_screen_describes_itself(on_the_page, language):
    seen = set()
    for player in stops(on_the_page, language):
        seen.add(player.screen.route)
        shown, read = describe(player), player.read()
        boxes = [target.box for target in shown.targets if target.box]
        assert shown.title and boxes and (shown.lines or player.at == "Title")
        assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2)), player.at
        spoken = [read["heading"], *read["words"], *(one["label"] for one in read["targets"])]
        assert not re.search(r"[ⒶⒷ♣♦♠♥|\t{}]|(?<!\w)[-+]\d", " ".join(spoken)), spoken
    routes = vars(import_on(player, "extras.duels.routes"))
    wanted = {route for name, route in routes.items() if name.isupper() and name != "DEALS"}
    assert seen >= wanted


def read(path):
    texts, section, room = {}, "", None
    for row in Path(path).read_text(encoding="utf-8").splitlines():
        if found := re.fullmatch(r"# (\d+) x (\d+)", row):
            room = int(found[1]), int(found[2])
        elif row.startswith("["):
            section = row
        elif " = " in row:
            key, _, words = row.partition(" = ")
            texts[section, key] = words, room
    return texts


@pytest.mark.parametrize("path", TEXTS, ids=lambda path: path.stem)
def test_each_text_is_there_and_fits(path):
    english, texts = read(path.with_stem("en")), read(path)
    assert texts.keys() == english.keys()
    for key, (original, (pixels, most_rows)) in english.items():
        words = texts[key][0]
        assert set(re.findall("{.*?}", words)) == set(re.findall("{.*?}", original)), key
        rows = words.format(**WIDEST).split("|")
        widths = [sum(len(GLYPHS[letter][0]) + 1 for letter in row) - 1 for row in rows]
        assert len(rows) <= most_rows and max(widths) <= pixels, key


def test_a_second_try_changes_no_result_and_is_sent_as_helped(on_the_page):
    player = on_the_page(history=game(TODAY, DAILY), one_deal=game(TODAY, TYPED, 1, moves=50))
    player.follow("Continue")
    player.finish_deal()
    player.follow("Result", "Challenge a friend")
    (second,) = player.sent()
    assert second.helped and second.moves.startswith(played(1, TODAY)[:50])
    player.follow("Back to the title", "Deal of the day", "Share")
    (first,) = player.sent()
    assert (first.moves, first.helped) == (played(0, TODAY), False)


def test_a_friends_duel_on_todays_deal_is_the_days_try_too(on_the_page):
    player = on_the_page(history=game(TODAY - 1, DUEL) + game(TODAY, DUEL))
    today, save = player.page.today(), player.parts.save
    assert [bool(plays_of(save, day)) for day in (today - 1, today)] == [False, True]


def test_cards_that_were_played_against_another_level_are_sent_as_helped(on_the_page):
    earlier = SavedGame(Terms(SEED, NORMAL + 1, True, TYPED), 1, played(0, SEED, NORMAL + 1))
    player = on_the_page(history=earlier.packed(), one_deal=game(SEED, TYPED, 1, moves=50))
    player.follow("Continue")
    player.finish_deal()
    player.follow("Result", "Challenge a friend")
    assert player.sent()[0].helped


@pytest.mark.parametrize(("kind", "attempts"), [("reply", 2), ("record", 1)])
def test_no_link_shows_the_hands_of_a_duel_that_waits(on_the_page, kind, attempts):
    player = on_the_page()
    player.open("duel", [attempt(0, "Ada")])
    player.follow("Learn the game first", "Leave", "Leave the lesson")
    player.open(kind, [attempt(0, "Ada"), attempt(1, "Bob")][:attempts])
    assert "Finish the duel" in player.words and player.screen.menu.labels == ["Do not look"]


def test_a_deal_that_becomes_a_duel_allows_no_more_help(on_the_page):
    player = on_the_page(one_deal=game(SEED, TYPED, 1, moves=10))
    player.open("duel", [attempt(0, "Ada")])
    player.follow("Go on with the deal")
    assert "Hint" not in [target.name for target in describe(player).targets]
    player.tap("SELECT")
    assert "no hints" in player.words and not player.parts.session.can_undo()
    with mock.patch.object(player.parts.canvas, "text", wraps=player.parts.canvas.text) as text:
        player.follow("Pause")
    assert "START pause" in [call.args[0] for call in text.call_args_list]  # and nothing above it


def test_where_the_attempts_parted_is_about_the_duels_deal(on_the_page):
    player = on_the_page()
    player.open("reply", [attempt(0, "Ada"), attempt(1, "Bob")])
    player.follow("You parted")
    assert bytes(describe(player).about.deal.moves) == played(0)


def test_a_finger_can_scroll_to_the_last_row_of_a_full_result(on_the_page):
    player = on_the_page(one_deal=game(SEED, TYPED, 1, moves=50), losses=bytes(20))
    player.follow("Continue")
    player.finish_deal()
    player.follow("Result")
    assert player.find("Back to the title").box is None
    for words in ("Scroll the menu", "Back to the title"):
        player.click(words, touch=True)
    assert player.at == "Title"


def test_a_board_keeps_duels_and_days_and_may_finish_a_duel(on_the_page):
    player = on_the_page(history=game(TODAY, DAILY), one_deal=game(SEED, DUEL, 1, moves=50))
    player.open("duel", [attempt(0, "Ada")])
    player.follow("Go on with the deal")
    before = {tag: part(player.nvm, tag) for tag in (DUELS, DAYS)}
    assert before[DUELS] and before[DAYS]
    with Player(nvm=player.nvm) as board:
        board.wait(300)
        assert not [label for label in board.screen.menu.labels if re.search("day|Duel", label)]
        board.resume()
        board.finish_match()
        assert board.screen.menu.labels == ["Another deal", "Back to the title"]
        nvm = board.nvm
    assert all(part(nvm, tag) == before[tag] for tag in (DUELS, DAYS))
    player = on_the_page(nvm=nvm)
    player.follow("Duels", "Ada")
    assert "Points: Ada" in player.words


def test_none_of_it_is_on_a_drive():
    drive = source_drive(game_folder())
    assert "engine/game.py" in drive and not [path for path in drive if path.startswith("extras")]


def test_a_name_is_drawn_as_well_as_the_font_allows(on_the_page):
    drawable = import_on(on_the_page(), "extras.duels.screens.sheet").drawable
    names = ("María 😀", "José", "a|b", "W" * 12)
    assert [drawable(name, 30) for name in names] == ["Maria", "José", "a/b", "WWWW…"]


def test_a_reader_hears_a_name_that_the_font_lacks(on_the_page):
    player = on_the_page()
    player.open("reply", [attempt(0, "Мария"), attempt(2, "Юля")])
    assert "?" not in str(player.read())
    player.follow("Review: Мария")
    assert "Мария" in player.read()["heading"]
