"""Changes of a single token: an operator, a constant or a name."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from webapp.solution.guest.changes.code import Code, Edit, Edits

_OPERATOR = re.compile(r"#.*|(not\s+in|is\s+not|[a-z]+|[-+*/%&|^<>=!]+)")
_NEAR_MISSES = {
    **{"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "+": "-", "-": "+"},
    **{"and": "or", "or": "and", "in": "not in", "not in": "in", "is": "==", "is not": "!="},
    **{"+=": "-=", "-=": "+=", "/": "//"},
}
_OTHER_OPERATORS = {
    **{"<": [">", ">="], "<=": [">=", "=="], ">": ["<", "<="], ">=": ["<=", "=="]},
    **{"==": ["<=", ">="], "!=": ["<", ">"], "is": ["is not"], "is not": ["is"]},
    **{"+": ["*"], "*": ["+"], "//": ["%", "/"], "%": ["//"], "&": ["|"], "|": ["&"]},
    **{"+=": ["=", "*="], "*=": ["+="], "<<": [">>"], ">>": ["<<"]},
}
_OPPOSITE_FUNCTIONS = {"min": "max", "max": "min", "any": "all", "all": "any", "int": "round"}
_LARGEST_EDGE_CASE = 2


def near_operators(node: ast.AST, code: Code) -> Iterator[Edits]:
    found = _operators(node, code)
    swaps = [(start, end, _NEAR_MISSES[old]) for start, end, old in found if old in _NEAR_MISSES]
    if isinstance(node, ast.BoolOp) and len(swaps) > 1:
        yield swaps
    yield from ([swap] for swap in swaps)


def other_operators(node: ast.AST, code: Code) -> Iterator[Edits]:
    for start, end, old in _operators(node, code):
        yield from ([(start, end, new)] for new in _OTHER_OPERATORS.get(old, []))
    match node:
        case ast.BinOp(ast.BinOp() as left, ast.Add(), right):
            yield [code.replace(node, f"({code.source(left)}) * ({code.source(right)})")]


def near_constants(node: ast.AST, code: Code) -> Iterator[Edits]:
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield [code.replace(node, str(not node.value))]
    elif isinstance(node, ast.expr) and (number := _whole_number(node, code)) is not None:
        yield from (_set_number(node, new, code) for new in (number - 1, number + 1))


def other_constants(node: ast.AST, code: Code) -> Iterator[Edits]:
    if isinstance(node, ast.expr) and (number := _whole_number(node, code)) is not None:
        others = {0, 1, -1, -number} - {number - 1, number, number + 1}
        yield from (_set_number(node, new, code) for new in sorted(others))
        if isinstance(code.parents[node], ast.Compare) and number in (0, 1):
            yield [code.replace(node, f'"{number}"')]
    elif isinstance(node, ast.Constant) and node.value in ("0", "1"):
        yield from ([code.replace(node, new)] for new in ("0", "1", '"0"', '"1"'))


def opposite_functions(node: ast.AST, code: Code) -> Iterator[Edits]:
    match node:
        case ast.Name(name, ast.Load()) if name in _OPPOSITE_FUNCTIONS:
            yield [code.replace(node, _OPPOSITE_FUNCTIONS[name])]
        case ast.Call(ast.Attribute(holder, "pop"), []):
            yield [code.replace(node, f"{code.source(holder)}.popleft()")]
            yield [code.replace(node, f"{code.source(holder)}.pop(0)")]


def similar_names(node: ast.AST, code: Code) -> Iterator[Edits]:
    """Replace a name with another that the code uses in the same way, such as `i` with `j`."""
    if isinstance(node, ast.Name):
        uses = _uses_of_names(code)
        similar = [name for name in _names_in_reach(node, code) if uses[name] == uses[node.id]]
        yield from ([code.replace(node, name)] for name in similar)


def other_names(node: ast.AST, code: Code) -> Iterator[Edits]:
    if isinstance(node, ast.Name):
        uses = _uses_of_names(code)
        for name in _names_in_reach(node, code):
            is_same_sort = (uses[name] == "table") == (uses[node.id] == "table")
            if uses[name] != uses[node.id] and (is_same_sort or uses[node.id] == "unset"):
                yield [code.replace(node, name)]


def _operators(node: ast.AST, code: Code) -> Iterator[Edit]:
    """Yield the start, the end and the text of each of the node's operators."""
    operands: list[ast.expr] = []
    match node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            operands = [left, right]
        case ast.Compare(first, _, others):
            operands = [first, *others]
        case ast.BoolOp(_, values):
            operands = values
    for before, after in pairwise(operands):
        found = _OPERATOR.finditer(code.text, code.end(before), code.start(after))
        yield from ((one.start(), one.end(), " ".join(one[1].split())) for one in found if one[1])


