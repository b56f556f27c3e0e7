"""A program's text beside its syntax tree, so that a change can keep the author's own layout."""

import ast
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from webapp.solution.guest.nodes import called_name

Edit = tuple[int, int, str]
"""The offsets at which a part of the text starts and ends, and what takes its place."""

Edits = Sequence[Edit]
"""The edits that together make one change. The first one says which line the change is about."""

_NOT_RUN = ("annotation", "returns", "decorator_list", "bases")


class Change(NamedTuple):
    line: int
    edits: Edits
    kind: str = "edit"
    rarity: float = 0
    """How seldom this is the fix. Changes with a low number are tried first."""
    subject: str = ""
    """The part of the code that a diagnosis names."""
    drops_a_test: bool = False

    def applied_to(self, text: str) -> str:
        for start, end, new in sorted(self.edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text


class Code:
    def __init__(self, text: str) -> None:
        self.text, self.tree = text, ast.parse(text)
        self.lines = [f"{line}\n" for line in text.split("\n")]
        self._line_starts = [0, *accumulate(map(len, self.lines))]
        self.parents: dict[ast.AST, ast.AST] = {}
        self.nodes = list(self._walk(self.tree))
        """They leave out annotations, docstrings and prints, which cannot change an answer."""

    def start(self, node: ast.expr | ast.stmt) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: ast.expr | ast.stmt) -> int:
        return self._offset(last_line(node), node.end_col_offset or 0)

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def change(self, edits: Edits, kind: str, rarity: float = 0, subject: str = "") -> Change:
        return Change(self.line_at(edits[0][0]), edits, kind, rarity, subject)

    def source(self, node: ast.expr | ast.stmt) -> str:
        return self.text[self.start(node) : self.end(node)]

    def operand(self, node: ast.expr) -> str:
        """Return its source, in brackets if a + or a - next to it would change its meaning."""
        is_loose = isinstance(node, ast.IfExp | ast.BoolOp | ast.Compare | ast.NamedExpr)
        return f"({self.source(node)})" if is_loose else self.source(node)

    def replace(self, node: ast.expr | ast.stmt, new: str) -> Edit:
        return self.start(node), self.end(node), new

    def exchange(self, one: ast.expr, other: ast.expr) -> Edits:
        return [self.replace(one, self.source(other)), self.replace(other, self.source(one))]

    def replace_lines(self, first: int, last: int, new: str) -> Edit:
        return self._line_starts[first - 1], self._line_starts[last], new

    def insert_before(self, line: int, new: str) -> Edit:
        return self.replace_lines(line, line - 1, new)

    def indentation(self, statement: ast.stmt) -> str | None:
        """Return the statement's indentation, or None if something precedes it on its line."""
        before = self.text[self._line_starts[statement.lineno - 1] : self.start(statement)]
        return None if before.strip() else before

    def reindented(self, statements: Sequence[ast.stmt], indentation: str) -> str:
        """Return the whole lines of these neighbouring statements, with another indentation."""
        old = self.indentation(statements[0]) or ""
        lines = self.lines[statements[0].lineno - 1 : last_line(statements[-1])]
        return "".join(
            indentation + line.removeprefix(old) if line.strip() else line for line in lines
        )

    def enclosing(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield the nodes around it, the innermost first."""
        while node in self.parents:
            yield (node := self.parents[node])

    def _offset(self, line: int, column: int) -> int:
        """Return the index in the text of a position. Python counts columns in bytes of UTF-8."""
        return self._line_starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def _walk(self, node: ast.AST) -> Iterator[ast.AST]:
        yield node
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if field not in _NOT_RUN and isinstance(child, ast.AST) and _matters(child):
                    self.parents[child] = node
                    yield from self._walk(child)


def last_line(node: ast.expr | ast.stmt) -> int:
    return node.end_lineno or node.lineno


def _matters(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Call() as call):
            return called_name(call) != "print"
        case ast.Expr(ast.Constant()) | ast.JoinedStr():
            return False
    return bool(node._fields)
