"""Decides which numbers of an entry are its row and its column.

Code may use (x, y) or (row, column). We tell which from the way it indexes the grid.
"""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

from webapp.solution.play.search.cells import CellFields, are_near, possible_fields
from webapp.solution.play.search.entries import FrontierEntry, History
from webapp.solution.tasks.searches.course import Position

_Touched = dict[FrontierEntry | None, set[Position]]
"""The grid cells that each entry's turn reads or writes. The key None is for between turns."""


class _Fit(NamedTuple):
    """How well a choice of fields agrees with what the code did. The first three count entries."""

    touched: int
    """Entries whose cell was indexed when they were queued or when they were taken."""
    kept_near: int
    """Entries whose turn indexed the grid only at their cell and around it."""
    inside: int
    is_confirmed: bool
    """Whether most of the distinct cells were indexed for at least one of their entries."""
    starts_at_one_value: bool
    """Whether the starts of each run are all the cells with some value, such as all the zeros."""
    cells: int
    """How many distinct cells the entries name. Wrong coordinates, such as wall flags, give few."""

    @property
    def rank(self) -> tuple[int, int, bool, int]:
        return self.touched + self.kept_near, self.inside, self.starts_at_one_value, self.cells


def cell_fields(histories: list[History], is_known_search: bool) -> CellFields | None:
    """Return None unless one choice fits better than every other, and fits well."""
    every = [entry for history in histories for entry in history.entries]
    touched = [_touched_by_turn(history) for history in histories]
    fits = {
        fields: _fit(fields, histories, touched)
        for fields in possible_fields(entry.numbers for entry in every)
        if _moves_to_neighbours(fields, every)
    }
    if not fits:
        return None
    best = max(fits, key=lambda fields: fits[fields].rank)
    rivals = [fields for fields, fit in fits.items() if fit.rank == fits[best].rank]
    is_clear = all(
        rival.position(entry.numbers) == best.position(entry.numbers)
        for rival in rivals
        for entry in histories[0].entries
    )
    if any(entry for run in touched for entry in run):
        is_sure = fits[best].is_confirmed
    else:
        # The code never indexes the grid in a turn, as it has copied it into its own table or
        # objects.
        size = sum(history.trace.height * history.trace.width for history in histories)
        spreads_out = fits[best].starts_at_one_value and 2 * fits[best].cells > size
        is_sure = is_known_search or spreads_out
    return best if is_clear and is_sure else None


def _moves_to_neighbours(fields: CellFields, every: list[FrontierEntry]) -> bool:
    moves = [
        (fields.position(entry.parent.numbers), fields.position(entry.numbers))
        for entry in every
        if entry.parent
    ]
    return all(are_near(*move) for move in moves) and any(here != there for here, there in moves)


def _touched_by_turn(history: History) -> _Touched:
    trace = history.trace
    found: _Touched = defaultdict(set)
    for step, row, column in trace.reads:
        found[history.current_at(step)].add((row, column))
    for step, holder, _, put in trace.changes:
        if trace.kinds[holder] == "input":
            found[history.current_at(step)] |= {divmod(item.slot, trace.width) for item in put}
    return dict(found)


def _fit(fields: CellFields, histories: list[History], touched: list[_Touched]) -> _Fit:
    exact = kept_near = inside = 0
    cells: dict[tuple[int, Position], bool] = defaultdict(bool)
    for run, (history, touched_by) in enumerate(zip(histories, touched, strict=True)):
        for entry in history.taken:
            position, own = fields.position(entry.numbers), touched_by.get(entry, set())
            is_exact = position in own or position in touched_by.get(entry.parent, ())
            is_near = all(are_near(position, other) for other in own)
            exact += is_exact
            kept_near += is_near
            if history.trace.cell_at(position) is not None:
                inside += 1
                # Code need not look up the start cell itself if that is given as an argument.
                cells[run, position] |= is_exact or (not entry.parent and bool(own) and is_near)
    is_confirmed = 2 * sum(cells.values()) > len(cells)
    starts_alike = all(_starts_at_one_value(fields, history) for history in histories)
    return _Fit(exact, kept_near, inside, is_confirmed, starts_alike, len(cells))


def _starts_at_one_value(fields: CellFields, history: History) -> bool:
    trace = history.trace
    starts = {trace.cell_at(fields.position(entry.numbers)) for entry in history.starts}
    values = dict(enumerate(chain(*trace.rows)))
    held = [values[cell] for cell in starts if cell is not None]
    return not starts or starts == {cell for cell in values if values[cell] in held[:1]}
