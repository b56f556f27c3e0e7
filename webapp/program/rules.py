"""The assignment's rule for each kind of finding. The most serious come first, the hand-in last."""

RULES = {
    "crash": "The program must never crash. Whatever the config, it makes a maze or says what is "
    "wrong.",
    "config-ignored": "The program reads the config file that is named on its command line.",
    "no-output": "For a good config, the program writes a maze to its OUTPUT_FILE.",
    "incoherent": "Two cells that share a wall both have it, or both lack it.",
    "open-border": "The outer border is closed all round, also at the entry and the exit.",
    "unreachable": 'Every cell outside the "42" can be reached from the entry.',
    "stray-cell": 'Only the cells of the "42" have all four walls.',
    "config": "The maze has the size, the entry and the exit that the config gives.",
    "endpoints": "After the rows and an empty line come the entry and the exit, as x,y: two "
    "different cells of the maze's corridors.",
    "path-missing": "The file ends with a path, in the letters N, E, S and W.",
    "path-blocked": "The path leads from the entry to the exit through open sides only.",
    "path-end": "The path ends at the exit.",
    "path-long": "The path is a shortest one.",
    "mode": "PERFECT=True gives a maze with no loop. PERFECT=False gives a Pac-Man board: at least "
    "two loops, corridors in the corners and the centre, and at most two real dead ends.",
    "open-area": "No corridor is three cells wide, so no 3x3 block is all open.",
    "no-pattern": 'A maze has a "42" of fully closed cells. If it is too small for that, the '
    "program says so.",
    "format": "The file has the rows, one empty line, the entry and the exit as x,y, and the path. "
    "Every line ends with LF.",
    "refuses-good-config": 'Comments are ignored, and a maze too small for the "42" is made '
    'without it. A program may refuse only a tiny size, or an entry or exit on the "42".',
    "accepts-bad-config": "A bad config gets a clear error message, and no maze.",
    "seed-ignored": "The same seed gives the same maze every time.",
    "seed-constant": "Mazes are random: another seed gives another maze.",
    "hand-in": "The hand-in has a_maze_ing.py, a default config, README.md, the mazegen package "
    "and what builds it, a Makefile with install, run, debug, clean and lint and, from subject "
    "2.2, LICENSE.md.",
    "lint": "`flake8 .` reports nothing.",
    "types": "mypy reports nothing with --warn-return-any --warn-unused-ignores "
    "--ignore-missing-imports --disallow-untyped-defs --check-untyped-defs.",
    "readme": "The README begins with the assignment's line in italics. It has Description, "
    "Instructions and Resources (with the use of AI), and covers the config's format, the "
    "algorithm and why it was chosen, the reusable module, and the team's roles and planning.",
    "package": "The mazegen-* file lies at the root. It installs into an empty environment, can be "
    "imported there, and can be built again from the sources.",
}
