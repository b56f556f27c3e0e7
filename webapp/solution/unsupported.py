"""Tells Python that the sandbox lacks from a mistake of the user's."""

import ast
import builtins
import re
from collections import Counter, defaultdict, deque
from importlib import import_module
from queue import PriorityQueue, Queue

from webapp.solution.rewrite.imports import HOMES, PREIMPORTED

_WORKING_SPECIAL_METHODS = {
    *("__init__", "__repr__", "__str__", "__eq__", "__hash__", "__contains__"),
    *("__getitem__", "__setitem__", "__iter__", "__next__"),
}
_REAL_TYPES = {
    kind.__name__: kind
    for kind in (
        *(int, bool, float, str, bytes, list, tuple, dict, set, frozenset, range),
        *(deque, defaultdict, Counter, Queue, PriorityQueue, type(lambda: None)),
    )
}
_OWN_COMPLAINT = re.compile(
    r"[Mm]onty|not yet support|supported in this environment|read-only module|suspension"
)


class UnsupportedError(Exception):
    def __init__(self, lacking: str, line: int | None) -> None:
        super().__init__(lacking)
        self.lacking, self.line = lacking, line


def refuse_what_is_lacking(tree: ast.Module) -> None:
    """What is plain from the text, and what the sandbox would get wrong in silence."""
    for node in ast.walk(tree):
        match node:
            case ast.Yield() | ast.YieldFrom():
                raise UnsupportedError("yield", node.lineno)
            case ast.AsyncFunctionDef():
                raise UnsupportedError("async", node.lineno)
            case ast.Name("eval" | "exec" | "locals" as name):
                # The sandbox has these, but through them code could tamper with its own trace.
                raise UnsupportedError(f"{name}()", node.lineno)
            case ast.FunctionDef(name) if re.fullmatch(r"__\w+__", name):
                if name not in _WORKING_SPECIAL_METHODS:
                    raise UnsupportedError(f"the method {name}", node.lineno)


def what_is_lacking(kind: str, message: str) -> str | None:
    """For an error that only the sandbox would raise, what it lacks."""
    quoted: list[str] = re.findall(r"'([^']*)'", message)
    if kind == "PermissionError":
        return "files"
    if kind == "ModuleNotFoundError":
        return f"the module {quoted[0]}" if quoted else "that module"
    if _OWN_COMPLAINT.search(message):
        wording = re.search(r"support (.*?)(?: \(|:|$)", message)
        return wording[1] if wording else next(iter(quoted), message)
    if kind == "NameError" and quoted and (hasattr(builtins, quoted[0]) or quoted[0] in HOMES):
        return quoted[0]
    if kind == "AttributeError" and "no __dict__" in message and quoted[:1] == ["function"]:
        return "attributes on a function"
    if kind in ("AttributeError", "ImportError") and len(quoted) >= 2:
        holder, name = quoted[:2] if kind == "AttributeError" else quoted[1::-1]
        return f"{holder}.{name}" if _python_has(holder, name, message) else None
    if kind == "TypeError" and message.startswith("cannot create"):
        return f"{quoted[0]}()" if quoted else None
    return None


def _python_has(holder: str, name: str, message: str) -> bool:
    """Only our own list of modules is looked into. Any other gets the benefit of the doubt."""
    if holder in PREIMPORTED:
        return hasattr(import_module(holder), name)
    if holder in _REAL_TYPES:
        return hasattr(_REAL_TYPES[holder], name) or name.startswith("cache_")
    return message.startswith(("module", "cannot import", "'_io."))
