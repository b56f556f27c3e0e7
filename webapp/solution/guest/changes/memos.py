"""Finds what looks like a memo, and offers versions of the code that put it to the test."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from webapp.solution.guest.changes.code import Change, Code, Edit, last_line
from webapp.solution.guest.changes.remedies import recursive_functions
from webapp.solution.guest.nodes import called_name, find_all, mentions, names_in, parameters_of

KEY_VARIABLE = "memo_key_"
"""In the code without its memo, this variable holds the key that would have been looked up."""

_BLANKS = ("0", "-1", "False", "True", "1")


class Memo(NamedTuple):
    function: str
    line: int
    """Where the memo is consulted."""
    key: str
    """The key's source text. It is blank for a cache, whose key is all the arguments."""
    key_line: int
    without: list[str]
    """Versions of the code that try to turn the memo off.

    The memo's `if` may test for a hit or for a miss, so one version makes it always false and
    another makes it always true.
    """
    with_whole_key: list[str]
    with_clear_unknown: list[str]
    """Versions of the code in which "not yet known" cannot be mistaken for an answer."""


class _Lookup(NamedTuple):
    guard: ast.If
    table: str
    keys: list[ast.expr]
    """The key expressions. For example, `memo[i][j]` has two."""


def find_memos(code: Code) -> Iterator[Memo]:
    for function in recursive_functions(code):
        for mark in function.decorator_list:
            if mentions(mark) & {"cache", "lru_cache"}:
                without = _text(code, code.replace_lines(mark.lineno, last_line(mark), "\n"))
                yield Memo(function.name, mark.lineno, "", mark.lineno, [without], [], [])
        for lookup in _lookups(function, code):
            yield _describe(lookup, function, code)


def _describe(lookup: _Lookup, function: ast.FunctionDef, code: Code) -> Memo:
    test, key = lookup.guard.test, ", ".join(map(code.source, lookup.keys))
    made = [
        one
        for one in find_all(function, ast.Assign)
        if code.source(one.targets[0]) == key and one.lineno < test.lineno
    ]
    lines_kept = "\n" * (last_line(test) - test.lineno)
    tests = [f"(({KEY_VARIABLE} := ({key})){lines_kept} {one} None)" for one in ("is", "is not")]
    return Memo(
        function.name,
        test.lineno,
        code.source(made[0].value) if made else key,
        made[0].lineno if made else test.lineno,
        [_text(code, code.replace(test, one)) for one in tests],
        list(_with_whole_key(lookup, function, [one.value for one in made[:1]], code)),
        list(_with_clear_unknown(lookup, key, code)),
    )


def _lookups(function: ast.FunctionDef, code: Code) -> Iterator[_Lookup]:
    """Yield each `if` that may look into a memo: it reads a table that its function writes."""
    written = {table for node in ast.walk(function) if (table := _written_table(node, code))}
    for guard in find_all(function, ast.If):
        reads = (_read_table(node, code) for node in ast.walk(guard.test))
        if read := next((one for one in reads if one and one[0] in written), None):
            yield _Lookup(guard, *read)


def _written_table(node: ast.AST, code: Code) -> str | None:
    match node:
        case ast.Subscript(ctx=ast.Store()):
            return _table_and_keys(node, code)[0]
        case ast.Call(ast.Attribute(table, "add")):
            return code.source(table)
    return None


def _read_table(node: ast.AST, code: Code) -> tuple[str, list[ast.expr]] | None:
    match node:
        case ast.Compare(key, [ast.In() | ast.NotIn()], [ast.Call(ast.Attribute(table)) | table]):
            return code.source(table), [key]
        case ast.Call(ast.Attribute(table, "get"), [key, *_]):
            return code.source(table), [key]
        case ast.Subscript():
            return _table_and_keys(node, code)
    return None


def _table_and_keys(node: ast.expr, code: Code) -> tuple[str, list[ast.expr]]:
    keys: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        keys.insert(0, node.slice)
        node = node.value
    return code.source(node), keys


def _with_whole_key(
    lookup: _Lookup, function: ast.FunctionDef, made: list[ast.expr], code: Code
) -> Iterator[str]:
    """Yield a version whose memo key has all the arguments that change from call to call."""
    calls = find_all(function, ast.Call)
    passed = [call.args for call in calls if called_name(call) == function.name]
    parameters = [name for name in parameters_of(function) if name != "self"]
    moving = [
        name
        for place, name in enumerate(parameters)
        if any(code.source(one) != name for values in passed for one in values[place : place + 1])
    ]
    reads = (_read_table(node, code) or _added_key(node, code) for node in ast.walk(function))
    keys = made or [keys[0] for table, keys in filter(None, reads) if table == lookup.table]
    if len(lookup.keys) == 1 and moving:
        yield _text(code, *(code.replace(key, f"({', '.join(moving)})") for key in keys))


def _added_key(node: ast.AST, code: Code) -> tuple[str, list[ast.expr]] | None:
    match node:
        case ast.Call(ast.Attribute(table, "add"), [key]):
            return code.source(table), [key]
    return None


def _with_clear_unknown(lookup: _Lookup, key: str, code: Code) -> Iterator[str]:
    """Yield versions of the code in which "not yet known" cannot be mistaken for an answer.

    They test a dict with `in`, or fill a list with None and test for that.
    """
    test, table = lookup.guard.test, lookup.table
    cell = table + "".join(f"[{code.source(one)}]" for one in lookup.keys)
    if len(lookup.keys) == 1:
        whole = f"({key})" if "," in key and not key.startswith("(") else key
        for word in "in", "not in":
            yield _text(code, code.replace(test, f"{whole} {word} {table}"))
    blanks = [code.replace(one, "None") for one in _blanks(code)]
    for blank in blanks:
        for word in "is", "is not":
            yield _text(code, blank, code.replace(test, f"{cell} {word} None"))


def _blanks(code: Code) -> Iterator[ast.expr]:
    """Yield the constants that lists are filled with."""
    for node in code.nodes:
        match node:
            case ast.BinOp(ast.List([one]), ast.Mult()) | ast.ListComp(one):
                if not names_in(one) and code.source(one) in _BLANKS:
                    yield one


def _text(code: Code, *edits: Edit) -> str:
    return Change(0, edits).applied_to(code.text)
