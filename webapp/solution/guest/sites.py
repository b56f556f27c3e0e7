"""Prepares a program for the tracer, and describes the places in it that a trace refers to.

Python reports lines, but one line may hold several statements and one statement several lines. So
each statement is given a line number of its own, which is its place in `Sites.statements`. Python
does not report subscripts, so each key is passed through a probe that only looks at it, and
so is each variable that a loop goes through.
"""

import ast
from typing import Any, Literal, NamedTuple

from webapp.solution.guest.nodes import called_name, find_all, names_in, parameters_of

Kind = Literal["call", "line", "test", "loop", "return", "end", "yield", "crash"]

KEY_PROBE, LOOP_PROBE = "<key>", "<loop>"
"""The names of the probes. They cannot clash with any name in the user's code."""

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_KINDS: dict[type[ast.AST], Kind] = {
    ast.FunctionDef: "call",
    ast.If: "test",
    ast.While: "test",
    ast.For: "loop",
    ast.Return: "return",
    **dict.fromkeys([ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr], "line"),
}
_MOST_OUTER_NAMES = 12


class StatementSite(NamedTuple):
    kind: Kind | None
    """A statement without a kind, such as `pass`, is not shown as a step."""
    line: int
    body_end: int = 0
    """The number of the last statement in its body, leaving out any `else`."""
    assigns: list[str] = []  # noqa: RUF012
    starts_row: bool = False
    """It is an outermost loop with a loop inside, as the one that goes through a table's rows."""
    loop: int = 0
    """The number of the innermost loop around it. A loop has its own number here."""
    operations: list[str] = []  # noqa: RUF012
    """The functions that it calls, with "&" if it tests bits and "=" if it changes an item."""


class FunctionSite(NamedTuple):
    statement: int
    name: str
    last_line: int
    parameters: list[str]
    moving: list[str]
    """The parameters that change when it calls itself."""
    outer_names: list[str]
    """The globals that it uses, and attributes such as `self.memo`."""
    shown_name: str
    """For `__init__` this is the name of the class."""
    gives_result: bool
    """Whether the calling line gets its return value. This is false for a generator or `__lt__`."""


class KeySite(NamedTuple):
    """A subscript, such as `dp[i][j]`."""

    table: str
    counts_from_end: list[bool]
    """For each key, whether it is written with a minus, as in `dp[-1]`."""
    reads: bool
    writes: bool
    indices: list[tuple[str, int]]
    """For each key, its variable or a blank, and what is added to it. `memo[i, j]` has two keys."""
    line: int
    """Where it stands, which may be below the first line of its statement."""


class Sites(NamedTuple):
    statements: list[StatementSite]
    functions: list[FunctionSite]
    keys: list[KeySite]

    @classmethod
    def from_json(cls, lists: list[Any]) -> "Sites":
        kinds: tuple[Any, ...] = StatementSite, FunctionSite, KeySite
        return cls(*([kind(*one) for one in many] for kind, many in zip(kinds, lists, strict=True)))


def mark_sites(tree: ast.Module) -> Sites:
    marker = _Marker(tree)
    marker.visit(tree)
    return marker.sites


