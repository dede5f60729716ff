"""Which modules share a file on the drive. CircuitPython collects garbage after every file."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass

from twotenjack.build.squeeze.modules import Import, Module, imported, lineage, strings
from twotenjack.errors import UserError

PACKAGE = "engine"
LOADER = "engine.loader"
_LATER = "resident"


@dataclass(eq=False)
class Unit:
    """One file on the drive."""

    name: str  # what it is imported as
    title: str  # what a traceback calls it
    modules: list[str]  # in the order in which Python would finish them

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def path(self) -> str:
        return f"{PACKAGE}/{'__init__' if self.name == PACKAGE else self.stem}.py"


def resident_list(modules: dict[str, Module]) -> ast.expr | None:
    """The loader's RESIDENT. Only a game that has one says which of its modules stay loaded."""
    loader = modules.get(LOADER)
    for node in loader.tree.body if loader else []:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "RESIDENT":
            return node.value
    return None


class Layout:
    """`first` is what code.py imports, `later` is RESIDENT, and the rest load when asked for."""

    def __init__(self, program: Module, modules: dict[str, Module], spare: list[str]) -> None:
        """The files that load when asked for take their names from `spare`."""
        self._modules = modules
        # To import one of these as it is written sets that attribute of the first file.
        self.inner = {name.split(".")[1] for name in modules if name.startswith(f"{PACKAGE}.")}
        self.started = self._imports(ast.walk(program.tree))
        listing = resident_list(modules) or ast.Tuple([])
        resident = [name for name in strings(listing) if name in modules]
        self.first = Unit(PACKAGE, PACKAGE, self._closure(self.started, []))
        self.later = Unit(
            f"{PACKAGE}.{_LATER}", _LATER, self._closure(resident, self.first.modules)
        )
        self.homes = {name: unit for unit in (self.first, self.later) for name in unit.modules}
        held = list(self.homes)

        listed = set(ast.walk(listing))
        self.borrowed: set[str] = set()  # by a name in a string, so used as objects
        lazy: set[str] = set()
        for module in modules.values():
            nodes = [node for node in ast.walk(module.tree) if node not in listed]
            lazy.update(self._lazy(set(nodes) - set(module.tree.body)))
            texts = (node.value for node in nodes if isinstance(node, ast.Constant))
            self.borrowed.update(str(text) for text in texts if self.is_named_by(text))
        self.on_demand: list[Unit] = []
        asked = sorted({*self.borrowed, *lazy} - {*held})
        if len(asked) > len(spare):
            raise UserError("The game has more screens than the build can name.")
        # All lie in one folder, as each level of packages would intern several more names.
        for name, stem in zip(asked, spare, strict=False):
            title = name.rpartition(".")[2]
            while any(title == unit.title for unit in (self.first, self.later, *self.on_demand)):
                title += "_"
            self.homes[name] = Unit(f"{PACKAGE}.{stem}", title, self._closure([name], held))
            self.on_demand.append(self.homes[name])
        self.units = [self.first, self.later, *self.on_demand]

    def is_named_by(self, text: object) -> bool:
        return isinstance(text, str) and "." in text and text in self._modules

    def _imports(self, nodes: Iterable[ast.AST]) -> list[str]:
        names = (name for node in nodes if isinstance(node, Import) for name in imported(node))
        return [name for name in names if name in self._modules]

    def _lazy(self, nodes: Iterable[ast.AST]) -> list[str]:
        return [name for node in nodes for name in self._imports([node])[-1:]]

    def _closure(self, names: list[str], held: list[str]) -> list[str]:
        done: list[str] = []

        def load(name: str, waiting: list[str]) -> None:
            if name in held or name in done or name not in self._modules:
                return
            if name in waiting:
                if name in lineage(waiting[-1]):  # a package may import its own modules
                    return
                circle = " imports ".join([*waiting[waiting.index(name) :], name])
                raise UserError(f"The build cannot follow a circle: {circle}.")
            for needed in lineage(name)[:-1]:
                if needed not in waiting:
                    load(needed, waiting)
            if name not in done:
                for needed in self._imports(self._modules[name].tree.body):
                    load(needed, [*waiting, name])
                done.append(name)

        for name in names:
            load(name, [])
        return done
