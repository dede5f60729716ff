"""`twotenjack save show`."""

import struct

from saves import FIXTURES, NO_RESULTS, moves_in, sealed, section

from engine.rules.terms import TYPED
from engine.save.savedgame import DEAL_HELPED, HEAD, ORIGIN_MARKS, SINGLE, UNKNOWN
from tools.player import results, saved
from twotenjack.records.argument import parse_records
from twotenjack.simulate.savefile import default_save


def test_the_simulators_own_save_is_the_default(save, old_save):
    assert "saved nothing yet" in save("show")
    default_save().write_bytes(old_save)
    said = save("show")
    assert str(default_save()) in said
    assert default_save().read_bytes() == old_save
    # So `twotenjack save show | twotenjack replay -` prints the saved match.
    assert parse_records(said)[0].moves == moves_in(old_save)


def shown(save, tmp_path, nvm=None, **parts):
    """The lines for this save, or for one with these parts, with single spaces."""
    (tmp_path / "a.nvm").write_bytes(nvm or saved(**parts))
    return [" ".join(line.split()) for line in save("show", tmp_path / "a.nvm").splitlines()]


def packed(seed, number, opponent, marks, points, loss, moves=bytes(52)):
    return struct.pack(HEAD, seed, number, opponent, marks, points, 0, loss) + moves


def test_a_save_of_format_1(save, tmp_path, old_save):
    lines = shown(save, tmp_path, old_save)
    assert {"language it", "volume 3 of 4", "brightness 4 of 5", "speed of play fast"} < set(lines)
    assert "easy 1 0 1 1 +12 0 0" in lines
    assert lines[-3].startswith("Match 095933: you against hard, deal 2, trick 8.")
    assert "Skill: too few deals to tell, 0 of 5." in lines


def test_the_fields_of_format_2(save, tmp_path):
    moves = parse_records("346847-normal-7H8H6C2C")[0].moves
    lines = shown(
        save,
        tmp_path,
        autoplay=True,
        stats=results([NO_RESULTS] * 4 + [[7, 6, 5, 4, -3, 2, 1]] * 4),
        one_deal=packed(346847, 1, 1, SINGLE | ORIGIN_MARKS[TYPED], -5, UNKNOWN, moves),
        history=packed(5, 3, 2, DEAL_HELPED, -4, 31) + packed(6, 1, 4, SINGLE, 12, UNKNOWN),
        losses=bytes([10, 12, 14, 16, 18]),
        puzzles=b"aa\1bb\2cc\3dd\3",
    )
    assert "forced cards play themselves" in lines and "master 7 6 5 4 -3 2 1" in lines
    assert lines[-9:] == [
        "000006 one people +12 -7 -",
        "000005 3 hard -4 +9 3.1 helped",
        "",
        "Skill: your choices cost 1.4 points a deal, over 5 deals. You play like hard.",
        "Puzzles: 4 tried, 3 solved, 2 at the first try.",
        "",
        "One deal 346847: you against normal, trick 3. Points: you -5, normal 0.",
        "Its number was typed in.",
        "record 346847-normal-onedeal-7H8H6C2C",
    ]


def test_moves_that_break_the_rules_are_told_and_never_restored(save, tmp_path):
    lines = shown(save, tmp_path, one_deal=packed(5, 1, 0, SINGLE, 0, UNKNOWN, b"\xf0\0"))
    assert "break the rules" in lines[-1]


def test_a_save_with_one_mistake_too_many_is_shown_and_the_part_is_named(save, tmp_path):
    lines = shown(save, tmp_path, sealed(section("K", bytes(57 * 21)) + section("L", b"it")))
    assert "a fault in: My mistakes." in lines[1]
    assert {"language it", "Mistakes: 20 kept, 20 waiting to be practised."} < set(lines)


def test_a_file_that_is_no_save_is_named(save, tmp_path):
    (tmp_path / "notes.txt").write_text("milk")
    assert "notes.txt holds no save" in save("show", tmp_path / "notes.txt", status=2)
    assert "does not exist" in save("show", tmp_path / "none", status=2)
    assert "is not a file" in save("show", tmp_path, status=2)


def test_the_lists_of_format_3(save):
    said = save("show", FIXTURES / "format-3.nvm")
    assert "Mistakes: 8 kept, 8 waiting" in said and "Duels: 1 kept, 0 still to play" in said
    assert "Deals of the day: 1 kept" in said
    assert [line.split()[-1] for line in said.splitlines() if "  one  " in line][:2] == [
        "duel",
        "daily",
    ]
