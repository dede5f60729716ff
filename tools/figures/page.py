"""Rewrites one firmware's column in the table of docs/figures.md."""

import re

from tools.figures.rows import Row

HEADING = "Figure"
COLUMN = "CircuitPython "


def cell(row: Row) -> str:
    text = row.written(row.value)
    return f"**{text}**" if row.missed else text


def with_column(page: str, version: str, rows: list[Row]) -> str:
    """The page, with these rows in the table of figures."""
    table = re.search(rf"^\| {HEADING} \|.*\n(\|.*\n)+", page, re.MULTILINE)
    if not table:
        raise LookupError(f"the page has no table headed {HEADING}")
    head, _, *body = (
        [part.strip() for part in line.split("|")[1:-1]] for line in table[0].splitlines()
    )
    old = {line[0]: dict(zip(head, line, strict=True)) for line in body}
    columns = head[1:] if COLUMN + version in head else [*head[1:], COLUMN + version]
    lines = [[HEADING, *columns]]
    for row in rows:
        cells = old.get(row.label, {}) | {"Target": row.written(row.target)}
        cells[COLUMN + version] = cell(row)
        lines.append([row.label, *(cells.get(column, "") for column in columns)])
    written = ["| " + " | ".join(line) + " |\n" for line in lines]
    written.insert(1, "|---" * len(lines[0]) + "|\n")
    return page.replace(table[0], "".join(written))
