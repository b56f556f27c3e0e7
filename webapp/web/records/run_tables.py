"""The tables of a run, numbered so that a step can point at their cells."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from webapp.solution.play.steps import IndexUse, Trace
from webapp.solution.play.tables import Access, Key, TableCell, Value

CellAddress = tuple[int, int, int]
"""Locates a cell: the index of its table in `tables`, and its indices in `rows` and `columns`."""

TableRole = Literal["input", "yours", "calls", "right", "your-answers", "right-answers"]

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_ROW = 30, 40, 200


class RunTable(TypedDict):
    name: str
    role: TableRole
    rows: list[str]
    """The labels of the rows. A table of one row has a single blank label."""
    columns: list[str]
    goes_on: bool


class RunAccess(TypedDict):
    name: str
    value: str | None
    cells: list[CellAddress]


class RunPointer(TypedDict):
    """An index variable, drawn at the row or column that it points to at this step."""

    name: str
    """The name, such as `i`. It is `i-1` if the code never indexes this table by `i` itself."""
    table: int
    axis: int
    """It is 0 for a row, and 1 for a column."""
    place: int


class Tables:
    """Numbers the tables, and their rows and columns."""

    def __init__(self) -> None:
        self.records: list[RunTable] = []
        self.fixed: list[tuple[CellAddress, str]] = []
        self._places: dict[TableCell, CellAddress] = {}
        self._axes: dict[str, tuple[int, list[dict[Value, int]]]] = {}

    def add(self, name: str, role: TableRole, keys: Iterable[Key], goes_on: bool = False) -> None:
        keys = list(keys)
        all_rows, all_columns = ({key[axis]: None for key in keys} for axis in (0, 1))
        rows = _in_order(all_rows, _MOST_ROWS)
        columns = _in_order(all_columns, _MOST_COLUMNS if len(rows) > 1 else _LONGEST_ROW)
        self._axes[name] = len(self.records), [rows, columns]
        for row, column in keys:
            if row in rows and column in columns:
                at = len(self.records), rows[row], columns[column]
                self._places[TableCell(name, (row, column))] = at
        self.records.append(
            {
                "name": name,
                "role": role,
                "rows": ["" if row is None else str(row) for row in rows],
                "columns": list(map(str, columns)),
                "goes_on": goes_on
                or (len(rows), len(columns)) != (len(all_rows), len(all_columns)),
            }
        )

    def add_fixed(self, role: TableRole, texts: Mapping[Key, str]) -> dict[Key, CellAddress]:
        # The space keeps this name from clashing with a variable.
        name = f"the {role}"
        self.add(name, role, texts)
        places = {key: at for key in texts for at in self.find([TableCell(name, key)])}
        self.fixed += [(at, texts[key]) for key, at in places.items()]
        return places

    def find(self, cells: Iterable[TableCell]) -> list[CellAddress]:
        return [self._places[cell] for cell in cells if cell in self._places]

    def access(self, access: Access) -> RunAccess:
        return {"name": access.name, "value": access.value, "cells": self.find(access.cells)}

    def pointers(
        self, indices: Mapping[IndexUse, int], variables: Mapping[str, Value]
    ) -> list[RunPointer]:
        """Return the pointers of a step. An index that is outside its table gets none."""
        found: list[RunPointer] = []
        for (table, axis, name), offset in sorted(indices.items()):
            value = variables.get(name)
            if offset:
                name, value = (
                    f"{name}{offset:+}",
                    value + offset if isinstance(value, int) else None,
                )
            if table in self._axes and value is not None:
                number, labels = self._axes[table]
                if (place := labels[axis].get(value)) is not None:
                    found.append({"name": name, "table": number, "axis": axis, "place": place})
        return found


def _in_order(labels: Iterable[Value], most: int) -> dict[Value, int]:
    kept = list(labels)[:most]
    numbers = sorted(label for label in kept if isinstance(label, int))
    return {
        label: place for place, label in enumerate(numbers if len(numbers) == len(kept) else kept)
    }


def tables_of(trace: Trace, parameters: list[str]) -> Tables:
    """Number the tables of a trace, with the inputs first."""
    tables = Tables()
    shown = _keys_shown(trace)
    # After `nums = …` the name no longer stands for the input.
    assigned = {name for step in trace.steps for name in step.replaced if name in step.site.assigns}
    inputs = set(parameters) - assigned
    for name in dict.fromkeys([*filter(shown.__contains__, parameters), *shown]):
        role: TableRole = "calls" if name in trace.call_tables else "yours"
        tables.add(
            name, "input" if name in inputs else role, shown[name], trace.tables[name].goes_on
        )
    return tables


def _keys_shown(trace: Trace) -> dict[str, list[Key]]:
    """Return the cells to show. A table that is far larger than needed is cut to its used part."""
    keys: dict[str, dict[Key, None]] = {}
    used: dict[str, list[Key]] = {}
    for step in trace.steps:
        for table, key in step.changes:
            keys.setdefault(table, {})[key] = None
        for access in step.reads + step.writes:
            if access.value is not None and access.cells:
                used.setdefault(access.cells[0].table, []).append(access.cells[0].key)
    shown = {name: list(found) for name, found in keys.items()}
    for name in shown.keys() & used.keys():
        if trace.tables[name].goes_on and not trace.tables[name].is_keyed:
            last_row, last_column = (
                max(as_index(key[axis]) for key in used[name]) for axis in (0, 1)
            )
            shown[name] = [
                (row, column)
                for row, column in shown[name]
                if as_index(row) <= last_row + 1 and as_index(column) <= last_column + 1
            ]
    return shown


def as_index(label: Value) -> int:
    return label if isinstance(label, int) else 0
