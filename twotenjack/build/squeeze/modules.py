"""The game's modules as syntax trees, without what only people and mypy read."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from twotenjack.errors import UserError

Import = ast.Import | ast.ImportFrom
Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass
class Module:
    name: str
    path: str
    tree: ast.Module

    def refuse(self, node: ast.stmt | ast.expr, what: str) -> UserError:
        return UserError(
            f"{self.path}, line {node.lineno}: the build cannot follow {what}. Change that line."
        )


def read_module(path: str, source: bytes) -> Module:
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    try:
        tree = ast.parse(source, path)
    except (SyntaxError, ValueError) as error:
        raise UserError(f"{path} is not valid Python: {error}") from error
    _Stripper(path.removeprefix("lib/").split("/")[:-1]).visit(tree)
    return Module(name.replace("/", "."), path, ast.fix_missing_locations(tree))


def imported(node: Import) -> Iterator[str]:
    """Every dotted name that this statement may load, parents first."""
    for alias in node.names:
        base = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        yield from lineage(base + alias.name)


def lineage(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def strings(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


class _Stripper(ast.NodeTransformer):
    """Drops docstrings and types, makes imports absolute, and gives each its own statement."""

    def __init__(self, package: list[str]) -> None:
        self._package = package

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, Function):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        for_mypy = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return node.orelse if for_mypy else node

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        return [ast.copy_location(ast.Import([alias]), node) for alias in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        base = self._package[: len(self._package) + 1 - node.level] if node.level else []
        module = ".".join([*base, *([node.module] if node.module else [])])
        names = [] if module == "__future__" else node.names
        return [ast.copy_location(ast.ImportFrom(module, [alias], 0), node) for alias in names]

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As the board's compiler does. Newer Pythons write f-strings that it cannot read."""
        values: list[ast.expr] = []
        pattern = ast.Constant(self._pattern(node, values))
        call = ast.Call(ast.Attribute(pattern, "format", ast.Load()), values, [])
        return ast.copy_location(call, node)

    def _pattern(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        pattern = ""
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                values.append(self.visit(part.value))
                pattern += "{" + ("" if part.conversion < 0 else "!" + chr(part.conversion))
                if isinstance(part.format_spec, ast.JoinedStr):
                    pattern += ":" + self._pattern(part.format_spec, values)
                pattern += "}"
            else:
                pattern += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return pattern
