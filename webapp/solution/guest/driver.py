"""Takes a script's driver out: the top-level lines that read input, try the solution and print.

All other top-level lines stay, because they may set up constants or tables that the solution needs.
"""

import ast
import sys
from collections.abc import Iterator

from webapp.solution.guest.nodes import called_name, find_all, names_in

_OUTSIDE = {
    *("input", "raw_input", "open", "exit", "quit", "stdin", "argv", "fileinput", "__file__"),
    *("unittest", "doctest", "pytest", "timeit", "threading", "Thread", "resource"),
}
_DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom


def remove_driver(tree: ast.Module, function: str) -> set[str]:
    """Remove the driver from the tree. Return the names that only the driver had set."""
    if all(map(_is_needed_as_it_is, tree.body)):
        return set()
    driving = _driving_names(tree, function)
    kept: list[ast.stmt] = []
    left_unset: set[str] = set()
    for line in tree.body:
        if _is_driver(line, function, driving | left_unset):
            left_unset |= _names_set(line) - {name for one in kept for name in _names_set(one)}
        else:
            driving -= _names_set(line) & _OUTSIDE
            left_unset -= _names_set(line)
            kept.append(line)
    used = _names_used(kept, function)
    tree.body = [_without_idle_imports(line, used) for line in kept]
    return left_unset


def _is_needed_as_it_is(line: ast.stmt) -> bool:
    """Whether the line is a definition or an available import, and so needs no change.

    Most solutions have only such lines. Skipping them matters, as a hint compiles hundreds of
    versions.
    """
    if isinstance(line, ast.Import | ast.ImportFrom):
        return all(_is_at_hand(line, alias) for alias in line.names)
    return isinstance(line, _DEFINITIONS)


def _is_at_hand(line: ast.Import | ast.ImportFrom, alias: ast.alias) -> bool:
    if isinstance(line, ast.ImportFrom):
        return not line.level and line.module in sys.modules
    return alias.name in sys.modules


def _driving_names(tree: ast.Module, function: str) -> set[str]:
    """Return the names that mark a line as part of the driver.

    They are names such as `input` and `open`, and the functions that use those or call the
    solution.
    """
    driving = set(_OUTSIDE)
    helpers = [
        line for line in tree.body if isinstance(line, ast.FunctionDef) and line.name != function
    ]
    while (
        found := {one.name for one in helpers if _needs(one) & driving or _calls(one, function)}
        - driving
    ):
        driving |= found
    return driving


def _is_driver(line: ast.stmt, function: str, driving: set[str]) -> bool:
    match line:
        case _ if isinstance(line, _DEFINITIONS):
            return False
        # A bare word is a label, such as "Python", that came along with the paste.
        case ast.Assert() | ast.Expr(ast.Name() | ast.Call(ast.Name("print" | "pprint"))):
            return True
        case ast.If(test, orelse=[]) if "__name__" in names_in(test):
            return True
    return bool(_needs(line) & driving) or _calls(line, function)


def _needs(node: ast.AST) -> set[str]:
    """Return the names that it mentions and does not set by itself."""
    updated = {name for one in find_all(node, ast.AugAssign) for name in names_in(one.target)}
    parameters = {one.arg for one in find_all(node, ast.arg)}
    of_sys = {one.attr for one in find_all(node, ast.Attribute) if names_in(one) == {"sys"}}
    return names_in(node) - (_names_stored(node) - updated) - parameters | of_sys


def _calls(node: ast.AST, function: str) -> bool:
    return any(called_name(call) == function for call in find_all(node, ast.Call))


def _names_set(line: ast.stmt) -> set[str]:
    return {line.name} if isinstance(line, ast.FunctionDef | ast.ClassDef) else _names_stored(line)


def _names_stored(node: ast.AST) -> set[str]:
    return {name.id for name in find_all(node, ast.Name) if isinstance(name.ctx, ast.Store)}


def _names_used(lines: list[ast.stmt], function: str) -> set[str]:
    """Return the names that are used, ignoring annotations and functions that nothing calls."""
    used = {function}
    while found := {name for line in lines for name in _names_reached(line, used)} - used:
        used |= found
    return used


def _names_reached(node: ast.AST, used: set[str]) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name, decorator_list=[]) if name not in used and name[:2] != "__":
            return
        case ast.Name(name) | ast.Attribute(_, name):
            yield name
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    for part in ast.iter_child_nodes(node):
        if part is not annotation:
            yield from _names_reached(part, used)


def _without_idle_imports(line: ast.stmt, used: set[str]) -> ast.stmt:
    """Drop the imports of packages that the sandbox lacks, if the solution does not use them."""
    if not isinstance(line, ast.Import | ast.ImportFrom):
        return line
    line.names = [
        alias
        for alias in line.names
        if _is_at_hand(line, alias)
        or (alias.asname or alias.name.partition(".")[0]) in used | {"*"}
    ]
    return line if line.names else ast.copy_location(ast.Pass(), line)
