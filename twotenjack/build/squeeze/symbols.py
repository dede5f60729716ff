"""Gives every global one name across the game, such as `engine.art:GOLD`, and folds constants.

After this no module imports another at its top: it just mentions the other's symbols.
"""

import ast
import contextlib
from collections import Counter, defaultdict

from twotenjack.build.squeeze.layout import PACKAGE, Layout
from twotenjack.build.squeeze.modules import Import, Module
from twotenjack.build.squeeze.scopes import binds, global_names, name_of, rename

OUTSIDE = "@"  # starts the symbol of something imported from the firmware or a library
_CONST = OUTSIDE + "micropython.const:const"
_LONGEST_COPIED = 24  # a longer text that several files may use is better shared
_ARITHMETIC = ast.Constant | ast.BinOp | ast.UnaryOp | ast.operator | ast.unaryop


def is_symbol(name: str) -> bool:
    return ":" in name


def plain(symbol: str) -> str:
    return symbol.rpartition(":")[2]


class Symbols:
    def __init__(self, modules: dict[str, Module], layout: Layout) -> None:
        self.modules, self.layout = modules, layout
        # By module and name, a symbol or the name of another module.
        self.tables: dict[str, dict[str, str]] = {}
        # The value that takes the place of each folded symbol.
        self.constants: dict[str, int | str | bytes] = {}
        # The symbols that a function sets with `global`, so that a copy of one would go stale.
        self.rebound: set[str] = set()
        # By symbol, the names of the locals around its uses, which it must not be given.
        self.hidden_by: dict[str, set[str]] = defaultdict(set)
        # The built-in names that the game uses, which no symbol may be given.
        self.builtins: set[str] = set()
        # The imports of the game's own modules that stand inside functions.
        self.late: list[tuple[Module, ast.ImportFrom]] = []
        # The modules that are held as objects, so that their names are looked up as the game runs.
        self.as_objects = set(layout.borrowed)
        for name in dict.fromkeys(name for unit in layout.units for name in unit.modules):
            _Resolver(self, modules[name]).run()
        for module, node in self.late:
            self._redirect(module, node)

    def find(self, module: str, name: str) -> str | None:
        """What `module.name` is, if it is known by now."""
        inner = f"{module}.{name}"
        return self.tables.get(module, {}).get(name) or (inner if inner in self.modules else None)

    def _redirect(self, module: Module, node: ast.ImportFrom) -> None:
        """An import in a function still happens there, from the file that now holds the name."""
        alias = node.names[0]
        target = self.find(node.module or "", alias.name)
        if target is None:
            raise module.refuse(node, f"the import of {alias.name}, which is not there")
        alias.asname = name_of(alias)
        if is_symbol(target):
            node.module, alias.name = self.layout.homes[node.module or ""].name, target
        else:
            self.as_objects.add(target)
            node.module, alias.name = None, self.layout.homes[target].name


