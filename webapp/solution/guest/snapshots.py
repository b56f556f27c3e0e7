"""Turns a running program's values into the short, plain ones that a trace holds."""

import inspect
import reprlib
from collections import deque
from collections.abc import Callable
from itertools import islice
from types import FrameType
from typing import Any

from webapp.solution.guest.sites import FunctionSite

MOST_ROWS, MOST_COLUMNS, LONGEST_ROW = 30, 40, 200
LONGEST_TEXT = 40
CONTAINERS = (list, dict, set, deque, bytearray)

Row = tuple[int | None, Any, list[Any]]
"""A row's index, the row, and the part of it that is shown. A flat table's index is None."""

_DEFAULT_REPR = " object at 0x"


class _WithFields(reprlib.Repr):
    """Writes an object that has no `__repr__` of its own as `Node(cost=3, cell=(0, 1))`."""

    def repr_instance(self, value: Any, level: int) -> str:
        if repr(value) != object.__repr__(value):
            return repr(value)
        fields = getattr(value, "__dict__", {}).items() if level > 0 else ()
        written = ", ".join(f"{name}={self.repr1(field, level - 1)}" for name, field in fields)
        return f"{type(value).__name__}({written or '…'})"


def variables_of(frame: FrameType, function: FunctionSite) -> dict[str, Any]:
    own = dict(frame.f_locals)
    found = {}
    for name in function.outer_names:
        holder, _, attribute = name.partition(".")
        value = own.get(holder, frame.f_globals.get(holder, NotImplemented))
        found[name] = _attribute(value, attribute) if attribute else value
    return found | own


def _attribute(owner: object, name: str) -> Any:
    """Get an attribute without running any of the user's code.

    The object's own dict and its class's are tried first, which is far quicker than `inspect`.
    """
    for holder in owner, type(owner):
        if name in (attributes := getattr(holder, "__dict__", ())):
            return attributes[name]  # type: ignore[call-overload]
    return inspect.getattr_static(owner, name, NotImplemented)


def is_plain(name: str, value: object) -> bool:
    is_own_object = type(value).__module__ == "solution" and name != "self"
    return value is None or isinstance(value, int | float) or is_own_object


def describe_call(function: FunctionSite, given: dict[str, Any]) -> tuple[int, dict[str, Any], int]:
    """Return the function, its arguments as they are shown, and a mark that equal calls share.

    A table that is only handed on is shown by its name.
    """
    values: dict[str, Any] = {name: given.get(name) for name in function.parameters}
    handed_on = {
        name
        for name, value in values.items()
        if isinstance(value, CONTAINERS) and name not in function.moving
    }
    shown = {name: name if name in handed_on else brief(value) for name, value in values.items()}
    marks = [
        id(value) if name in handed_on and len(value) > LONGEST_ROW else spell(value)
        for name, value in values.items()
    ]
    return function.statement, shown, hash((function.statement, *marks))


def rows_of(table: Any) -> list[Row]:
    if isinstance(table, list) and table and isinstance(table[0], list):
        rows = [(i, row) for i, row in enumerate(table[:MOST_ROWS]) if isinstance(row, list)]
        return [(i, row, row[:MOST_COLUMNS]) for i, row in rows]
    items = table.items() if isinstance(table, dict) else table
    return [(None, table, list(islice(items, LONGEST_ROW)))]


def appearance(row: Any, visible: list[Any]) -> str:
    """Return a text that changes whenever the row would be shown differently."""
    text = spell(visible)
    return spell(labelled(row, visible)) if _DEFAULT_REPR in text else text


def labelled(row: Any, visible: list[Any]) -> list[tuple[Any, Any]]:
    pairs = visible if isinstance(row, dict) else enumerate(visible)
    return [(label(key), brief(value)) for key, value in pairs]


def label(key: Any) -> Any:
    if isinstance(key, tuple) and len(key) == 2:
        return brief(key[0]), brief(key[1])
    return brief(key)


def brief(value: Any) -> Any:
    """Return a number or None as it is, and anything else as a short text."""
    if value is None or isinstance(value, float):
        return value
    if isinstance(value, int) and abs(value) < 10**LONGEST_TEXT:
        return value
    text = spell(value)
    if _DEFAULT_REPR in text:
        text = spell(value, lambda one: _WithFields().repr1(one, 2))
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def spell(value: Any, way: Callable[[Any], str] = repr) -> str:
    """Write the value as text, or as "…" if it is too long a number or its `__repr__` fails."""
    try:
        return way(value)
    except Exception:
        return "…"
