"""Compiles a file of the drive, so that time passes in a loop that can never end."""

import __future__

import ast
import functools
import re
from collections.abc import Iterator
from types import CodeType

# Built-in names for what such a loop calls at each turn.
TURN, IDLE = "__turn__", "__idle__"

ANNOTATIONS = __future__.annotations.compiler_flag  # the board never evaluates one
WAYS_OUT = (ast.Return, ast.Raise, ast.Yield, ast.YieldFrom)


@functools.lru_cache(maxsize=512)
def compile_file(source: bytes, name: str) -> CodeType:
    # Building a tree is slow, and few files need one.
    text = _with_turns(source, name) if re.search(rb"while\W*(True|1)", source) else source
    code: CodeType = compile(text, name, "exec", ANNOTATIONS, True)
    return code


def _with_turns(source: bytes, name: str) -> ast.Module:
    tree = ast.parse(source, name)
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While) and _is_endless(loop):
            empty = all(isinstance(line, (ast.Pass, ast.Continue)) for line in loop.body)
            call = ast.Call(ast.Name(IDLE if empty else TURN, ast.Load()), [], [])
            loop.body.insert(0, ast.copy_location(ast.Expr(call), loop))
    return ast.fix_missing_locations(tree)


def _is_endless(loop: ast.While) -> bool:
    """A loop that may end is computing, which is free."""
    if not (isinstance(loop.test, ast.Constant) and loop.test.value):
        return False
    return not any(isinstance(node, WAYS_OUT) for node in ast.walk(loop)) and not any(
        _breaks(loop.body)
    )


def _breaks(nodes: list[ast.stmt] | Iterator[ast.AST]) -> Iterator[ast.Break]:
    """Those that leave this loop, and not one inside it."""
    for node in nodes:
        if isinstance(node, ast.Break):
            yield node
        elif isinstance(node, (ast.For, ast.While)):
            yield from _breaks(node.orelse)
        else:
            yield from _breaks(ast.iter_child_nodes(node))
