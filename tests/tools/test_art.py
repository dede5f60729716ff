import pytest

from engine.ai import LEVELS
from tools.art import BUILT, FACE, MOODS, SOURCES, build_faces
from twotenjack.errors import UserError


def test_there_is_a_portrait_for_each_mood_of_each_level_and_one_for_two_people():
    built, size = (BUILT / "faces.bin").read_bytes(), FACE * FACE
    faces = {built[start : start + size] for start in range(0, len(built), size)}
    assert built == build_faces(SOURCES / "faces.txt")
    assert len(faces) == MOODS * len(LEVELS) + 1
    assert all(face[0] == 0 and max(face) < 16 for face in faces)


def test_a_portrait_may_be_saved_by_any_editor(tmp_path):
    text = (SOURCES / "faces.txt").read_text().upper().replace("\n", " \r\n")
    (tmp_path / "faces.txt").write_bytes(text.encode("utf-8-sig"))
    assert build_faces(tmp_path / "faces.txt") == build_faces(SOURCES / "faces.txt")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("; short\n" + "k" * 31, "line 2: a row is 32"),
        ("k" * 15 + "z" + "k" * 16, "line 1: a row is 32 of the letters"),
        (("k" * 32 + "\n") * 33, "33 rows"),
        ("k" * 32 + " " + "k" * 32, "line 1: .* each of 3 moods"),
        ("", "0 rows"),
    ],
)
def test_a_bad_portrait_is_refused(tmp_path, text, message):
    (tmp_path / "faces.txt").write_text(text)
    with pytest.raises(UserError, match=rf"faces\.txt.*{message}"):
        build_faces(tmp_path / "faces.txt")
