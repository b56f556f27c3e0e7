"""Makes a program tell the tracer of each line that it runs, and of each key that it uses.

A probe only looks at a value and passes it on, so every read and write is still Python's own.
"""

import ast
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from webapp.solution.rewrite.nodes import (
    Comprehension,
    called_name,
    expression,
    find_all,
    names_in,
    parameters_of,
    statement,
)

Kind = Literal["call", "line", "test", "loop", "return", "crash"]

_MOST_OUTER_NAMES = 12


class Function(NamedTuple):
    name: str
    parameters: list[str]
    moving: list[str]
    """The parameters that change when it calls itself."""


class LineSite(NamedTuple):
    kind: Kind
    line: int
    function: Function
    assigns: frozenset[str] = frozenset()
    starts_row: bool = False
    """It is an outermost loop with a loop inside, as the one that goes through a table's rows."""


class KeySite(NamedTuple):
    """Such as `dp[i][j]`."""

    table: str
    counts_from_end: list[bool]
    """For each key, whether it is written with a minus, as in `dp[-1]`."""
    reads: bool
    writes: bool


@dataclass
class Sites:
    lines: list[LineSite] = field(default_factory=list)
    keys: list[KeySite] = field(default_factory=list)


def add_probes(tree: ast.Module) -> Sites:
    sites, global_names = Sites(), _global_names(tree)
    # The inner ones first, since a function's probes skip the functions inside it.
    for node in reversed(find_all(tree, ast.FunctionDef)):
        _Probes(node, sites, global_names).rewrite()
    return sites


