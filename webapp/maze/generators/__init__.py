"""The generators, by the name that links and configs use. The first is the default."""

from webapp.maze.generators import (
    aldous_broder,
    backtracker,
    binary_tree,
    division,
    eller,
    hunt_and_kill,
    kruskal,
    prim,
    sidewinder,
    wilson,
)
from webapp.maze.generators.generator import Generator

GENERATORS: dict[str, Generator] = {
    "backtracker": backtracker.GENERATOR,
    "prim": prim.GENERATOR,
    "kruskal": kruskal.GENERATOR,
    "wilson": wilson.GENERATOR,
    "aldous-broder": aldous_broder.GENERATOR,
    "hunt-and-kill": hunt_and_kill.GENERATOR,
    "eller": eller.GENERATOR,
    "sidewinder": sidewinder.GENERATOR,
    "binary-tree": binary_tree.GENERATOR,
    "division": division.GENERATOR,
}
DEFAULT_GENERATOR = next(iter(GENERATORS))