class _Resolver(ast.NodeTransformer):
    def __init__(self, symbols: Symbols, module: Module) -> None:
        self._symbols, self._module = symbols, module
        self._uses = global_names(module.tree)
        self._bindings = Counter(name_of(node) for node in self._uses if binds(node))
        self._table = {name: f"{module.name}:{name}" for name in self._bindings}
        declarations = (node for node in ast.walk(module.tree) if isinstance(node, ast.Global))
        declared = {name for node in declarations for name in node.names}
        self._once = {name for name, count in self._bindings.items() if count == 1} - declared
        symbols.rebound |= {self._table[name] for name in declared if name in self._table}

    def run(self) -> None:
        tree = self._module.tree
        body = [made for node in tree.body for made in self._take_import(node)]
        # Functions come last, as they may use a constant that stands below them.
        early: dict[ast.stmt, list[ast.stmt]]
        early = {node: self._fold(node) for node in body if isinstance(node, ast.Assign)}
        tree.body = [made for node in body for made in early.get(node) or [self.visit(node)]]
        ast.fix_missing_locations(tree)
        self._symbols.tables[self._module.name] = self._table

    def _take_import(self, node: ast.stmt) -> list[ast.stmt]:
        if not isinstance(node, Import):
            return [node]
        symbols, alias = self._symbols, node.names[0]
        name, source = name_of(alias), getattr(node, "module", None)
        if alias.name == "*":
            raise self._module.refuse(node, "import *")
        if (source or alias.name) not in symbols.modules:
            if name in self._once:  # then every module that imports it can share one symbol
                whole = f"{source}.{alias.name}" if source else alias.name
                self._table[name] = f"{OUTSIDE}{whole}:{name}"
            return [node]
        whole = alias.name if alias.asname else name  # `import a.b` binds a
        target = symbols.find(source, alias.name) if source else whole
        if target is None:
            raise self._module.refuse(node, f"the import of {alias.name}, which is not there")
        if not is_symbol(target) or (name in self._once and target not in symbols.rebound):
            self._table[name] = target
            return []
        copy = ast.Assign([ast.Name(self._table[name], ast.Store())], ast.Name(target, ast.Load()))
        return [ast.copy_location(copy, node)]

    def _fold(self, node: ast.Assign) -> list[ast.stmt]:
        """Note the constants that this binds. Its statements stay, for whoever needs them."""
        self.visit(node)
        pairs = [(node.targets[0], node.value)]
        if isinstance(node.targets[0], ast.Tuple):
            values = _unpacked(node.value)
            if len(values) == len(node.targets[0].elts):
                pairs = list(zip(node.targets[0].elts, values, strict=True))
        found = {}
        for target, expression in pairs:
            name = plain(target.id) if isinstance(target, ast.Name) else ""
            value = _evaluate(expression)
            if len(node.targets) > 1 or not name.isupper() or name not in self._once:
                return [node]
            if value is None:
                return [node]
            found[self._table[name]] = value
        for symbol, value in found.items():
            short = isinstance(value, int) or len(value) <= _LONGEST_COPIED
            route = self._symbols.layout.is_named_by(value)  # its file's name will be short
            if short or route or plain(symbol)[0] == "_":
                self._symbols.constants[symbol] = value
        return [
            ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], ast.Constant(value)), node)
            for name, value in found.items()
        ]

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.Global):
            node.names = [self._table.get(name, name) for name in node.names]
        elif not isinstance(node, ast.Name) and node in self._uses:
            rename(node, self._use(self._table[name_of(node)], self._uses[node]))
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node not in self._uses:
            return node
        if node.id in self._table:
            return self._mention(node, self._table[node.id], self._uses[node])
        if node.id == "__file__":  # every file of the build lies in the package's folder
            text = f"__file__[: __file__.rfind({PACKAGE!r})] + {self._module.path!r}"
            return _located(ast.parse(text, mode="eval").body, node)
        if node.id == "__name__":
            return ast.Constant(self._module.name)
        self._symbols.builtins.add(node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        root: ast.expr = node
        while isinstance(root, ast.Attribute):
            root = root.value
        target = self._module_named(node.value)
        if target is None or not isinstance(root, ast.Name):
            return self.generic_visit(node)
        found = self._symbols.find(target, node.attr)
        if found is None or not isinstance(node.ctx, ast.Load):
            raise self._module.refuse(node, f"this use of {target}.{node.attr}")
        return self._mention(node, found, self._uses[root])

    def _module_named(self, node: ast.expr) -> str | None:
        target = None
        if isinstance(node, ast.Name) and node in self._uses:
            target = self._table.get(node.id)
        elif isinstance(node, ast.Attribute) and (outer := self._module_named(node.value)):
            target = self._symbols.find(outer, node.attr)
        return None if target is None or is_symbol(target) else target

    def _mention(
        self, node: ast.Name | ast.Attribute, symbol: str, local: frozenset[str]
    ) -> ast.AST:
        if not is_symbol(symbol):
            raise self._module.refuse(node, f"the module {symbol} used as a value")
        if symbol in self._symbols.constants and isinstance(node.ctx, ast.Load):
            return _literal(self._symbols.constants[symbol])
        return ast.Name(self._use(symbol, local), node.ctx)

    def _use(self, symbol: str, local: frozenset[str]) -> str:
        self._symbols.hidden_by[symbol] |= local
        return symbol

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if getattr(node.func, "id", "") == _CONST else node

    def visit_Import(self, node: ast.Import) -> ast.AST:
        alias = node.names[0]
        if alias.name in self._symbols.modules:
            raise self._module.refuse(node, "this import, which should begin with `from`")
        if "." in alias.name and not alias.asname and alias in self._uses:
            target = ast.Name(self._use(self._table[name_of(alias)], frozenset()), ast.Store())
            call = ast.Call(ast.Name("__import__", ast.Load()), [ast.Constant(alias.name)], [])
            return ast.copy_location(ast.Assign([target], call), node)
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.module in self._symbols.modules:
            self._symbols.late.append((self._module, node))
        return self.generic_visit(node)


def _located(tree: ast.expr, place: ast.expr) -> ast.expr:
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    return tree


def _literal(value: int | str | bytes) -> ast.expr:
    if isinstance(value, int) and value < 0:  # or `X ** 2` would be written as -1 ** 2
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)


def _unpacked(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range":
        bounds = [bound for bound in map(_evaluate, node.args) if isinstance(bound, int)]
        if len(bounds) == len(node.args):
            return [_literal(number) for number in range(*bounds)]
    return node.elts if isinstance(node, ast.Tuple) else []


def _evaluate(node: ast.expr) -> int | str | bytes | None:
    """The value of arithmetic on literals. Floats are left to the board, whose own are shorter."""
    parts = list(ast.walk(node))
    if all(isinstance(part, _ARITHMETIC) and not isinstance(part, ast.Div) for part in parts):
        with contextlib.suppress(ArithmeticError, TypeError, ValueError):
            value = eval(ast.unparse(node), {})
            if isinstance(value, int | str | bytes):
                return value
    return None
