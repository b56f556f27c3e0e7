"""What is kept of a program's output, which may be endless."""

import re

from webapp.program.output import plain_lines, words_of

_BYTES_KEPT = 2**19
_LINES_REMEMBERED = 100_000
_MESSAGES_KEPT = 300
_LONGEST_UNFINISHED_LINE = 8_192
_LINE_END = re.compile(rb"[\r\n]+")


class Transcript:
    def __init__(self, folder: str) -> None:
        """`folder` is the path of the scratch copy, which is taken out of what is quoted."""
        self.length = 0
        """The number of bytes that were printed in all."""
        self._folder = folder
        self._end = bytearray()
        self._unfinished_line = b""
        self._seen: set[int] = set()
        self._messages: dict[str, None] = {}

    def add(self, printed: bytes) -> bool:
        """Keep this, and say whether it is news, as opposed to the same screen drawn again."""
        self.length += len(printed)
        self._end += printed
        del self._end[:-_BYTES_KEPT]
        *lines, unfinished = _LINE_END.split(self._unfinished_line + printed)
        self._unfinished_line = unfinished
        if len(unfinished) > _LONGEST_UNFINISHED_LINE:
            lines, self._unfinished_line = [*lines, unfinished], b""
        # Output with no complete line is remembered with a newline added. Stored lines have no
        # newline, so the two cannot be confused.
        pieces = lines or [printed + b"\n"]
        fresh = [piece for piece in pieces if hash(piece) not in self._seen]
        if len(self._seen) > _LINES_REMEMBERED:
            self.forget_what_was_seen()
        self._seen.update(map(hash, fresh))
        if lines and len(self._messages) < _MESSAGES_KEPT:
            self._messages.update(self._messages_in(b"\n".join(fresh)))
        return bool(fresh)

    def forget_what_was_seen(self) -> None:
        """After a key is pressed, even a screen that was seen before is an answer to it."""
        self._seen.clear()

    def end(self, length: int = _BYTES_KEPT) -> bytes:
        return bytes(self._end[-length:])

    def last_lines(self, length: int) -> list[str]:
        """The plain lines in the last `length` bytes."""
        return plain_lines(self.end(length), self._folder)

    def messages(self) -> list[str]:
        """Each line with words in it, once, even if an animation has since covered it."""
        return list(self._messages | self._messages_in(self._unfinished_line))

    def _messages_in(self, printed: bytes) -> dict[str, None]:
        return dict.fromkeys(filter(words_of, plain_lines(printed, self._folder)))
