"""Logs what a traced program does. `webapp.solution.play.steps` reads the log."""

from collections import deque
from itertools import islice
from typing import Any

MOST_ROWS, MOST_COLUMNS, LONGEST_ROW = 30, 40, 200
MOST_VALUES = 50_000
LONGEST_TEXT = 40


class Tracer:
    def __init__(self) -> None:
        self.log: list[tuple[Any, ...]] = []
        self.is_on = False
        self.seen: dict[str, Any] = {}

    def start(self, indexed: list[str], steps: int, characters: int) -> None:
        """A text or tuple counts as a table if its name is among `indexed`."""
        self.indexed, self.steps_left, self.characters_left = indexed, steps, characters
        self.values_left = MOST_VALUES
        self.is_on = True

    def note(self, *event: Any) -> None:
        self.log.append(event)
        self.values_left -= 1

    def key(self, site: int, level: int, key: Any) -> Any:
        if self.is_on and self.values_left > 0:
            self.note("key", site, level, label(key))
        return key

    def step(self, site: int, value: Any, variables: dict[str, Any], outer: dict[str, Any]) -> Any:
        """Notes every variable after a line has run. `outer` fetches those that are not local."""
        if not self.is_on:
            return value
        # A look at the user's object may run its __repr__, which is no part of the run.
        self.is_on = False
        if self.steps_left <= 0 or self.values_left <= 0:
            raise KeyboardInterrupt
        plain = {}
        for name, variable in (fetch(outer) | variables).items():
            if self.is_table(name, variable):
                self.look_at(name, variable)
            elif variable is None or isinstance(variable, (int, float, str, tuple)):
                plain[name] = brief(variable)
        self.note("step", site, brief(value), plain)
        self.steps_left -= 1
        self.is_on = True
        return value

    def leave(self) -> None:
        if self.is_on:
            self.note("leave")

    def print(self, *values: Any, sep: Any = None, end: Any = None, **options: Any) -> None:
        if self.is_on and self.characters_left > 0:
            text = (" " if sep is None else sep).join([str(value) for value in values])
            text += "\n" if end is None else end
            self.note("print", text[: self.characters_left])
            self.characters_left -= len(text)

    def is_table(self, name: str, variable: Any) -> bool:
        if isinstance(variable, (str, tuple)):
            return name in self.indexed
        return isinstance(variable, (list, dict, set, deque))

    def look_at(self, name: str, table: Any) -> None:
        """Notes the rows that have changed since the last look."""
        rows = rows_of(table)
        marks = {index: (id(row), len(row), spell(visible)) for index, row, visible in rows}
        before, old_marks = self.seen.get(name, (None, {}))
        if table is before and marks == old_marks:
            return
        self.seen[name] = table, marks
        changed = {
            index: (id(row), len(row), labelled(row, visible))
            for index, row, visible in rows
            if marks[index] != old_marks.get(index)
        }
        self.values_left -= sum([len(cells) for _, _, cells in changed.values()])
        is_keyed = isinstance(table, dict)
        self.note("table", name, table is not before, is_keyed, len(table), list(marks), changed)


def fetch(outer: dict[str, Any]) -> dict[str, Any]:
    found = {}
    for name, get in outer.items():
        try:
            found[name] = get()
        except (NameError, AttributeError):
            continue
    return found


def rows_of(table: Any) -> list[tuple[int | None, Any, list[Any]]]:
    """Each row's index, the row, and the part of it that is shown. A flat table's index is None."""
    if isinstance(table, list) and table and isinstance(table[0], list):
        rows = [(i, row) for i, row in enumerate(table[:MOST_ROWS]) if isinstance(row, list)]
        return [(i, row, row[:MOST_COLUMNS]) for i, row in rows]
    items = table.items() if isinstance(table, dict) else table
    return [(None, table, list(islice(items, LONGEST_ROW)))]


def labelled(row: Any, visible: list[Any]) -> list[tuple[Any, Any]]:
    pairs = visible if isinstance(row, dict) else enumerate(visible)
    return [(label(key), brief(value)) for key, value in pairs]


def label(key: Any) -> Any:
    if isinstance(key, tuple) and len(key) == 2:
        return brief(key[0]), brief(key[1])
    return brief(key)


def brief(value: Any) -> Any:
    """A number or None as it is, and anything else as a short text."""
    if value is None or isinstance(value, float):
        return value
    if isinstance(value, int) and abs(value) < 10**LONGEST_TEXT:
        return value
    text = spell(value)
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def spell(value: Any) -> str:
    try:
        return repr(value)
    except Exception:
        return "…"


tracer = Tracer()
