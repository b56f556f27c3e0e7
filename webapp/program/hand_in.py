"""What is missing from the files that a student hands in."""

import re
from collections.abc import Iterator

from webapp.program.findings import Finding
from webapp.program.folder import Folder
from webapp.program.own_config import OwnConfig

_TARGETS = ("install", "run", "debug", "clean", "lint")
_MAKE_RULE = re.compile(r"^([^\s:=#][^:=#\n]*)::?(?!=)", re.MULTILINE)


def hand_in_findings(folder: Folder, own: OwnConfig, *, needs_licence: bool) -> list[Finding]:
    return [Finding("hand-in", message) for message in _complaints(folder, own, needs_licence)]


def _complaints(folder: Folder, own: OwnConfig, needs_licence: bool) -> Iterator[str]:
    names = {str(file) for file in folder.files}
    for name in ("a_maze_ing.py", "README.md", "Makefile", *["LICENSE.md"] * needs_licence):
        if name not in names:
            yield f"there is no {name}"
    if not own.settings:
        yield "there is no default config that can be read"
    if not any(re.fullmatch(r"mazegen-.*\.(whl|tar\.gz)", file.name) for file in folder.files):
        yield "there is no mazegen-*.whl or mazegen-*.tar.gz"
    if "Makefile" in names:
        rules = _MAKE_RULE.findall((folder.path / "Makefile").read_text("utf-8-sig", "replace"))
        targets = " ".join(rules).split()
        if missing := [target for target in _TARGETS if target not in targets]:
            yield f"the Makefile has no rule for {', '.join(missing)}"
