"""Compiles a file of the drive, with two changes that make it run as on the board.

Time passes in a loop that can never end, and `x is 300` is true of any 300.
"""

import __future__

import ast
import functools
import re
import warnings
from collections.abc import Iterator
from types import CodeType

# Built-in names for what such a loop calls at each turn.
TURN, IDLE = "__turn__", "__idle__"
MAY_CHANGE = re.compile(rb"while\W*(True|1)| is (not )?-?\d")

ANNOTATIONS = __future__.annotations.compiler_flag  # the board never evaluates one
WAYS_OUT = (ast.Return, ast.Raise, ast.Yield, ast.YieldFrom)


@functools.lru_cache(maxsize=512)
def compile_file(source: bytes, name: str) -> CodeType:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the board's compiler gives none
        # Building a tree is slow, and few files need one.
        text = _changed(source, name) if MAY_CHANGE.search(source) else source
        code: CodeType = compile(text, name, "exec", ANNOTATIONS, True)
    return code


def _changed(source: bytes, name: str) -> ast.Module:
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        match node:
            case ast.While() if _is_endless(node):
                empty = all(isinstance(line, (ast.Pass, ast.Continue)) for line in node.body)
                call = ast.Call(ast.Name(IDLE if empty else TURN, ast.Load()), [], [])
                node.body.insert(0, ast.copy_location(ast.Expr(call), node))
            case ast.Compare(ops=[ast.Is() | ast.IsNot() as test], comparators=[right]):
                if re.fullmatch(r"-?\d+", ast.unparse(right)):
                    node.ops = [ast.Eq() if isinstance(test, ast.Is) else ast.NotEq()]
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