def _whole_number(node: ast.expr, code: Code) -> int | None:
    """Return the number, with any minus before it, if it is one that may be changed."""
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant(int(size))):
            number = -size
        case ast.Constant(int(number)) if not isinstance(code.parents[node], ast.UnaryOp):
            pass
        case _:
            return None
    # Moving `n == 100` to 101 would only put a special case where no input meets it.
    is_special_case = abs(number) > _LARGEST_EDGE_CASE and _is_tested_for_equality(node, code)
    return None if is_special_case or isinstance(number, bool) else number


def _set_number(node: ast.expr, number: int, code: Code) -> Edits:
    """Write `i` for `i + 0`, and `i - 1` for `i + -1`."""
    match parent := code.parents[node]:
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right) if right is node and number <= 0:
            added = number if isinstance(sign, ast.Add) else -number
            return [code.replace(parent, with_offset(code.operand(left), added))]
    return [code.replace(node, str(number))]


def with_offset(source: str, offset: int) -> str:
    return f"{source} {'+' if offset > 0 else '-'} {abs(offset)}" if offset else source


def shifted(value: ast.expr, offset: int, code: Code) -> str:
    """Write the value plus the offset as a person would: `i - 1` plus 1 is just `i`."""
    match value:
        case ast.Constant(int(number)):
            return str(number + offset)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return str(offset - number)
        case ast.BinOp(left, ast.Add(), ast.Constant(int(number))):
            return with_offset(code.operand(left), offset + number)
        case ast.BinOp(left, ast.Sub(), ast.Constant(int(number))):
            return with_offset(code.operand(left), offset - number)
    return with_offset(code.operand(value), offset)


def _is_tested_for_equality(node: ast.AST, code: Code) -> bool:
    tests = (one for one in code.enclosing(node) if isinstance(one, ast.Compare))
    return any(isinstance(test.ops[0], ast.Eq | ast.NotEq | ast.In | ast.NotIn) for test in tests)


def _names_in_reach(node: ast.Name, code: Code) -> list[str]:
    """Return the variables that could stand in its place."""
    parent = code.parents[node]
    is_called = isinstance(parent, ast.Call) and parent.func is node
    is_plain_target = isinstance(parent, ast.Assign | ast.AugAssign)
    if is_called or node.id == "self" or (isinstance(node.ctx, ast.Store) and not is_plain_target):
        return []
    variables = _variables_by_scope(code)
    names = (name for scope in code.enclosing(node) for name in variables.get(scope, ()))
    return [name for name in dict.fromkeys(names) if name not in (node.id, "self", "_")]


@cache
def _variables_by_scope(code: Code) -> dict[ast.AST, list[str]]:
    scopes = ast.FunctionDef | ast.Lambda | ast.Module | ast.ListComp | ast.GeneratorExp
    variables: dict[ast.AST, list[str]] = {}
    for node in code.nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                scope = next(one for one in code.enclosing(node) if isinstance(one, scopes))
                variables.setdefault(scope, []).append(name)
    return variables


@cache
def _uses_of_names(code: Code) -> dict[str, str]:
    """Sort the names by how they are used: as a table, a size, an index or any other value."""
    variables = [name for names in _variables_by_scope(code).values() for name in names]
    found = {
        "unset": [node.id for node in code.nodes if isinstance(node, ast.Name)],
        "value": variables,
        "index": [name for node in code.nodes for name in _indices(node) if name in variables],
        "size": [name for node in code.nodes for name in _sizes(node)],
        "table": [name for node in code.nodes for name in _tables(node)],
    }
    return {name: use for use, names in found.items() for name in names}


def _indices(node: ast.AST) -> list[str]:
    parts = ast.walk(node.slice) if isinstance(node, ast.Subscript) else ()
    return [part.id for part in parts if isinstance(part, ast.Name)]


def _sizes(node: ast.AST) -> list[str]:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("len"))):
            return [name]
        case ast.Assign([ast.Tuple(names)], ast.Tuple([ast.Call(ast.Name("len")), *_])):
            return [one.id for one in names if isinstance(one, ast.Name)]
    return []


def _tables(node: ast.AST) -> list[str]:
    match node:
        case ast.Subscript(ast.Name(name)) | ast.Attribute(ast.Name(name)):
            return [name]
        case ast.Call(ast.Name("len" | "enumerate"), [ast.Name(name), *_]):
            return [name]
        case ast.For(iter=ast.Name(name)) | ast.comprehension(iter=ast.Name(name)):
            return [name]
    return []
