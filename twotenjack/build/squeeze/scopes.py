"""Python's rules for which names in a module are its globals."""

import ast
from collections.abc import Iterator

from twotenjack.build.squeeze.modules import Function

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Scope = Function | ast.Lambda | ast.ClassDef | _Comprehension
Named = ast.Name | Function | ast.ClassDef | ast.alias | ast.ExceptHandler


def name_of(node: Named) -> str:
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    return node.name or ""


def rename(node: Named, name: str) -> None:
    if isinstance(node, ast.Name):
        node.id = name
    elif isinstance(node, ast.alias):
        node.asname = name
    else:
        node.name = name


def binds(node: Named) -> bool:
    return not (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load))


def global_names(tree: ast.AST) -> dict[Named, frozenset[str]]:
    """Each node that reads or binds a global, and the local names that are in force there."""
    found: dict[Named, frozenset[str]] = {}
    _search([tree], frozenset(), None, found)
    return found


def _search(
    roots: list[ast.AST],
    local: frozenset[str],
    members: set[str] | None,
    found: dict[Named, frozenset[str]],
) -> None:
    """`members` is what a class's body has bound so far, which its methods do not see."""
    for node in _own_nodes(roots):
        if isinstance(node, Named) and (name := name_of(node)):
            if members is not None and binds(node):
                members.add(name)
            elif name not in local and name not in (members or ()):
                found[node] = local | (members or set())
        if isinstance(node, ast.ClassDef):
            _search([*node.body], local, set(), found)
        elif isinstance(node, Function | ast.Lambda | _Comprehension):
            inside = _inside(node)
            _search(inside, _locals(node, inside, local), None, found)


def _locals(scope: _Scope, inside: list[ast.AST], outer: frozenset[str]) -> frozenset[str]:
    nodes = list(_own_nodes(inside))
    bound = {name_of(node) for node in nodes if isinstance(node, Named) and binds(node)}
    if isinstance(scope, Function | ast.Lambda):
        bound |= {
            node.arg for node in ast.iter_child_nodes(scope.args) if isinstance(node, ast.arg)
        }
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return (outer | bound) - declared


def _own_nodes(roots: list[ast.AST]) -> Iterator[ast.AST]:
    """The nodes of one scope. A value comes before the name that it is bound to."""
    for node in roots:
        if isinstance(node, ast.Assign):
            yield from _own_nodes([node.value, *node.targets])
        elif isinstance(node, _Scope):
            yield from _own_nodes(_outside(node))
            if isinstance(node, _Comprehension):  # a walrus binds in the scope around it
                yield from (n.target for n in ast.walk(node) if isinstance(n, ast.NamedExpr))
        else:
            yield from _own_nodes(list(ast.iter_child_nodes(node)))
        yield node


def _outside(scope: _Scope) -> list[ast.AST]:
    """The parts that are evaluated where the scope is defined."""
    if isinstance(scope, _Comprehension):
        return [scope.generators[0].iter]
    if isinstance(scope, ast.ClassDef):
        return [*scope.decorator_list, *scope.bases, *scope.keywords]
    decorators = [] if isinstance(scope, ast.Lambda) else scope.decorator_list
    return [*decorators, *scope.args.defaults, *filter(None, scope.args.kw_defaults)]


def _inside(scope: Function | ast.Lambda | _Comprehension) -> list[ast.AST]:
    if isinstance(scope, _Comprehension):
        first = scope.generators[0]
        return [first.target, *first.ifs, *(n for n in ast.iter_child_nodes(scope) if n != first)]
    return [scope.body] if isinstance(scope, ast.Lambda) else [*scope.body]
