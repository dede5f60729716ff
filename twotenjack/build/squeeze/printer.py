"""Statements as source text, with the file and the line that each of its lines came from."""

import ast
from collections.abc import Iterator

from twotenjack.build.squeeze.link import Placed

Origin = tuple[str, int]


def write(statements: list[Placed], in_place: bool) -> tuple[str, dict[int, Origin]]:
    """With `in_place`, every statement stays on its line, if those before it leave room."""
    lines: list[str] = []
    origins: dict[int, Origin] = {}
    for path, node in statements:
        for number, line in _lines(node):
            if in_place and path:
                lines += [""] * (number - len(lines) - 1)
            if lines and not path and len(lines) not in origins:
                lines[-1] += "; " + line  # what the build adds takes one line
                continue
            lines.append(line)
            if path and number:
                origins[len(lines)] = path, number
    return "\n".join(lines) + "\n", origins


def _lines(statement: ast.stmt) -> Iterator[tuple[int, str]]:
    """Each line of a statement after its number in the source, which is 0 for `else:` or `pass`."""
    for node in ast.walk(statement):
        for field in ("body", *(["finalbody"] if getattr(node, "handlers", None) == [] else [])):
            if getattr(node, field, None) == []:
                setattr(node, field, [ast.Pass(lineno=0, col_offset=0)])
        if isinstance(node, ast.Assign):
            node.targets, node.value = [*map(_bare, node.targets)], _bare(node.value)
    text = ast.unparse(statement)
    numbers = {}
    for old, new in zip(_headed(statement), _headed(ast.parse(text)), strict=True):
        numbers[new.lineno] = old.lineno
    for index, line in enumerate(text.split("\n"), 1):
        if line:
            yield numbers.get(index, 0), line


def _bare(node: ast.expr) -> ast.expr:
    """The board swaps `a, b = b, a` on its stack, but with brackets it would make a tuple."""
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        return ast.Name(", ".join(map(ast.unparse, node.elts)), ast.Load())
    return node


def _headed(tree: ast.AST) -> Iterator[ast.stmt | ast.ExceptHandler]:
    if isinstance(tree, ast.stmt | ast.ExceptHandler):
        yield tree
    for child in ast.iter_child_nodes(tree):
        if not isinstance(child, ast.expr):
            yield from _headed(child)
