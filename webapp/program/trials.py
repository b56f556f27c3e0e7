"""The configs that a program is tried on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice

from webapp.dice import Dice
from webapp.maze.config import MazeSpec
from webapp.maze.config_file import MANDATORY_KEYS
from webapp.maze.grid import Cell
from webapp.program.own_config import CONFIG_NAME, OwnConfig

# Where programs go wrong: thin, tiny, too deep for recursion, and where the "42" begins to fit.
_TELLING_SIZES = (
    *((3, 3), (2, 10), (45, 45), (6, 5), (10, 2), (9, 7), (12, 25), (8, 6), (2, 2)),
    *((7, 5), (10, 8), (1, 6), (6, 1), (4, 4), (30, 9), (11, 9), (3, 2), (60, 60)),
)
_RANDOM_SIDES = range(3, 25)

USUAL_WIDTH, USUAL_HEIGHT = 20, 15
LOWER_CASE = "a config with lower-case keys"
UNWRITABLE = "unwritable"


@dataclass(frozen=True)
class Trial:
    config: str | None
    """None where the file is to be missing."""
    output_file: str
    spec: MazeSpec
    seed: int
    oddity: str = ""
    """What sets it apart from a plain config, as in "a config with comments"."""
    flaw: str = ""
    """The kind of mistake in a bad config. A program can catch each kind with one check."""
    decoy: str | None = None
    """What config.txt holds, if the config itself is given under another name."""
    keys: tuple[str, ...] | None = None
    """What to press once the maze is shown. With None, the run ends when its file is finished."""
    keys_to_the_menu: tuple[str, ...] = ()
    """What to press before those, to get past a title screen."""
    in_window: bool = False
    """Whether those keys go to the program's window, and not to its terminal."""

    @property
    def config_name(self) -> str:
        return "settings.txt" if self.decoy else CONFIG_NAME

    @property
    def cells(self) -> int:
        return self.spec.width * self.spec.height

    @property
    def size(self) -> tuple[int, ...]:
        """Orders trials from the simplest. One that no maze can satisfy makes a poor example."""
        spec = self.spec
        from_corners = sum(spec.entry) - sum(spec.exit)
        unusual = bool(self.flaw), bool(self.oddity), len(self.keys or ())
        return (
            *unusual,
            spec.is_too_small_for_its_mode,
            self.cells,
            spec.width,
            from_corners,
            self.seed,
        )


def corner_to_corner(width: int, height: int, *, perfect: bool) -> MazeSpec:
    return MazeSpec(width, height, Cell(0, 0), Cell(width - 1, height - 1), perfect)


def usual(*, perfect: bool) -> MazeSpec:
    """The maze of the assignment's own example."""
    return corner_to_corner(USUAL_WIDTH, USUAL_HEIGHT, perfect=perfect)


def is_sound(spec: MazeSpec) -> bool:
    inside = all(x < spec.width and y < spec.height for x, y in (spec.entry, spec.exit))
    return inside and spec.entry != spec.exit


def plain(own: OwnConfig, spec: MazeSpec, seed: int = 1) -> Trial:
    lines = own.lines(spec, seed, own.output_file)
    return Trial(_text(lines.values()), own.output_file, spec, seed)


def sweep(own: OwnConfig, runs: int) -> list[Trial]:
    """Return the sweep's trials, which are the same each time.

    Sizes that often expose bugs, in both modes, alternate with random sizes and ends.
    """
    return [plain(own, spec, seed) for seed, spec in enumerate(islice(_specs(), runs), start=1)]


def _specs() -> Iterator[MazeSpec]:
    dice = Dice("sweep")
    for turn in count():
        for perfect in (True, False):
            if turn < len(_TELLING_SIZES):
                yield corner_to_corner(*_TELLING_SIZES[turn], perfect=perfect)
            width, height = dice.pick(_RANDOM_SIDES), dice.pick(_RANDOM_SIDES)
            cells = [Cell(x, y) for y in range(height) for x in range(width)]
            dice.shuffle(cells)
            yield MazeSpec(width, height, cells[0], cells[1], perfect)


def other_spellings(own: OwnConfig, spec: MazeSpec) -> list[Trial]:
    """Good configs that are written in another way than the student's."""
    name, other_name = own.output_file, "another_name.txt"
    lines = own.lines(spec, 1, name)
    commented = ["# A comment", *lines.values(), "#WIDTH=abc"]
    renamed = own.lines(spec, 1, other_name).values()
    lower = {key: f"{key}={lines[key].partition('=')[2]}" for key in MANDATORY_KEYS}
    return [
        Trial(_text(commented), name, spec, 1, "a config with comments"),
        Trial(_text((lines | lower).values()), name, spec, 1, LOWER_CASE),
        Trial(_text(renamed), other_name, spec, 1, "a config with another OUTPUT_FILE"),
    ]


def bad_configs(own: OwnConfig, spec: MazeSpec) -> list[Trial]:
    """Return bad configs. Each breaks one rule, and is otherwise the accepted config `spec`."""
    lines = own.lines(spec, 1, own.output_file)

    def with_value(key: str, value: object) -> str:
        return _text((lines | {key: f"{lines[key].partition('=')[0]}={value}"}).values())

    def without(key: str) -> str:
        return _text(line for other, line in lines.items() if other != key)

    entry, far = own.numbering.written(spec.entry), spec.width + spec.height
    configs = [
        ("syntax", "a config with a line without =", _text([*lines.values(), "NO EQUALS SIGN"])),
        ("number", "a config with letters for a number", with_value("width", "abc")),
        ("boolean", "a config with a bad boolean", with_value("perfect", "maybe")),
        ("x,y", "a config with one number for x,y", with_value("entry", spec.entry.x)),
        ("x,y", "a config with three numbers for x,y", with_value("entry", f"{entry},0")),
        ("x,y", "a config with letters for x,y", with_value("exit", "a,b")),
        ("outside", "a config with a negative entry", with_value("entry", Cell(-1, 0))),
        ("outside", "a config with its exit just outside", with_value("exit", Cell(spec.width, 0))),
        ("outside", "a config with its exit far outside", with_value("exit", Cell(far, far))),
        ("equal", "a config with equal ends", with_value("exit", entry)),
        ("size", "a config with a negative size", with_value("height", -spec.height)),
        *(("key", f"a config without {key.upper()}", without(key)) for key in MANDATORY_KEYS),
        ("file", "a config file that does not exist", None),
    ]
    return [Trial(text, own.output_file, spec, 1, oddity, flaw) for flaw, oddity, text in configs]


def unwritable_files(own: OwnConfig, spec: MazeSpec) -> list[Trial]:
    """Return configs whose OUTPUT_FILE cannot be written.

    They do not rely on permissions, which would not stop a program that runs as root.
    """
    names = {
        "no_such_folder/maze.txt": "an OUTPUT_FILE in a folder that does not exist",
        f"{CONFIG_NAME}/maze.txt": "an OUTPUT_FILE that cannot be written",
    }
    return [
        Trial(_text(own.lines(spec, 1, name).values()), name, spec, 1, oddity, UNWRITABLE)
        for name, oddity in names.items()
    ]


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
