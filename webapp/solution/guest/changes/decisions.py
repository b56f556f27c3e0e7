"""Makes code decide otherwise just once, which shows the line where it takes a wrong turn."""

import ast
from collections.abc import Iterator

from webapp.solution.guest.changes.code import Change, Code

_TURNS = range(6)
_COUNTER = "\ndef next_turn_(turns=iter(range(10**9))):\n    return next(turns)\n"


def other_decisions(code: Code) -> Iterator[list[Change]]:
    """Yield a list of changes for each way to overrule a test, a `min` or a `max`.

    Each change overrules it once: the first time that it runs, the second time, and so on.
    """
    counter = len(code.text), len(code.text), _COUNTER
    for node in code.nodes:
        for part, before, after in _overrulings(node, code):
            edits = (code.replace(part, f"({before} next_turn_() == {n} {after})") for n in _TURNS)
            yield [code.change([edit, counter], "greedy") for edit in edits]


def _overrulings(node: ast.AST, code: Code) -> Iterator[tuple[ast.expr, str, str]]:
    """Yield each way to overrule the node, as a part to replace and two pieces of code.

    The pieces go before and after the test of whether this is the time to overrule it.
    """
    match node:
        case ast.If(test) | ast.While(test) | ast.IfExp(test):
            yield test, f"({code.source(test)}) and not", ""
            yield test, f"({code.source(test)}) or", ""
        case ast.Call(ast.Name("min" | "max" as name) as function):
            yield function, f"{'max' if name == 'min' else 'min'} if", f"else {name}"
