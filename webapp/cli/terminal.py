"""What the commands share: reading a named file, and speaking to the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from webapp.errors import InputError
from webapp.maze.disk import read_file


def read(path: str) -> str:
    with trying_to(f"read {path}"):
        return read_file(Path(path))


@contextmanager
def trying_to(action: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot {action}: {getattr(error, 'strerror', None) or error}") from None


def complain(message: str) -> None:
    click.echo(f"Error: {' '.join(message.splitlines())}", err=True)
