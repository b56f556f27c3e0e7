"""How the page draws a problem's input. A click on it edits the field that it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Face(NamedTuple):
    """What a grid shows for a value."""

    text: str
    kind: Literal["", "obstacle", "old"] = ""


@dataclass(frozen=True)
class GridPicture:
    """A grid of the table's own shape. Its value at a cell fills the slot `{own}`."""

    cells: list[list[int]]
    name: str | None = "grid"
    """The field that holds it, if any does."""
    faces: Mapping[int, Face] = field(default_factory=dict)
    centred: bool = False


class Strip(NamedTuple):
    """A text or an array along a side of the table: row or column k + 1 takes in item k."""

    name: str
    slot: str
    items: Sequence[object]
    along: Literal["rows", "columns"]


@dataclass(frozen=True)
class StripsPicture:
    strips: tuple[Strip, ...]
    row_labels: list[str]
    column_labels: list[str] | None = None
    """Without them, the columns are numbered."""


Picture = GridPicture | StripsPicture
