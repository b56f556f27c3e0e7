"""What the editor offers: a starter and the classic mistakes, in a TOML file for each task."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Samples(NamedTuple):
    starter: str
    mistakes: dict[str, str]
    """By title."""


@cache
def samples_of(task: str) -> Samples:
    return Samples(**tomllib.loads(Path(__file__).with_name(f"{task}.toml").read_text("utf-8")))
