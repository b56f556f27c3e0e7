"""The `wayout` command."""

import io
import sys

import click

from webapp.cli.check import UNREADABLE, check_files
from webapp.cli.generate import generate
from webapp.cli.serve import serve
from webapp.cli.terminal import complain
from webapp.errors import InputError


def main() -> None:
    """Runs the command, and makes every error one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A report quotes the user's file, which the terminal may have no characters for.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(wayout(prog_name="wayout", standalone_mode=False))
    except InputError as error:
        complain(error.message)
        sys.exit(1)
    except click.UsageError as error:
        complain(error.format_message())
        sys.exit(UNREADABLE if error.ctx and error.ctx.command is check_files else 1)
    except click.Abort:
        sys.exit(130)


@click.group(
    commands=[serve, generate, check_files],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="wayout")
@click.pass_context
def wayout(context: click.Context) -> None:
    """A playground for finding the way out. With no command, it serves the pages."""
    if context.invoked_subcommand is None:
        context.invoke(serve)
