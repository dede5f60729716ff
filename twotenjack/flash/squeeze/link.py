"""Puts each file's statements together, leaving out those that nothing uses."""

import ast
import copy
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from twotenjack.errors import UserError
from twotenjack.flash.squeeze.layout import PACKAGE, Unit
from twotenjack.flash.squeeze.modules import Function, Import
from twotenjack.flash.squeeze.scopes import Named, binds, name_of, rename
from twotenjack.flash.squeeze.symbols import OUTSIDE, Symbols, is_symbol, plain

Placed = tuple[str, ast.stmt]  # the source file, which is "" for what the build adds
_HARMLESS = {"bytearray", "bytes", "len", "range", "tuple", "property", "staticmethod"}


@dataclass(eq=False)
class _Statement:
    path: str
    node: ast.stmt
    binds: set[str]
    needs: set[str]


class Linker:
    def __init__(self, symbols: Symbols, wanted: dict[str, set[str]]) -> None:
        """`wanted` is, by module, the names that may be looked up in it as the game runs."""
        self._symbols, self._layout = symbols, symbols.layout
        self._statements = {
            name: [_statement(module.path, node) for node in module.tree.body]
            for name, module in symbols.modules.items()
        }
        self._exports: dict[Unit, dict[str, str]] = {unit: {} for unit in self._layout.units}
        for module, names in sorted(wanted.items()):
            for name in sorted(names):
                self._export(module, name)
        self._asked: dict[Unit, set[str]] = {
            unit: set(exports.values()) for unit, exports in self._exports.items()
        }
        for _, node in symbols.late:
            for unit in self._layout.units:
                if unit.name == node.module:
                    self._asked[unit].add(node.names[0].name)
        self._live: dict[Unit, list[_Statement]] = {}
        self._taken: dict[Unit, dict[str, Unit]] = {}  # symbols from another file
        # A function that no resident code calls goes with each file that does, and not for good.
        residents = (self._layout.later, self._layout.first)
        for unit in residents:
            self._shake(unit, [])
        seldom = [
            statement
            for unit in residents
            for name in unit.modules
            for statement in self._statements[name]
            if statement not in self._live[unit]
            and _can_be_copied(statement, symbols, self._statements[name])
        ]
        for unit in self._layout.on_demand:
            self._shake(unit, seldom)
        for unit in residents:
            self._shake(unit, [])
        self._share_imports()
        self._names = self._choose_names()

    def _export(self, module: str, name: str) -> None:
        symbol = self._symbols.tables[module].get(name, "")
        exports = self._exports[self._layout.homes[module]]
        if is_symbol(symbol) and exports.setdefault(name, symbol) != symbol:
            raise UserError(
                f"The build cannot join {symbol} and {exports[name]}, as both are looked up by "
                "name. Rename one."
            )

    def _shake(self, unit: Unit, offered: list[_Statement]) -> None:
        own = offered + [statement for name in unit.modules for statement in self._statements[name]]
        makers: dict[str, list[_Statement]] = {}
        for statement in own:
            for symbol in statement.binds:
                makers.setdefault(symbol, []).append(statement)
        live = {statement for statement in own if not _only_defines(statement.node)}
        waiting = [*self._asked[unit], *(need for made in live for need in made.needs)]
        seen: set[str] = set()
        taken = self._taken[unit] = {}
        while waiting:
            symbol = waiting.pop()
            if symbol in seen:
                continue
            seen.add(symbol)
            if symbol not in makers:
                taken[symbol] = self._holder(symbol)
                self._asked[taken[symbol]].add(symbol)
            for statement in makers.get(symbol, [])[: 1 if symbol[0] == OUTSIDE else None]:
                live.add(statement)
                waiting += statement.needs
        self._live[unit] = [statement for statement in own if statement in live]

    def _holder(self, symbol: str) -> Unit:
        first = self._layout.first
        held = (symbol in made.binds for name in first.modules for made in self._statements[name])
        return first if any(held) else self._layout.later

    def _share_imports(self) -> None:
        """`import os` searches the whole drive each time, so take what is there already."""
        first = self._layout.first
        there = {symbol for made in self._live[first] for symbol in made.binds}
        for unit in self._layout.units[1:]:
            for statement in self._live[unit][:]:
                if shared := {symbol for symbol in statement.binds & there if symbol[0] == OUTSIDE}:
                    self._live[unit].remove(statement)
                    self._taken[unit] |= dict.fromkeys(shared, first)

    def _choose_names(self) -> dict[str, str]:
        """Each symbol keeps its own name, unless that would hide another or be hidden."""
        places: dict[str, list[Unit]] = {}
        for unit, live in self._live.items():
            for symbol in {*self._taken[unit], *(name for made in live for name in made.binds)}:
                places.setdefault(symbol, []).append(unit)
        owners = {unit: dict(exports) for unit, exports in self._exports.items()}
        # A file that is imported becomes an attribute of its package, which is the first file.
        for unit in self._layout.units[1:]:
            if owners[self._layout.first].setdefault(unit.stem, ""):
                raise UserError(f"The build cannot tell {unit.stem} from its module. Rename one.")
        names = {}
        for symbol in sorted(places, key=lambda symbol: (-len(places[symbol]), symbol)):
            barred = self._symbols.hidden_by[symbol] | self._symbols.builtins | self._layout.inner
            names[symbol] = next(
                name
                for name in _spellings(plain(symbol))
                if name not in barred
                and all(owners[unit].get(name, symbol) == symbol for unit in places[symbol])
            )
            for unit in places[symbol]:
                owners[unit][names[symbol]] = symbol
        return names

    def link(self, unit: Unit) -> list[Placed]:
        taken, names = self._taken[unit], self._names
        # A copy of a global that changes would go stale, so that is read through its file.
        remote = {symbol: taken[symbol] for symbol in taken.keys() & self._symbols.rebound}
        head = []
        for holder in (self._layout.first, self._layout.later):
            copied = sorted(names[symbol] for symbol in taken if taken[symbol] is holder)
            if copied:
                head.append(f"from {holder.name} import {', '.join(copied)}")
        tail = [
            f"{name} = {names[symbol]}"
            for name, symbol in self._exports[unit].items()
            if name != names[symbol]
        ]
        aliases = [name for name in dict.fromkeys(self._layout.started) if name != PACKAGE]
        if unit is self._layout.first and aliases:
            modules = "__import__('sys').modules"
            tail += [f"{modules}[{name!r}] = {modules}[__name__]" for name in aliases]
        if unit is self._layout.first:
            # The heap is growing, and would be collected again and again before each step.
            head.append("__import__('gc').disable()")
            tail.append("__import__('gc').enable()")
        speller = _Speller(self._symbols, names, remote)
        own = copy.deepcopy([(made.path, made.node) for made in self._live[unit]])
        body = [(path, speller.visit(node)) for path, node in own]
        return [*_added(head), *body, *_added(tail)]


