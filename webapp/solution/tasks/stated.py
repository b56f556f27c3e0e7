"""A pasted problem whose only known answers are those of its statement's examples."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from typing import Any, Self

from webapp.fields import Fields
from webapp.inputs import Arguments, size
from webapp.solution.tasks.task import NO_ANSWER, Task, TestCase, shape_of
from webapp.statement.reading import Statement

_TOLERANCE = 1e-5
_TINY_VALUES, _TINY_SUM = 4, 40
_ANY_ORDER = re.compile(
    r"\bany order\b|\border\b[^.]{0,60}\b(?:not|doesn't) (?:matter|important)"
    r"|regardless of (?:the )?order"
)
_ANY_ANSWER = re.compile(
    r"\b(?:return|print|output|choose|find) (?:the \w+ (?:to|of) )?(?:any|either)\b(?! order)"
    r"|\bany\b(?! order)[^.]{0,100}\b(?:accepted|acceptable|(?:considered|judged) (?:as )?\w+|do)\."
)
_ANOTHER_ANSWER = re.compile(
    r"\balso (?:be |an? )?(?:valid answer|accept|correct|considered correct)"
)
_ALL_OF_THEM = re.compile(r"\b(?:return|find|generate)\b[^.]{0,50}\b(?:all|list of|array of)\b")
_AN_ORDER = re.compile(r"\bsorted\b|\border\b|\b[ij]th\b")
_DESCRIBED_BY_INDEX = re.compile(r"\bwhere (\w+)\[\w\](?! ?==? ?[\[(])")
_A_TOLERANCE = re.compile(r"\b(?:10\^?|1e)-\d")
_GROUPS = re.compile(r"\b(?:subset|combination|group|triplet|quadruplet|pair|connection)s?\b")
_RETURN = re.compile(r"(?<!not )(?<!n't )\breturn\b")
_IN_PLACE = re.compile(r"\bin.place\b|\bdo not return\b|\bmodify\b")


@dataclass(frozen=True, eq=False)
class StatedTask(Task):
    statement: Statement

    @classmethod
    def of(cls, statement: Statement) -> Self:
        return cls(statement.title, (), tuple(statement.types), statement.inputs, statement)

    @cached_property
    def _prose(self) -> str:
        return self.statement.prose.lower()

    @cached_property
    def _allows_any_order(self) -> bool:
        return any(map(_ANY_ORDER.search, (self._prose, self.statement.explanations.lower())))

    @cached_property
    def allows_any_answer(self) -> bool:
        output = self.statement.examples[0].output
        # "Any answer within 10^-5 is accepted" allows for rounding, and not for another answer.
        sentences = filterfalse(_A_TOLERANCE.search, self._prose.split("."))
        if _ANY_ANSWER.search(".".join(sentences)):
            return not isinstance(output, bool)
        # If the answer is a number, any other valid choice still gives the same number.
        has_another = _ANOTHER_ANSWER.search(self.statement.explanations)
        return bool(has_another) and isinstance(output, str | list) and not self._allows_any_order

    @property
    def authority(self) -> str:
        return ""

    @property
    def works_in_place(self) -> bool:
        return bool(_IN_PLACE.search(self._prose))

    @property
    def asks_to_return(self) -> bool:
        return bool(_RETURN.search(self._prose))

    @property
    def examples(self) -> list[Arguments]:
        return [example.given for example in self.statement.examples]

    @property
    def coverage(self) -> str:
        if not self.shows_an_example:
            return "Paste the problem's statement, and Wayout will check your code on its examples."
        return (
            "These are only the statement's examples. Paste a solution that you trust, "
            "and Wayout will compare the two on hundreds of inputs."
        )

    @property
    def shows_an_example(self) -> bool:
        return self.statement.examples[0].output is not NO_ANSWER

    def read(self, fields: Fields) -> Arguments | None:
        return None

    def planned(self) -> Iterable[list[TestCase]]:
        return [[TestCase(*example) for example in self.statement.examples]]

    def answer(self, given: Arguments) -> object:
        return next(
            (one.output for one in self.statement.examples if one.given == given), NO_ANSWER
        )

    def work(self, given: Arguments) -> int:
        """Nothing tells how much work the input needs, so this is a generous guess."""
        return 2_000 + size(given)[0]

    def is_tiny(self, given: Arguments) -> bool:
        count, total = size(given)
        return count <= _TINY_VALUES and total <= _TINY_SUM

    def allows(self, given: Arguments) -> bool:
        return given in self.examples or self.inputs.allows(given)

    def accepts(self, given: Arguments, expected: object, got: object) -> bool:
        if not self._allows_any_order:
            return _are_close(expected, got)
        depth = 2 if self._has_unordered_groups else 1
        return _are_close(_in_order(expected, depth), _in_order(got, depth))

    def doubts(self, given: Arguments, expected: object, got: object) -> list[str]:
        if got is NO_ANSWER or shape_of(got) != shape_of(expected):
            return []
        if self.allows_any_answer:
            return ["the statement allows more than one answer, so check whether yours is one"]
        depth = 1 if self._has_ordered_rows else 2
        is_reordered = _are_close(_in_order(expected, depth), _in_order(got, depth))
        if is_reordered and self._order_may_be_free:
            return ["the answers differ only in order, so check whether that order matters"]
        return []

    @cached_property
    def _order_may_be_free(self) -> bool:
        # "Where answer[i] is …" fixes an order. The same words about an argument do not, and nor
        # does "where answer[i] = [x, y]", which only gives the shape of a row.
        arguments = {name.lower() for name in self.parameters}
        is_indexed = not arguments.issuperset(_DESCRIBED_BY_INDEX.findall(self._prose))
        names_an_order = is_indexed or _AN_ORDER.search(self._prose)
        asks_for_all = _ALL_OF_THEM.search(self._prose)
        return bool(self._allows_any_order or (asks_for_all and not names_an_order))

    @cached_property
    def _has_unordered_groups(self) -> bool:
        """Whether the order of the items within each row of the answer does not matter."""
        return bool(_GROUPS.search(self._prose)) and not self._has_ordered_rows

    @cached_property
    def _has_ordered_rows(self) -> bool:
        """Whether an example's answer has rows that differ only in order, as permutations do."""
        outputs = [example.output for example in self.statement.examples]
        answers = [output for output in outputs if isinstance(output, list)]
        return any(_different_rows(one, 2) < _different_rows(one, 1) for one in answers)


def _different_rows(answer: list[object], depth: int) -> int:
    return len(set(map(repr, _in_order(answer, depth))))


def _in_order(value: Any, depth: int) -> Any:
    if not depth or not isinstance(value, list):
        return value
    return sorted((_in_order(item, depth - 1) for item in value), key=repr)


def _are_close(expected: Any, got: Any) -> bool:
    if expected == got:
        return True
    if isinstance(expected, list) and isinstance(got, list):
        return len(expected) == len(got) and all(map(_are_close, expected, got))
    types = {type(expected), type(got)}
    if float not in types or not types <= {int, float} or max(abs(expected), abs(got)) > 1e300:
        return False
    return math.isclose(expected, got, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)
