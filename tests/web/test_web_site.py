"""The builder, and what it writes."""

import base64
import io
import json
import re
import zipfile

import pytest
from PIL import Image

from tools.web import runtime
from tools.web.__main__ import main
from tools.web.server import open_server
from tools.web.site import BOARD_ZIP, PAGE, arrange, download_size, write_site


def page_files(**changes):
    return {path.name: path.read_bytes() for path in PAGE.iterdir()} | changes


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_visit_is_at_most_700_kb(site):
    assert download_size(site) <= 700_000


def test_the_site_holds_all_that_it_names_and_the_licences(site):
    named = re.findall(r'(?:href|src)="(?!data:)([^"#]+)"', site["index.html"].decode())
    named += [icon["src"] for icon in json.loads(site["manifest.json"])["icons"]]
    assert len(named) > 10 and set(named) <= set(site)
    assert b"Damien P. George" in site["licences.txt"] and b"Adafruit" in site["licences.txt"]
    names = zipfile.ZipFile(io.BytesIO(site[BOARD_ZIP])).namelist()
    assert "code.py" in names and any(name.endswith(".mpy") for name in names)


def test_the_tabs_icon_is_in_the_page_itself():
    index = arrange(page_files())["index.html"].decode()
    (icon,) = re.findall(r'rel="icon" href="data:image/png;base64,([^"]+)"', index)
    assert Image.open(io.BytesIO(base64.b64decode(icon))).size == (64, 64)


def test_the_runtime_is_pinned_by_its_hash_and_names_no_host():
    lock = runtime.LOCK.read_text()
    assert json.loads(lock)["packages"][runtime.PACKAGE]["integrity"].startswith("sha512-")
    assert "://" not in lock


def test_both_languages_have_every_word_that_the_page_uses():
    english, italian = (
        set(re.findall(r'^    (\w+): "', half, re.MULTILINE))
        for half in (PAGE / "words.js").read_text(encoding="utf-8").split("  it: {")
    )
    source = "".join(path.read_text(encoding="utf-8") for path in PAGE.iterdir())
    used = set(re.findall(r'(?:data-word=|data-label=|notify\(|mention\(|cover\()"(\w+)"', source))
    assert used and used <= english == italian


def test_the_page_uses_none_of_the_engines_private_names():
    for path in PAGE.parent.glob("*.py"):
        assert not re.findall(r"(?<!self)\._[a-z]\w*", path.read_text(encoding="utf-8")), path


def test_a_new_release_replaces_the_old_one_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    old, new = arrange(page_files()), arrange(page_files(**{"main.js": b"// new"}))
    assert old == arrange(page_files())
    assert {name for name in old if name in new} == {"index.html", "worker.js", "manifest.json"}
    write_site(tmp_path, old)
    write_site(tmp_path, new)
    assert listing(tmp_path) == {"CNAME", *new}


@pytest.mark.parametrize("out", [".", "index.html"])
def test_someone_elses_site_is_not_overwritten(tmp_path, capsys, out):
    (tmp_path / "index.html").write_text("my home page")
    assert main(["--out", str(tmp_path / out)]) == 1
    assert "Give --out" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "my home page"


def test_without_node_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(runtime, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--out", str(tmp_path / "site")]) == 1
    assert "Install Node.js" in capsys.readouterr().err
    assert listing(tmp_path) == set()


def test_a_port_in_use_is_named(tmp_path, capsys):
    with open_server(tmp_path, 0) as other:
        assert other.server_address[0] == "127.0.0.1"
        assert main(["--port", str(other.server_port)]) == 1
        assert f"port {other.server_port}" in capsys.readouterr().err
