"""What a generator is."""

from collections.abc import Callable
from dataclasses import dataclass

from webapp import limits
from webapp.maze.builder import Builder


@dataclass(frozen=True)
class Generator:
    """An algorithm that leaves a spanning tree, and what the page says about it."""

    title: str
    carve: Callable[[Builder], None]
    outline: str
    texture: str
    marks: str = ""
    """What its marked cells are, for the legend."""
    aliases: tuple[str, ...] = ()
    ignores_pattern: bool = False
    """It works as if the pattern were not there, so the pieces need rejoining."""
    wanders: bool = False
    """It is a random walk, and much slower than the others."""
    most_cells: int = limits.MAZE_SIDE**2
