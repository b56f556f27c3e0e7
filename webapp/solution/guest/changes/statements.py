"""Changes to whole statements: which there are, in what order, and inside which block."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from webapp.solution.guest.changes.code import Code, Edit, Edits, last_line
from webapp.solution.guest.changes.tokens import shifted
from webapp.solution.guest.nodes import find_all

_Block = ast.For | ast.While | ast.If
_Plain = ast.Assign | ast.AugAssign | ast.Expr | ast.Break | ast.Continue


def dropped_cases(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Remove an `if` together with its body, in case a shortcut or a special case is wrong."""
    if not isinstance(node, ast.If) or (indentation := code.indentation(node)) is None:
        return
    if not node.orelse or _is_elif(node, code):
        yield [code.replace_lines(node.lineno, last_line(node.body[-1]), "")]
    elif _is_elif(node.orelse[0], code):
        yield [(code.start(node), code.start(node.orelse[0]) + len("el"), "")]
    elif code.indentation(node.orelse[0]):
        yield [_replace_whole(node, code.reindented(node.orelse, indentation), code)]


def dropped_lines(node: ast.AST, code: Code) -> Iterator[Edits]:
    if not isinstance(node, ast.stmt) or (indentation := code.indentation(node)) is None:
        return
    if isinstance(node, _Plain):
        yield [_replace_whole(node, "", code)]
    elif isinstance(node, ast.If) and not _is_elif(node, code) and code.indentation(node.body[0]):
        yield [_replace_whole(node, code.reindented(node.body, indentation), code)]


def other_indentations(node: ast.AST, code: Code) -> Iterator[Edits]:
    """A block's last statement moves out of it, or the one after the block moves in."""
    for block, following in _with_followers(node):
        if not isinstance(block, _Block):
            continue
        last = (block.orelse or block.body)[-1]
        outer, inner = code.indentation(block), code.indentation(last)
        if outer is not None and inner is not None:
            yield [_replace_whole(last, code.reindented([last], outer), code)]
            if following:
                yield [_replace_whole(following, code.reindented([following], inner), code)]


def moved_lines(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Two neighbours change places, or an assignment moves across the head of a loop."""
    for one, following in _with_followers(node):
        if (outer := code.indentation(one)) is None:
            continue
        if following and code.indentation(following) is not None:
            yield [
                _replace_whole(one, code.reindented([following], outer), code),
                _replace_whole(following, code.reindented([one], outer), code),
            ]
        if isinstance(one, ast.For | ast.While) and isinstance(one.body[0], ast.Assign):
            yield from _move(one.body[0], one, code)
        if isinstance(one, ast.Assign) and isinstance(following, ast.For | ast.While):
            yield from _move(one, following.body[0], code)


def reversed_loops(node: ast.AST, code: Code) -> Iterator[Edits]:
    if not isinstance(node, ast.For):
        return
    match node.iter:
        case ast.Call(ast.Name("reversed"), [items]):
            yield [code.replace(node.iter, code.source(items))]
        case ast.Call(ast.Name("range"), [start, stop, ast.UnaryOp(ast.USub(), ast.Constant(1))]):
            forward = f"range({shifted(stop, 1, code)}, {shifted(start, 1, code)})"
            yield [code.replace(node.iter, forward)]
        case items:
            yield [code.replace(items, f"reversed({code.source(items)})")]


def exchanged_loops(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.For(body=[ast.For() as inner]):
            yield [*code.exchange(node.target, inner.target), *code.exchange(node.iter, inner.iter)]


def other_keywords(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.Break():
            yield [code.replace(node, "continue")]
        case ast.Continue():
            yield [code.replace(node, "break")]
        case ast.Expr(ast.Call(ast.Name() | ast.Attribute(ast.Name("self"))) as call):
            yield [code.replace(call, f"return {code.source(call)}")]
        case ast.If() | ast.While():
            old = "elif" if _is_elif(node, code) else type(node).__name__.lower()
            start = code.start(node)
            for new in ("elif", "while") if old == "if" else ("if",):
                yield [(start, start + len(old), new)]


def later_returns(node: ast.AST, code: Code) -> Iterator[Edits]:
    """In a loop, turn `return f(x)` into `if f(x): return True`, so that the loop goes on."""
    is_in_loop = any(isinstance(one, ast.For | ast.While) for one in code.enclosing(node))
    match node:
        case ast.Return(ast.Call() as call) if is_in_loop and (outer := code.indentation(node)):
            lines = f"{outer}if {code.source(call)}:\n{_deeper(outer)}return True\n"
            yield [_replace_whole(node, lines, code)]


def kept_values(node: ast.AST, code: Code) -> Iterator[Edits]:
    """In a loop, make an assignment add to the old value, or keep the better of the two."""
    is_in_loop = any(isinstance(one, ast.For | ast.While) for one in code.enclosing(node))
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], value) if is_in_loop:
            old, new = code.source(target), code.source(value)
            yield [code.replace(node, f"{old} += {new}")]
            for combined in f"max({old}, {new})", f"min({old}, {new})", f"{old} or {new}":
                yield [code.replace(value, combined)]


def guarded_indices(node: ast.AST, code: Code) -> Iterator[Edits]:
    """A statement is run, or a test is made, only if an index in it is inside its table."""
    if isinstance(node, ast.If | ast.While):
        test = code.source(node.test)
        test = f"({test})" if isinstance(getattr(node.test, "op", None), ast.Or) else test
        for bound in _bounds_in(node.test, code):
            yield [code.replace(node.test, f"{bound} and {test}")]
    elif isinstance(node, ast.Assign | ast.AugAssign) and (outer := code.indentation(node)):
        statement = code.reindented([node], _deeper(outer))
        for bound in _bounds_in(node, code):
            yield [_replace_whole(node, f"{outer}if {bound}:\n{statement}", code)]


def _bounds_in(node: ast.AST, code: Code) -> Iterator[str]:
    for cell in find_all(node, ast.Subscript):
        if isinstance(cell.slice, ast.Name | ast.BinOp | ast.Subscript):
            index = code.source(cell.slice)
            is_difference = isinstance(getattr(cell.slice, "op", None), ast.Sub)
            yield f"{index} >= 0" if is_difference else f"{index} < len({code.source(cell.value)})"


def _deeper(indentation: str) -> str:
    return indentation + ("\t" if "\t" in indentation else "    ")


def _with_followers(node: ast.AST) -> Iterator[tuple[ast.stmt, ast.stmt | None]]:
    """Yield each statement directly inside the node, with the one that follows it."""
    if isinstance(node, _Block | ast.FunctionDef):
        for body in node.body, getattr(node, "orelse", []):
            yield from ((one, following) for one, following in pairwise([*body, None]) if one)


def _move(statement: ast.stmt, before: ast.stmt, code: Code) -> Iterator[Edits]:
    indentation = code.indentation(before)
    if indentation is not None and code.indentation(statement) is not None:
        moved = code.insert_before(before.lineno, code.reindented([statement], indentation))
        yield [_replace_whole(statement, "", code), moved]


def _replace_whole(statement: ast.stmt, lines: str, code: Code) -> Edit:
    return code.replace_lines(statement.lineno, last_line(statement), lines)


def _is_elif(statement: ast.stmt, code: Code) -> bool:
    return isinstance(statement, ast.If) and code.text.startswith("elif", code.start(statement))
