"""The operators that solutions pass to `map`, `reduce` and `accumulate`."""

from typing import Any


def add(a: Any, b: Any) -> Any:
    return a + b


def sub(a: Any, b: Any) -> Any:
    return a - b


def mul(a: Any, b: Any) -> Any:
    return a * b


def floordiv(a: Any, b: Any) -> Any:
    return a // b


def truediv(a: Any, b: Any) -> Any:
    return a / b


def and_(a: Any, b: Any) -> Any:
    return a & b


def or_(a: Any, b: Any) -> Any:
    return a | b


def xor(a: Any, b: Any) -> Any:
    return a ^ b


def eq(a: Any, b: Any) -> Any:
    return a == b


def ne(a: Any, b: Any) -> Any:
    return a != b


def lt(a: Any, b: Any) -> Any:
    return a < b


def gt(a: Any, b: Any) -> Any:
    return a > b


def itemgetter(*keys: Any) -> Any:
    if len(keys) == 1:
        return lambda items: items[keys[0]]
    return lambda items: tuple([items[key] for key in keys])
