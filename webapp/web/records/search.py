"""A search, for the maze, the map, the checker and the jump array alike."""

from array import array
from collections.abc import Mapping, Sequence
from typing import TypedDict

from webapp.search.record import HeapPushes, Search
from webapp.search.solvers import SOLVERS, TakingOrder
from webapp.web.records.packing import ListingRecord, Packed, pack, pack_floats, pack_listing


class PackedReasons(TypedDict):
    costs: Packed
    estimates: Packed


class PackedSearch(TypedDict):
    title: str
    takes: TakingOrder
    listing: ListingRecord
    starts: Sequence[int]
    taken: Packed | None
    """The order in which the cells were taken, or None for a queue.

    The browser can derive a queue's order, and sending it would treble the download.
    """
    queued: Packed
    reasons: PackedReasons | None
    route: Packed
    cost: float | None


class Standing(TypedDict):
    """How one solver did, for the table of a race."""

    solver: str
    title: str
    visited: int
    moves: int | None
    cost: float | None


def standings(searches: Mapping[str, Search]) -> list[Standing]:
    return [
        {
            "solver": name,
            "title": SOLVERS[name].title,
            "visited": len(search.taken),
            "moves": len(search.route) - 1 if search.route else None,
            "cost": search.cost,
        }
        for name, search in searches.items()
    ]


def pack_search(search: Search, solver_name: str) -> PackedSearch:
    solver = SOLVERS[solver_name]
    return {
        "title": solver.title,
        "takes": solver.takes,
        "listing": pack_listing(solver.listing_for(search.graph.has_diagonals)),
        "starts": search.starts,
        "taken": None if solver.takes == "oldest" else pack(search.taken),
        "queued": pack(search.queued),
        "reasons": _pack_reasons(search.reasons) if search.reasons else None,
        "route": pack(search.route),
        "cost": search.cost,
    }


def _pack_reasons(reasons: HeapPushes) -> PackedReasons:
    return {
        "costs": _pack_measures(reasons.costs),
        "estimates": _pack_measures(reasons.estimates),
    }


def _pack_measures(measures: Sequence[float]) -> Packed:
    """Pack the numbers as integers if they are all whole, which takes a quarter of the space."""
    are_whole = all(map(float.is_integer, measures))
    return pack(array("I", map(int, measures))) if are_whole else pack_floats(measures)
