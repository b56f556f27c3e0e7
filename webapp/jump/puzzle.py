"""An array and a start, read from what the user gave."""

from dataclasses import dataclass

from webapp import limits
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.numbers import Reader, write_array
from webapp.text import shorten

EXAMPLES = {
    "One way out": "[0,8,5,9,4,1,1,1,2,1,2]",
    "Two ways out": "[2,3,7,1,2,0,2,8,9]",
    "Back, then on": "[0,1,2,2,3,4,4,4,3,2,2,3,0]",
    "No way out": "[0,1,2,2,4,4,6,6,6,6,6,4,2,1,2,2,0]",
}


@dataclass(frozen=True)
class Puzzle:
    values: list[int]
    start: int

    def holds(self, index: int) -> bool:
        return 0 <= index < len(self.values)

    def landings(self, index: int) -> tuple[int, ...]:
        """Where the forward and the backward jump land. A 0 has no jumps."""
        length = self.values[index]
        return (index + length, index - length) if length else ()

    def parameters(self) -> dict[str, str]:
        """The link parameters. A start in the middle is left out, so that it follows an edit."""
        in_middle = 2 * self.start + 1 == len(self.values)
        return {"a": write_array(self.values)} | ({} if in_middle else {"start": str(self.start)})


def read_puzzle(fields: Fields) -> Puzzle:
    reader = Reader("a", low=0, high=limits.JUMP_LENGTH)
    values = reader.array(fields.text("a", also=(list,)), most=limits.JUMP_VALUES)
    last = len(values) - 1
    if not fields.given("start"):
        if last % 2:
            raise InputError(
                f"an even length ({len(values):,} values) has no middle; "
                f"give a start from 0 to {last}",
                "start",
            )
        return Puzzle(values, last // 2)
    start = fields.integer("start")
    if not 0 <= start <= last:
        raise fields.error("start", f"{shorten(start)} is outside the array (0..{last})")
    return Puzzle(values, start)
