"""Lists the functions of a pasted text, any of which may be the one that solves the problem."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from webapp.solution.guest.nodes import find_all, mentions, names_in, parameters_of


class Function(NamedTuple):
    name: str
    owner: str | None
    """The class that it is a method of."""
    parameters: list[str]
    """They do not include `self`."""
    required: int
    """How many of the parameters have no default."""
    takes_any_number: bool
    uses: list[str]
    """The names of the other functions that it mentions."""
    only_prints: bool

    @property
    def full_name(self) -> str:
        return self.name if self.owner in (None, "Solution") else f"{self.owner}.{self.name}"


def parse(text: str) -> ast.Module:
    tree = ast.parse(text)
    _define_lambdas(tree)
    _house_loose_methods(tree)
    return tree


def list_functions(tree: ast.Module) -> list[Function]:
    # Of two with one name, as in a paste of several attempts, Python keeps the later.
    found = {(owner, node.name): node for owner, node in _definitions(tree)}
    names = {name for _, name in found}
    decorators = {
        name for node in found.values() for mark in node.decorator_list for name in names_in(mark)
    }
    return [
        _describe(node, owner, names)
        for (owner, name), node in found.items()
        if name not in decorators and not name.startswith("__")
    ]


def _describe(node: ast.FunctionDef, owner: str | None, names: set[str]) -> Function:
    is_static = any("staticmethod" in names_in(mark) for mark in node.decorator_list)
    parameters = parameters_of(node)[1 if owner and not is_static else 0 :]
    returns_a_value = any(line.value for line in find_all(node, ast.Return))
    return Function(
        node.name,
        owner,
        parameters,
        required=len(parameters) - len(node.args.defaults),
        takes_any_number=bool(node.args.vararg),
        uses=sorted(mentions(node) & names - {node.name}),
        only_prints="print" in names_in(node) and not returns_a_value,
    )


def _definitions(tree: ast.Module) -> Iterator[tuple[str | None, ast.FunctionDef]]:
    """Yield each function with its class's name. Skip a class whose `__init__` needs arguments."""
    classes = {node.name: node.body for node in tree.body if isinstance(node, ast.ClassDef)}
    for owner, body in [(None, tree.body), *classes.items()]:
        members = [node for node in body if isinstance(node, ast.FunctionDef)]
        makers = [_describe(node, owner, set()) for node in members if node.name == "__init__"]
        if not any(maker.required for maker in makers):
            yield from ((owner, node) for node in members)


def _define_lambdas(tree: ast.Module) -> None:
    """A function that is written as `name = lambda …` becomes a `def`."""
    for body in (tree.body, *(node.body for node in tree.body if isinstance(node, ast.ClassDef))):
        for place, node in enumerate(body):
            match node:
                case ast.Assign([ast.Name(name)], ast.Lambda(parameters, value)):
                    result = ast.copy_location(ast.Return(value), node)
                    function = ast.FunctionDef(name, parameters, [result], [])
                    body[place] = ast.copy_location(function, node)


def _house_loose_methods(tree: ast.Module) -> None:
    """Put methods that were copied without their `class` line into a class Solution."""
    loose: list[ast.stmt] = [
        node
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and parameters_of(node)[:1] == ["self"]
    ]
    if loose and all(owner != "Solution" for owner, _ in _definitions(tree)):
        house = ast.copy_location(ast.ClassDef("Solution", [], [], loose, []), loose[0])
        tree.body[tree.body.index(loose[-1])] = house
        tree.body = [node for node in tree.body if node not in loose]
