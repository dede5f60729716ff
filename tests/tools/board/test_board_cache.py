"""The cache that holds 32-bit MicroPython and the page's runtime."""

import pytest

from tools.cache import put_in_place


def test_of_two_downloads_at_once_the_first_is_kept(tmp_path):
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "file").write_text(name)
        put_in_place(tmp_path / name, tmp_path / "cached")
    assert (tmp_path / "cached/file").read_text() == "first"


def test_any_other_failure_is_raised(tmp_path):
    with pytest.raises(FileNotFoundError):
        put_in_place(tmp_path / "never made", tmp_path / "cached")
