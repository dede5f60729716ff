"""Other builds of CircuitPython: other words in a traceback, no font, or an older version."""

import os
import re
from pathlib import Path

import pytest
from test_trace import FILES, FOUND, traceback  # noqa: F401

from tools.board.subset import FIRMWARE_MODULES, faults
from tools.player import Player
from tools.tour import copy_game
from twotenjack.build.squeeze import squeeze
from twotenjack.build.trace import explain
from twotenjack.flash.updating import UPDATING
from twotenjack.simulate.badges import switch_on

FIRMWARE = os.environ.get("TWOTENJACK_FIRMWARE")
# How the builds that differ most from the English one word a frame and an AttributeError.
WORDINGS = {
    "it": ('  File "{}", riga {}, in {}', "l'oggetto '{}' non ha l'attributo '{}'"),
    "de": ('  Datei "{}", Zeile {}, in {}', "'{}' Objekt hat kein Attribut '{}'"),
    "ja": ('  ファイル "{}", 行 {}{} 内の', "'{}' オブジェクトに '{}' という属性はありません"),
    "ru": ('  Файл "{}", строка {}, в {}', "Объект '{}' не имеет атрибута '{}'"),
    "sv": ('  Fil "{}", rad {}, i{}', "Objektet '{}' har inget attribut '{}'"),
    "tr": ('  "{}" dosyası, {} numaralı satır, içinde {}', "'{}' nesnesinin '{}' özelliği yok"),  # noqa: RUF001
    "zh": ('  Wénjiàn "{}", dì {} háng, zài {}', "'{}' duìxiàng méiyǒu shǔxìng '{}'"),
}


def reworded(text, language):
    frame, missing = WORDINGS[language]
    text = re.sub(r'  File "(.*)", line (\d+), in (.*)', lambda m: frame.format(*m.groups()), text)
    text = re.sub(
        "'(.*)' object has no attribute '(.*)'", lambda m: missing.format(*m.groups()), text
    )
    return text.replace("Traceback (most recent call last)", "Трассировка")


@pytest.mark.parametrize("language", WORDINGS)
def test_trace_finds_the_same_places_and_names(traceback, language):  # noqa: F811
    english, said = (
        explain(text, FILES, squeeze(FILES)).splitlines()
        for text in (traceback, reworded(traceback, language))
    )
    assert said[2:-1] == english[2:-1] and f"  {FOUND}, in score" in said
    assert said[-1] == "AttributeError: " + WORDINGS[language][1].format("Table", "tricks_won")


def test_one_traceback_of_a_log_does_not_spoil_the_next(traceback):  # noqa: F811
    game, german = squeeze(FILES), reworded(traceback, "de")
    log = german.replace(game.mark, "0000") + '\n  Datei "screen.py", Zeile 9, in draw'
    assert explain(log, FILES, game).endswith("Table().score()")


def test_the_crash_screen_finds_the_file_and_the_line():
    report = """Traceback (most recent call last):
  File "code.py", line 31, in <module>
  File "resident-3fa9", line 611, in PA19
ValueError: not "7", but 8"""
    with Player() as player:
        player.wait(300)
        crash = player.modules["engine.loader"].borrow("engine.ui.screens.crash")
        places = {crash._where(reworded(report, language)) for language in WORDINGS}
    assert places == {"resident-3fa9:611"}


def test_the_updating_program_needs_only_what_every_build_has():
    assert faults("code.py", UPDATING, ()) == []


@pytest.mark.skipif(not FIRMWARE, reason="TWOTENJACK_FIRMWARE names no file")
def test_the_firmware_has_every_module_that_the_board_checks_allow(make_drive):
    with switch_on(make_drive("help('modules')"), firmware=Path(FIRMWARE)) as badge:
        badge.wait(2000)
        assert FIRMWARE_MODULES - set(badge.console.split()) == set()


@pytest.mark.parametrize(
    ("needed", "lacking"),
    [("(9, 2)", "(99, 0)"), ('"_stage"', '"absent"'), ('"ulab"', '"absent"')],
)
def test_a_firmware_without_the_quick_way_shows_the_same_game_through_displayio(
    tmp_path, needed, lacking
):
    def play(drive):
        with Player(drive=drive, seed=1) as player:
            player.run("A A wait:3000 RIGHT A wait:3000")
            return player.screenshot(), player.parts.handheld.display.root_group

    source = copy_game(tmp_path) / "hw" / "display.py"
    quick, unused = play(tmp_path)
    source.write_text(source.read_text().replace(needed, lacking))
    plain, group = play(tmp_path)
    assert plain == quick and (len(unused), len(group)) == (0, 1)
