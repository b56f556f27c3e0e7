"""What we say about a paste that can be read in two ways, and how we write values back."""

from collections.abc import Iterable
from typing import NamedTuple


class Reading(NamedTuple):
    """A warning, and the fields that give the reading it names, if there is one to offer."""

    warning: str
    label: str = ""
    params: dict[str, str] | None = None


def write_array(values: Iterable[object]) -> str:
    return f"[{','.join(map(str, values))}]"


def write_grid(rows: Iterable[Iterable[int]]) -> str:
    return write_array(map(write_array, rows))
