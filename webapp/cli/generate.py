"""`wayout generate`."""

from pathlib import Path
from urllib.parse import urlencode

import click

from webapp.cli.serve import ADDRESS
from webapp.cli.terminal import read, trying_to
from webapp.maze.config_file import read_config
from webapp.maze.disk import save_maze_file
from webapp.maze.hexfile import write_maze_file
from webapp.maze.maze import make_maze


@click.command()
@click.argument("config_path", metavar="CONFIG")
@click.option("-o", "--output", metavar="FILE", help="In place of OUTPUT_FILE; - is the terminal.")
@click.option("--force", is_flag=True, help="Replace a file even if it is not a maze file.")
def generate(config_path: str, output: str | None, force: bool) -> None:
    """Write the maze that a config.txt asks for."""
    file = read_config(read(config_path))
    maze = make_maze(file.config)
    target = output or file.config.output_file
    with trying_to(f"write {target}"):
        if target == "-":
            click.echo(write_maze_file(maze).encode(), nl=False)
        else:
            save_maze_file(Path(target), write_maze_file(maze), force=force)
            click.echo(f"Wrote {target}", err=True)
    for notice in (*file.notices, *maze.warnings):
        click.echo(f"Notice: {notice}", err=True)
    query = urlencode(file.config.parameters(), safe=",")
    click.echo(f"Seed: {maze.seed}\nLink: {ADDRESS}/maze?{query}", err=True)
