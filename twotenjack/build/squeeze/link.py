"""Puts each file's statements together, leaving out those that nothing uses.

A *unit* is one file of the build, and a *symbol* is a global's name across the whole game, such as
`engine.art:GOLD`. `link` names the passes in their order.
"""

import ast
import copy
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from twotenjack.build.squeeze.layout import PACKAGE, Layout, Unit
from twotenjack.build.squeeze.modules import Function, Import
from twotenjack.build.squeeze.scopes import Named, binds, name_of, rename
from twotenjack.build.squeeze.symbols import OUTSIDE, Symbols, is_symbol, plain
from twotenjack.errors import UserError

Placed = tuple[str, ast.stmt]  # the source file, which is "" for what the build adds
_HARMLESS = {"bytearray", "bytes", "len", "range", "tuple", "property", "staticmethod"}


@dataclass(eq=False)
class _Statement:
    path: str
    node: ast.stmt
    binds: set[str]  # the symbols that it sets
    needs: set[str]  # the symbols that it mentions


@dataclass
class _File:
    """What the passes have found out about one unit."""

    # Every statement of its modules, in order.
    written: list[_Statement]
    # The symbol behind each name that code.py or a borrower may look up in it as the game runs.
    exports: dict[str, str] = field(default_factory=dict)
    # The symbols that it must define, since they are exported or another unit imports them.
    asked: set[str] = field(default_factory=set)
    # The statements that go into it.
    live: list[_Statement] = field(default_factory=list)
    # The symbols that it uses and does not define, each with the unit that does.
    taken: dict[str, Unit] = field(default_factory=dict)


_Files = dict[Unit, _File]


def link(symbols: Symbols, wanted: dict[str, set[str]]) -> dict[Unit, list[Placed]]:
    """Give each unit's statements. `wanted` is, by module, the names that are looked up in it."""
    layout = symbols.layout
    files = _gather(symbols)
    _note_what_is_asked(files, symbols, wanted)
    _shake_all(files, symbols)
    _share_imports(files, layout)
    names = _choose_names(files, symbols)
    return {unit: _write(unit, files[unit], symbols, names) for unit in files if unit.modules}


def _gather(symbols: Symbols) -> _Files:
    by_module = {
        name: [_statement(module.path, node) for node in module.tree.body]
        for name, module in symbols.modules.items()
    }
    return {
        unit: _File([statement for name in unit.modules for statement in by_module[name]])
        for unit in symbols.layout.units
    }


def _note_what_is_asked(files: _Files, symbols: Symbols, wanted: dict[str, set[str]]) -> None:
    """Note what is looked up by name, and what an import inside a function asks for."""
    for module, names in sorted(wanted.items()):
        file = files[symbols.layout.homes[module]]
        for name in sorted(names):
            symbol = symbols.tables[module].get(name, "")
            if not is_symbol(symbol):
                continue
            if file.exports.setdefault(name, symbol) != symbol:
                raise UserError(
                    f"The build cannot join {symbol} and {file.exports[name]}, as both are looked "
                    "up by name. Rename one."
                )
            file.asked.add(symbol)
    for unit, file in files.items():
        file.asked |= {node.names[0].name for _, node in symbols.late if node.module == unit.name}


def _shake_all(files: _Files, symbols: Symbols) -> None:
    """A function that no resident code calls goes with each file that does, and not for good.

    A resident class that a screen asks for may call such a function, which then stays after all.
    So this goes round until no function is both resident and copied.
    """
    layout, copied = symbols.layout, None
    while True:
        for unit in (layout.later, layout.first):  # in this order, as the later one asks the first
            _shake(files, layout, unit, [])
        spare = _spare_functions(files, symbols)
        if spare == copied:
            return
        copied = spare
        for unit in layout.on_demand:
            _shake(files, layout, unit, copied)


def _shake(files: _Files, layout: Layout, unit: Unit, offered: list[_Statement]) -> None:
    """Keep the statements that have an effect or are asked for, and all that they need.

    What the unit neither has nor is `offered`, it takes from a resident unit, which it so asks.
    """
    file = files[unit]
    own = offered + file.written
    makers: dict[str, list[_Statement]] = {}
    for statement in own:
        for symbol in statement.binds:
            makers.setdefault(symbol, []).append(statement)
    in_first = {symbol for statement in files[layout.first].written for symbol in statement.binds}
    live = {statement for statement in own if not _only_defines(statement.node)}
    waiting = [*file.asked, *(need for statement in live for need in statement.needs)]
    seen: set[str] = set()
    file.taken = {}
    while waiting:
        symbol = waiting.pop()
        if symbol in seen:
            continue
        seen.add(symbol)
        if symbol not in makers:
            holder = file.taken[symbol] = layout.first if symbol in in_first else layout.later
            files[holder].asked.add(symbol)
        # Many modules import the same thing from outside, and once is enough.
        for statement in makers.get(symbol, [])[: 1 if symbol[0] == OUTSIDE else None]:
            live.add(statement)
            waiting += statement.needs
    file.live = [statement for statement in own if statement in live]


