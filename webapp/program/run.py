"""One run of a program: it is started in a scratch copy, watched, and given its keys."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from webapp import limits
from webapp.processes.family import Family
from webapp.program.console import Pipes, Terminal
from webapp.program.folder import Folder
from webapp.program.outcome import Ending, Moment, Outcome, file_of
from webapp.program.output import find_crash
from webapp.program.pace import Pace
from webapp.program.scratch import ScratchCopy
from webapp.program.transcript import Transcript
from webapp.program.trials import Trial
from webapp.program.typist import Typist
from webapp.program.window import VirtualDisplay
from webapp.program.wording import asks_for_a_key, key_to_go_on

REST_SECONDS = 0.1
"""Once its file is finished, a program that rests for this long is stopped."""
DRAWING_SECONDS = 0.5
"""How long to watch for a crash after the file is finished, if the program is never idle."""
PROMPT_SECONDS = 0.3
"""A program that rests for this long at a prompt is ready for a key."""
QUIET_SECONDS = 2
"""A program that has shown nothing new for this long is ready for a key, even with no prompt."""

# A menu with a moving background never settles, so its key is pressed after this many seconds.
_LONGEST_INTRO = 10
_MOST_PROMPTS_ANSWERED = 4
_PROCESSOR_SECONDS_BETWEEN_LOOKS_AT_MEMORY = 0.1
_BYTES_OF_A_PROMPT = 4_096
_BYTES_QUOTED = 32_768


@dataclass(frozen=True)
class Program:
    folder: Folder
    command: list[str]
    console: type[Terminal] | type[Pipes]
    display: VirtualDisplay | None = None
    opening_keys: tuple[str, ...] = ()
    """What has to be pressed before it writes its file."""
    fixed_configs: tuple[Path, ...] = ()
    """Where it looks for its config, if it ignores the one on its command line."""


@dataclass(frozen=True)
class TimeLimit:
    seconds: float
    quiet_seconds: float
    """How long the run may go on with nothing new to show."""


class Run:
    """One run of the program. `close` always kills its processes and removes the scratch copy."""

    def __init__(self, program: Program, trial: Trial, limit: TimeLimit) -> None:
        self.program, self.trial, self._limit = program, trial, limit
        self._undo = ExitStack()
        self._maze: str | None = None
        self._has_path = self._is_finished = False
        self._written_at = self._pressed_at = 0.0
        self._next_look_at_memory = _PROCESSOR_SECONDS_BETWEEN_LOOKS_AT_MEMORY
        self._prompts_answered = 0
        self._moments: list[Moment] = []
        self._has_window = self._was_hurried = False

    @property
    def is_busy(self) -> bool:
        return self._pace.is_busy

    def start(self) -> None:
        program = self.program
        root = self._undo.enter_context(
            TemporaryDirectory(prefix="wayout-test-", ignore_cleanup_errors=True)
        )
        self._copy = ScratchCopy(
            Path(root).resolve(), program.folder, self.trial, program.fixed_configs
        )
        self._family = Family()
        command = [*program.command, self.trial.config_name]
        self._console = program.console(command, self._copy.path, self._environment())
        self._family.adopt(self._console.pid)
        self._undo.callback(self._console.close)
        self._undo.callback(self._family.end)
        self._pace = Pace(self._family)
        self._transcript = Transcript(f"{self._copy.path}{os.sep}")
        self._typist = Typist(self._console, self._transcript)
        self._typist.plan((*program.opening_keys, *self.trial.keys_to_the_menu))

    def close(self) -> None:
        self._undo.close()

    def listen(self) -> bool:
        """Take in what it has printed, and say whether there was anything."""
        if printed := self._console.read():
            self._pace.note_activity(is_news=self._transcript.add(printed))
        return bool(printed)

    def look(self) -> Outcome | None:
        """Press a key if one is due. Return the outcome once there is no more to wait for."""
        status = self._console.status()
        self._pace.measure()
        self.listen()
        ending = self._excess()
        if ending is None:
            self._read_maze()
            ending = "exited" if status is not None else self._go_on()
        return self._outcome(ending, status) if ending else None

    def _excess(self) -> Ending | None:
        if self._copy.has_grown_too_much():
            return "disk"
        if self._pace.processor_seconds < self._next_look_at_memory:
            return None
        self._next_look_at_memory += _PROCESSOR_SECONDS_BETWEEN_LOOKS_AT_MEMORY
        is_too_large = self._family.resident_bytes() > limits.PROGRAM_MEMORY_MEGABYTES * 2**20
        return "memory" if is_too_large else None

    def _go_on(self) -> Ending | None:
        if not self._is_finished:
            return self._wait_for_the_file()
        if self.trial.keys is not None:
            return self._work_the_menu(self.trial.keys)
        has_drawn = self._pace.seconds - self._written_at > DRAWING_SECONDS
        return "finished" if has_drawn or self._pace.rest > REST_SECONDS else None

    def _wait_for_the_file(self) -> Ending | None:
        pace, limit = self._pace, self._limit
        is_overdue = self._typist.waiting and pace.seconds - self._pressed_at > _LONGEST_INTRO
        if is_overdue or self._is_ready_for_a_key():
            if self._press_a_due_key():
                return None
            if pace.rest > QUIET_SECONDS and asks_for_a_key(self._last_lines()):
                return "waiting"
        # A program may pause while it writes its file, but a long pause means that it is waiting at
        # a menu.
        if self._maze and pace.rest > max(limit.quiet_seconds / 4, QUIET_SECONDS):
            return "waiting"
        if pace.seconds < limit.seconds and pace.quiet < limit.quiet_seconds:
            return None
        if self._transcript.length and pace.quiet < limit.quiet_seconds / 4:
            return "printing"
        return "computing" if pace.is_computing else "waiting"

    def _work_the_menu(self, keys: tuple[str, ...]) -> Ending | None:
        """Each time the program settles, record its screen and then press the next key."""
        waited = self._pace.seconds - max(self._pressed_at, self._written_at)
        is_overdue = waited > self._limit.seconds
        if not (is_overdue or (self._has_opened_its_window() and self._is_ready_for_a_key())):
            return None
        if (self._typist.is_in_mid_line() or not self._moments) and self._press_a_due_key():
            return None
        if not self._moments:
            self._typist.plan(keys)
        self._moments.append(self._moment(has_exited=False))
        if not self._typist.waiting:
            return "finished"
        self._was_hurried = is_overdue
        if self.trial.in_window and self.program.display:
            self._typist.press_next_in(self.program.display)
        else:
            self._typist.press_next()
        self._note_a_key()
        return None

    def _has_opened_its_window(self) -> bool:
        """Whether the program's window has opened. It is also true if no keys need a window."""
        display = self.program.display
        if self.trial.in_window and display and not self._has_window and display.has_window():
            self._has_window = True
            self._pace.note_activity(is_news=True)
        return self._has_window or not (self.trial.in_window and self.trial.keys)

    def _is_ready_for_a_key(self) -> bool:
        if self._pace.quiet > QUIET_SECONDS:
            return True
        if self._pace.rest < PROMPT_SECONDS:
            return False
        lines = self._last_lines()
        is_at_a_prompt = asks_for_a_key(lines) or key_to_go_on(lines) is not None
        return is_at_a_prompt or not self._console.reads_whole_lines()

    def _press_a_due_key(self) -> bool:
        """Press an opening key, or answer a prompt such as "Press Enter". Say if there was one."""
        typist = self._typist
        if typist.is_in_mid_line():
            typist.end_the_line()
        elif typist.waiting:
            typist.press_next()
        elif self._prompts_answered < _MOST_PROMPTS_ANSWERED and (
            key := key_to_go_on(self._last_lines())
        ):
            self._prompts_answered += 1
            typist.plan([key])
            typist.press_next()
        else:
            return False
        self._note_a_key()
        return True

    def _note_a_key(self) -> None:
        self._pressed_at = self._pace.seconds
        self._transcript.forget_what_was_seen()
        self._pace.note_activity(is_news=True)

    def _last_lines(self) -> list[str]:
        return self._transcript.last_lines(_BYTES_OF_A_PROMPT)

    def _environment(self) -> dict[str, str]:
        environment = os.environ | {
            **self._family.mark,
            "PATH": self.program.folder.search_path(),
            "PWD": str(self._copy.path),
            "TMPDIR": str(self._copy.root),
            "PYTHONUNBUFFERED": "1",
            # On a pipe, Python on Windows could not print the characters of a drawing.
            "PYTHONIOENCODING": "utf-8",
            # A package installed with `pip -e` would leave its caches in the student's folder.
            "PYTHONDONTWRITEBYTECODE": "1",
            # A program with music would play it in every run, or fail for want of a speaker.
            "SDL_AUDIODRIVER": "dummy",
        }
        if self.program.display:
            environment["DISPLAY"] = self.program.display.name
            environment.pop("WAYLAND_DISPLAY", None)
        return environment

    def _read_maze(self) -> None:
        """Read the maze file. The first finished one is kept, as the program may write others."""
        if self._is_finished:
            return
        text = self._copy.maze()
        if text and text != self._maze:
            self._maze, self._written_at = text, self._pace.seconds
            self._pace.note_activity(is_news=True)
            file = file_of(text)
            self._has_path = file is not None and file.path_line is not None
        # Without its final LF, the path may still be growing.
        has_stopped_growing = self._pace.seconds - self._written_at > 2 * DRAWING_SECONDS
        has_final_lf = (self._maze or "").endswith("\n")
        self._is_finished = self._has_path and (has_final_lf or has_stopped_growing)

    def _moment(self, *, has_exited: bool) -> Moment:
        display = self.program.display if self.trial.in_window else None
        window = display.picture() if display else None
        return Moment(self._transcript.end(), self._copy.maze(), window, has_exited)

    def _outcome(self, ending: Ending, status: int | None) -> Outcome:
        self._family.end()
        while status is not None and self.listen():
            pass
        if ending == "exited" and self.trial.keys is not None:
            self._moments.append(self._moment(has_exited=True))
        output = self._transcript.last_lines(_BYTES_QUOTED)
        is_excessive = ending in ("disk", "memory")
        return Outcome(
            self.trial,
            ending,
            None if is_excessive else self._maze,
            is_finished=self._has_path and not is_excessive and ending != "printing",
            other_maze=None if self._maze or is_excessive else self._copy.other_maze(),
            output=output,
            last_output=self._transcript.end() if ending == "waiting" else b"",
            messages=self._transcript.messages(),
            crash=find_crash(output, status),
            seconds=self._written_at if self._has_path else self._pace.seconds,
            processor_seconds=self._pace.processor_seconds,
            keys=tuple(self._typist.pressed),
            was_hurried=self._was_hurried,
            moments=self._moments,
        )
