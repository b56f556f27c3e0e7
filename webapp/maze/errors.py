"""What `webapp.maze` raises."""

from webapp.errors import InputError


class MazeError(InputError):
    """A maze cannot be made or read."""


class ConfigError(MazeError):
    """A config breaks one of the rules."""