def _spare_functions(files: _Files, symbols: Symbols) -> list[_Statement]:
    """List the resident modules' functions that no resident code calls, and that can be copied."""
    residents = files[symbols.layout.later], files[symbols.layout.first]
    return [
        statement
        for file in residents
        for statement in file.written
        if statement not in file.live and _can_be_copied(statement, symbols, file.written)
    ]


def _share_imports(files: _Files, layout: Layout) -> None:
    """Take from the first unit what it has imported, since `import os` searches the whole drive."""
    there = {symbol for statement in files[layout.first].live for symbol in statement.binds}
    for unit in layout.units[1:]:
        file = files[unit]
        for statement in file.live[:]:
            if shared := {symbol for symbol in statement.binds & there if symbol[0] == OUTSIDE}:
                file.live.remove(statement)
                file.taken |= dict.fromkeys(shared, layout.first)


def _choose_names(files: _Files, symbols: Symbols) -> dict[str, str]:
    """Give each symbol its own name, unless that would hide another or be hidden."""
    layout = symbols.layout
    places: dict[str, list[Unit]] = {}  # by symbol, the units in which it is a global
    for unit, file in files.items():
        for symbol in {*file.taken, *(name for statement in file.live for name in statement.binds)}:
            places.setdefault(symbol, []).append(unit)
    owners = {unit: dict(file.exports) for unit, file in files.items()}  # of each name, so far
    # A file that is imported becomes an attribute of its package, which is the first file.
    for unit in layout.units[1:]:
        if owners[layout.first].setdefault(unit.stem, ""):
            raise UserError(f"The build cannot tell {unit.stem} from its module. Rename one.")
    names = {}
    for symbol in sorted(places, key=lambda symbol: (-len(places[symbol]), symbol)):
        barred = symbols.hidden_by[symbol] | symbols.builtins | layout.inner
        names[symbol] = next(
            name
            for name in _spellings(plain(symbol))
            if name not in barred
            and all(owners[unit].get(name, symbol) == symbol for unit in places[symbol])
        )
        for unit in places[symbol]:
            owners[unit][names[symbol]] = symbol
    return names


def _write(unit: Unit, file: _File, symbols: Symbols, names: dict[str, str]) -> list[Placed]:
    """Spell the unit's statements, between the imports that they need and the names it exports."""
    layout, taken = symbols.layout, file.taken
    head = []
    for holder in (layout.first, layout.later):
        if copied := sorted(names[symbol] for symbol in taken if taken[symbol] is holder):
            head.append(f"from {holder.name} import {', '.join(copied)}")
    tail = [
        f"{name} = {names[symbol]}"
        for name, symbol in file.exports.items()
        if name != names[symbol]
    ]
    if unit is layout.first:
        modules = "__import__('sys').modules"
        aliases = [name for name in dict.fromkeys(layout.started) if name != PACKAGE]
        tail += [f"{modules}[{name!r}] = {modules}[__name__]" for name in aliases]
        # The heap is growing, and would be collected again and again before each step.
        head.append("__import__('gc').disable()")
        tail.append("__import__('gc').enable()")
    # A copy of a global that changes would go stale, so that is read through its file.
    remote = {symbol: taken[symbol] for symbol in taken.keys() & symbols.rebound}
    speller = _Speller(symbols, names, remote)
    own = copy.deepcopy([(statement.path, statement.node) for statement in file.live])
    return [*_added(head), *((path, speller.visit(node)) for path, node in own), *_added(tail)]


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


def _can_be_copied(statement: _Statement, symbols: Symbols, beside: list[_Statement]) -> bool:
    """Whether it is a function with no state: no default but literals, no global that changes."""
    node = statement.node
    if not isinstance(node, ast.FunctionDef) or node.decorator_list:
        return False
    if sum(node.name in other.binds for other in beside) > 1:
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
