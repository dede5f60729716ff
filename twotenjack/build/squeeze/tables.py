"""Shrinks each file's table of names, and keeps a screen's strings out of the interned ones.

A file lists every name that it uses, at two bytes each. The first 128 take one byte at each use,
and the rest two. Parameters, globals and attributes never meet, so they can share the entries.
"""

import ast
from collections import Counter, defaultdict

from twotenjack.build.squeeze.modules import Function
from twotenjack.build.squeeze.names import identifiers
from twotenjack.build.squeeze.scopes import binds, global_names, name_of, rename

_SHORT_NUMBERS = 126  # of the 128, as the file and its top level are named first
_LONGEST_INTERNED = 10  # bytes: the compiler makes a longer string an ordinary object


def share_parameters(tree: ast.Module, keywords: set[str]) -> None:
    """Name each parameter after a common attribute, unless some call passes it by keyword."""
    common = _attributes(tree)
    for function in ast.walk(tree):
        if not isinstance(function, Function):
            continue
        found = [entry for entry in identifiers(function) if entry[1] != "attr"]
        inside = {node for part in function.body for node in ast.walk(part)}
        inside |= {*function.args.args}
        # Anything but a plain local, such as a default's value or a member of an inner class.
        fixed = {name for node, field, name in found if node not in inside or "name" in field}
        if any(isinstance(node, ast.Global | ast.Nonlocal | ast.ClassDef) for node in inside):
            continue
        old = [
            each.arg for each in function.args.args if each.arg not in {*keywords, *fixed, "self"}
        ]
        taken = {name for _, _, name in found}
        swaps = dict(zip(old, (name for name in common if name not in taken), strict=False))
        for node, field, name in found:
            setattr(node, field, swaps.get(name, name))


def share_globals(trees: list[ast.Module], resident: int, free: set[str], barred: set[str]) -> None:
    """Name the globals of the first `resident` files after attributes, if they are `free` to go."""
    uses = [global_names(tree) for tree in trees]
    hidden_by: dict[str, set[str]] = defaultdict(set)
    for found in uses:
        for node, local in found.items():
            hidden_by[name_of(node)] |= local
    looked_up = {name for tree in trees for name in _attributes(tree)}
    barred = barred | hidden_by.keys()
    swaps: dict[str, str] = {}
    for tree, found in zip(trees[:resident], uses, strict=False):
        made = {
            name_of(node) for node in found if binds(node) and not isinstance(node, ast.ClassDef)
        }
        common = _attributes(tree)
        for name, _ in Counter(map(name_of, found)).most_common():
            if name in made & free and name not in looked_up and name not in swaps:
                fitting = (
                    new for new in common if new not in barred and new not in hidden_by[name]
                )
                swaps[name] = next(fitting, name)
                barred.add(swaps[name])
    for tree, found in zip(trees, uses, strict=True):
        for node in found:
            if name_of(node) in swaps:
                rename(node, swaps[name_of(node)])
        for part in ast.walk(tree):
            if isinstance(part, ast.Global):
                part.names = [swaps.get(name, name) for name in part.names]
            elif isinstance(part, ast.ImportFrom):
                for alias in part.names:
                    alias.asname, alias.name = name_of(alias), swaps.get(alias.name, alias.name)


def gather_strings(tree: ast.Module, interned: set[str], holder: str) -> list[ast.stmt]:
    """Move the short strings into a tuple, whose items are freed along with the file."""
    gatherer = _Gatherer(interned, holder)
    gatherer.visit(tree)
    return ast.parse(f"{holder} = {(*gatherer.places,)!r}").body if gatherer.places else []


def commonest_first(tree: ast.Module) -> list[ast.stmt]:
    """A statement that does nothing but mention the names used most, to number them first."""
    counts = Counter(name for _, field, name in identifiers(tree) if field in ("attr", "arg"))
    counts.update(name_of(node) for node in global_names(tree) if not binds(node))
    if len(counts) <= _SHORT_NUMBERS:
        return []
    chain = ".".join(name for name, _ in counts.most_common(_SHORT_NUMBERS))
    return ast.parse(f"__name__ or {chain}").body


def _attributes(tree: ast.Module) -> list[str]:
    """The commonest first."""
    counts = Counter(node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return [name for name, _ in counts.most_common() if not name.startswith("__")]


class _Gatherer(ast.NodeTransformer):
    def __init__(self, interned: set[str], holder: str) -> None:
        self._interned, self._holder = interned, holder
        self.places: dict[str, int] = {}

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        literal = ast.Tuple | ast.Constant | ast.Load | ast.UnaryOp | ast.USub
        already = all(isinstance(part, literal) for part in ast.walk(node))
        return node if already else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if not isinstance(text, str) or text in self._interned:
            return node
        if not 0 < len(text.encode()) <= _LONGEST_INTERNED:
            return node
        place = self.places.setdefault(text, len(self.places))
        return ast.parse(f"{self._holder}[{place}]", mode="eval").body
