"""The rules that a maze's settings must keep, wherever they come from."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from webapp import limits
from webapp.dice import Seed, read_seed
from webapp.errors import Remedy
from webapp.fields import Fields
from webapp.maze.errors import ConfigError
from webapp.maze.font import letters_for
from webapp.maze.generators import DEFAULT_GENERATOR, GENERATORS
from webapp.maze.grid import Cell, parse_cell
from webapp.maze.pattern import FORTY_TWO, NO_PATTERN, Pattern, fits, place, size_needed
from webapp.maze.survey import PACMAN_LOOPS
from webapp.text import quote, shorten

KEYS = ("width", "height", "entry", "exit", "output_file", "perfect", "seed", "algorithm")
SPEC_KEYS = ("width", "height", "entry", "exit", "perfect")
PATTERN_KEY = "wayout_pattern"
"""The config key for the link parameter `pattern`. Students use PATTERN for other things."""
DEFAULT_OUTPUT_FILE = "maze.txt"


@dataclass(frozen=True)
class MazeSpec:
    """The settings that any program must obey, however it generates the maze."""

    width: int
    height: int
    entry: Cell
    exit: Cell
    perfect: bool

    @property
    def is_too_small_for_its_mode(self) -> bool:
        """Whether it asks for a Pac-Man board that has no room for its loops."""
        return not self.perfect and (self.width - 1) * (self.height - 1) < PACMAN_LOOPS


def create_spec(values: Mapping[str, object]) -> MazeSpec:
    """Raise ConfigError if a rule of the assignment is broken. Wayout's own rules do not apply."""
    spec = _read_spec(_ConfigFields(values))
    _check_size(spec)
    _check_ends_inside_and_apart(spec)
    return spec


@dataclass(frozen=True)
class MazeConfig(MazeSpec):
    output_file: str
    seed: Seed
    algorithm: str
    word: str = FORTY_TWO
    """What the pattern spells, or `none`."""

    @classmethod
    def create(cls, values: Mapping[str, object]) -> "MazeConfig":
        """Make a config from its keys, ignoring case.

        Raise ConfigError for the first rule broken.
        """
        fields = _ConfigFields({key.lower(): value for key, value in values.items()})
        pattern_key = "pattern" if "pattern" in values else PATTERN_KEY
        config = cls(
            **vars(_read_spec(fields)),
            output_file=_read_output_file(fields),
            seed=read_seed(fields),
            algorithm=_read_algorithm(fields),
            word=_read_word(fields, pattern_key),
        )
        _check_size(config)
        _check_size_for_algorithm(config)
        _check_ends_inside_and_apart(config)
        _check_room_for_loops(config)
        _check_room_for_word(config, pattern_key)
        _check_ends_off_pattern(config)
        return config

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def pattern(self) -> Pattern:
        return place(self.word, self.width, self.height, spare_centre=not self.perfect)

    def parameters(self) -> dict[str, str]:
        """The link parameters that make this maze again."""
        return {
            "width": str(self.width),
            "height": str(self.height),
            "entry": str(self.entry),
            "exit": str(self.exit),
            "perfect": str(self.perfect).lower(),
            "algorithm": self.algorithm,
            "seed": str(self.seed),
        } | ({} if self.word == FORTY_TWO else {"pattern": self.word})


class _ConfigFields(Fields):
    def label(self, name: str) -> str:
        return name.upper()

    def error(self, name: str, complaint: str) -> ConfigError:
        return ConfigError(f"{self.label(name)} {complaint}", name, complaint)


def _read_spec(fields: Fields) -> MazeSpec:
    width, height = fields.integer("width", 20), fields.integer("height", 15)
    return MazeSpec(
        width,
        height,
        entry=_read_cell(fields, "entry", Cell(0, 0)),
        exit=_read_cell(fields, "exit", Cell(width - 1, height - 1)),
        perfect=fields.flag("perfect"),
    )


def _read_cell(fields: Fields, name: str, default: Cell) -> Cell:
    text = fields.text(name, str(default), also=(list,))
    cell = parse_cell(text)
    if cell is None:
        raise fields.error(name, f"must be 'x,y' with integers, got {quote(text)}")
    return cell


def _read_output_file(fields: Fields) -> str:
    name = fields.text("output_file", DEFAULT_OUTPUT_FILE).strip()
    if not name:
        raise fields.error("output_file", "must not be empty")
    if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", name):
        raise fields.error("output_file", f"must not hold control characters, got {quote(name)}")
    return name


def _plain_name(name: str) -> str:
    """Normalise a name, so that `Prim's algorithm`, `PRIMS` and `prim` compare equal."""
    return re.sub(r"[-_\s'’]", "", name.lower()).removesuffix("algorithm").removesuffix("s")


