"""What every rewritten program calls: the step counter, and stand-ins for what is lacking."""

from collections import deque
from itertools import chain, count
from typing import Any

maxint = 2**63 - 1
xrange = range

_LONGEST_ANSWER = 200_000
_steps_left = 0


def allow(steps: int) -> None:
    global _steps_left
    _steps_left = steps


def step() -> bool:
    """Counts a turn of a loop, or a call. What it raises passes an `except Exception`."""
    global _steps_left
    _steps_left -= 1
    if _steps_left < 0:
        raise KeyboardInterrupt
    return True


def report(answer: Any) -> tuple[str, int]:
    """The answer as text, and the steps that are left."""
    step()
    if isinstance(answer, deque):
        answer = list(answer)
    return repr(answer)[:_LONGEST_ANSWER], _steps_left


def ignore(*values: Any, **options: Any) -> None:
    pass


def getrecursionlimit() -> int:
    return 1000


def wraps(wrapped: Any) -> Any:
    return lambda wrapper: wrapper


def delete(container: Any, key: Any) -> None:
    if isinstance(container, dict):
        container.pop(key)
    elif isinstance(key, slice):
        for index in sorted(range(len(container))[key], reverse=True):
            container.pop(index)
    elif isinstance(container, deque):
        rest = list(container)
        rest.pop(key)
        container.clear()
        container.extend(rest)
    else:
        container.pop(key)


def static_method(function: Any, owner: Any) -> Any:
    """Every function in a class is given the instance here, so this drops it again."""

    def method(*values: Any, **options: Any) -> Any:
        is_bound = values and isinstance(values[0], owner())
        return function(*(values[1:] if is_bound else values), **options)

    return method


def class_method(function: Any, owner: Any) -> Any:
    return static_method(lambda *values, **options: function(owner(), *values, **options), owner)


def attribute(holder: Any, of_an_object: Any, of_a_container: Any) -> Any:
    """A container's method can be called here, but not passed around."""
    if isinstance(holder, (list, dict, set, str, deque)):
        return lambda *values: of_a_container(holder, values)
    return of_an_object(holder)


# The sandbox makes whole lists for these four, so a loop would miss what it has itself written.


def lazy_enumerate(iterable: Any, start: int = 0) -> Any:
    return map(lambda index, item: (index, item), count(start), iterable)


def lazy_zip(*iterables: Any, strict: bool = False) -> Any:
    if strict or not iterables:
        return iter(zip(*iterables, strict=strict))
    return map(lambda *items: items, *iterables)


def lazy_reversed(items: Any) -> Any:
    if isinstance(items, list):
        return map(lambda index: items[index], range(len(items))[::-1])  # noqa: C417
    return iter(reversed(items))


def lazy_generator(results_of: Any, iterable: Any) -> Any:
    return chain.from_iterable(map(results_of, iterable))
