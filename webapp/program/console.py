"""Starts a program in a pseudo-terminal or, where there is none, on pipes."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pexpect
from pexpect.popen_spawn import PopenSpawn

# The terminal's lines and columns. Every maze that we ask for fits, so a curses program cannot fail
# for lack of room.
SCREEN = (250, 500)
_CHUNK = 65_536
_LOCAL_MODES = 3


def has_pseudo_terminals() -> bool:
    try:
        for end in os.openpty():
            os.close(end)
    except (AttributeError, OSError):
        return False
    return True


def _heed_ctrl_c() -> None:
    """Restore the default handling of Ctrl-C for the program.

    A shell's background job ignores SIGINT, and the program would inherit that from us.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, command: list[str], folder: Path, environment: dict[str, str]) -> None:
        screen = {"TERM": "xterm-256color", "LINES": str(SCREEN[0]), "COLUMNS": str(SCREEN[1])}
        self._child = pexpect.spawn(
            str(folder / command[0]),
            command[1:],
            cwd=str(folder),
            env=environment | screen,
            dimensions=SCREEN,
            preexec_fn=_heed_ctrl_c,
        )
        self.pid = self._child.pid or 0
        os.set_blocking(self._child.child_fd, False)

    def read(self) -> bytes:
        # pexpect's own read would wait for the exit of a program that has closed its terminal.
        with suppress(OSError):
            return os.read(self._child.child_fd, _CHUNK)
        return b""

    def type(self, text: str) -> None:
        with suppress(OSError):
            os.write(self._child.child_fd, text.encode())

    def reads_whole_lines(self) -> bool:
        """Whether the program gets nothing of what is typed until Enter is pressed."""
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                return bool(termios.tcgetattr(self._child.child_fd)[_LOCAL_MODES] & termios.ICANON)
        return True

    def status(self) -> int | None:
        """Return the exit code, or None while it runs. A signal gives its negated number."""
        if self._child.isalive():
            return None
        return self._child.exitstatus or -(self._child.signalstatus or 0)

    def close(self) -> None:
        self._child.ptyproc.delayafterclose = 0  # type: ignore[attr-defined]
        # A program with threads may take a while to die. It has been killed all the same.
        with suppress(pexpect.ExceptionPexpect):
            self._child.close()


class Pipes:
    def __init__(self, command: list[str], folder: Path, environment: dict[str, str]) -> None:
        program = str(folder / command[0])
        self._child = PopenSpawn([program, *command[1:]], cwd=str(folder), env=environment)
        self.pid = self._child.proc.pid

    def read(self) -> bytes:
        with suppress(pexpect.EOF):
            return bytes(self._child.read_nonblocking(_CHUNK, 1))  # type: ignore[no-untyped-call]
        return b""

    def type(self, text: str) -> None:
        with suppress(OSError):
            self._child.send(text.replace("\r", "\n").encode())

    def reads_whole_lines(self) -> bool:
        return True

    def status(self) -> int | None:
        status = self._child.proc.poll()
        # Its last words may still be on their way through the pipe.
        return status if self._child.flag_eof else None

    def close(self) -> None:
        self._child.sendeof()
        self._child.proc.wait()