_ALGORITHM_NAMES = {
    _plain_name(alias): name
    for name, generator in GENERATORS.items()
    for alias in (name, *generator.aliases)
} | dict.fromkeys(("", "none", "auto", "default"), DEFAULT_GENERATOR)


def _read_algorithm(fields: Fields) -> str:
    text = fields.text("algorithm", "")
    plain = _plain_name(shorten(text))
    if plain in _ALGORITHM_NAMES:
        return _ALGORITHM_NAMES[plain]
    nearest = get_close_matches(plain, _ALGORITHM_NAMES, n=1)
    advice = (
        f"did you mean '{_ALGORITHM_NAMES[nearest[0]]}'?"
        if nearest
        else f"choose from {', '.join(GENERATORS)}"
    )
    raise fields.error("algorithm", f"{quote(text)} is unknown; {advice}")


def _read_word(fields: Fields, name: str) -> str:
    text, most = fields.text(name, "", also=(int,)).strip(), limits.PATTERN_CHARACTERS
    # An accent may be typed as a separate character. A text that is too long anyway is left as it
    # is.
    word = unicodedata.normalize("NFC", text) if len(text) <= 3 * most else text
    if len(word) > most:
        raise fields.error(name, f"may have at most {most} characters, got {len(word):,}")
    for character in word:
        if letters_for(character) is None:
            raise fields.error(
                name, f"may hold only Latin letters, digits and hyphens, not {quote(character)}"
            )
    if word and not any(map(str.isalnum, word)):
        raise fields.error(name, f"needs a letter or a digit, got {quote(word)}")
    return NO_PATTERN if word.lower() == NO_PATTERN else word or FORTY_TWO


def _check_size(config: MazeSpec) -> None:
    for name, side in (("width", config.width), ("height", config.height)):
        if not 1 <= side <= limits.MAZE_SIDE:
            complaint = f"must be between 1 and {limits.MAZE_SIDE}, got {shorten(side)}"
            raise ConfigError(f"{name.upper()} {complaint}", name, complaint)


def _check_size_for_algorithm(config: MazeConfig) -> None:
    most = GENERATORS[config.algorithm].most_cells
    if config.cells > most:
        raise _refusal(
            "algorithm", config.algorithm, f"is limited to {most:,} cells, got {config.cells:,}"
        )


def _check_ends_inside_and_apart(config: MazeSpec) -> None:
    for name, end in (("entry", config.entry), ("exit", config.exit)):
        if not (0 <= end.x < config.width and 0 <= end.y < config.height):
            raise _refusal(
                name,
                shorten(end),
                f"is outside the maze (x in 0..{config.width - 1}, y in 0..{config.height - 1})",
            )
    if config.entry == config.exit:
        raise ConfigError("ENTRY and EXIT must differ", "exit", "must differ from the entry")


def _check_room_for_loops(config: MazeConfig) -> None:
    if config.is_too_small_for_its_mode:
        size = f"{config.width}x{config.height}"
        raise ConfigError(
            f"PERFECT=False needs (WIDTH - 1) x (HEIGHT - 1) >= 2 for a Pac-Man board, got {size}",
            "perfect",
            f"Pac-Man needs room for two loops, and {size} has too little",
        )


def _check_room_for_word(config: MazeConfig, name: str) -> None:
    """Refuse a word that does not fit. The "42" is simply left out of a maze that is too small."""
    word, size = config.word, f"{config.width}x{config.height}"
    if word not in (FORTY_TWO, NO_PATTERN) and not fits(word, config.width, config.height):
        width, height = size_needed(word)
        refusal = _refusal(name, word, f"needs a maze of at least {width}x{height}, got {size}")
        refusal.fix = _enlarging(config, max(width, config.width), max(height, config.height))
        raise refusal


def _enlarging(config: MazeConfig, width: int, height: int) -> Remedy:
    """Offer a larger size. An exit in the corner is made blank, so that it stays in the corner."""
    is_in_corner = config.exit == (config.width - 1, config.height - 1)
    size = {"width": str(width), "height": str(height)}
    return Remedy(f"Make it {width}x{height}", size | ({"exit": ""} if is_in_corner else {}))


def _check_ends_off_pattern(config: MazeConfig) -> None:
    pattern = config.pattern
    for name, end in (("entry", config.entry), ("exit", config.exit)):
        if end in pattern:
            raise _refusal(name, str(end), f'lies on the "{config.word}" pattern')


def _refusal(name: str, value: str, complaint: str) -> ConfigError:
    return ConfigError(f"{name.upper()}={value} {complaint}", name, f"{value} {complaint}")
