"""The changes that mend a well-known mistake. If one of them works, that names the mistake."""

import ast
from collections.abc import Iterator

from webapp.solution.guest.changes.code import Change, Code, Edit, Edits
from webapp.solution.guest.nodes import called_name, find_all, names_in

_Holder = ast.Module | ast.ClassDef
_PLAIN_NUMBERS = ("0", "1", "-1", "2")


def true_infinities(code: Code) -> Iterator[Change]:
    """Replace a stored or returned value with ∞, with or without the tests that compare to it."""
    expressions = [node for node in code.nodes if isinstance(node, ast.expr)]
    for value in filter(lambda one: _may_stand_for_infinity(one, code), expressions):
        source = code.source(value)
        is_plain = source in _PLAIN_NUMBERS
        twins = [one for one in expressions if one is not value and code.source(one) == source]
        tested = [one for one in twins if _is_tested_for(one, code)]
        groups = [[], tested] if is_plain or names_in(value) else [[], tested, twins]
        for infinity in 'float("inf")', 'float("-inf")':
            for group in dict.fromkeys(map(tuple, groups)):
                edits = [code.replace(one, infinity) for one in (value, *group)]
                if is_plain:
                    yield code.change(edits, "edit", rarity=3)
                elif source.startswith("-") == ("-" in infinity):
                    yield code.change(edits, "small-infinity", 1.5 * bool(names_in(value)), source)


def separate_rows(code: Code) -> Iterator[Change]:
    for node in code.nodes:
        match node:
            case ast.BinOp(ast.List([row]), ast.Mult(), count) if not _is_arithmetic(row):
                rows = f"[{code.source(row)} for _ in range({code.source(count)})]"
                yield code.change([code.replace(node, rows)], "shared-rows")


def fresh_state(code: Code) -> Iterator[Change]:
    """Reset a class attribute or a global to its first value at the start of a function."""
    outer = [node for node in code.nodes if isinstance(code.parents.get(node), _Holder)]
    functions = [node for node in outer if isinstance(node, ast.FunctionDef)]
    for node in outer:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if not value:
                    continue
                lines = [f"self.{name} = {code.source(value)}"]
                if code.parents[node] is code.tree:
                    lines = [f"global {name}", f"{name} = {code.source(value)}"]
                for function in functions:
                    edits = [_start_with(lines, function, code)]
                    yield Change(node.lineno, edits, "leftover-state", subject=name)


def fresh_defaults(code: Code) -> Iterator[Change]:
    """A default argument such as `memo={}` is made afresh for each call that leaves it out."""
    for function in (node for node in code.nodes if isinstance(node, ast.FunctionDef)):
        parameters, defaults = function.args.args, function.args.defaults
        for parameter, default in zip(reversed(parameters), reversed(defaults), strict=False):
            if isinstance(default, ast.Dict | ast.List | ast.Call):
                name = parameter.arg
                line = f"{name} = {code.source(default)} if {name} is None else {name}"
                edits = [code.replace(default, "None"), _start_with([line], function, code)]
                yield code.change(edits, "leftover-state", subject=name)


def caches(code: Code) -> Iterator[Change]:
    for function in recursive_functions(code):
        if not function.decorator_list:
            yield code.change(_with_cache(function, code), "repeated-calls", subject=function.name)


def recursive_functions(code: Code) -> list[ast.FunctionDef]:
    return [
        node
        for node in code.nodes
        if isinstance(node, ast.FunctionDef)
        and any(called_name(call) == node.name for call in find_all(node, ast.Call))
    ]


def _with_cache(function: ast.FunctionDef, code: Code) -> Edits:
    decorator = code.insert_before(function.lineno, f"{code.indentation(function)}@cache\n")
    if function.lineno == 1:
        return [code.insert_before(1, f"from functools import cache\n{decorator[2]}")]
    return [decorator, code.insert_before(1, "from functools import cache\n")]


def _start_with(lines: list[str], function: ast.FunctionDef, code: Code) -> Edit:
    first = function.body[bool(ast.get_docstring(function)) and len(function.body) > 1]
    indentation = code.indentation(first)
    return code.insert_before(first.lineno, "".join(f"{indentation}{line}\n" for line in lines))


def _may_stand_for_infinity(value: ast.expr, code: Code) -> bool:
    parent = code.parents[value]
    is_filling = isinstance(parent, ast.List | ast.ListComp | ast.keyword | ast.Lambda)
    is_kept = isinstance(parent, ast.Assign | ast.AnnAssign | ast.Return | ast.IfExp | ast.Tuple)
    is_tested = any(isinstance(one, ast.Compare) for one in code.enclosing(value))
    fits = is_filling or (is_kept and not names_in(value))
    return fits and not is_tested and _is_arithmetic(value)


def _is_arithmetic(value: ast.expr) -> bool:
    match value:
        case ast.Constant(number):
            return type(number) in (int, float)
        case ast.UnaryOp(ast.USub(), inner):
            return _is_arithmetic(inner)
        case ast.BinOp(left, _, right):
            return _is_arithmetic(left) and _is_arithmetic(right)
        case ast.Name(name):
            return name.lower() != "inf"
    return isinstance(value, ast.Call) and called_name(value) in ("len", "max", "sum", "int")


def _is_tested_for(value: ast.expr, code: Code) -> bool:
    """Whether this value is in a comparison that may be looking for a stand-in for ∞.

    A bound such as `coin <= amount` does not count, even if the table is filled with `amount`.
    """
    match code.parents[value]:
        case ast.Compare(ast.Name(), [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()]):
            return not names_in(value)
        case ast.Compare():
            return True
    return False