class _Speller(ast.NodeTransformer):
    """Turns symbols into names, and the name of a module into that of its file."""

    def __init__(self, symbols: Symbols, names: dict[str, str], remote: dict[str, Unit]) -> None:
        self._layout, self._names, self._remote = symbols.layout, names, remote

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.Name) and node.id in self._remote:
            holder = f"__import__('sys').modules[{self._remote[node.id].name!r}]"
            return ast.parse(f"{holder}.{self._names[node.id]}", mode="eval").body
        if isinstance(node, ast.alias):
            node.name = self._names.get(node.name, node.name)
        if isinstance(node, Named) and is_symbol(name_of(node)):
            rename(node, self._names[name_of(node)])
        elif isinstance(node, ast.Global):
            node.names = [self._names.get(name, name) for name in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module is None:
            return ast.copy_location(ast.Import(node.names), node)
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if self._layout.is_named_by(node.value) and node.value in self._layout.homes:
            return ast.Constant(self._layout.homes[str(node.value)].name)
        return node


def _added(lines: Iterable[str]) -> list[Placed]:
    return [("", node) for line in lines for node in ast.parse(line).body]


def _spellings(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in itertools.count(2))


def _statement(path: str, node: ast.stmt) -> _Statement:
    named = [
        part for part in ast.walk(node) if isinstance(part, Named) and is_symbol(name_of(part))
    ]
    bound = {name_of(part) for part in named if binds(part)}
    return _Statement(path, node, bound, {name_of(part) for part in named})


def _can_be_copied(statement: _Statement, symbols: Symbols, module: list[_Statement]) -> bool:
    """A function with no state of its own: no default but literals, and no global that it sets."""
    node = statement.node
    if not isinstance(node, ast.FunctionDef) or node.decorator_list:
        return False
    if sum(node.name in other.binds for other in module) > 1:
        return False
    defaults = filter(None, (*node.args.defaults, *node.args.kw_defaults))
    literal = all(isinstance(value, ast.Constant) for value in defaults)
    return literal and not statement.needs & symbols.rebound


def _only_defines(node: ast.stmt) -> bool:
    """Whether a statement can be left out if nothing uses the names that it binds."""
    if isinstance(node, Function):
        parts: list[ast.AST] = [node.args]
        decorators = (getattr(made, "attr", ast.unparse(made)) for made in node.decorator_list)
        return {*decorators} <= {*_HARMLESS, "setter"} and _calls_nothing(parts)
    if isinstance(node, ast.ClassDef):
        plainly = not node.decorator_list and _calls_nothing(node.bases)
        return plainly and all(map(_only_defines, node.body))
    if isinstance(node, ast.Assign):
        targets = [part for target in node.targets for part in ast.walk(target)]
        if any(isinstance(part, ast.Attribute | ast.Subscript) for part in targets):
            return False
        return _calls_nothing([node.value])
    return isinstance(node, Import | ast.Pass)


def _calls_nothing(trees: Iterable[ast.AST]) -> bool:
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return all(getattr(call.func, "id", "") in _HARMLESS for call in calls)