class _Marker(ast.NodeVisitor):
    def __init__(self, tree: ast.Module) -> None:
        # Line numbers start at 1, so the first place is taken by a statement that is not there.
        self.sites = Sites([StatementSite(None, 0)], [], [])
        self.global_names = _global_names(tree)
        self.number = self.loop_depth = self.loop = self.line = 0
        self.class_name = ""
        self.hidden: set[str] = set()
        self.updated: ast.expr | None = None

    def visit(self, node: ast.AST) -> None:
        before = self.number, self.loop_depth, self.loop, self.hidden, self.class_name
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            self._add_statement(node)
        # The tracer cannot see the variables of a lambda or a comprehension.
        if isinstance(node, ast.Lambda):
            self.hidden = self.hidden | set(parameters_of(node))
        elif isinstance(node, _Comprehension):
            self.hidden = self.hidden.union(*(names_in(loop.target) for loop in node.generators))
        if hasattr(node, "lineno"):
            self.line = node.lineno
            _move_to_line(node, self.number)
        super().visit(node)
        if isinstance(node, ast.If | ast.While | ast.For):
            end = max(one.lineno for one in find_all(node.body[-1], ast.stmt))
            statements = self.sites.statements
            statements[self.number] = statements[self.number]._replace(body_end=end)
        self.number, self.loop_depth, self.loop, self.hidden, self.class_name = before

    def _add_statement(self, node: ast.stmt | ast.ExceptHandler) -> None:
        self.number = len(self.sites.statements)
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        kind = None if is_docstring else _KINDS.get(type(node))
        starts_row = isinstance(node, ast.For) and not self.loop_depth and _has_inner_loop(node)
        if isinstance(node, ast.For | ast.While):
            self.loop = self.number
        self.sites.statements.append(
            StatementSite(
                kind, node.lineno, 0, _assigns(node), starts_row, self.loop, _operations(node)
            )
        )
        self.loop_depth += isinstance(node, ast.For)
        self.updated = node.target if isinstance(node, ast.AugAssign) else None
        if isinstance(node, ast.ClassDef):
            self.class_name = node.name
        elif isinstance(node, ast.FunctionDef):
            self.loop_depth = self.loop = 0
            self.sites.functions.append(self._function_site(node))

    def _function_site(self, node: ast.FunctionDef) -> FunctionSite:
        parameters = [name for name in parameters_of(node) if name not in ("self", "cls")]
        parameters += [node.args.vararg.arg] if node.args.vararg else []
        return FunctionSite(
            self.number,
            node.name,
            node.end_lineno or node.lineno,
            parameters,
            _moving(node, parameters),
            _outer_names(node, self.global_names),
            shown_name=self.class_name if node.name == "__init__" else node.name,
            gives_result=not node.name.endswith("__") and not _yields(node),
        )

    def visit_For(self, node: ast.For) -> None:
        if _table_name(node.iter):
            node.iter = ast.Call(ast.Name(LOOP_PROBE, ast.Load()), [node.iter], [])
            _move_to_line(node.iter, self.number)
            _move_to_line(node.iter.func, self.number)
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        match node:
            # `len(grid[0])` asks for the width, and reads no cell.
            case ast.Call(ast.Name("len"), [ast.Subscript(ast.Name(), ast.Constant())]):
                for part in find_all(node, ast.expr):
                    _move_to_line(part, self.number)
            case _:
                self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> None:
        chain = [node]
        while isinstance(chain[0].value, ast.Subscript):
            chain.insert(0, chain[0].value)
        table = _table_name(chain[0].value)
        has_slice = any(find_all(one.slice, ast.Slice) for one in chain)
        if not table or table in self.hidden or has_slice:
            self.generic_visit(node)
            return
        reads = isinstance(node.ctx, ast.Load) or node is self.updated
        from_end = [isinstance(one.slice, ast.UnaryOp) for one in chain]
        writes, indices = isinstance(node.ctx, ast.Store), self._indices(chain)
        self.sites.keys.append(KeySite(table, from_end, reads, writes, indices, self.line))
        site = ast.Constant(len(self.sites.keys) - 1)
        self.visit(chain[0].value)
        for level, one in enumerate(chain):
            arguments = [site, ast.Constant(level), one.slice]
            one.slice = ast.Call(ast.Name(KEY_PROBE, ast.Load()), arguments, [])
            _move_to_line(one, self.number)
            self.visit(arguments[-1])

    def _indices(self, chain: list[ast.Subscript]) -> list[tuple[str, int]]:
        first = chain[0].slice
        keys = first.elts if isinstance(first, ast.Tuple) else [one.slice for one in chain]
        return [("" if name in self.hidden else name, add) for name, add in map(_as_index, keys)]


def _as_index(key: ast.expr) -> tuple[str, int]:
    match key:
        case ast.Name(name):
            return name, 0
        case ast.BinOp(ast.Name(name), ast.Add() | ast.Sub() as sign, ast.Constant(int(offset))):
            return name, offset if isinstance(sign, ast.Add) else -offset
    return "", 0


def _move_to_line(node: ast.AST, line: int) -> None:
    vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)


def _outer_names(node: ast.FunctionDef, global_names: set[str]) -> list[str]:
    holders = {"self", "cls", *global_names}
    attributes = [
        ast.unparse(one)
        for one in find_all(node, ast.Attribute)
        if isinstance(one.value, ast.Name) and one.value.id in holders
    ]
    return sorted({*attributes, *names_in(node) & global_names})[:_MOST_OUTER_NAMES]


def _yields(node: ast.AST) -> bool:
    parts = [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.FunctionDef)]
    return isinstance(node, ast.Yield | ast.YieldFrom) or any(map(_yields, parts))


def _moving(node: ast.FunctionDef, parameters: list[str]) -> list[str]:
    passed: list[tuple[str | None, ast.expr]] = []
    for call in find_all(node, ast.Call):
        if called_name(call) == node.name:
            passed += zip(parameters, call.args, strict=False)
            passed += [(keyword.arg, keyword.value) for keyword in call.keywords]
    changed = {name for name, value in passed if ast.unparse(value) != name}
    return [name for name in parameters if name in changed]


def _global_names(tree: ast.Module) -> set[str]:
    names = {name for node in find_all(tree, ast.Global) for name in node.names}
    for node in tree.body:
        names.update([node.name] if isinstance(node, ast.ClassDef) else _assigns(node))
    return names


def _assigns(node: ast.AST) -> list[str]:
    targets = getattr(node, "targets", [node.target] if hasattr(node, "target") else [])
    parts = [part for target in targets for part in ast.walk(target)]
    stored = [part for part in parts if isinstance(getattr(part, "ctx", None), ast.Store)]
    return sorted({name for part in stored if (name := _table_name(part))})


def _operations(node: ast.AST) -> list[str]:
    """Look at the statement itself, and not at the statements in its body."""
    parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    found = {"="} if isinstance(node, ast.AugAssign) else set()
    for one in (inner for part in parts for inner in ast.walk(part)):
        match one:
            case ast.Call():
                found.add(called_name(one) or "()")
            case ast.BitAnd():
                found.add("&")
            case ast.Subscript(ctx=ast.Store() | ast.Del()):
                found.add("=")
    return sorted(found)


def _has_inner_loop(node: ast.For) -> bool:
    inside = [one for line in node.body for one in ast.walk(line)]
    return any(isinstance(one, ast.For | ast.While | ast.comprehension) for one in inside)


def _table_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name() | ast.Attribute(ast.Name()):
            return ast.unparse(node)
    return None
