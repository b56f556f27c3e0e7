"""Lays out seeded mazes on sheets of paper."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp import limits
from webapp.dice import Seed
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.maze import svg
from webapp.maze.config import MazeConfig
from webapp.maze.maze import make_maze

PAPERS_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
COLUMNS_AND_ROWS = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}

# The print stylesheet uses the same three lengths.
_MARGIN_MM, _GAP_MM, _CAPTION_MM = 12, 8, 7
_THINNEST_WALL_MM = 0.4


class Puzzle(NamedTuple):
    number: int
    seed: Seed
    drawing: str
    answer: str


@dataclass(frozen=True)
class PrintPack:
    config: MazeConfig
    count: int
    per_page: str
    paper: str

    @classmethod
    def create(cls, config: MazeConfig, fields: Fields) -> "PrintPack":
        pack = cls(
            config,
            count=fields.bounded("count", 1, limits.PRINT_MAZES, default=4),
            per_page=fields.choice("per_page", COLUMNS_AND_ROWS, default="2"),
            paper=fields.choice("paper", PAPERS_MM),
        )
        if pack.cells > limits.PRINT_CELLS:
            raise InputError(
                f"a pack may have at most {limits.PRINT_CELLS:,} cells in all, got {pack.cells:,}; "
                "print fewer or smaller mazes",
                "count",
            )
        if pack.cell_mm < limits.PRINT_CELL_MM:
            raise InputError(
                f"a cell must be at least {limits.PRINT_CELL_MM} mm on paper, and would be "
                f"{int(pack.cell_mm * 100) / 100} mm; put fewer on a page or make them smaller",
                "per_page",
            )
        return pack

    @property
    def cells(self) -> int:
        return self.count * self.config.cells

    @property
    def cell_mm(self) -> float:
        width, height = PAPERS_MM[self.paper]
        columns, rows = COLUMNS_AND_ROWS[self.per_page]
        return min(
            _share(width, columns) / (self.config.width + 2 * svg.MARGIN),
            (_share(height, rows) - _CAPTION_MM) / (self.config.height + 2 * svg.MARGIN),
        )

    def puzzles(self) -> list[Puzzle]:
        style = svg.Style(wall_width=max(svg.Style.wall_width, _THINNEST_WALL_MM / self.cell_mm))
        mazes = (
            make_maze(replace(self.config, seed=_nth_seed(self.config.seed, number)))
            for number in range(1, self.count + 1)
        )
        return [
            Puzzle(
                number,
                maze.seed,
                drawing=svg.draw_maze(maze, style),
                answer=svg.draw_maze(maze, style, solution=True),
            )
            for number, maze in enumerate(mazes, start=1)
        ]


def _share(length: float, parts: int) -> float:
    return (length - 2 * _MARGIN_MM - (parts - 1) * _GAP_MM) / parts


def _nth_seed(seed: Seed, number: int) -> Seed:
    """A seed that can be typed into the maze page: 7, 8, 9 or quiz, quiz-2, quiz-3."""
    if number == 1:
        return seed
    if isinstance(seed, int):
        return int(str(abs(seed) + number - 1)[-limits.SEED_CHARACTERS :])
    suffix = f"-{number}"
    return seed[: limits.SEED_CHARACTERS - len(suffix)] + suffix
