"""Reads config.txt as people save it, and writes one that reads back the same."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from webapp.maze.config import KEYS, MazeConfig
from webapp.maze.errors import ConfigError
from webapp.text import binary_complaint, quote, split_lines

MANDATORY_KEYS = KEYS[:6]

_NOTICES_LISTED = 100
_TRIPLE_QUOTED = re.compile(r'"""(.*)"""')
_QUOTED = re.compile(r"""(["'])(.*?)\1(?:\s+#.*)?""")
_HEX_ROW = re.compile(r"[0-9a-fA-F]{4,}")
_LOOKS_LIKE_A_MAZE = "; this looks like a maze file, which is for the checker"
_COMMENT = re.compile(r"\s#")


@dataclass(frozen=True)
class ConfigFile:
    config: MazeConfig
    notices: list[str]


class _Setting(NamedTuple):
    line: int
    text: str | None


def read_config(text: str) -> ConfigFile:
    """Raises ConfigError, with the line where there is one."""
    if complaint := binary_complaint(text):
        raise ConfigError(f"{complaint}, not a config", "config")
    settings, notices = _read_settings(split_lines(text))
    if missing := [key.upper() for key in MANDATORY_KEYS if key not in settings]:
        raise ConfigError(f"missing mandatory key(s): {', '.join(missing)}", "config")
    try:
        config = MazeConfig.create({key: setting.text for key, setting in settings.items()})
    except ConfigError as error:
        raise ConfigError(f"line {settings[error.field or ''].line}: {error}", "config") from None
    if len(notices) > _NOTICES_LISTED:
        notices[_NOTICES_LISTED:] = [f"and {len(notices) - _NOTICES_LISTED:,} more notices"]
    return ConfigFile(config, notices)


def write_config(config: MazeConfig) -> str:
    values = config.parameters() | {
        "output_file": config.output_file,
        "perfect": str(config.perfect),
    }
    return "".join(f"{key.upper()}={_write_value(key, values[key])}\n" for key in KEYS)


def _read_settings(lines: list[str]) -> tuple[dict[str, _Setting], list[str]]:
    settings: dict[str, _Setting] = {}
    notices = []
    for number, line in enumerate(map(str.strip, lines), start=1):
        if not line or line.startswith("#"):
            continue
        name, equals, value = line.partition("=")
        key = name.strip().lower()
        if not equals or not key:
            hint = _LOOKS_LIKE_A_MAZE if number == 1 and _HEX_ROW.fullmatch(line) else ""
            raise ConfigError(
                f"line {number}: expected KEY=VALUE, got {quote(line)}{hint}", "config"
            )
        if key not in KEYS:
            notices.append(f"line {number}: unknown key {quote(name.strip())} is ignored")
            continue
        if key in settings:
            notices.append(
                f"line {number}: {key.upper()} is repeated, and replaces line {settings[key].line}"
            )
        settings[key] = _Setting(number, _read_value(key, value))
    return settings, notices


def _read_value(key: str, value: str) -> str | None:
    if match := _TRIPLE_QUOTED.fullmatch(value.strip()):
        return match[1]
    if match := _QUOTED.fullmatch(value.strip()):
        return match[2]
    bare = _COMMENT.split(value, maxsplit=1)[0].strip()
    return None if key == "seed" and bare.lower() == "none" else bare


def _write_value(key: str, text: str) -> str:
    """The plainest spelling that reads back as `text`. The last one always does."""
    spellings = (text, f'"{text}"', f"'{text}'", f'"""{text}"""')
    return next(spelling for spelling in spellings if _read_value(key, spelling) == text)
