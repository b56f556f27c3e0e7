"""Fills any recurrence's table, and notes what each cell read."""

from typing import cast

from webapp.dp.recurrence import Recurrence
from webapp.dp.table import Case, Place, Table, Working


class _NotingCells:
    """Notes where each cell that is read lies from the one being worked out."""

    def __init__(self, lengths: list[int]) -> None:
        self.values = [[0] * length for length in lengths]
        self.i = self.j = 0
        self.offsets: tuple[Place, ...] = ()

    def __getitem__(self, place: Place) -> int:
        i, j = place
        self.offsets += ((i - self.i, j - self.j),)
        return self.values[i][j]


def fill(recurrence: Recurrence) -> Table:
    lengths = recurrence.lengths
    dp = _NotingCells(lengths)
    workings: list[list[Working | None]] = [[None] * length for length in lengths]
    seen: dict[tuple[Case, tuple[Place, ...]], Working] = {}
    for i, j in recurrence.order.places(lengths):
        dp.i, dp.j, dp.offsets = i, j, ()
        dp.values[i][j], case = recurrence.cell(dp, i, j)
        key = case, dp.offsets
        workings[i][j] = seen.get(key) or seen.setdefault(key, Working(*key))
    return Table(dp.values, cast(list[list[Working]], workings))
