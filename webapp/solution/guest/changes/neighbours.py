"""Changes that let a table's cell read a neighbouring cell which the author forgot."""

import ast
from collections.abc import Iterator

from webapp.solution.guest.changes.code import Code, Edits, last_line
from webapp.solution.guest.changes.tokens import shifted
from webapp.solution.guest.nodes import find_all

_OFFSETS_IN_A_ROW = -1, -2, 1
_OFFSETS_IN_A_GRID = (-1, 0), (0, -1), (-1, -1), (1, 0), (0, 1), (1, 1)


def forgotten_terms(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Add a neighbour to the value that a cell is given."""
    if isinstance(node, ast.Assign):
        for neighbour in _neighbours(node.targets[0], code):
            yield [code.replace(node.value, f"{neighbour} + {code.operand(node.value)}")]


def forgotten_candidates(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Give a `min` or a `max` one more candidate, a neighbour of the cell that is written next."""
    match node:
        case ast.Call(ast.Name("min" | "max"), [_, *_, last]):
            end = code.end(last)
            for neighbour in _neighbours(_cell_written_next(node, code), code):
                yield [(end, end, f", {neighbour}")]


def _cell_written_next(call: ast.Call, code: Code) -> ast.expr | None:
    loop = next((one for one in code.enclosing(call) if isinstance(one, ast.For)), None)
    assignments = sorted(find_all(loop, ast.Assign), key=last_line) if loop else []
    targets = (one.targets[0] for one in assignments if last_line(one) >= call.lineno)
    return next((target for target in targets if isinstance(target, ast.Subscript)), None)


def _neighbours(cell: ast.expr | None, code: Code) -> Iterator[str]:
    match cell:
        case ast.Subscript(ast.Subscript(table, row), column):
            for down, right in _OFFSETS_IN_A_GRID:
                if _can_move(row, down) and _can_move(column, right):
                    indices = f"[{shifted(row, down, code)}][{shifted(column, right, code)}]"
                    yield code.source(table) + indices
        case ast.Subscript(table, ast.Name() | ast.BinOp() as index):
            for offset in _OFFSETS_IN_A_ROW:
                yield f"{code.source(table)}[{shifted(index, offset, code)}]"


def _can_move(index: ast.expr, offset: int) -> bool:
    """A constant index stands for an edge of the table, so a neighbour lies on that edge too."""
    return not offset or isinstance(index, ast.Name | ast.BinOp)
