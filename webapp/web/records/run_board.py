"""A run on the board: the grid, the routes, and the search as the player steps through it.

A cell is a number: row * width + column. A step is the number of a statement that has run.
"""

from collections import Counter
from itertools import chain
from typing import TypedDict

from webapp.maze import svg
from webapp.maze.grid import Cell, Grid
from webapp.solution.guest.sites import Kind
from webapp.solution.play.search.board import Board, Look
from webapp.solution.play.search.entries import FrontierEntry, History
from webapp.solution.play.search.finding import FoundSearch
from webapp.solution.play.search.frontier import Takes
from webapp.solution.play.search.log import SearchStep
from webapp.solution.play.search.markers import Marker, MarkerRole
from webapp.text import counted

_MOST_STEPS_BY_LINE = 400
_LONGEST_CONSTANT = 24

BoardStep = tuple[Kind, int, str, int, dict[str, str | None], list[str], str]
"""A step's kind, line, value, depth, changed variables, assigned names and printed output."""


class BoardEntry(TypedDict):
    text: str
    cell: int | None
    """It is None if the entry names a place outside the grid."""
    queued: int
    taken: int | None
    left: int | None
    parent: int | None
    """The index, in `entries`, of the entry that queued this one."""


class BoardMarker(TypedDict):
    name: str
    role: MarkerRole
    marks: list[tuple[int, int, str | None, int | None]]
    """Each mark is a step, a cell, a value and a parent. A value of None removes the mark."""


class BoardSearch(TypedDict):
    steps: list[BoardStep]
    frontier: str
    frontier_parts: list[str]
    """The names of its containers. There may be two, such as `level` and `following`."""
    takes: Takes
    entries: list[BoardEntry]
    """They are ordered so that, at any step, the waiting ones are in the order of being taken."""
    turns: list[tuple[int, int | None]]
    """Each turn is a step, and the entry that is the current one from that step on."""
    stops: list[tuple[int, int | None]]
    """The step to show for each entry that is taken, when playing one cell at a time."""
    markers: list[BoardMarker]
    is_long: bool
    """A long search is played one cell at a time, unless the user chooses to step by lines."""


class RunBoard(TypedDict):
    name: str
    look: Look
    width: int
    height: int
    drawing: str
    """An SVG with a maze's walls, and the markers of the two ends."""
    values: list[str]
    blocked: list[int]
    ends: tuple[int, int] | None
    route: list[int]
    best_route: list[int]
    tally: str
    """A sentence on how many cells the search took."""
    search: BoardSearch | None


def board_record(board: Board, reference: Board | None = None) -> RunBoard:
    return {
        "name": board.name,
        "look": board.look,
        "width": len(board.rows[0]),
        "height": len(board.rows),
        "drawing": _drawing(board),
        "values": [str(value) for value in chain(*board.rows)],
        "blocked": board.blocked,
        "ends": board.ends,
        "route": board.route,
        "best_route": board.best_route,
        "tally": _tally(board, reference),
        "search": _search(board, board.search) if board.search else None,
    }


def _drawing(board: Board) -> str:
    width, style = len(board.rows[0]), svg.Style()
    masks = bytes(chain(*board.rows)) if board.look == "walls" else None
    grid = Grid(width, len(board.rows), masks)
    walls = [svg.closed_cells(grid, style), svg.walls(grid, style)] if masks else []
    markers = [svg.marker(grid, end, Cell(0, 0)) for end in ("entry", "exit")]
    return svg.document(grid, f"A grid of {grid.width} by {grid.height}", style, *walls, *markers)


def _tally(board: Board, reference: Board | None) -> str:
    if not board.search:
        return ""
    yours = f"Your search {_work(board.search)}"
    if reference and reference.search:
        return f"{yours}, and the reference {_work(reference.search)}."
    if board.our_count is None:
        return f"{yours}."
    return f"{yours}, and ours explores {board.our_count:,}."


def _work(search: FoundSearch) -> str:
    count = len(search.frontier.played.taken)
    least = "at least " if search.trace.is_cut else ""
    if search.frontier.is_recursion:
        return f"makes {least}{counted(count, 'call')} on cells"
    return f"explores {least}{counted(count, 'cell')}"


def _search(board: Board, search: FoundSearch) -> BoardSearch:
    frontier, history, trace = search.frontier, search.frontier.played, search.trace
    entries = frontier.in_order()
    places: dict[FrontierEntry | None, int | None] = {
        entry: place for place, entry in enumerate(entries)
    }
    drawn = {board.name, *frontier.names}.union(*(one.variable.names for one in search.markers))
    unlisted = drawn | _long_constants(trace.steps)
    return {
        "steps": [_step(step, unlisted) for step in trace.steps],
        "frontier": frontier.name,
        "frontier_parts": frontier.parts,
        "takes": frontier.takes,
        "entries": [
            {
                "text": entry.text,
                "cell": trace.cell_at(frontier.position(entry)),
                "queued": entry.queued,
                "taken": entry.taken,
                "left": entry.left,
                "parent": places.get(entry.parent),
            }
            for entry in entries
        ],
        "turns": [(step, places.get(entry)) for step, entry in history.turns],
        "stops": [(step, places.get(entry)) for step, entry in _stops(history)],
        "markers": [_marker(marker, board, search) for marker in search.markers],
        "is_long": len(trace.steps) > _MOST_STEPS_BY_LINE,
    }


def _long_constants(steps: list[SearchStep]) -> set[str]:
    """Return the long constants, such as a table of directions, which would crowd the panel."""
    texts = {(name, text) for step in steps for name, text in step.variables.items() if text}
    times = Counter(name for name, _ in texts)
    return {name for name, text in texts if times[name] == 1 and len(text) > _LONGEST_CONSTANT}


def _step(step: SearchStep, unlisted: set[str]) -> BoardStep:
    variables = {name: text for name, text in step.variables.items() if name not in unlisted}
    assigned = [name for name in step.site.assigns if name not in unlisted]
    value = "" if step.kind in ("line", "loop") else step.value
    return step.kind, step.site.line, value, step.depth, variables, assigned, step.printed


def _stops(history: History) -> list[tuple[int, FrontierEntry | None]]:
    """Return the stops: before the first entry is taken, after each entry's turn, and the end."""
    last = len(history.trace.steps) - 1
    changes = [turn.step for turn in history.turns]
    ends = [*(max(0, step - 1) for step in changes), last]
    turns = [
        (max(step, end), entry)
        for (step, entry), end in zip(history.turns, ends[1:], strict=True)
        if entry and entry.taken == step
    ]
    return [(ends[0], None), *turns, (last, None)] if turns else [(last, None)]


def _marker(marker: Marker, board: Board, search: FoundSearch) -> BoardMarker:
    """Convert a marker. A cell that gets its original value back is no longer marked."""
    trace, marks = search.trace, []
    for step, position, value, parent in marker.marks[0]:
        if (cell := trace.cell_at(position)) is not None:
            original = repr(board.rows[position[0]][position[1]])
            is_restored = marker.role == "input" and value == original
            text = None if value is None or is_restored else value.strip("'")
            marks.append((step, cell, text, trace.cell_at(parent) if parent else None))
    return {"name": marker.variable.name, "role": marker.role, "marks": marks}
