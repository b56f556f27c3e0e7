"""The sandbox's one export. It takes a request in JSON, and gives its reply in JSON."""

import ast
import gc
import marshal
from collections import Counter, deque
from collections.abc import Iterable, Iterator, MappingView
from itertools import islice
from json import dumps, loads
from numbers import Number
from types import CodeType, ModuleType, TracebackType
from typing import Any, cast

from webapp.solution.guest import driver, functions, sites, surroundings
from webapp.solution.guest.changes.catalog import likeliest_changes
from webapp.solution.guest.changes.code import Code
from webapp.solution.guest.changes.decisions import other_decisions
from webapp.solution.guest.changes.memos import find_memos
from webapp.solution.guest.coverage import Coverage
from webapp.solution.guest.snapshots import spell
from webapp.solution.guest.tracer import PlayIsFull, tracer

Reply = dict[str, Any]

_FILE = "<solution>"
_LONGEST_ANSWER, _LONGEST_ERROR = 200_000, 200
_FRAMES_POLLED = 10

_solution = surroundings.prepare(tracer.note_printed)
_solution[sites.KEY_PROBE] = tracer.note_key
_solution[sites.LOOP_PROBE] = tracer.note_loop
_blank_solution = dict(_solution)
_coverage = Coverage(_FILE)
# This is given up when memory runs out, so that there is room for the reply.
_spare_memory = [bytes(2**20)]
# Freeing the traceback of a deep recursion would itself overflow the stack.
_errors_kept: list[BaseException] = []


def read(texts: list[str]) -> Reply:
    """Find the first of the texts that is Python, and list its functions. No code is run."""
    for text in texts:
        try:
            compile(text, _FILE, "exec")
        except SyntaxError as error:
            reply: Reply = {"syntax_error": error.msg, "line": error.lineno or 1, "text": text}
        else:
            return {"text": text, "functions": functions.list_functions(functions.parse(text))}
    return reply


def translate(text: str, function: str, is_traced: bool) -> Reply:
    """Compile the text without its driver. No code is run."""
    tree = functions.parse(text)
    left_unset = driver.remove_driver(tree, function)
    found = sites.Sites([], [], [])
    if is_traced:
        found = sites.mark_sites(tree)
        ast.fix_missing_locations(tree)
    bytecode = marshal.dumps(compile(tree, _FILE, "exec"))
    return {"bytecode": bytecode.hex(), "sites": found, "left_unset": sorted(left_unset)}


def load(bytecode: str, depth: int) -> Reply:
    surroundings.allow_depth(depth)
    code: CodeType = marshal.loads(bytes.fromhex(bytecode))
    tracer.code = code
    _solution.clear()
    _solution.update(_blank_solution)
    exec(code, _solution)
    return {"is_loaded": True}


def load_text(text: str, function: str, depth: int) -> Reply:
    return load(translate(text, function, is_traced=False)["bytecode"], depth)


def call(
    owner: str | None,
    function: str,
    arguments: list[Any],
    tuples: list[int],
    depth: int,
    result_from: int | None,
) -> Reply:
    """As on LeetCode, each call gets a new instance of the class.

    `tuples` has the places of the arguments that were tuples before JSON made lists of them.
    `result_from` is the place of the argument that holds the result afterwards, if one does.
    """
    for place in tuples:
        arguments[place] = tuple(arguments[place])
    surroundings.allow_depth(depth)
    solve = getattr(_solution[owner](), function) if owner else _solution[function]
    with tracer.watching(arguments):
        value = solve(*arguments)
    if result_from is not None:
        value = arguments[result_from]
    elif isinstance(value, Iterator | MappingView):
        # LeetCode takes a `map`, or a dict's values, for a list.
        value = list(cast(Iterable[object], value))
    text = spell(value)
    return {"text": text[:_LONGEST_ANSWER], "json": _as_json(value)[:_LONGEST_ANSWER]}


