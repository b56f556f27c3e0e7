"""Rewrites Python that the sandbox lacks, or runs differently, into Python that it runs right."""

import ast
from collections import deque
from typing import cast

from webapp.solution.rewrite.nodes import called_name, expression, statement

_CONTAINER_METHODS = {name for kind in (list, dict, set, str, deque) for name in dir(kind)}
_METHOD_KINDS = {"staticmethod": "static_method", "classmethod": "class_method"}
_TAKE_EVERYTHING = {"min", "max", "sum", "sorted", "list", "tuple", "set", "join"}


def mend(tree: ast.Module) -> None:
    _Statements().visit(tree)
    _Generators().visit(tree)


class _Statements(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.annotation = expression("object", node)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        """The code is imported, as on LeetCode, so its `__main__` part is left out."""
        is_own_name = node.id == "__name__" and isinstance(node.ctx, ast.Load)
        return expression("'solution'", node) if is_own_name else node

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        self.generic_visit(node)
        return [line for target in node.targets for line in _deletions(target)]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.body = [line for member in node.body for line in _undecorated(member, node.name)]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node.func:
            case ast.Attribute(ast.Attribute(ast.Name("self"), name), "cache_clear" | "cache_info"):
                node.func.value = expression(f"type(self).{name}", node)
                return node
            case ast.Attribute(holder):
                node.func.value = self.visit(holder)
            case _:
                node.func = self.visit(node.func)
        node.args = [self.visit(argument) for argument in node.args]
        node.keywords = [self.visit(keyword) for keyword in node.keywords]
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """Not in a call, as in `key=table.get`."""
        self.generic_visit(node)
        is_own = isinstance(node.value, ast.Name) and node.value.id == "self"
        if is_own or node.attr not in _CONTAINER_METHODS or not isinstance(node.ctx, ast.Load):
            return node
        ways = f"lambda it: it.{node.attr}, lambda it, values: it.{node.attr}(*values)"
        return expression(f"_wayout.attribute(HOLDER, {ways})", node, HOLDER=node.value)


def _deletions(target: ast.expr) -> list[ast.stmt]:
    match target:
        case ast.Tuple(targets) | ast.List(targets):
            return [line for one in targets for line in _deletions(one)]
        case ast.Subscript(holder, ast.Slice(lower, upper, step)):
            bounds = [bound or expression("None", target) for bound in (lower, upper, step)]
            slots = dict(zip("ABC", bounds, strict=True), HOLDER=holder)
            return [statement("_wayout.delete(HOLDER, slice(A, B, C))", target, **slots)]
        case ast.Subscript(holder, key):
            return [statement("_wayout.delete(HOLDER, KEY)", target, HOLDER=holder, KEY=key)]
    return [statement("TARGET = None", target, TARGET=target)]


def _undecorated(member: ast.stmt, owner: str) -> list[ast.stmt]:
    """A method, and then a line that applies each of its decorators."""
    if not isinstance(member, ast.FunctionDef):
        return [member]
    name, lines = member.name, [cast(ast.stmt, member)]
    while member.decorator_list:
        mark = member.decorator_list.pop()
        if kind := _METHOD_KINDS.get(ast.unparse(mark)):
            lines.append(statement(f"{name} = _wayout.{kind}({name}, lambda: {owner})", mark))
        else:
            lines.append(statement(f"{name} = MARK({name})", mark, MARK=mark))
    return lines


class _Generators(ast.NodeTransformer):
    """The sandbox works a generator expression out whole, where Python goes only as far as asked.

    A lazy one can be made from `map`, but recursion through `map` gets only a dozen calls deep.
    So what is consumed on the spot becomes a list comprehension.
    """

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = called_name(node)
        items = _as_comprehension(node.args[0]) if len(node.args) == 1 else None
        if items and name in ("any", "all"):
            node.args[0] = _until_decided(items, "not " if name == "all" else "")
        elif items and name in _TAKE_EVERYTHING:
            node.args[0] = items
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        """An item that extends a list may be made from the one before it."""
        match node.value:
            case ast.Call(ast.Attribute(ast.Name(name), "extend"), [ast.GeneratorExp(item, loops)]):
                append = expression(f"{name}.append(ITEM)", node, ITEM=item)
                node.value = ast.copy_location(ast.ListComp(append, loops), node)
        return self.generic_visit(node)

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.expr:
        self.generic_visit(node)
        outermost = node.generators[0]
        source, outermost.iter = outermost.iter, expression("[_wayout_item]", node)
        results = ast.copy_location(ast.ListComp(node.elt, node.generators), node)
        snippet = "_wayout.lazy_generator(lambda _wayout_item: RESULTS, SOURCE)"
        return expression(snippet, node, RESULTS=results, SOURCE=source)


def _as_comprehension(items: ast.expr) -> ast.ListComp | None:
    match items:
        case ast.GeneratorExp(item, loops):
            return ast.copy_location(ast.ListComp(item, loops), items)
        case ast.Call(ast.Name("map"), [function, source]) if not isinstance(source, ast.Starred):
            snippet = "[FUNCTION(_wayout_item) for _wayout_item in SOURCE]"
            return cast(ast.ListComp, expression(snippet, items, FUNCTION=function, SOURCE=source))
    return None


def _until_decided(items: ast.ListComp, negation: str) -> ast.expr:
    """Holds only the item that settles `any` or `all`, and works out none after it."""
    snippet = f"[{negation}True for _wayout_settled in [[]]]"
    settling = cast(ast.ListComp, expression(snippet, items))
    for loop in items.generators:
        loop.ifs.insert(0, expression("not _wayout_settled", items))
    settles = f"{negation}ITEM and not _wayout_settled.append(True)"
    items.generators[-1].ifs.append(expression(settles, items, ITEM=items.elt))
    settling.generators += items.generators
    return settling
