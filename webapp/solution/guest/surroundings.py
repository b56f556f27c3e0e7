"""What a solution finds around it: the standard library, LeetCode's names, and a fixed world.

The sandbox stops dead when anything asks it for a file, the time or random bytes. So those are
either supplied here, or refused with an exception that has the user's line.
"""

import bisect
import builtins
import functools
import io
import os
import random
import sys
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any, NoReturn

PREIMPORTED = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *("random", "statistics", "itertools", "functools", "operator", "sys", "json"),
)
"""The user's code gets each of these modules, and every name that it exports, with no import.

If two modules export the same name, the later one wins.
"""

_JOKES_AND_WINDOWS = {"this", "antigravity", "idlelib", "turtledemo"}
_SUBMODULES = (
    *("collections.abc", "concurrent.futures.thread", "concurrent.futures.process"),
    *("multiprocessing.pool", "urllib.request", "unittest.mock", "importlib.util"),
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_16", "encodings.utf_32"),
    *("encodings.unicode_escape", "encodings.idna"),
)
_REFUSED_EVENTS = {
    "files": ("open", "os.listdir", "os.scandir", "os.remove", "os.mkdir", "os.rename"),
    "other programs": ("os.system", "subprocess.Popen"),
    "the network": ("socket.__new__", "socket.getaddrinfo", "urllib.Request"),
    "threads": ("_thread.start_new_thread", "_thread.start_joinable_thread"),
}
_REFUSED = {event: what for what, events in _REFUSED_EVENTS.items() for event in events}
_NEW_YEAR_2000 = 946_684_800
_MOST_DEPTH_ON_REQUEST = 100_000

_set_recursion_limit = sys.setrecursionlimit


class Unsupported(BaseException):
    """The code uses something that the sandbox does not have. The message names it."""


class WaitsForever(BaseException):
    """The code waits for another thread, as `get` does on an empty Queue, and there is none."""


class _Output(io.RawIOBase):
    def __init__(self, on_print: Callable[[str], None]) -> None:
        self.on_print = on_print

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.on_print(bytes(data).decode(errors="replace"))
        return len(data)


def prepare(on_print: Callable[[str], None]) -> dict[str, Any]:
    """Change this interpreter for good, and return the globals that the solution will have."""
    warnings.simplefilter("ignore")
    _fix_clock_and_chance()
    _write_caches_in_python()
    _bisect_long_ranges()
    _import_standard_library()
    output = io.TextIOWrapper(_Output(on_print), "utf-8", "replace", write_through=True)  # type: ignore[type-var]
    streams = {"stdin": io.TextIOWrapper(io.BytesIO(), "utf-8"), "stdout": output, "stderr": output}
    vars(sys).update(streams, **{f"__{name}__": one for name, one in streams.items()})
    vars(sys).update(maxsize=2**63 - 1, maxint=2**63 - 1, setrecursionlimit=_request_depth)
    threading.Condition.wait = _wait  # type: ignore[method-assign]
    solution = sys.modules["solution"] = ModuleType("solution")
    vars(solution)["__builtins__"] = supplied_names() | vars(builtins)
    random.seed(0)
    return vars(solution)


def seal() -> None:
    """Refuse files from now on. This cannot be part of `prepare`, since the build still imports."""
    if PathFinder in sys.meta_path:
        sys.meta_path.remove(PathFinder)
        sys.addaudithook(_refuse_the_outside)


def supplied_names() -> dict[str, Any]:
    modules = {name: import_module(name) for name in PREIMPORTED}
    names: dict[str, Any] = {}
    for module in modules.values():
        public = [name for name in dir(module) if not name.startswith("_")]
        names |= {name: getattr(module, name) for name in getattr(module, "__all__", public)}
    return names | modules | {"xrange": range}


def allow_depth(depth: int) -> None:
    """Raise the recursion limit to `depth`, but never lower it.

    Our version of `lru_cache` needs more frames than the user's own limit allows for.
    """
    _set_recursion_limit(max(depth, sys.getrecursionlimit()))


def _request_depth(limit: int) -> None:
    allow_depth(min(2 * limit, _MOST_DEPTH_ON_REQUEST))


def _import_standard_library() -> None:
    """Import the whole standard library now, because no file can be read later."""
    for name in (*sorted(sys.stdlib_module_names - _JOKES_AND_WINDOWS), *_SUBMODULES):
        with suppress(ImportError):
            import_module(name)


def _write_caches_in_python() -> None:
    """Use the Python version of `lru_cache`. The C version overflows the stack at 2,000 calls."""
    vars(functools)["_lru_cache_wrapper"] = _python_version("functools")._lru_cache_wrapper


def _bisect_long_ranges() -> None:
    """Let `bisect` search a range such as `range(10**18)`, which has no `len` in 32 bits."""
    in_python = _python_version("bisect")

    def replacing(name: str) -> Callable[..., Any]:
        in_c = getattr(bisect, name)

        def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> Any:
            if not isinstance(a, range):
                return in_c(a, x, lo, hi, key=key)
            length = max(0, -((a.start - a.stop) // a.step))
            return getattr(in_python, name)(a, x, lo, length if hi is None else hi, key=key)

        return search

    vars(bisect).update(
        {name: replacing(name) for name in ("bisect", "bisect_left", "bisect_right")}
    )


def _python_version(module: str) -> ModuleType:
    """Import a second copy of the module, without the part of it that is written in C."""
    both = {name: sys.modules.pop(name) for name in (module, f"_{module}")}
    _hide(f"_{module}")
    copy = import_module(module)
    sys.modules.update(both)
    return copy


def _fix_clock_and_chance() -> None:
    for clock in "time", "monotonic", "perf_counter", "process_time", "thread_time":
        setattr(time, clock, lambda: float(_NEW_YEAR_2000))
        setattr(time, f"{clock}_ns", lambda: _NEW_YEAR_2000 * 10**9)
    gmtime, seed, chance = time.gmtime, random.Random.seed, random.Random(0)
    time.gmtime = time.localtime = lambda seconds=None: gmtime(seconds or _NEW_YEAR_2000)
    time.sleep = lambda seconds: None
    # The version of datetime that is written in Python reads the clock above.
    _hide("_datetime", "_zoneinfo")
    os.urandom = vars(random)["_urandom"] = chance.randbytes
    random.Random.seed = lambda self, a=None, version=2: seed(self, a or 0, version)  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed


def _hide(*modules: str) -> None:
    """Make importing these modules fail, so the standard library uses its Python versions."""
    sys.modules.update(dict.fromkeys(modules))  # type: ignore[arg-type]


def _wait(self: threading.Condition, timeout: float | None = None) -> NoReturn:
    raise WaitsForever if timeout is None else Unsupported("threads")


def _refuse_the_outside(event: str, details: tuple[object, ...]) -> None:
    if event in _REFUSED:
        raise Unsupported(_REFUSED[event])
