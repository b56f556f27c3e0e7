"""The student's default config, which every config that we try is modelled on."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from webapp.errors import InputError
from webapp.maze.config import MazeSpec
from webapp.maze.config_file import MANDATORY_KEYS, Setting, read_settings, read_spec
from webapp.maze.disk import read_file
from webapp.program.folder import Folder
from webapp.program.numbering import USUAL_NUMBERING, Numbering

CONFIG_NAME = "config.txt"

_LARGEST_MODEST_SIDE = 100
_CONFIG_SUFFIXES = (".txt", ".cfg", ".conf", ".config", ".ini")
_SEED_SETTING = re.compile(r"^[#\s]*(\w*seed\w*)\s*=\s*(?:-?\d+|none)?\s*(?:#.*)?$", re.I | re.M)
_ANIMATION_SWITCH = re.compile(r"(?!no|skip|disable)\w*anim(?!\w*(speed|delay|time|step|fps))\w*")
_OFF = {
    spell(on): spell(off)
    for on, off in (("true", "false"), ("yes", "no"), ("on", "off"), ("1", "0"))
    for spell in (str.lower, str.title, str.upper)
}
_SEED_IN_CODE = re.compile(r"""["']SEED["']""")


@dataclass(frozen=True)
class OwnConfig:
    settings: dict[str, Setting]
    """By lower-case key. Empty if the folder has no config that can be read."""
    spec: MazeSpec | None
    seed_key: str | None
    paths: tuple[Path, ...] = ()
    """Every file in the folder that reads as a config. The settings are those of the first."""
    numbering: Numbering = USUAL_NUMBERING
    """How the program was found to read ENTRY and EXIT."""
    left_out: tuple[str, ...] = ()
    """The names of its settings that our configs do not repeat."""
    moved: tuple[str, ...] = ()
    """The names of its settings for a cell that our configs set to 0,0."""
    turned_off: tuple[str, ...] = ()
    """The names of its switches for animation that our configs turn off."""

    @property
    def modest_spec(self) -> MazeSpec | None:
        """The config's own size and ends, or None if that maze is too large to try quickly."""
        is_modest = self.spec and max(self.spec.width, self.spec.height) <= _LARGEST_MODEST_SIDE
        return self.spec if is_modest else None

    @property
    def extra_keys(self) -> list[str]:
        known = (*MANDATORY_KEYS, (self.seed_key or "").lower())
        return [key for key in self.settings if key not in known]

    def without(self, keys: Collection[str]) -> "OwnConfig":
        kept = {key: setting for key, setting in self.settings.items() if key not in keys}
        return replace(self, settings=kept, left_out=tuple(self.settings[key].name for key in keys))

    def with_the_first_cell_for(self, keys: Collection[str]) -> "OwnConfig":
        moved = {key: self.settings[key]._replace(typed="0,0") for key in keys}
        names = tuple(setting.name for setting in moved.values())
        return replace(self, settings=self.settings | moved, moved=names)

    def without_animation(self) -> "OwnConfig":
        switches = {
            key: setting._replace(typed=_OFF[setting.value or ""])
            for key, setting in self.settings.items()
            if _ANIMATION_SWITCH.fullmatch(key) and setting.value in _OFF
        }
        names = tuple(setting.name for setting in switches.values())
        return replace(self, settings=self.settings | switches, turned_off=names)

    @property
    def output_file(self) -> str:
        """The OUTPUT_FILE for our configs.

        It is the student's own, since the program may rely on that name. It is maze.txt if theirs
        is not a plain .txt path inside the folder, or would overwrite a file that the program
        needs.
        """
        setting = self.settings.get("output_file")
        path = PurePosixPath(setting.value or "" if setting else "")
        is_plain = re.fullmatch(r"(\w[\w-]*/)*\w[\w-]*\.txt", str(path))
        is_needed = path.name in (CONFIG_NAME, "requirements.txt")
        return str(path) if is_plain and not is_needed else "maze.txt"

    def lines(self, spec: MazeSpec, seed: int, output_file: str) -> dict[str, str]:
        """Return the lines of a config with these values, by lower-case key.

        The student's spelling of the keys is kept, and so are their extra keys.
        """
        values = vars(spec) | {"output_file": output_file}
        written = self.numbering.written
        values |= {"entry": written(spec.entry), "exit": written(spec.exit)}
        lines = {key: f"{self._spelling(key)}={values[key]}" for key in MANDATORY_KEYS}
        if self.seed_key:
            lines[self.seed_key.lower()] = f"{self.seed_key}={seed}"
        for key, setting in self.settings.items():
            lines.setdefault(key, f"{setting.name}={setting.typed}")
        return lines

    def _spelling(self, key: str) -> str:
        return self.settings[key].name if key in self.settings else key.upper()


def read_own_config(folder: Folder, seed_key: str | None) -> OwnConfig:
    configs = list(_configs_in(folder))
    _, text, settings = configs[0] if configs else (None, "", {})
    spec = None
    with suppress(InputError):
        spec = read_spec(text)
    seed_key = seed_key or _find_seed_key(folder, text, settings)
    return OwnConfig(settings, spec, seed_key, tuple(path for path, _, _ in configs))


def _configs_in(folder: Folder) -> Iterator[tuple[Path, str, dict[str, Setting]]]:
    candidates = [file for file in folder.files if file.suffix in _CONFIG_SUFFIXES]
    for file in sorted(candidates, key=lambda file: (file != Path(CONFIG_NAME), len(file.parts))):
        with suppress(InputError):
            text = read_file(folder.path / file)
            settings = {setting.key: setting for setting in read_settings(text)}
            if settings.keys() & MANDATORY_KEYS:
                yield file, text, settings


def _find_seed_key(folder: Folder, text: str, settings: dict[str, Setting]) -> str | None:
    """Find the name of the seed's key, which the assignment leaves open.

    The key may be set in the config, commented out there, or mentioned only in the code.
    """
    if "seed" in settings:
        return settings["seed"].name
    if match := _SEED_SETTING.search(text):
        return match[1]
    sources = (folder.path / file for file in folder.files if file.suffix == ".py")
    if any(_SEED_IN_CODE.search(source.read_text("utf-8", "replace")) for source in sources):
        return "SEED"
    return None
