"""The manual's links lead somewhere, and the paths that it names exist."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = (
    "docs",
    "engine",
    "extras",
    "hw",
    "sim",
    "tests",
    "tools",
    "twotenjack",
    "web",
)
# Examples of a reader's own files, and files that only a built drive has.
NOT_IN_THE_CLONE = r"thing|\.mpy$|node_modules"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(text, page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def missing_paths(text):
    for path in re.findall(rf"(?<![\w/.-])(?:{'|'.join(SOURCE_FOLDERS)})/[\w/.-]*\w", text):
        if not (ROOT / path).exists() and not re.search(NOT_IN_THE_CLONE, path):
            yield path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_page_names_only_what_exists(page):
    text = page.read_text(encoding="utf-8")
    assert [*broken_links(text, page), *missing_paths(text)] == []


def test_the_code_names_only_pages_that_exist():
    sources = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*.py*")]
    texts = [path.read_text(encoding="utf-8") for path in sources if path.suffix != ".pyc"]
    named = {page for text in texts for page in re.findall(r"docs/[\w/.-]+\.md", text)}
    assert named and [page for page in named if not (ROOT / page).exists()] == []


def test_every_page_can_be_reached():
    linked = {
        (page.parent / link).resolve()
        for page in PAGES
        for link in re.findall(r"\]\(([\w/.-]+\.md)", page.read_text(encoding="utf-8"))
    }
    assert [page.name for page in PAGES[1:] if page.resolve() not in linked] == []


def test_a_fault_is_found():
    text = (
        "[a](nowhere.md), [b](#nothing), [c](README.md#controls), `engine/gone.py`, `hw/panel.py`"
    )
    assert list(broken_links(text, PAGES[0])) == ["nowhere.md", "#nothing"]
    assert list(missing_paths(text)) == ["engine/gone.py"]