class _Probes(ast.NodeTransformer):
    """For one function."""

    def __init__(self, node: ast.FunctionDef, sites: Sites, global_names: set[str]) -> None:
        self.node, self.sites = node, sites
        parameters = [name for name in parameters_of(node) if name not in ("self", "cls")]
        self.function = Function(node.name, parameters, _moving(node, parameters))
        self.hidden: set[str] = set()
        self.updated: ast.expr | None = None
        self.loop_depth = 0
        outer = _outer_names(node, global_names)
        self.outer = ", ".join(f"{name!r}: lambda: {name}" for name in outer)

    def rewrite(self) -> None:
        node = self.node
        ending = ast.Return(None, lineno=node.body[-1].end_lineno or node.lineno, col_offset=0)
        guarded = statement("try: pass\nfinally: _wayout_tracer.leave()", node)
        assert isinstance(guarded, ast.Try)
        guarded.body = self._block([*node.body, ending])
        node.body = [self._report("call", node), guarded]

    def _block(self, lines: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(lines, [])
        self.generic_visit(block)
        return block.body

    def _probe(self, site: LineSite, near: ast.AST, value: ast.expr | None = None) -> ast.expr:
        self.sites.lines.append(site)
        number = len(self.sites.lines) - 1
        snippet = f"_wayout_tracer.step({number}, VALUE, locals(), {{{self.outer}}})"
        return expression(snippet, near, VALUE=value or expression("None", near))

    def _report(self, kind: Kind, near: ast.stmt, *targets: ast.expr) -> ast.stmt:
        stored = [one for target in targets for one in ast.walk(target) if _is_stored(one)]
        assigns = frozenset(filter(None, map(_table_name, stored)))
        site = LineSite(kind, near.lineno, self.function, assigns, self._starts_row(near))
        return statement("PROBE", near, PROBE=self._probe(site, near))

    def _starts_row(self, node: ast.stmt) -> bool:
        if self.loop_depth or not isinstance(node, ast.For):
            return False
        inside = [one for line in node.body for one in ast.walk(line)]
        return any(isinstance(one, ast.For | ast.While | ast.comprehension) for one in inside)

    def _test(self, node: ast.If | ast.While) -> ast.AST:
        self.generic_visit(node)
        truth = expression("True if TEST else False", node, TEST=node.test)
        node.test = self._probe(LineSite("test", node.lineno, self.function), node, truth)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        return self._test(node)

    def visit_While(self, node: ast.While) -> ast.AST:
        return self._test(node)

    def visit_For(self, node: ast.For) -> ast.AST:
        report = self._report("loop", node, node.target)
        self.loop_depth += 1
        self.generic_visit(node)
        self.loop_depth -= 1
        node.body.insert(0, report)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        node.value = self._probe(LineSite("return", node.lineno, self.function), node, node.value)
        return node

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        match node:
            case ast.FunctionDef() | ast.ClassDef() | ast.Expr(ast.Constant()):
                return node
            case ast.Assign(targets) | ast.Delete(targets):
                return [self.generic_visit(node), self._report("line", node, *targets)]
            case ast.AugAssign(target) | ast.AnnAssign(target):
                self.updated = target if isinstance(node, ast.AugAssign) else None
                return [self.generic_visit(node), self._report("line", node, target)]
            case ast.Expr():
                return [self.generic_visit(node), self._report("line", node)]
            case ast.Call(ast.Name("len"), [ast.Subscript(ast.Name(), ast.Constant())]):
                return node
            case ast.Lambda():
                return self._hiding(set(parameters_of(node)), node)
            case _ if isinstance(node, Comprehension):
                bound = set[str]().union(*(names_in(loop.target) for loop in node.generators))
                return self._hiding(bound, node)
        visited: ast.AST = super().visit(node)
        return visited

    def _hiding(self, names: set[str], node: ast.AST) -> ast.AST:
        """The tracer cannot see the variables of a lambda or a comprehension."""
        before, self.hidden = self.hidden, self.hidden | names
        self.generic_visit(node)
        self.hidden = before
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        chain = [node]
        while isinstance(chain[0].value, ast.Subscript):
            chain.insert(0, chain[0].value)
        table = _table_name(chain[0].value)
        if (
            not table
            or table in self.hidden
            or any(find_all(one.slice, ast.Slice) for one in chain)
        ):
            return self.generic_visit(node)
        reads = isinstance(node.ctx, ast.Load) or node is self.updated
        from_end = [isinstance(one.slice, ast.UnaryOp) for one in chain]
        self.sites.keys.append(KeySite(table, from_end, reads, isinstance(node.ctx, ast.Store)))
        number = len(self.sites.keys) - 1
        for level, one in enumerate(chain):
            key = self.visit(one.slice)
            assert isinstance(key, ast.expr)
            one.slice = expression(f"_wayout_tracer.key({number}, {level}, KEY)", one, KEY=key)
        return node


def _global_names(tree: ast.Module) -> set[str]:
    names = {name for node in find_all(tree, ast.Global) for name in node.names}
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names.update(*map(names_in, targets))
    return names


def _outer_names(node: ast.FunctionDef, global_names: set[str]) -> list[str]:
    """What a function uses that `locals()` leaves out: globals, and such as `self.memo`."""
    holders = {"self", "cls", *global_names}
    attributes = [
        ast.unparse(one)
        for one in find_all(node, ast.Attribute)
        if isinstance(one.value, ast.Name) and one.value.id in holders
    ]
    return sorted({*attributes, *names_in(node) & global_names})[:_MOST_OUTER_NAMES]


def _is_stored(node: ast.AST) -> bool:
    return isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store)


def _table_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name() | ast.Attribute(ast.Name()):
            return ast.unparse(node)
    return None


def _moving(node: ast.FunctionDef, parameters: list[str]) -> list[str]:
    passed: list[tuple[str | None, ast.expr]] = []
    for call in find_all(node, ast.Call):
        if called_name(call) == node.name:
            passed += zip(parameters, call.args, strict=False)
            passed += [(keyword.arg, keyword.value) for keyword in call.keywords]
    changed = {name for name, value in passed if ast.unparse(value) != name}
    return [name for name in parameters if name in changed]
