"""Reads files, and saves a maze file without harming what is there."""

import os
import secrets
import shutil
from pathlib import Path

from webapp import limits
from webapp.errors import InputError
from webapp.maze.errors import MazeError
from webapp.maze.hexfile import read_maze_file
from webapp.text import decode


def read_file(path: Path) -> str:
    """Reads no further than the limit, so a huge file or a device is refused at once."""
    with path.open("rb") as file:
        return decode(file.read(limits.FILE_BYTES + 1))


def save_maze_file(path: Path, text: str, *, force: bool) -> None:
    """Replaces `path` in one step. Without `force`, only if it is empty or a maze file."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise MazeError(f"cannot write {path}: it is not a regular file")
    if target.exists() and not force and not _holds_maze_or_nothing(target):
        raise MazeError(f"{path} exists and is not a maze file; use --force to replace it")
    draft = target.with_name(f".wayout-{secrets.token_hex(8)}")
    try:
        draft.write_bytes(text.encode())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _holds_maze_or_nothing(path: Path) -> bool:
    # Hex digits alone prove little: a checksum or a list of numbers has them too.
    try:
        text = read_file(path)
        return not text.strip() or read_maze_file(text).entry is not None
    except InputError:
        return False
