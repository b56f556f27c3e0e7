"""What can be chosen about a test."""

import os
import shlex
from dataclasses import dataclass

SCRIPT = "a_maze_ing.py"
COMMAND = f"{'python' if os.name == 'nt' else 'python3'} {SCRIPT}"
SUBJECTS = ("2.2", "2.1")
SWEEP_RUNS = 100
_BACKSLASH_ESCAPES = os.name != "nt"


@dataclass(frozen=True)
class Options:
    command: str
    runs: int | None
    """How many configs the sweep has. If None, the number depends on the program's speed."""
    seed_key: str | None
    timeout: float | None
    subject: str
    rebuild: bool = False
    """Whether to build the package again from its sources."""
    skip_hand_in: bool = False
    keys: tuple[str, ...] = ()
    """What to press before the maze is made."""
    menu: tuple[str, ...] = ()
    """The menu's keys: for a new maze, for the path, for the colour, and then any others."""


def split_command(command_line: str) -> list[str]:
    """Split it as a shell would. On Windows a backslash is part of a path. May raise ValueError."""
    return shlex.split(command_line if _BACKSLASH_ESCAPES else command_line.replace("\\", "\\\\"))
