"""Makes syntax trees from snippets of Python, and asks small questions of them."""

import ast
from typing import TypeVar, cast

Node = TypeVar("Node", bound=ast.AST)
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class _Filling(ast.NodeTransformer):
    def __init__(self, slots: dict[str, ast.expr]) -> None:
        self.slots = slots

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self.slots.get(node.id, node)


def statement(snippet: str, near: ast.AST, **slots: ast.expr) -> ast.stmt:
    """The snippet, on the line of `near`, with each slot in place of the name that it has."""
    made = ast.parse(snippet).body[0]
    for node in ast.walk(made):
        ast.copy_location(node, near)
    return cast(ast.stmt, _Filling(slots).visit(made))


def expression(snippet: str, near: ast.AST, **slots: ast.expr) -> ast.expr:
    return cast(ast.Expr, statement(snippet, near, **slots)).value


def find_all(tree: ast.AST, kind: type[Node]) -> list[Node]:
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in find_all(tree, ast.Name)}


def called_name(call: ast.Call) -> str | None:
    """`f`, for `f()` and for `self.f()`."""
    match call.func:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
    return None


def parameters_of(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    return [parameter.arg for parameter in function.args.posonlyargs + function.args.args]
