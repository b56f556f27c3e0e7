"""Draws a maze as SVG, one unit a cell. Plain attributes only, so any drawing program shows it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from webapp.maze.grid import CLOSED, EAST, NORTH, SIDES, SOUTH, WEST, Cell, Grid
from webapp.maze.maze import Maze

INK, GREY, ROUTE, ENTRY, FAULT = "#1b2430", "#9aa0a8", "#d9480f", "#13795b", "#c2255c"
MARGIN = 0.25

# A browser skips a path that is out of sight, so a large maze paints far sooner in tiles.
_TILE = 64
_HAS_SIDE = {side: bytes(b"01"[bool(mask & side)] for mask in range(256)) for side in SIDES}
_NORTH_AND_WEST = bytes(mask & (NORTH | WEST) for mask in range(256))
_CLOSED_RUN = re.compile(b"%c+" % CLOSED)
_PEN_MOVES = {"N": "v-", "E": "h", "S": "v", "W": "h-"}
_LETTER = 'fill="none" stroke="#ffffff" stroke-width=".075"'
_MARKERS = {
    "entry": f'<circle r=".37" fill="{ENTRY}"/>'
    f'<path d="M.13-.16h-.23v.32h.23M-.1 0h.2" {_LETTER}/>',
    "exit": f'<rect x="-.35" y="-.35" width=".7" height=".7" rx=".1" fill="{FAULT}"/>'
    f'<path d="M-.14-.17l.28.34M.14-.17l-.28.34" {_LETTER}/>',
}


@dataclass(frozen=True)
class Style:
    """Colours are `#rrggbb`. The width is in cells."""

    wall_color: str = INK
    pattern_color: str = GREY
    wall_width: float = 0.11

    @property
    def paper(self) -> str:
        """The background colour: white, or dark if the walls are too pale to be seen on white."""
        return INK if min(bytes.fromhex(self.wall_color[1:])) > 0xC0 else "#ffffff"


def draw_maze(maze: Maze, style: Style, *, solution: bool = False) -> str:
    grid = maze.board
    return document(
        grid,
        f"A {grid.width} by {grid.height} maze from {maze.entry} to {maze.exit}",
        style,
        closed_cells(_with_holes_open(maze), style),
        walls(grid, style),
        route(maze.entry, maze.solution) if solution else "",
        marker(grid, "entry", maze.entry),
        marker(grid, "exit", maze.exit),
    )


def _with_holes_open(maze: Maze) -> Grid:
    """Return the grid with the letters' holes open. Otherwise O and 8 would look the same."""
    grid = Grid(maze.board.width, maze.board.height, maze.board.walls)
    for hole in maze.pattern.holes:
        grid.walls[grid.index(hole)] = 0
    return grid


def document(grid: Grid, label: str, style: Style, *layers: str) -> str:
    # An enlarged marker in a corner reaches past the walls.
    margin = MARGIN + round(0.4 * (_marker_scale(grid) - 1), 2)
    width, height = grid.width + 2 * margin, grid.height + 2 * margin
    pixels = max(6, min(32, 2000 // max(grid.width, grid.height)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="maze" role="img" aria-label="{label}" '
        f'width="{width * pixels:g}" height="{height * pixels:g}" '
        f'viewBox="{-margin:g} {-margin:g} {width:g} {height:g}">'
        f'<rect class="paper" x="{-margin:g}" y="{-margin:g}" '
        f'width="{width:g}" height="{height:g}" fill="{style.paper}"/>{"".join(layers)}</svg>'
    )


def closed_cells(grid: Grid, style: Style) -> str:
    blocks = [
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(grid.rows())
        if CLOSED in row
        for run in _CLOSED_RUN.finditer(row)
    ]
    return f'<path class="pattern" fill="{style.pattern_color}" d="{"".join(blocks)}"/>'


def walls(grid: Grid, style: Style) -> str:
    """Draw every wall once: each cell's north and west walls, and the south and east borders."""
    once = grid.walls.translate(_NORTH_AND_WEST)
    for side in (EAST, SOUTH):
        for cell in grid.border(side):
            once[cell] |= grid.walls[cell] & side
    # The pattern reads better as one shape, without the walls between its own cells.
    for cell in grid.cells_with([CLOSED]):
        if cell >= grid.width and grid.walls[cell - grid.width] == CLOSED:
            once[cell] -= NORTH
        if cell % grid.width and grid.walls[cell - 1] == CLOSED:
            once[cell] -= WEST
    return strokes(Grid(grid.width, grid.height, once), "walls", style.wall_color, style.wall_width)


def strokes(grid: Grid, name: str, color: str, width: float, inset: float = 0) -> str:
    """A line for every side in every cell's mask, `inset` into that cell."""
    planes = {side: grid.walls.translate(_HAS_SIDE[side]).decode() for side in SIDES}
    tiles = (
        "".join(_tile_lines(planes, grid.width, xs, ys, inset))
        for ys in _tile_ranges(grid.height)
        for xs in _tile_ranges(grid.width)
    )
    paths = "".join(f'<path d="{tile}"/>' for tile in tiles if tile)
    return (
        f'<g class="{name}" fill="none" stroke="{color}" stroke-width="{width:.3g}" '
        f'stroke-linecap="square">{paths}</g>'
    )


def route(start: Cell, letters: str) -> str:
    moves = "".join(f"{_PEN_MOVES[letter]}{len(list(run))}" for letter, run in groupby(letters))
    return (
        f'<path class="solution" fill="none" stroke="{ROUTE}" stroke-width=".2" '
        f'stroke-linecap="round" stroke-linejoin="round" d="M{start.x}.5 {start.y}.5{moves}"/>'
    )


def marker(grid: Grid, name: str, cell: Cell) -> str:
    place = f"translate({cell.x}.5 {cell.y}.5) scale({_marker_scale(grid):g})"
    return f'<g class="{name}" transform="{place}">{_MARKERS[name]}</g>'


def _marker_scale(grid: Grid) -> float:
    """Enlarge the markers in a large maze, where a marker of one cell would be hard to find."""
    return max(1, min(grid.width, grid.height) / 100)


def _tile_ranges(size: int) -> Iterable[range]:
    return (range(start, min(start + _TILE, size)) for start in range(0, size, _TILE))


def _tile_lines(
    planes: dict[int, str], width: int, xs: range, ys: range, inset: float
) -> Iterator[str]:
    for side, shift in ((NORTH, inset), (SOUTH, 1 - inset)):
        for y in ys:
            if "1" in (bits := planes[side][y * width + xs.start : y * width + xs.stop]):
                yield f"M{xs.start} {y + shift:g}{_line(bits, _across)}"
    for side, shift in ((WEST, inset), (EAST, 1 - inset)):
        for x in xs:
            if "1" in (bits := planes[side][ys.start * width + x : ys.stop * width : width]):
                yield f"M{x + shift:g} {ys.start}{_line(bits, _down)}"


def _line(bits: str, skip_and_draw: Callable[[str], str]) -> str:
    """Relative commands that draw each run of ones as one stroke."""
    gaps_and_runs = bits.rstrip("0").replace("10", "1 0").split()
    return "".join(map(skip_and_draw, gaps_and_runs))


@cache
def _across(gap_and_run: str) -> str:
    gap, run = map(gap_and_run.count, "01")
    return f"m{gap} 0h{run}" if gap else f"h{run}"


@cache
def _down(gap_and_run: str) -> str:
    gap, run = map(gap_and_run.count, "01")
    return f"m0 {gap}v{run}" if gap else f"v{run}"
