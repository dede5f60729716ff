"""`twotenjack save show`."""

from engine.save import decode
from twotenjack.records import parse_record
from twotenjack.savefile import default_save


def test_the_simulators_own_save_is_the_default(save, old_save):
    assert "saved nothing yet" in save("show")
    default_save().write_bytes(old_save)
    said = save("show")
    assert str(default_save()) in said
    assert default_save().read_bytes() == old_save
    # So `twotenjack save show | twotenjack replay -` prints the saved match.
    assert parse_record(said).moves == decode(old_save).moves


def test_a_file_that_is_no_save_is_named(save, tmp_path):
    (tmp_path / "notes.txt").write_text("milk")
    assert "notes.txt holds no save" in save("show", tmp_path / "notes.txt", status=2)
    assert "does not exist" in save("show", tmp_path / "none", status=2)
    assert "is not a file" in save("show", tmp_path, status=2)
