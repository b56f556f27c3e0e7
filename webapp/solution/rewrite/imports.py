"""Gives a program the names that LeetCode imports beforehand, and those that the sandbox lacks."""

import ast
import builtins
from importlib import import_module

from webapp.solution.rewrite.nodes import expression, names_in, statement

PREIMPORTED = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *("random", "statistics", "itertools", "functools", "operator", "sys", "json"),
)
"""Each is there under its name, and so is all that it exports. Of two exports, the later wins."""

_SUPPLIED = {
    ("sys", "setrecursionlimit"): "_wayout.ignore",
    ("sys", "getrecursionlimit"): "_wayout.getrecursionlimit",
    ("sys", "maxint"): "_wayout.maxint",
    ("functools", "wraps"): "_wayout.wraps",
}
_BUILTINS = {
    "xrange": "_wayout.xrange",
    "enumerate": "_wayout.lazy_enumerate",
    "zip": "_wayout.lazy_zip",
    "reversed": "_wayout.lazy_reversed",
}


def _exports(name: str) -> list[str]:
    module = import_module(name)
    return getattr(module, "__all__", [name for name in dir(module) if not name.startswith("_")])


HOMES = {
    name: module
    for module in PREIMPORTED
    for name in _exports(module)
    if not hasattr(builtins, name)
}
"""The module that each name comes from."""


def supply_names(tree: ast.Module, printer: str) -> None:
    """Imports only what the program mentions, so that a lacking name hurts only if it is used."""
    mentioned = names_in(tree)
    _Imports(mentioned).visit(tree)
    supplied = _BUILTINS | {"print": printer}
    lines = []
    for name in sorted(mentioned):
        if name in supplied:
            lines.append(f"{name} = {supplied[name]}")
        elif name in PREIMPORTED:
            lines.append(f"import {name}")
        elif name in HOMES:
            lines.append(f"try: {_import_from(HOMES[name], name, name)}\nexcept ImportError: pass")
    tree.body[:0] = [statement(line, tree.body[0]) for line in lines]


def _import_from(module: str, name: str, alias: str) -> str:
    stand_in = _SUPPLIED.get((module, name))
    return f"{alias} = {stand_in}" if stand_in else f"from {module} import {name} as {alias}"


class _Imports(ast.NodeTransformer):
    def __init__(self, mentioned: set[str]) -> None:
        self.mentioned = mentioned

    def visit_Import(self, node: ast.Import) -> ast.stmt:
        node.names = [one for one in node.names if self._is_used(one)]
        return node if node.names else statement("pass", node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | list[ast.stmt]:
        if node.level or not node.module:
            return node
        if node.names[0].name == "*":
            # People paste LeetCode's own imports, which have these two.
            return statement("pass", node) if node.module in ("builtins", "io") else node
        used = [one for one in node.names if self._is_used(one)]
        lines = [_import_from(node.module, one.name, one.asname or one.name) for one in used]
        return [statement(line, node) for line in lines or ["pass"]]

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(ast.Name(module), name, ast.Load()) if (module, name) in _SUPPLIED:
                return expression(_SUPPLIED[module, name], node)
        return self.generic_visit(node)

    def _is_used(self, alias: ast.alias) -> bool:
        return (alias.asname or alias.name.partition(".")[0]) in self.mentioned
