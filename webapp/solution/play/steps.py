"""Runs a traced program, and reads its log as steps: one for each line that it runs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from webapp import limits
from webapp.inputs import Arguments
from webapp.solution.guest.sites import FunctionSite, KeySite, Kind, Sites, StatementSite
from webapp.solution.judge import Judge
from webapp.solution.play.tables import Access, Label, TableCell, TracedTable, Value, as_label
from webapp.solution.runner import Crashed, Outcome, Returned
from webapp.solution.sandbox.runner import PythonRunner

_CALLS_SHOWN = 6
_STEPS_AND_SHARES = (limits.CODE_PLAYED_STEPS, 1), (100, 0.2), (10, 0.1), (1, 0.1)
"""The log is lost if one line uses up the allowance. The run is then traced for fewer steps."""


class TracedCall(NamedTuple):
    function: FunctionSite
    name: str
    """The call as text, such as `best(2, 3)`."""
    mark: int
    """Calls with equal arguments have the same mark, even if their names are truncated."""
    cell: TableCell | None
    """The cell that receives its result, if the function is recursive."""


class IndexUse(NamedTuple):
    """A variable that a function uses as an index of a table."""

    table: str
    axis: int
    """It is 0 for the rows, and 1 for the columns."""
    variable: str


@dataclass
class Step:
    kind: Kind
    site: StatementSite
    call: TracedCall
    value: Value = None
    """The result of a condition, or the value that is returned."""
    variables: dict[str, Value] = field(default_factory=dict)
    calls: list[str] = field(default_factory=list)
    """The innermost of the calls that are under way."""
    depth: int = 0
    turn: int = -1
    """How many iterations the loop over the rows has finished, or -1 before it starts."""
    reads: list[Access] = field(default_factory=list)
    writes: list[Access] = field(default_factory=list)
    changes: dict[TableCell, Value] = field(default_factory=dict)
    gone: list[TableCell] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    """The tables whose names now stand for another object."""
    wrapped: list[tuple[int, Access]] = field(default_factory=list)
    """The accesses with an index that was computed and came to -1, each with its line."""
    echoes: list[tuple[TableCell, TableCell]] = field(default_factory=list)
    """Pairs of a written cell and a cell that changes with it, because their rows are one list."""
    printed: str = ""


@dataclass
class Trace:
    steps: list[Step] = field(default_factory=list)
    tables: dict[str, TracedTable] = field(default_factory=dict)
    call_tables: set[str] = field(default_factory=set)
    """The names of the tables that hold the results of a recursive function."""
    indices: dict[int, dict[IndexUse, int]] = field(default_factory=dict)
    """For each function's statement, the indices that it uses, each with its smallest offset.

    So `dp[i]` and `dp[i - 1]` together give 0, and `text[i - 1]` alone gives -1.
    """
    is_cut: bool = False
    statements: list[StatementSite] = field(default_factory=list)
    """All the statements of the program, whether they ran or not."""


def trace(
    judge: Judge,
    runner: PythonRunner,
    given: Arguments,
    after: Sequence[Arguments] = (),
    outcome: Outcome | None = None,
) -> Trace:
    """Trace a call, with a runner that was compiled to be traced.

    `after` holds the inputs of earlier calls. `outcome` is how the call ended without the tracer,
    if that is known. A crash is shown as it happened then.
    """
    for steps, share in _STEPS_AND_SHARES:
        with runner.start() as session:
            if not all(isinstance(judge.call(session, one), Returned) for one in after):
                break
            session.start_tracing(steps)
            traced_outcome = judge.call(session, given, share)
        if session.log is not None:
            is_whole = isinstance(traced_outcome, Returned | Crashed)
            crash = outcome if is_whole and isinstance(outcome, Crashed) else None
            # The user's code shares the interpreter with the tracer, and can spoil its log.
            with suppress(TypeError, ValueError, LookupError):
                found = _LogReader(runner.sites).read(session.log, crash)
                return replace(found, is_cut=not is_whole)
    return Trace()


@dataclass
class _Frame:
    call: TracedCall
    variables: dict[str, Value] = field(default_factory=dict)
    keys: dict[int, list[Label]] = field(default_factory=dict)
    """For each site, the keys seen so far of an access such as `dp[i][j]` that is not complete."""
    reads: list[Access] = field(default_factory=list)
    stores: list[tuple[KeySite, list[Label]]] = field(default_factory=list)
    wrapped: list[tuple[int, Access]] = field(default_factory=list)
    indices: list[tuple[IndexUse, int]] = field(default_factory=list)

    def forget_accesses(self) -> None:
        self.reads, self.stores, self.wrapped, self.indices = [], [], [], []

    def note_read(self, access: Access) -> None:
        if access not in self.reads:
            self.reads.append(access)


class _LogReader:
    def __init__(self, sites: Sites) -> None:
        self.sites, self.trace = sites, Trace(statements=sites.statements)
        self.functions = {function.statement: function for function in sites.functions}
        self.frames: list[_Frame] = []
        self.logged_tables: list[list[Any]] = []
        self.printed = ""
        self.row_loop: StatementSite | None = None
        self.turn = -1

    def read(self, log: list[list[Any]], crash: Crashed | None) -> Trace:
        # A crash is shown where it happened, before its exception left any call.
        while crash and log and log[-1] in (["leave"], ["abandon"]):
            log.pop()
        for event in log:
            self._read_event(event)
        if crash and crash.line and self.frames:
            frame = self.frames[-1]
            frame.stores.clear()
            self._step("crash", StatementSite(None, crash.line), crash.error, frame.variables)
        return self.trace

    def _read_event(self, event: list[Any]) -> None:
        match event:
            case ["enter", *call]:
                self.frames.append(_Frame(self._call(*call)))
            case ["key", site, level, key]:
                self._use_key(site, level, as_label(key))
            case ["hit", value, *call] if self.frames:
                self.frames[-1].note_read(_result_of(self._call(*call), value))
            case ["table", *contents]:
                self.logged_tables.append(contents)
            case ["print", text]:
                self.printed += text
            case ["step", kind, statement, value, variables]:
                self._step(kind, self._site(statement), value, variables)
            case ["abandon"]:
                self.frames[-1].forget_accesses()
            case ["leave"]:
                self.frames.pop()

    def _site(self, statement: int) -> StatementSite:
        """Return a statement's site.

        Number 0 is the end of a function that has no `return` there.
        """
        last_line = self.frames[-1].call.function.last_line
        return self.sites.statements[statement] if statement else StatementSite(None, last_line)

    def _call(self, statement: int, shown: dict[str, Value], mark: int) -> TracedCall:
        function, cell = self.functions[statement], None
        if len(function.moving) in (1, 2) and function.gives_result:
            row, column = [None, *(shown[name] for name in function.moving)][-2:]
            cell = TableCell(f"{function.name}({', '.join(function.moving)})", (row, column))
        return TracedCall(
            function, f"{function.shown_name}({', '.join(map(str, shown.values()))})", mark, cell
        )

    def _use_key(self, number: int, level: int, key: Label) -> None:
        site, frame = self.sites.keys[number], self.frames[-1] if self.frames else None
        if not frame or site.table not in self.trace.tables:
            return
        keys = frame.keys[number] = [*frame.keys.get(number, [])[:level], key]
        if len(keys) < len(site.counts_from_end):
            return
        table = self.trace.tables[site.table]
        access = table.access(keys)
        frame.indices += _indices_in(site, access, table)
        if site.reads:
            frame.note_read(access)
        if site.writes:
            frame.stores.append((site, keys))
        worked_out = [
            k for k, is_meant in zip(keys, site.counts_from_end, strict=True) if not is_meant
        ]
        if access.cells and not table.is_keyed and -1 in worked_out:
            frame.wrapped.append((site.line, access))

    def _step(
        self, kind: Kind, site: StatementSite, value: Value, variables: dict[str, Value]
    ) -> None:
        if site.starts_row and len(self.frames) <= 2:
            self.row_loop, self.turn = site, self.turn + 1 if site is self.row_loop else 0
        frame = self.frames[-1]
        calls = [one.call.name for one in self.frames[-_CALLS_SHOWN:]]
        step = Step(kind, site, frame.call, value, variables, calls, len(self.frames), self.turn)
        step.reads, step.wrapped, step.printed = frame.reads, frame.wrapped, self.printed
        self._note_changes(step)
        self._note_writes(step, frame)
        self._note_indices(step, frame)
        if kind in ("return", "end") and frame.call.function.gives_result:
            self._note_result(step, frame)
        frame.variables = variables
        frame.forget_accesses()
        self.printed = ""
        self.trace.steps.append(step)

    def _note_changes(self, step: Step) -> None:
        for name, is_replaced, is_keyed, *contents in self.logged_tables:
            table = self.trace.tables.setdefault(name, TracedTable(name))
            table.is_keyed = is_keyed
            new, gone = table.update(*contents)
            step.changes |= {TableCell(name, key): value for key, value in new.items()}
            step.gone += [TableCell(name, key) for key in gone]
            step.replaced += [name] * is_replaced
        self.logged_tables = []

    def _note_writes(self, step: Step, frame: _Frame) -> None:
        """Note the writes, even those that change nothing, and what `append` and the like do."""
        for site, keys in frame.stores:
            table = self.trace.tables[site.table]
            step.writes.append(access := table.access(keys))
            if len(keys) == 2 and access.cells and access.cells[0] in step.changes:
                (cell,) = access.cells
                twins = table.twins_of(cell.key[0])
                step.echoes += [
                    (cell, TableCell(table.name, (twin, cell.key[1]))) for twin in twins
                ]
        if step.kind != "line" or frame.stores:
            return
        changed = [cell.table for cell in [*step.changes, *step.gone]]
        for name in dict.fromkeys([*changed, *step.replaced]):
            if name not in step.replaced:
                step.writes.append(Access(name, [one for one in step.changes if one.table == name]))
            elif name in step.site.assigns:
                cells = [TableCell(name, key) for key in self.trace.tables[name].cells]
                step.writes.append(Access(name, cells))

    def _note_indices(self, step: Step, frame: _Frame) -> None:
        # In a final `return dp[m][n]`, the variables are sizes, and pointers for them would be
        # noise.
        if step.kind == "return" and step.depth == 1:
            return
        found = self.trace.indices.setdefault(frame.call.function.statement, {})
        for index, offset in frame.indices:
            found[index] = min(found.get(index, offset), offset, key=abs)

    def _note_result(self, step: Step, frame: _Frame) -> None:
        result = _result_of(frame.call, step.value)
        for cell in result.cells:
            self.trace.call_tables.add(cell.table)
            self.trace.tables.setdefault(cell.table, TracedTable(cell.table)).cells[cell.key] = (
                step.value
            )
            step.changes[cell] = step.value
            step.writes.append(result)
        if len(self.frames) > 1:
            self.frames[-2].note_read(result)


def _indices_in(site: KeySite, access: Access, table: TracedTable) -> list[tuple[IndexUse, int]]:
    """Return the index variables of an access. Its cell shows whether the first one is a row."""
    if not access.cells:
        return []
    has_rows = access.cells[0].key[0] is not None
    # In `memo[key]`, one variable holds both the row and the column.
    if has_rows and table.is_keyed and len(site.indices) != 2:
        return []
    axes = zip((0, 1) if has_rows else (1,), site.indices, strict=False)
    return [(IndexUse(site.table, axis, name), offset) for axis, (name, offset) in axes if name]


def _result_of(call: TracedCall, value: Value) -> Access:
    return Access(call.name, [call.cell] if call.cell else [], str(value))
