"""Changes that add, drop or reorder a part of an expression."""

import ast
from collections.abc import Iterator
from itertools import combinations

from webapp.solution.guest.changes.code import Code, Edits
from webapp.solution.guest.changes.tokens import with_offset
from webapp.solution.guest.nodes import called_name, find_all, names_in

_MOST_NAMES_EXCHANGED, _MOST_ROWS_EXCHANGED = 6, 8


def bounds_off_by_one(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.Call(ast.Name("range"), [stop]):
            yield from _off_by_one([stop], code)
            yield [code.replace(stop, f"1, {code.source(stop)}")]
        case ast.Call(ast.Name("range"), [start, stop, *_]) | ast.Slice(start, stop):
            yield from _off_by_one([start, stop], code)
        case ast.BinOp(ast.List(), ast.Mult(), ast.Name() | ast.Call() as size):
            yield [code.replace(size, f"({code.source(size)} + 1)")]
        case ast.Subscript(_, index):
            yield from _off_by_one([index], code)


def whole_ranges(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.Call(ast.Name("range"), [ast.Name() | ast.BinOp() as start, _]):
            yield from ([code.replace(start, first)] for first in ("0", "1"))


def values_off_by_one(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.Return(value) | ast.Assign(_, value) | ast.Compare(comparators=[*_, value]):
            yield from _off_by_one([value], code)
        case ast.Call(args=values) if called_name(node) not in ("range", "len", "enumerate"):
            yield from _off_by_one([*values], code)
        case ast.Tuple(values, ast.Load()):
            yield from _off_by_one([*values], code)


def negated_tests(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.UnaryOp(ast.Not() | ast.USub(), operand) if not isinstance(operand, ast.Constant):
            yield [code.replace(node, code.source(operand))]
        case ast.If(test) | ast.IfExp(test) if not isinstance(test, ast.Compare | ast.UnaryOp):
            yield [code.replace(test, f"not {code.operand(test)}")]


def dropped_conditions(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.BoolOp(operator, values):
            joint = " and " if isinstance(operator, ast.And) else " or "
            for dropped in values:
                kept = [_beside_and(one, code) for one in values if one is not dropped]
                yield [code.replace(node, joint.join(kept))]
        case ast.IfExp(_, body, otherwise):
            yield from ([code.replace(node, code.source(one))] for one in (otherwise, body))


def earlier_stops(node: ast.AST, code: Code) -> Iterator[Edits]:
    """A loop also stops when something that it counts down has reached 0."""
    if isinstance(node, ast.While):
        falling = [one for one in find_all(node, ast.AugAssign) if isinstance(one.op, ast.Sub)]
        counters = (one.target.id for one in falling if isinstance(one.target, ast.Name))
        for counter in dict.fromkeys(counters):
            yield [code.replace(node.test, f"{_beside_and(node.test, code)} and {counter} > 0")]


def dropped_terms(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.BinOp(left, _, right) | ast.Call(ast.Name("min" | "max"), [left, right]):
            kept = [one for one in (left, right) if not isinstance(one, ast.Constant)]
            yield from ([code.replace(node, code.operand(one))] for one in kept)
        case ast.Call(ast.Name("abs" | "sorted" | "reversed" | "set"), [inner]):
            yield [code.replace(node, code.operand(inner))]


def exchanged_parts(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Two indices, arguments, operands or branches change places."""
    match node:
        case (
            ast.Subscript(ast.Subscript(_, first), second)
            | ast.IfExp(_, first, second)
            | ast.BinOp(first, ast.Sub() | ast.FloorDiv() | ast.Mod(), second)
            | ast.Tuple([first, second])
        ):
            yield code.exchange(first, second)
        case ast.Call(args=arguments) if called_name(node) not in ("min", "max"):
            yield from (code.exchange(*pair) for pair in combinations(arguments, 2))


def exchanged_names(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Two names, such as `m` and `n`, change places all through a statement or its test."""
    match node:
        case ast.If(part) | ast.While(part) | ast.Assign(_, part) | ast.Return(ast.expr() as part):
            called = {one.func for one in find_all(part, ast.Call)}
            uses = [one for one in find_all(part, ast.Name) if one not in called]
            names = list(dict.fromkeys(use.id for use in uses))[:_MOST_NAMES_EXCHANGED]
            for one, other in combinations(names, 2):
                partners = {one: other, other: one}
                yield [code.replace(use, partners[use.id]) for use in uses if use.id in partners]


def exchanged_entries(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Two rows of a small table of constants, such as the four directions, exchange an entry."""
    rows: list[list[ast.expr]] = []
    match node:
        case ast.List(items) | ast.Tuple(items):
            rows = [item.elts for item in items if isinstance(item, ast.Tuple | ast.List)]
        case ast.Dict(_, items):
            rows = [item.elts if isinstance(item, ast.Tuple) else [item] for item in items]
    for one, other in combinations(rows[:_MOST_ROWS_EXCHANGED], 2):
        yield from (code.exchange(*pair) for pair in zip(one, other, strict=False))


def other_results(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Return a table's best cell in place of one cell, or the reverse, or reverse the result."""
    match node:
        case ast.Return(ast.Subscript(table) as cell) if _is_filled(table, code):
            for best in "max", "min":
                yield [code.replace(cell, f"{best}({code.source(table)})")]
        case ast.Return(ast.Call(ast.Name("max" | "min"), [table]) as best):
            yield [code.replace(best, f"{code.source(table)}[-1]")]
        case ast.Return(ast.Name() | ast.Call() as result):
            yield [code.replace(result, f"{code.source(result)}[::-1]")]


def missing_copies(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.Assign(_, ast.Name() as one) | ast.Call(ast.Attribute(_, "append"), [one]):
            yield [code.replace(one, f"{code.source(one)}.copy()")]


def _off_by_one(values: list[ast.expr | None], code: Code) -> Iterator[Edits]:
    """Add 1 to each value, and subtract 1 from it.

    A value such as `i + 1` is skipped, because changing its constant has the same effect.
    """
    for value in values:
        has_constant = isinstance(value, ast.BinOp) and isinstance(value.right, ast.Constant)
        if isinstance(value, ast.Name | ast.Call | ast.Subscript | ast.BinOp) and not has_constant:
            yield from ([code.replace(value, with_offset(code.source(value), n))] for n in (1, -1))


def _is_filled(table: ast.expr, code: Code) -> bool:
    """Whether the code writes to the table. The best cell of a mere input is another algorithm."""
    cells, methods = find_all(code.tree, ast.Subscript), find_all(code.tree, ast.Attribute)
    written = [one.value for one in cells if isinstance(one.ctx, ast.Store)]
    written += [one.value for one in methods if one.attr == "append"]
    return any(names_in(one) & names_in(table) for one in written)


def _beside_and(node: ast.expr, code: Code) -> str:
    return code.source(node) if isinstance(node, ast.Compare) else code.operand(node)
