"""The log for a play on the board. `play/search/log.py` reads it.

It has the same steps as the log of tables, but it notes only what changes, so it can be ten times
as long. It does not know which containers hold cells: the host works that out.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from queue import PriorityQueue, Queue
from types import FrameType
from typing import Any

from webapp.solution.guest import holders
from webapp.solution.guest.holders import Holder
from webapp.solution.guest.log import Log
from webapp.solution.guest.sites import FunctionSite, Kind, Sites
from webapp.solution.guest.snapshots import brief, is_plain

MOST_VALUES = 150_000

_CONTAINERS = (list, deque, set, dict, Queue)
_ITEMS_COMPARED_PER_VALUE = 500
"""To compare this many items with their copies is about as much work as to note one value."""
_LONGEST_SPELLED = 12
_ABSENT = object()


class SearchLog(Log):
    def __init__(self, sites: Sites, events: list[tuple[Any, ...]], grid_place: int) -> None:
        super().__init__(events, MOST_VALUES)
        self.sites, self.grid_place = sites, grid_place
        self.tables = {site.table for site in sites.keys if len(site.counts_from_end) > 1}
        self.variables: dict[str, Any] = {}
        """The variables of the previous step, even if that step was in another call."""
        self.holders: list[Holder] = []
        self.numbers: dict[int, int] = {}
        """For the identity of each container, the number of its holder."""
        self.kept: list[Any] = []
        """The containers are kept alive, so that no other can get the identity of one."""
        self.named: dict[str, tuple[Any, int]] = {}
        """For each name, the container that it last stood for, and the number of its holder."""

    def begin(self, arguments: list[Any]) -> None:
        """Replace the grid's rows with rows that log each read, even a read through an alias."""
        rows = arguments[self.grid_place]
        log = self

        class Row(type(rows[0])):  # type: ignore[misc]
            number = 0

            def __getitem__(self, column: Any) -> Any:
                if type(column) is int and log.room > 0:
                    log.note("read", self.number, column)
                return super().__getitem__(column)

        self.grid = arguments[self.grid_place] = [Row(row) for row in rows]
        self.row_type = Row
        for number, row in enumerate(self.grid):
            row.number = number

    def end(self) -> None:
        for number, holder in enumerate(self.holders):
            if isinstance(holder, holders.ListHolder) and holder.has_shrunk:
                # Its items may have no order, and then it is no heap.
                with suppress(Exception):
                    self.note("order", number, holder.heap_order())

    def enter(self, frame: FrameType, function: FunctionSite, depth: int) -> None:
        given = {name: frame.f_locals.get(name) for name in function.parameters}
        texts = [name if self._is_large(one) else str(brief(one)) for name, one in given.items()]
        small = tuple(None if self._is_large(one) else one for one in given.values())
        numbers = holders.numbers_in(small) if function.moving else {}
        self.note("enter", function.statement, ", ".join(texts), numbers)

    def key(self, site: int, level: int, key: Any) -> None:
        """Log a list's subscript as a visit, since a queue may be a list read at `queue[head]`."""
        place = self.sites.keys[site]
        if len(place.counts_from_end) == 1 and type(key) is int and not place.writes:
            container, number = self.named.get(place.table, (None, 0))
            if type(container) is list:
                self._note_visit(number, key, None)

    def loop(self, items: Iterable[Any]) -> Iterable[Any]:
        number = self.numbers.get(id(items))
        return items if number is None else self._visiting(number, items)

    def _visiting(self, number: int, items: Iterable[Any]) -> Iterator[Any]:
        for index, item in enumerate(items):
            self._note_visit(number, index, item)
            yield item

    def _note_visit(self, number: int, index: int, item: object) -> None:
        if (slot := self.holders[number].slot_of(index, item)) is not None:
            self.note("visit", number, slot)

    def step(self, variables: dict[str, Any], kind: Kind, statement: int, value: object) -> None:
        before, self.variables = self.variables, variables
        news = {
            name: one for name, one in variables.items() if before.get(name, _ABSENT) is not one
        }
        for name, one in news.items():
            if isinstance(one, _CONTAINERS):
                self._name(name, one)
        if self.sites.statements[statement].operations:
            news |= self._changed_containers()
        texts = dict.fromkeys(before.keys() - variables.keys())
        texts |= {name: self._text_of(name, one) for name, one in news.items()}
        self.note("step", kind, statement, str(brief(value)), texts)

    def _name(self, name: str, container: Any) -> None:
        """Note which container the name stands for, and begin to follow it if it is new."""
        if isinstance(container, self.row_type) or self.named.get(name, [None])[0] is container:
            return
        if id(container) not in self.numbers:
            self._follow(container, self._holder_for(name, container))
        self.named[name] = container, self.numbers[id(container)]
        self.note("name", name, self.named[name][1])

    def _follow(self, container: Any, holder: Holder) -> None:
        self.kept.append(container)
        self.numbers[id(container)] = number = len(self.holders)
        self.holders.append(holder)
        self.note("holder", holder.kind)
        self._look_at(number)

    def _holder_for(self, name: str, container: Any) -> Holder:
        if container is self.grid:
            return holders.InputHolder(container)
        if self._is_table(name, container):
            return holders.TableHolder(container)
        match container:
            case PriorityQueue():
                return holders.HeapHolder(container.queue)
            case Queue():
                return holders.ListHolder(container.queue)
            case set():
                return holders.SetHolder(container)
            case dict():
                return holders.DictHolder(container)
        return holders.ListHolder(container)

    def _is_table(self, name: str, rows: Any) -> bool:
        """Whether the variable is a table with the grid's shape.

        A queue of lists can have that shape by chance, so the code must also index it as
        `name[i][j]`.
        """
        if name not in self.tables or type(rows) is not list or not rows:
            return False
        if not all(isinstance(row, list) for row in rows):
            return False
        return {len(rows), len(rows[-1])} == {len(self.grid), len(self.grid[0])}

    def _changed_containers(self) -> dict[str, Any]:
        changed = {}
        for name, (container, number) in list(self.named.items()):
            if self.variables.get(name) is container and self._look_at(number):
                changed[name] = container
                # A table may be built row by row, and has the grid's shape only at the end.
                if self.holders[number].kind == "list" and self._is_table(name, container):
                    del self.numbers[id(container)], self.named[name]
                    self._name(name, container)
        return changed

    def _look_at(self, number: int) -> bool:
        holder = self.holders[number]
        self.room -= holder.size / _ITEMS_COMPARED_PER_VALUE
        # The comparison may run the user's own `__eq__`, which can fail.
        try:
            change = holder.change()
        except Exception:
            return False
        if change:
            self.room -= len(change[1])
            self.note("change", number, *change)
        return bool(change)

    def _is_large(self, value: object) -> bool:
        if isinstance(value, Queue) or value is self.grid:
            return True
        return isinstance(value, list | deque | set | dict) and len(value) > _LONGEST_SPELLED

    def _text_of(self, name: str, value: Any) -> str | None:
        """Return the text to show for a variable, or None if it is not shown, as for a function."""
        if self._is_large(value):
            return f"{type(value).__name__} of {len(getattr(value, 'queue', value))}"
        is_shown = isinstance(value, (str, tuple, *_CONTAINERS)) or is_plain(name, value)
        return str(brief(value)) if is_shown else None
