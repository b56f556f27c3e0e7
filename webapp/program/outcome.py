"""What came of one run."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from webapp.errors import InputError
from webapp.maze.grid import Grid
from webapp.maze.hexfile import MazeFile, read_maze_file
from webapp.program.output import Crash
from webapp.program.trials import Trial

Ending = Literal[
    "exited",
    "finished",  # We stopped it, because there was nothing more to wait for.
    "waiting",  # We stopped it while it slept, or waited for a key.
    "computing",  # Its time was up while it computed in silence.
    "printing",  # Its time was up while it was still printing something new.
    "disk",  # It wrote more than a run may.
    "memory",  # It used more memory than a run may.
]


@dataclass(frozen=True)
class Moment:
    """What there was to see when the program had settled, before or after a key."""

    output: bytes
    maze: str | None
    window: bytes | None
    """A PNG picture of its window."""
    has_exited: bool


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    ending: Ending
    maze: str | None
    """What it left in OUTPUT_FILE, if anything."""
    is_finished: bool
    other_maze: tuple[str, str] | None
    """The name and the text of a maze file that it wrote instead of OUTPUT_FILE."""
    output: list[str]
    """The last lines that it printed."""
    last_output: bytes
    """The raw end of its output, if it was stopped while waiting and had written no file."""
    messages: list[str]
    """The distinct lines of its output that contain words."""
    crash: Crash | None
    seconds: float
    """The time until it last wrote its file, or until it ended if the file has no path."""
    processor_seconds: float
    keys: tuple[str, ...]
    """Every key that was pressed."""
    was_hurried: bool
    """Whether the last of them was pressed while the program was still drawing."""
    moments: list[Moment]
    """If the trial has keys, a snapshot before the first key and one after each key."""

    @property
    def any_maze(self) -> str | None:
        return self.other_maze[1] if self.other_maze else self.maze

    @cached_property
    def file(self) -> MazeFile | None:
        return file_of(self.maze)

    @property
    def grid(self) -> Grid | None:
        file = self.file
        return file.grid if file else None


def file_of(maze: str | None) -> MazeFile | None:
    with suppress(InputError):
        return read_maze_file(maze or "")
    return None
