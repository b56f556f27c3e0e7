"""Presses keys in a program's terminal as a person would, with Enter where the program needs it."""

from collections import deque
from collections.abc import Iterable

from webapp.program.console import Pipes, Terminal
from webapp.program.keys import ENTER, NAMED_KEYS, typed
from webapp.program.transcript import Transcript
from webapp.program.window import VirtualDisplay


class Typist:
    def __init__(self, console: Terminal | Pipes, transcript: Transcript) -> None:
        self.pressed: list[str] = []
        self.waiting: deque[str] = deque()
        self._console, self._transcript = console, transcript
        self._length_before = 0

    def plan(self, keys: Iterable[str]) -> None:
        self.waiting = deque(keys)

    def press_next(self) -> None:
        key = self.waiting.popleft()
        self._press(key)
        if key not in NAMED_KEYS and self._console.reads_whole_lines():
            self.end_the_line()

    def press_next_in(self, display: VirtualDisplay) -> None:
        self.pressed.append(self.waiting.popleft())
        display.press(self.pressed[-1])

    def is_in_mid_line(self) -> bool:
        """Whether the last key was only echoed, as it is by `input()` with readline."""
        if not self.pressed or self.pressed[-1] in NAMED_KEYS:
            return False
        printed = self._transcript.length - self._length_before
        return printed > 0 and self._transcript.end(printed) == self.pressed[-1].encode()

    def end_the_line(self) -> None:
        """Press Enter. If the next planned key is also Enter, drop it to avoid pressing twice."""
        if self.waiting and self.waiting[0] == ENTER:
            self.waiting.popleft()
        self._press(ENTER)

    def _press(self, key: str) -> None:
        self._length_before = self._transcript.length
        self._console.type(typed(key))
        self.pressed.append(key)
