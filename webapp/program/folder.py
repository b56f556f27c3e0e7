"""A student's folder, which is only ever read."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from webapp import limits
from webapp.errors import InputError

_NOT_COPIED = (".git", "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", "node_modules")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        entries = list(self._within_limits(_entries_in(self.path)))
        self._folders = [entry for entry in entries if (self.path / entry).is_dir()]
        self.files = [entry for entry in entries if (self.path / entry).is_file()]
        """Relative to the folder, without caches and virtual environments."""

    def copy_to(self, target: Path) -> None:
        """Copy the folder to `target`.

        A symbolic link becomes a plain copy of its file, so the program cannot write through it.
        """
        target.mkdir()
        for folder in self._folders:
            (target / folder).mkdir()
        for file in self.files:
            shutil.copy(self.path / file, target / file)

    def search_path(self) -> str:
        """PATH, with the folder's virtual environment first if it has one."""
        scripts = "Scripts" if os.name == "nt" else "bin"
        own = [str(folder / scripts) for folder in sorted(self.path.iterdir()) if _is_venv(folder)]
        return os.pathsep.join([*own, *os.get_exec_path()])

    def find_program(self, name: str) -> str:
        """Return the path that starts `name` in a copy of the folder, or raise InputError."""
        if Path(name).name == name:
            found = shutil.which(name, path=self.search_path())
        else:
            found = shutil.which(self.path / name)
        if not found:
            raise InputError(f"cannot run {name}: there is no such program; see --command")
        was_copied = Path(name).name != name and Path(name) in self.files
        return name if was_copied else str(found)

    def _within_limits(self, files: Iterator[Path]) -> Iterator[Path]:
        size = 0
        for count, file in enumerate(files, start=1):
            size += file.stat().st_size
            if count > limits.PROGRAM_FILES or size > limits.PROGRAM_MEGABYTES * 2**20:
                raise InputError(
                    f"{self.path} is too large to copy for each run: the limit is "
                    f"{limits.PROGRAM_FILES:,} files and {limits.PROGRAM_MEGABYTES} MB"
                )
            yield file.relative_to(self.path)


def _entries_in(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root, followlinks=True):
        folders[:] = [name for name in sorted(folders) if _is_worth_copying(Path(parent, name))]
        yield from (Path(parent, name) for name in folders)
        files = (Path(parent, name) for name in sorted(names))
        yield from (file for file in files if file.is_file())


def _is_worth_copying(folder: Path) -> bool:
    leads_back_up = folder.parent.resolve().is_relative_to(folder.resolve())
    return not (folder.name in _NOT_COPIED or _is_venv(folder) or leads_back_up)


def _is_venv(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").is_file()
