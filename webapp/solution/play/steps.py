"""Runs a traced program, and reads its log as steps: one for each line that it runs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from webapp import limits
from webapp.solution.judge import Judge, Run
from webapp.solution.play.tables import Access, Cell, Label, Table, Value
from webapp.solution.rewrite.probes import Function, KeySite, LineSite, Sites
from webapp.solution.sandbox import Crashed, RanOut
from webapp.solution.unsupported import UnsupportedError

_CALLS_SHOWN = 6


@dataclass
class Step:
    site: LineSite
    value: Value = None
    """What a test came to, or what is returned."""
    variables: dict[str, Value] = field(default_factory=dict)
    calls: list[str] = field(default_factory=list)
    """The innermost of those under way."""
    depth: int = 0
    turn: int = -1
    """How many turns the loop over the rows has finished, or -1 before it."""
    reads: list[Access] = field(default_factory=list)
    writes: list[Access] = field(default_factory=list)
    changes: dict[Cell, Value] = field(default_factory=dict)
    gone: list[Cell] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    """The tables whose names now stand for another object."""
    wrapped: list[Access] = field(default_factory=list)
    """Those with a negative index that was not written as one."""
    echoes: list[tuple[Cell, Cell]] = field(default_factory=list)
    """A cell that is written, and one that changes with it because their rows are one list."""
    printed: str = ""


@dataclass
class Trace:
    steps: list[Step] = field(default_factory=list)
    tables: dict[str, Table] = field(default_factory=dict)
    call_tables: set[str] = field(default_factory=set)
    """Those that hold what a recursive function has returned."""
    is_cut: bool = False


def trace(judge: Judge, run: Run) -> Trace:
    """`judge` has the traced program."""
    sites, entry = judge.program.sites, judge.program.entry
    indexed = sorted({site.table for site in sites.keys} | set(entry.parameters))
    most = limits.CODE_PLAYED_STEPS, limits.CODE_PRINTED_CHARACTERS
    with judge.sandbox_for(run.given, *run.after) as sandbox:
        try:
            if sandbox.load() or any(
                isinstance(judge.call(sandbox, one), RanOut) for one in run.after
            ):
                return Trace()
            sandbox.run(f"_wayout_tracer.start({indexed}, *{most})")
            outcome = judge.call(sandbox, run.given)
        except UnsupportedError:  # The program ran without its probes, so its verdict stands.
            return Trace()
        log = sandbox.salvage("_wayout_tracer.log") or []
    reader = _LogReader(sites)
    if isinstance(outcome, Crashed):
        reader.read_to_crash(log, outcome)
    else:
        reader.read(log)
    reader.trace.is_cut = isinstance(outcome, RanOut)
    return reader.trace


@dataclass
class _Frame:
    function: Function
    name: str
    """Such as `best(2, 3)`."""
    cell: Cell | None
    """Where its result goes, if it is a call of a recursive function."""
    variables: dict[str, Value]
    keys: dict[int, list[Label]] = field(default_factory=dict)
    """For each site, the keys so far of an access that has more to come."""
    reads: list[Access] = field(default_factory=list)
    stores: list[tuple[KeySite, list[Label]]] = field(default_factory=list)
    wrapped: list[Access] = field(default_factory=list)


class _LogReader:
    def __init__(self, sites: Sites) -> None:
        self.sites, self.trace = sites, Trace()
        self.frames: list[_Frame] = []
        self.logged_tables: list[tuple[Any, ...]] = []
        self.printed = ""
        self.row_loop: LineSite | None = None
        self.turn = -1

    def read(self, log: Iterable[tuple[Any, ...]]) -> None:
        for kind, *details in log:
            match kind:
                case "key":
                    self._use_key(*details)
                case "table":
                    self.logged_tables.append(tuple(details))
                case "print":
                    self.printed += details[0]
                case "step":
                    self._step(self.sites.lines[details[0]], *details[1:])
                case "leave":
                    self.frames.pop()

    def read_to_crash(self, log: list[tuple[Any, ...]], crash: Crashed) -> None:
        while log and log[-1] == ("leave",):
            log.pop()
        self.read(log)
        if self.frames and crash.line:
            frame = self.frames[-1]
            frame.stores.clear()
            self._step(LineSite("crash", crash.line, frame.function), crash.error, frame.variables)

    def _use_key(self, number: int, level: int, key: Label) -> None:
        site, frame = self.sites.keys[number], self.frames[-1] if self.frames else None
        if not frame or site.table not in self.trace.tables:
            return
        keys = frame.keys[number] = [*frame.keys.get(number, [])[:level], key]
        if len(keys) < len(site.counts_from_end):
            return
        table = self.trace.tables[site.table]
        access = table.access(keys)
        if site.reads and access not in frame.reads:
            frame.reads.append(access)
        if site.writes:
            frame.stores.append((site, keys))
        worked_out = [
            k for k, is_meant in zip(keys, site.counts_from_end, strict=True) if not is_meant
        ]
        if access.cells and not table.is_keyed and -1 in worked_out:
            frame.wrapped.append(access)

    def _step(self, site: LineSite, value: Value, variables: dict[str, Value]) -> None:
        if site.kind == "call":
            self.frames.append(_enter(site.function, variables))
        if site.starts_row and len(self.frames) <= 2:
            self.row_loop, self.turn = site, self.turn + 1 if site is self.row_loop else 0
        frame = self.frames[-1]
        calls = [one.name for one in self.frames[-_CALLS_SHOWN:]]
        step = Step(site, value, variables, calls, len(self.frames), self.turn)
        step.reads, step.wrapped, step.printed = frame.reads, frame.wrapped, self.printed
        self._note_changes(step)
        self._note_writes(step, frame)
        if site.kind == "return":
            self._note_result(step, frame)
        frame.variables, frame.reads, frame.stores, frame.wrapped = variables, [], [], []
        self.printed = ""
        self.trace.steps.append(step)

    def _note_changes(self, step: Step) -> None:
        for name, is_replaced, is_keyed, *contents in self.logged_tables:
            table = self.trace.tables.setdefault(name, Table(name))
            table.is_keyed = is_keyed
            new, gone = table.update(*contents)
            step.changes |= {Cell(name, key): value for key, value in new.items()}
            step.gone += [Cell(name, key) for key in gone]
            step.replaced += [name] * is_replaced
        self.logged_tables = []

    def _note_writes(self, step: Step, frame: _Frame) -> None:
        """A write that changes nothing counts, and so does a change such as `append` makes."""
        for site, keys in frame.stores:
            table = self.trace.tables[site.table]
            step.writes.append(access := table.access(keys))
            if len(keys) == 2 and access.cells and access.cells[0] in step.changes:
                (cell,) = access.cells
                twins = table.twins_of(cell.key[0])
                step.echoes += [(cell, Cell(table.name, (twin, cell.key[1]))) for twin in twins]
        if step.site.kind != "line" or frame.stores:
            return
        for name in dict.fromkeys([*(cell.table for cell in step.changes), *step.replaced]):
            if name not in step.replaced:
                step.writes.append(Access(name, [one for one in step.changes if one.table == name]))
            elif name in step.site.assigns:
                cells = [Cell(name, key) for key in self.trace.tables[name].cells]
                step.writes.append(Access(name, cells))

    def _note_result(self, step: Step, frame: _Frame) -> None:
        cells = [frame.cell] if frame.cell else []
        result = Access(frame.name, cells, str(step.value))
        for cell in cells:
            self.trace.call_tables.add(cell.table)
            self.trace.tables.setdefault(cell.table, Table(cell.table)).cells[cell.key] = step.value
            step.changes[cell] = step.value
            step.writes.append(result)
        if len(self.frames) > 1:
            self.frames[-2].reads.append(result)


def _enter(function: Function, variables: dict[str, Value]) -> _Frame:
    def spell(names: list[str]) -> str:
        return ", ".join(str(variables.get(name, name)) for name in names)

    cell = None
    if len(function.moving) in (1, 2) and set(function.moving) <= set(variables):
        row, column = [None, *(variables[name] for name in function.moving)][-2:]
        cell = Cell(f"{function.name}({', '.join(function.moving)})", (row, column))
    return _Frame(function, f"{function.name}({spell(function.parameters)})", cell, variables)
