"""One run of a pasted solution, as the player steps through it."""

from typing import TypedDict

from webapp.dp.orders import Place
from webapp.solution.guest.sites import Kind
from webapp.solution.judge import Attempt
from webapp.solution.play.lineup import Lineup
from webapp.solution.play.search.board import Board
from webapp.solution.play.steps import Step, Trace
from webapp.solution.play.tables import Access, Key, TableCell
from webapp.solution.review import Play
from webapp.solution.runner import Crashed, Outcome, Returned
from webapp.text import shorten
from webapp.web.records.run_board import RunBoard, board_record
from webapp.web.records.run_tables import (
    CellAddress,
    RunAccess,
    RunPointer,
    RunTable,
    Tables,
    as_index,
    tables_of,
)

_NEIGHBOURS = {
    (-1, 0): "the cell above",
    (1, 0): "the cell below",
    (0, -1): "the cell on the left",
    (0, 1): "the cell on the right",
    (-1, -1): "the cell above left",
    (1, 1): "the cell below right",
}


class RunStep(TypedDict):
    kind: Kind
    line: int
    value: str
    depth: int
    calls: list[str]
    variables: dict[str, str]
    assigned: list[str]
    """The variables that this line assigns."""
    reads: list[RunAccess]
    writes: list[RunAccess]
    changes: list[tuple[CellAddress, str | None]]
    """A value of None removes the cell."""
    echoes: list[CellAddress]
    pointers: list[RunPointer]
    printed: str


class RunSource(TypedDict):
    name: str
    cell: CellAddress
    is_unread: bool


class RunBlame(TypedDict):
    """The first cell that differs from the right table."""

    step: int
    is_written: bool
    """If false, the step reads a value that should have been replaced by then."""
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
    fixed: list[tuple[CellAddress, str]]
    """The cells of the tables that are shown for comparison, and never change."""
    wrong_answers: list[CellAddress]
    steps: list[RunStep]
    is_cut: bool
    opening: int
    """The step at which it first goes wrong."""
    blame: RunBlame | None
    traps: list[RunTrap]
    board: RunBoard | None
    """If the board has a search, the steps are in that search, and there are no tables."""


def run_record(play: Play, parameters: list[str]) -> RunRecord:
    trace = _trace_with_tables(play.trace, play.board)
    tables = tables_of(trace, parameters)
    blame = _compare_tables(play.lineup, tables) if play.lineup else None
    wrong_answers = _compare_answers(play, tables) if len(play.answers) > 1 else []
    return {
        **_record(trace, tables, play.board, play.reference_board),
        "wrong_answers": wrong_answers,
        "opening": play.opening,
        "blame": blame,
        "traps": [
            {"kind": kind, "message": message, "step": step, "line": line}
            for kind, message, step, line in play.traps
        ],
    }


def plain_record(trace: Trace, board: Board | None, parameters: list[str]) -> RunRecord:
    """Return the record of a run that is only shown, and not judged."""
    trace = _trace_with_tables(trace, board)
    return _record(trace, tables_of(trace, parameters), board)


def _trace_with_tables(trace: Trace, board: Board | None) -> Trace:
    """Return the trace whose tables are played. It is empty if a search is played instead."""
    return Trace(is_cut=board.search.trace.is_cut) if board and board.search else trace


def _record(
    trace: Trace, tables: Tables, board: Board | None, reference_board: Board | None = None
) -> RunRecord:
    """Return a record that has the steps of a run, and no findings."""
    return {
        "tables": tables.records,
        "fixed": tables.fixed,
        "wrong_answers": [],
        "steps": [_step(step, trace, tables) for step in trace.steps],
        "is_cut": trace.is_cut,
        "opening": 0,
        "blame": None,
        "traps": [],
        "board": board_record(board, reference_board) if board else None,
    }


def _step(step: Step, trace: Trace, tables: Tables) -> RunStep:
    changes: dict[TableCell, str | None] = dict.fromkeys(step.gone)
    changes |= {cell: str(value) for cell, value in step.changes.items()}
    indices = trace.indices.get(step.call.function.statement, {})
    return {
        "kind": step.kind,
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
        "pointers": tables.pointers(indices, step.variables),
        "printed": step.printed,
    }


def _compare_tables(lineup: Lineup, tables: Tables) -> RunBlame | None:
    """Add the right table, laid out like the user's, and return the first cell that differs."""
    layout, reference, blame = lineup

    def key_of(place: Place) -> Key:
        row, column = layout.key_of(place)
        return place[0] if row is None else row, column

    texts = {key_of(place): "∞" if n is None else str(n) for place, n in reference.values.items()}
    right = tables.add_fixed("right", texts)
    sources = reference.sources[blame.place] if blame else []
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
    offset = as_index(source[0]) - as_index(cell[0]), as_index(source[1]) - as_index(cell[1])
    return _NEIGHBOURS.get(offset, f"the cell in row {source[0]}, column {source[1]}")


def _compare_answers(play: Play, tables: Tables) -> list[CellAddress]:
    runs: dict[Key, Attempt] = dict(play.answers.items())
    yours = tables.add_fixed(
        "your-answers", {key: _brief(run.outcome) for key, run in runs.items()}
    )
    tables.add_fixed("right-answers", {key: str(run.expected) for key, run in runs.items()})
    return [at for key, at in yours.items() if not runs[key].is_right]


def _brief(outcome: Outcome) -> str:
    if isinstance(outcome, Returned):
        return shorten(outcome.text)
    return outcome.error.partition(":")[0] if isinstance(outcome, Crashed) else "…"
