"""Follows one container of a running search, and says what has left it and what has come in.

Each item has a slot, which is a number that stays with it while it is in the container. A
container is compared with a copy of itself, which costs little while nothing has changed.
"""

import heapq
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from itertools import count
from typing import Any, ClassVar, Literal

from webapp.solution.guest.snapshots import brief

HolderKind = Literal["list", "heap", "set", "dict", "table", "input"]
Numbers = dict[str, float]
"""The numbers inside a value, each under the path that leads to it, such as ".1.0" or ".x"."""
Item = tuple[int, Numbers, Any, Numbers, Any]
"""One item of a container.

It holds the item's slot, its numbers and its text, and then the numbers and the text of its value.
In a dict the item is the key. Elsewhere the value is None.
"""
Change = tuple[list[int], list[Item]]
"""The slots that are gone, and the items that are new or have a new value."""

_DEEPEST, _MOST_PARTS = 3, 8
_ABSENT = object()


def numbers_in(value: Any, path: str = "", depth: int = 0) -> Numbers:
    if isinstance(value, int | float):
        return {} if isinstance(value, bool) or brief(value) is not value else {path: value}
    found: Numbers = {}
    for name, part in _parts_of(value) if depth < _DEEPEST else ():
        if type(part) is int and -(2**53) < part < 2**53:
            found[f"{path}.{name}"] = part
        else:
            found |= numbers_in(part, f"{path}.{name}", depth + 1)
    return found


def _parts_of(value: Any) -> Iterable[tuple[object, Any]]:
    if isinstance(value, tuple | list):
        # A path stands for the cell at its end.
        is_path = value and all(isinstance(end, tuple | list) for end in (value[0], value[-1]))
        if is_path and isinstance(value, list) and type(value[0]) is type(value[-1]):
            return [("last", value[-1])]
        return enumerate(value[:_MOST_PARTS])
    if isinstance(value, dict):
        return value.items() if len(value) <= _MOST_PARTS else ()
    if type(value).__module__ != "solution":
        return ()
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    fields = ((name, getattr(value, name, None)) for name in names)
    # A field of the same class leads to another node, such as its parent.
    return [(name, field) for name, field in fields if type(field) is not type(value)]


def _item(slot: int, key: Any, value: Any = None) -> Item:
    return slot, numbers_in(key), brief(key), numbers_in(value), brief(value)


class Holder(ABC):
    kind: ClassVar[HolderKind]

    def __init__(self, container: Any) -> None:
        self.container = container
        self.new_slots = count()

    @property
    def size(self) -> int:
        return len(self.container)

    @abstractmethod
    def change(self) -> Change | None:
        """Return what has changed since the last time that it was asked."""

    def slot_of(self, index: int, item: object) -> int | None:
        """Find the slot of the item that a loop or a subscript has come to."""
        return None


class ListHolder(Holder):
    kind: ClassVar[HolderKind] = "list"

    def __init__(self, container: list[Any] | deque[Any]) -> None:
        super().__init__(container)
        self.items: list[Any] = []
        self.slots: list[int] = []
        self.has_shrunk = False

    def change(self) -> Change | None:
        before, now = self.items, list(self.container)
        if now == before:
            return None
        if len(now) > len(before) and now[: len(before)] == before:
            added = [_item(next(self.new_slots), item) for item in now[len(before) :]]
            self.items, self.slots = now, self.slots + [item[0] for item in added]
            return [], added
        return self._match_by_identity(now)

    def _match_by_identity(self, now: list[Any]) -> Change:
        waiting: dict[int, list[int]] = {}
        for identity, slot in zip(map(id, self.items), self.slots, strict=True):
            waiting.setdefault(identity, []).append(slot)
        slots, added = [], []
        for identity, item in zip(map(id, now), now, strict=True):
            if kept := waiting.get(identity):
                slots.append(kept.pop(0))
            else:
                slots.append(next(self.new_slots))
                added.append(_item(slots[-1], item))
        self.items, self.slots = now, slots
        gone = [slot for left in waiting.values() for slot in left]
        self.has_shrunk |= bool(gone)
        return gone, added

    def slot_of(self, index: int, item: object) -> int | None:
        return self.slots[index] if 0 <= index < len(self.slots) else None

    def heap_order(self) -> list[int]:
        """Return the slots in the order in which `heappop` would take them."""
        slots, heap = dict(zip(map(id, self.items), self.slots, strict=True)), list(self.items)
        return [slots[id(heapq.heappop(heap))] for _ in self.items]


class HeapHolder(ListHolder):
    """The list inside a PriorityQueue."""

    kind = "heap"


class SetHolder(Holder):
    kind = "set"

    def __init__(self, container: set[Any]) -> None:
        super().__init__(container)
        self.items: set[Any] = set()
        self.slots: dict[Any, int] = {}

    def change(self) -> Change | None:
        if self.container == self.items:
            return None
        gone = [self.slots.pop(item) for item in self.items - self.container]
        added = {item: next(self.new_slots) for item in self.container - self.items}
        self.slots |= added
        self.items = set(self.container)
        return gone, [_item(slot, item) for item, slot in added.items()]

    def slot_of(self, index: int, item: object) -> int | None:
        return self.slots.get(item)


class DictHolder(Holder):
    kind = "dict"

    def __init__(self, container: dict[Any, Any]) -> None:
        super().__init__(container)
        self.items: dict[Any, Any] = {}
        self.slots: dict[Any, int] = {}

    def change(self) -> Change | None:
        before, now = self.items, dict(self.container)
        if now == before:
            return None
        self.items = now
        put = self._last_added(before, now) or [
            key for key, value in now.items() if before.get(key, _ABSENT) is not value
        ]
        self.slots |= {key: next(self.new_slots) for key in put if key not in self.slots}
        gone = self.slots.keys() - now.keys() if len(self.slots) > len(now) else ()
        slots_gone = [self.slots.pop(key) for key in gone]
        return slots_gone, [_item(self.slots[key], key, now[key]) for key in put]

    @staticmethod
    def _last_added(before: dict[Any, Any], now: dict[Any, Any]) -> list[Any]:
        """Nearly every change adds one key, and that can be seen without a loop in Python."""
        if len(now) != len(before) + 1:
            return []
        others = dict(now)
        key, _ = others.popitem()
        return [key] if others == before else []


class TableHolder(Holder):
    """A list of rows with the shape of the grid. What it holds at first is not reported."""

    kind: ClassVar[HolderKind] = "table"

    def __init__(self, container: list[list[Any]]) -> None:
        super().__init__(container)
        self.rows = [list(row) for row in container]

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.rows[0])

    def change(self) -> Change | None:
        if self.container == self.rows:
            return None
        put = []
        for i, (before, now) in enumerate(zip(self.rows, self.container, strict=False)):
            if now != before:
                pairs = enumerate(zip(before, now, strict=False))
                changed = [(j, new) for j, (old, new) in pairs if old != new]
                put += [_item(i * len(before) + j, (i, j), new) for j, new in changed]
                self.rows[i] = list(now)
        return ([], put) if put else None


class InputHolder(TableHolder):
    """The grid itself, which many solutions overwrite to mark their cells."""

    kind = "input"
