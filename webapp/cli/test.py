"""`wayout test`: its options and its help."""

from pathlib import Path

import click

from webapp.program.keys import read_keys, read_menu_keys
from webapp.program.options import COMMAND, SUBJECTS, SWEEP_RUNS, Options


@click.command("test")
@click.argument(
    "folder", metavar="[DIR]", default=".", type=click.Path(True, file_okay=False, path_type=Path)
)
@click.option(
    "--command",
    "command_line",
    metavar="CMD",
    default=COMMAND,
    show_default=True,
    help="The command that starts the program. It gets config.txt as its argument.",
)
@click.option(
    "--runs",
    metavar="N",
    type=click.IntRange(0, 10_000),
    help="How many configs to try, with different sizes, entries, exits, modes and seeds. "
    f"The default is {SWEEP_RUNS}, or fewer for a slow program.",
)
@click.option("--seed-key", metavar="KEY", help="The seed's config key, if Wayout misses it.")
@click.option(
    "--keys",
    metavar="KEYS",
    default="",
    help="The keys to press before the maze is made, as in 'Enter 1', if Wayout misses them.",
)
@click.option(
    "--menu",
    metavar="KEYS",
    default="",
    help="The menu's keys, if they cannot be read from the screen: for a new maze, the path, "
    "the colour, and then any others, as in 'r p c q'.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, min_open=True),
    help="How long a run may take. The default depends on the program's speed.",
)
@click.option(
    "--subject",
    type=click.Choice(SUBJECTS),
    default=SUBJECTS[0],
    show_default=True,
    help="The assignment's version. 2.1 has no Pac-Man rules and no licence file.",
)
@click.option(
    "--rebuild", is_flag=True, help="Also build the package again. This may need the network."
)
@click.option(
    "--skip-hand-in",
    is_flag=True,
    help="Test only the program, without its files, flake8, mypy, README and package.",
)
@click.option("--report", metavar="FILE", help="Also write the findings as one HTML page.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def command(
    folder: Path,
    command_line: str,
    runs: int | None,
    seed_key: str | None,
    keys: str,
    menu: str,
    timeout: float | None,
    subject: str,
    rebuild: bool,
    skip_hand_in: bool,
    report: str | None,
    as_json: bool,
) -> int:
    """Try an A-Maze-ing program on many configs, and show the smallest that break it.

    It also checks the files, flake8, mypy, the README and the package, and ends with the
    evaluation's sheet.

    It works in a scratch copy of DIR, but that is no sandbox: the program runs with your own
    rights, so test only what you would run yourself.

    Exits 0 if nothing is found, 1 on findings, 2 if the program could not be tested.
    """
    # Imported here, or its libraries would slow the start of every other command.
    from webapp.cli.testing import run_test

    if rebuild and skip_hand_in:
        raise click.UsageError("--skip-hand-in leaves out the package that --rebuild builds")
    options = Options(
        command_line,
        runs,
        seed_key,
        timeout,
        subject,
        rebuild=rebuild,
        skip_hand_in=skip_hand_in,
        keys=read_keys(keys),
        menu=read_menu_keys(menu),
    )
    return run_test(folder, options, report, as_json=as_json)
