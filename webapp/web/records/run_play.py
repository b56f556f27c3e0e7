"""One run of a pasted solution, as the player steps through it."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from webapp.dp.table import Place
from webapp.solution.judge import Run
from webapp.solution.play.lineup import Lineup
from webapp.solution.play.steps import Step, Trace
from webapp.solution.play.tables import Access, Cell, Key, Value
from webapp.solution.review import Play
from webapp.solution.rewrite.probes import Kind
from webapp.solution.sandbox import Crashed, Outcome, Returned
from webapp.text import shorten

At = tuple[int, int, int]
"""A table's place in `tables`, and the places of a cell's labels in its `rows` and `columns`."""

Role = Literal["input", "yours", "calls", "right", "your-answers", "right-answers"]

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_ROW = 30, 40, 200
_NEIGHBOURS = {
    (-1, 0): "the cell above",
    (1, 0): "the cell below",
    (0, -1): "the cell on the left",
    (0, 1): "the cell on the right",
    (-1, -1): "the cell above left",
    (1, 1): "the cell below right",
}


class RunTable(TypedDict):
    name: str
    role: Role
    rows: list[str]
    """Their labels. A table of one row has one that is blank."""
    columns: list[str]
    goes_on: bool


class RunAccess(TypedDict):
    name: str
    value: str | None
    cells: list[At]


class RunStep(TypedDict):
    kind: Kind
    line: int
    value: str
    depth: int
    calls: list[str]
    variables: dict[str, str]
    assigned: list[str]
    """Those of the variables that the line sets."""
    reads: list[RunAccess]
    writes: list[RunAccess]
    changes: list[tuple[At, str | None]]
    """None takes a cell away."""
    echoes: list[At]
    printed: str


class RunSource(TypedDict):
    name: str
    cell: At
    is_unread: bool


class RunBlame(TypedDict):
    """The first cell that differs from the right table."""

    step: int
    is_written: bool
    """Otherwise the step uses a value that should have been replaced by then."""
    wrong: RunAccess
    right: RunAccess
    sources: list[RunSource]


class RunTrap(TypedDict):
    kind: str
    message: str
    step: int
    line: int


class RunRecord(TypedDict):
    tables: list[RunTable]
    fixed: list[tuple[At, str]]
    """The cells of the tables that are there to compare with."""
    wrong_answers: list[At]
    steps: list[RunStep]
    is_cut: bool
    opening: int
    """The step at which it first goes wrong."""
    blame: RunBlame | None
    traps: list[RunTrap]


class _Tables:
    """Numbers the tables, and their rows and columns."""

    def __init__(self) -> None:
        self.records: list[RunTable] = []
        self.fixed: list[tuple[At, str]] = []
        self._places: dict[Cell, At] = {}

    def add(self, name: str, role: Role, keys: Iterable[Key], goes_on: bool = False) -> None:
        keys = list(keys)
        all_rows, all_columns = ({key[axis]: None for key in keys} for axis in (0, 1))
        rows = _in_order(all_rows, _MOST_ROWS)
        columns = _in_order(all_columns, _MOST_COLUMNS if len(rows) > 1 else _LONGEST_ROW)
        for row, column in keys:
            if row in rows and column in columns:
                at = len(self.records), rows[row], columns[column]
                self._places[Cell(name, (row, column))] = at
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

    def add_fixed(self, role: Role, texts: Mapping[Key, str]) -> dict[Key, At]:
        # No variable has a name with a space in it.
        name = f"the {role}"
        self.add(name, role, texts)
        places = {key: at for key in texts for at in self.find([Cell(name, key)])}
        self.fixed += [(at, texts[key]) for key, at in places.items()]
        return places

    def find(self, cells: Iterable[Cell]) -> list[At]:
        return [self._places[cell] for cell in cells if cell in self._places]

    def access(self, access: Access) -> RunAccess:
        return {"name": access.name, "value": access.value, "cells": self.find(access.cells)}


def _in_order(labels: Iterable[Value], most: int) -> dict[Value, int]:
    kept = list(labels)[:most]
    numbers = sorted(label for label in kept if isinstance(label, int))
    return {
        label: place for place, label in enumerate(numbers if len(numbers) == len(kept) else kept)
    }


def run_record(play: Play, parameters: list[str]) -> RunRecord:
    trace, tables = play.trace, _Tables()
    shown = _keys_shown(trace)
    for name in dict.fromkeys([*filter(shown.__contains__, parameters), *shown]):
        role: Role = "calls" if name in trace.call_tables else "yours"
        tables.add(
            name, "input" if name in parameters else role, shown[name], trace.tables[name].goes_on
        )
    blame = _compare_tables(play.lineup, tables) if play.lineup else None
    wrong_answers = _compare_answers(play, tables) if len(play.answers) > 1 else []
    return {
        "tables": tables.records,
        "fixed": tables.fixed,
        "wrong_answers": wrong_answers,
        "steps": [_step(step, tables) for step in trace.steps],
        "is_cut": trace.is_cut,
        "opening": play.opening,
        "blame": blame,
        "traps": [
            {"kind": kind, "message": message, "step": step, "line": trace.steps[step].site.line}
            for kind, message, step in play.traps
        ],
    }


def _keys_shown(trace: Trace) -> dict[str, list[Key]]:
    """A table that was made far larger than needed is shown only as far as it is used."""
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
                max(_index(key[axis]) for key in used[name]) for axis in (0, 1)
            )
            shown[name] = [
                (row, column)
                for row, column in shown[name]
                if _index(row) <= last_row + 1 and _index(column) <= last_column + 1
            ]
    return shown


def _index(label: Value) -> int:
    return label if isinstance(label, int) else 0


def _step(step: Step, tables: _Tables) -> RunStep:
    changes: dict[Cell, str | None] = dict.fromkeys(step.gone)
    changes |= {cell: str(value) for cell, value in step.changes.items()}
    return {
        "kind": step.site.kind,
        "line": step.site.line,
        "value": str(step.value),
        "depth": step.depth,
        "calls": step.calls,
        "variables": {name: str(value) for name, value in step.variables.items()},
        "assigned": [name for name in step.variables if name in step.site.assigns],
        "reads": [tables.access(read) for read in step.reads],
        "writes": [tables.access(write) for write in step.writes],
        "changes": [(at, text) for cell, text in changes.items() for at in tables.find([cell])],
        "echoes": tables.find(echo for _, echo in step.echoes),
        "printed": step.printed,
    }


def _compare_tables(lineup: Lineup, tables: _Tables) -> RunBlame | None:
    """The right table is laid out, and labelled, as theirs is."""
    layout, reading, blame = lineup

    def key_of(place: Place) -> Key:
        row, column = layout.key_of(place)
        return place[0] if row is None else row, column

    texts = {key_of(place): "∞" if n is None else str(n) for place, n in reading.values.items()}
    right = tables.add_fixed("right", texts)
    sources = reading.sources[blame.place] if blame else []
    if not blame or any(key_of(place) not in right for place in [blame.place, *sources]):
        return None
    held, key = blame.found.held, key_of(blame.place)
    return {
        "step": blame.found.step,
        "is_written": blame.found.is_written,
        "wrong": tables.access(Access(held.cell.name, [held.cell], str(held.value))),
        "right": {"name": "", "value": texts[key], "cells": [right[key]]},
        "sources": [
            {
                "name": _name_source(key_of(place), key),
                "cell": right[key_of(place)],
                "is_unread": place in blame.unread,
            }
            for place in sources
        ],
    }


def _name_source(source: Key, cell: Key) -> str:
    offset = _index(source[0]) - _index(cell[0]), _index(source[1]) - _index(cell[1])
    return _NEIGHBOURS.get(offset, f"the cell in row {source[0]}, column {source[1]}")


def _compare_answers(play: Play, tables: _Tables) -> list[At]:
    runs: dict[Key, Run] = dict(play.answers.items())
    yours = tables.add_fixed(
        "your-answers", {key: _brief(run.outcome) for key, run in runs.items()}
    )
    tables.add_fixed("right-answers", {key: str(run.expected) for key, run in runs.items()})
    return [at for key, at in yours.items() if not runs[key].is_right]


def _brief(outcome: Outcome) -> str:
    if isinstance(outcome, Returned):
        return shorten(outcome.text)
    return outcome.error.partition(":")[0] if isinstance(outcome, Crashed) else "…"