def start_tracing(found: list[Any], steps: int, characters: int, grid: int | None) -> Reply:
    tracer.start(sites.Sites.from_json(found), steps, characters, grid)
    return {}


def start_coverage() -> Reply:
    _coverage.start()
    return {}


def stop_coverage() -> Reply:
    return {"found": _coverage.stop()}


def list_changes(text: str, suspicion: list[tuple[int, float]]) -> Reply:
    return {"found": likeliest_changes(Code(text), dict(suspicion))}


def list_memos(text: str) -> Reply:
    return {"found": list(find_memos(Code(text)))}


def list_decisions(text: str) -> Reply:
    return {"found": list(other_decisions(Code(text)))}


def _as_json(value: object) -> str:
    def simplify(other: Any) -> object:
        if isinstance(other, set | frozenset | deque | range):
            return list(other)
        return float(other) if isinstance(other, Number) else spell(other)  # type: ignore[arg-type]

    try:
        return dumps(value, default=simplify)
    except (TypeError, ValueError, OverflowError):
        return ""


def _explain(error: BaseException) -> Reply:
    """Tell the user's own crash from a limit of the sandbox."""
    if isinstance(error, MemoryError):
        _spare_memory.clear()
        return {"ran_out": "memory"}
    message, line = spell(error, str), _line_of(error)
    match error:
        case PlayIsFull() | surroundings.WaitsForever():
            return {"ran_out": "time"}
        case surroundings.Unsupported():
            return {"unsupported": message, "line": line}
        case ModuleNotFoundError(name=str(name)) if "is not a package" not in message:
            return {"unsupported": f"the module {name}", "line": line}
        case ImportError() if "relative import" in message:
            return {"unsupported": "a module of your project", "line": line}
        case OSError(errno=int()) | AttributeError(obj=ModuleType(__name__="os" | "signal")):
            return {"unsupported": "the operating system", "line": line}
        case RecursionError() if message.startswith("Stack overflow"):
            return {"limit": "stack", "line": line}
        case OverflowError() if "ssize_t" in message:
            return {"limit": "lengths", "line": line}
        case OverflowError() if "index-sized" in message:
            return {"ran_out": "memory"}
    said = f"{type(error).__name__}: {message}".removesuffix(": ")[:_LONGEST_ERROR]
    unset = error.name if type(error) is NameError else None
    return {"error": said, "line": line, "unset": unset}


def _line_of(error: BaseException) -> int | None:
    # An endless recursion stops wherever it meets the limit, so the line that repeats is named.
    count = _FRAMES_POLLED if isinstance(error, RecursionError) else 1
    # Each look at a frame calls the audit hook, so a deep stack is read from its inner end.
    inside_out = reversed(list(_entries(error.__traceback__)))
    own = (entry for entry in inside_out if entry.tb_frame.f_code.co_filename == _FILE)
    lines = Counter(reversed([entry.tb_lineno for entry in islice(own, count)]))
    return lines.most_common(1)[0][0] if lines else None


def _entries(entry: TracebackType | None) -> Iterator[TracebackType]:
    while entry:
        yield entry
        entry = entry.tb_next


_REQUESTS: dict[str, Any] = {
    request.__name__: request
    for request in (
        *(read, translate, load, call, start_tracing),
        *(load_text, start_coverage, stop_coverage, list_changes, list_memos, list_decisions),
    )
}


class WitWorld:
    """componentize-py looks for the export in a class of this name."""

    def answer(self, request: str) -> str:
        surroundings.seal()
        name, details = loads(request)
        try:
            reply = _REQUESTS[name](**details)
        except BaseException as error:
            _errors_kept.append(error)
            reply = _explain(error)
        return dumps(reply | {"log": tracer.events})


# Each interpreter starts as a copy of this one. Freezing its objects spares the copies from
# scanning them for garbage.
gc.collect()
gc.freeze()
