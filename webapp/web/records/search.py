"""A search, for the maze, the map, the checker and the jump array alike."""

from array import array
from collections.abc import Sequence
from typing import TypedDict

from webapp.search.record import Reasons, Search
from webapp.search.solvers import SOLVERS, Rule
from webapp.web.records.packing import Code, Packed, pack, pack_floats, pack_listing


class PackedReasons(TypedDict):
    costs: Packed
    estimates: Packed
    ranks: Packed


class PackedSearch(TypedDict):
    title: str
    takes: Rule
    listing: Code
    starts: Sequence[int]
    taken: Packed | None
    """None where the oldest cell is taken: the order of arrival would only treble the download."""
    queued: Packed
    reasons: PackedReasons | None
    route: Packed
    cost: int | None


def pack_search(search: Search, solver_name: str) -> PackedSearch:
    solver = SOLVERS[solver_name]
    return {
        "title": solver.title,
        "takes": solver.takes,
        "listing": pack_listing(solver.listing),
        "starts": search.starts,
        "taken": None if solver.takes == "oldest" else pack(search.taken),
        "queued": pack(search.queued),
        "reasons": _pack_reasons(search.reasons) if search.reasons else None,
        "route": pack(search.route),
        "cost": search.cost,
    }


def _pack_reasons(reasons: Reasons) -> PackedReasons:
    return {
        "costs": pack(reasons.costs),
        "estimates": _pack_measures(reasons.estimates),
        "ranks": _pack_measures(reasons.ranks),
    }


def _pack_measures(measures: Sequence[float]) -> Packed:
    """Whole numbers, as most are, take a quarter of the room."""
    whole = array("q", map(int, measures))
    return pack(whole) if whole == array("d", measures) else pack_floats(measures)
