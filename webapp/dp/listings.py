"""A problem's one piece of code, written out for each memory layout and as a recursion."""

import re
from textwrap import dedent, indent
from typing import NamedTuple

from webapp.dp.problem import Code, Problem
from webapp.dp.table import Order
from webapp.listing import Listing

LAYOUTS = ("table", "rolling", "in-place")

_CELL = re.compile(r"dp\[([^\]]+)\]\[([^\]]+)\]")
_WRITE = re.compile(r"dp\[i\]\[j\] = ")
_DIAGONAL = "dp[i-1][j-1]"


class Layout(NamedTuple):
    listing: Listing
    memory: str
    spare: bool = False
    """It sets the diagonal aside, since the row has lost that value by the time it is read."""


def layout_names(problem: Problem) -> tuple[str, ...]:
    return LAYOUTS if problem.in_place else LAYOUTS[:2]


def layouts(problem: Problem, order: Order) -> dict[str, Layout]:
    code = problem.code
    every = {
        "table": _table(code, order),
        "rolling": _rolling(code, order),
        "in-place": _in_place(code, order),
    }
    return {name: every[name] for name in layout_names(problem)}


def time_taken(code: Code) -> str:
    return "O(m·n)" if code.row_length == "n" else "O(n²)"


def recursion(code: Code, order: Order, memo: bool) -> Listing:
    cell = _WRITE.sub("memo[i, j] = " if memo else "return ", _block(code.cell))
    if memo:
        cell = f"if (i, j) in memo:\n    return memo[i, j]  #: known\n{cell}\nreturn memo[i, j]"
    body = [
        "memo = {}" if memo else "",
        "def f(i, j):  #: setup",
        _nested(cell),
        _loops(code, order, _tagged(code.tally, "answer")) if code.tally else "",
    ]
    return _function(code, body, r"f(\1, \2)")


def _table(code: Code, order: Order) -> Layout:
    row = "n for _" if code.row_length == "n" else f"({code.row_length}) for i"
    setup = f"dp = [[None] * {row} in range(m)]"
    return Layout(_fill(code, order, setup, r"dp[\1][\2]"), time_taken(code))


def _rolling(code: Code, order: Order) -> Layout:
    setup, cell = "row = [None] * n", r"row[\2]"
    if _DIAGONAL not in code.cell:
        return Layout(_fill(code, order, setup, cell), "O(n)")
    saving = _WRITE.sub("diagonal, {current|row[j]} = row[j], ", code.cell)
    code = code._replace(cell=saving.replace(_DIAGONAL, "diagonal"))
    return Layout(_fill(code, order, setup, cell), "O(n)", spare=True)


def _in_place(code: Code, order: Order) -> Layout:
    return Layout(_fill(code, order, "# grid itself becomes the table", r"grid[\1][\2]"), "O(1)")


def _fill(code: Code, order: Order, setup: str, cell: str) -> Listing:
    work = _WRITE.sub("{current|dp[i][j]} = ", _block(code.cell))
    body = [_tagged(setup, "setup"), _loops(code, order, f"{work}\n{code.tally}".rstrip())]
    return _function(code, body, cell)


def _loops(code: Code, order: Order, body: str) -> str:
    rows, columns = _range("m", order.upward), _range(code.row_length, order.leftward)
    return f"for i in {rows}:\n    for j in {columns}:\n{_nested(_nested(body))}"


def _range(count: str, backward: bool) -> str:
    return f"reversed(range({count}))" if backward else f"range({count})"


def _function(code: Code, body: list[str], cell: str) -> Listing:
    """`cell` is how this listing spells `dp[\\1][\\2]`."""
    lines = "\n".join([*filter(None, body), _tagged(_block(code.answer), "answer")])
    return Listing("Code", f"{_block(code.head)}\n{_nested(_CELL.sub(cell, lines))}")


def _block(text: str) -> str:
    return dedent(text).strip()


def _nested(block: str) -> str:
    return indent(block, "    ")


def _tagged(block: str, tag: str) -> str:
    return "\n".join(f"{line}  #: {tag}" for line in block.split("\n"))
