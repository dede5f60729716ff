"""Text files as people save them: translations, and the list of libraries."""

import pytest
from flash_bench import COMPILED, GAME, files, fill, installed
from hypothesis import given
from hypothesis import strategies as st

from twotenjack.build.sources import board_files
from twotenjack.build.translations import ENGLISH, blemishes, faults
from twotenjack.paths import game_folder

EN = b"# {blanks} are filled in\n[table]\ntakes = {name} takes {points}\n[title]\nplay = Play\n"
IT = "# perché\n[table]\ntakes = {points} a {name}\n\n[title]\nplay = Sì\n"
PATH = "engine/texts/it.txt"


@pytest.mark.parametrize(
    "data",
    [
        IT.encode(),
        IT.replace("\n", " \r\n").encode("utf-8-sig"),
        IT.replace("Sì", "Gioca").encode("cp1252"),  # only its comment is in the old code page
        IT.replace(" a {name}", "").encode(),
        b"[shopping]\nmilk = {2",
    ],
)
def test_what_the_game_can_read_is_no_fault(data):
    assert faults({PATH: data}, EN) == []


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (IT.encode("cp1252"), 6, "is not UTF-8"),
        (IT.replace("\n", "\r\n").encode("cp1252"), 6, "is not UTF-8"),
        (IT.encode("utf-16"), 1, "UTF-16"),
        (IT.encode("utf-16-be"), 1, "UTF-16"),
        (IT.replace("{name}", "{name").encode(), 3, "stray {"),
        (IT.replace("Sì", "Sì}").encode(), 6, "stray }"),
        (IT.replace("{name}", "{nome}").encode(), 3, "{nome} is an unknown blank"),
        (IT.replace("{name}", "{name:d}").encode(), 3, "has {name} and {points}"),
        (IT.replace("Sì", "{name}").encode(), 6, "this text has none"),
        (IT.replace("play = ", "play=").encode(), 6, "exactly `play =`"),
        (IT.replace("play = ", "  Play : ").encode(), 6, "exactly `play =`"),
        (IT.replace("play = ", "play\t= ").encode(), 6, "exactly `play =`"),
        (IT.replace("[title]", "[ Title ]").encode(), 5, "exactly `[title]`"),
        (IT.replace("\n", "\r").encode(), 1, "bare CR"),
        (IT.partition("\n")[2].encode("utf-8-sig"), 1, "byte order mark"),
        (IT.replace("Sì", "ì" * 2100).encode(), 5, "over 4,095 bytes"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(data, line, cause):
    (found,) = faults({PATH: data}, EN)
    assert found.startswith(f"{PATH}, line {line}: ") and cause in found


def test_the_games_own_languages_are_checked_and_sound():
    game = board_files(game_folder())
    assert faults(game, game[ENGLISH]) == [*blemishes(game, game)] == []
    spoilt = {PATH: game[PATH].replace(b"{", b"{x")}
    assert faults(spoilt, game[ENGLISH])[-1].endswith(" more")


def test_letters_that_the_font_lacks_and_missing_and_unused_texts_are_named():
    text = "[title]\nplay = Жук e\u0301 è\ngioca = ю\n"
    letters, missing, lines = blemishes({PATH: text.encode()}, board_files(game_folder()))
    assert "lacks: combining acute accent, Ж, к, \u0443." in letters
    assert "shows those in English" in missing
    assert lines.endswith("key: 3.")


@given(st.binary() | st.text("{}!:name0 ").map("[table]\ntakes = {}".format).map(str.encode))
def test_a_text_that_passes_can_be_filled_in(data):
    if not faults({PATH: data}, EN) and data.startswith(b"[table]"):
        assert "{" not in data.decode().format(name="Ada", points=5)


def test_a_bad_translation_in_the_project_stops_an_install_but_no_removal(flash, drive, tmp_path):
    flash(drive)
    before = files(drive)
    game = fill(tmp_path / "game", GAME | {ENGLISH: EN, PATH: IT.encode("cp1252")})
    assert f"{PATH}, line 6" in flash(drive, game=game, status=2)
    assert f"{PATH}, line 6" in flash(None, "--zip", tmp_path / "a.zip", game=game, status=2)
    assert files(drive) == before
    flash(drive, "--remove", game=game)
    assert set(files(drive)) == {"boot_out.txt"}


def test_a_bad_translation_on_the_drive_is_named_and_stays(flash, drive, tmp_path):
    game = fill(tmp_path / "game", GAME | {ENGLISH: EN})
    names = ("de.txt", "._de.txt", "my old notes.txt", "old/fr.txt")
    theirs = {f"engine/texts/{name}": IT.encode("cp1252") for name in names}
    fill(drive, theirs)
    for _ in ("an install", "a drive that is up to date"):
        (warning,) = (line for line in flash(drive, game=game).splitlines() if "Warning" in line)
        assert "engine/texts/de.txt, line 6" in warning
    assert theirs.items() <= files(drive).items()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_the_list_of_libraries_in_another_encoding(flash, drive, tmp_path, encoding):
    listed = "# café\r\nadafruit_display_text\r\n".encode(encoding)
    game = fill(tmp_path / "game", GAME | {"lib/requirements.txt": listed})
    flash(drive, game=game)
    assert installed(drive) == COMPILED
