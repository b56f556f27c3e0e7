"""What a program printed: as plain lines, and whether it shows a crash."""

import re
import signal
from dataclasses import dataclass
from pathlib import PurePath
from statistics import mode

_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(?:\a|\x1b\\)|[()][0-~]|[0-~])")
# This matches the cursor's moves, a return to its saved position, and a switch of screens.
_MOVE_TO_ANOTHER_LINE = re.compile(r"\x1b(?:\[[\d;]*[ABEFHdfu]|8|\[\?(?:47|1047|1049)[hl])")
_WORD = re.compile(r"[^\W\d_]{3,}")
_FRAME = re.compile(r'  File "(?P<file>[^"]*(?:\.py|>))", line (?P<line>\d+)')
_LINES_QUOTED = 8
_LONGEST_LINE = 200


@dataclass(frozen=True)
class Crash:
    error: str
    """Such as `ValueError` or `SIGSEGV`."""
    place: str
    """The file and line, where there is a traceback."""
    lines: list[str]

    @property
    def is_signal(self) -> bool:
        return not self.place


def plain_lines(output: bytes, folder: str) -> list[str]:
    """Return the output's lines without colours, cursor moves or the scratch folder's path."""
    text = _MOVE_TO_ANOTHER_LINE.sub("\n", output.decode("utf-8", "replace"))
    text = _ESCAPE.sub("", text).replace(folder, "")
    lines = (line[:_LONGEST_LINE].expandtabs().rstrip() for line in text.splitlines())
    return [line for line in lines if line]


def words_of(line: str) -> list[str]:
    """The words of three letters or more. A line of a drawing has none."""
    return _WORD.findall(line)


def last_lines(lines: list[str]) -> list[str]:
    return lines[-_LINES_QUOTED:]


def find_crash(lines: list[str], status: int | None) -> Crash | None:
    """The last traceback, or else the signal that ended the program."""
    frames = {at: frame for at, line in enumerate(lines) if (frame := _FRAME.match(line))}
    if frames:
        last = max(frames)
        end = next((at for at in range(last, len(lines)) if not lines[at].startswith(" ")), last)
        error = lines[end].partition(":")[0].strip()
        quoted = [line for line in lines[: end + 1] if line.strip(" ^~")]
        return Crash(error, _place(list(frames.values()), error), last_lines(quoted))
    # Ctrl-C may end a program by its signal, as long as no traceback is printed.
    if status is not None and status < 0 and status != -signal.SIGINT:
        names = {each.value: each.name for each in signal.Signals}
        return Crash(names.get(-status, f"signal {-status}"), "", last_lines(lines))
    return None


def _place(frames: list[re.Match[str]], error: str) -> str:
    """Return the file and line of a crash, in the student's own code if possible.

    For a RecursionError, this is the call that repeats most often.
    """
    own = [frame for frame in frames if not PurePath(frame["file"]).is_absolute()]
    places = [f"{frame['file']}, line {frame['line']}" for frame in own or frames]
    return mode(places) if error == "RecursionError" else places[-1]
