"""A statement as Wayout has understood it: its examples, its typed inputs, and its doubts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from webapp import limits
from webapp.errors import InputError
from webapp.inputs import Arguments, InputRule, Inputs
from webapp.statement.facts import Comparison, Fact
from webapp.statement.kinds import TypeInferrer
from webapp.statement.literals import NullError
from webapp.statement.mending import mended, satisfies
from webapp.statement.names import ANSWER, Names
from webapp.statement.phrases import understand
from webapp.statement.prose import Trait, read_prose
from webapp.statement.sections import Sections, StatedExample, split_statement
from webapp.statement.terms import Constant
from webapp.statement.wording import LONGEST_LINE, with_powers
from webapp.text import shorten

_MOST_LINES, _MOST_EXAMPLES = 60, 20
_NODES = re.compile(
    r"\b(?:root|head) of (?:a|an|the|two)\b.{0,40}\b(?:tree|list)|\blinked.lists?\b"
)
_CLASS = re.compile(r"""\bImplement (?:the|a) \S++ class\b|\[\s*+"[A-Z]\w*+",[^\]]*+\]\s*+\[\[""")


class Constraint(NamedTuple):
    text: str
    understood: bool
    read_as: str
    """The text with its powers restored, such as 10^4 for 104."""


@dataclass(frozen=True)
class Statement:
    title: str
    prose: str
    explanations: str
    examples: list[StatedExample]
    constraints: list[Constraint]
    warnings: list[str]
    types: dict[str, Any]
    facts: list[Fact]
    """What the constraints say that the types do not already guarantee."""
    facts_of_answer: list[Fact]
    suspected: list[Trait]
    doubts: list[str]
    """Each is a reason why an input that Wayout makes may not be allowed."""

    @cached_property
    def inputs(self) -> Inputs:
        def complaint(*values: object) -> str | None:
            given = dict(zip(self.types, values, strict=True))
            return None if satisfies(given, self.facts) else "breaks a constraint"

        def mend(*values: object) -> Arguments:
            return mended(dict(zip(self.types, values, strict=True)), self.types, self.facts)

        return Inputs(self.types, (InputRule(next(iter(self.types)), complaint, mend),))

    def allows_answer(self, given: Arguments, answer: object) -> bool:
        return satisfies({ANSWER: answer} | given, self.facts_of_answer)

    def doubts_about(self, given: Arguments) -> list[str]:
        """Return why this input may be invalid, even though it satisfies the known constraints."""
        if any(given == example.given for example in self.examples):
            return []
        lacking = [trait.says for trait in self.suspected if not satisfies(given, trait.facts)]
        return [
            *self.doubts,
            *(f"in all the examples {one}, but not in this input" for one in lacking),
        ]


def read_statement(text: str) -> Statement:
    """Read a statement. Raise InputError if it has no readable example, or is unsupported."""
    if len(text) > limits.STATEMENT_CHARACTERS:
        most = limits.STATEMENT_CHARACTERS
        raise _refusal(f"may have at most {most:,} characters, got {len(text):,}")
    if _CLASS.search(text):
        raise _refusal("asks for a class with several methods, and those are not supported")
    try:
        sections = split_statement(text)
    except NullError as error:
        raise _refusal(str(error)) from None
    if _NODES.search(sections.prose) and _has_nodes(sections.examples):
        raise _refusal("is about a tree of nodes or a linked list, and those are not supported")
    if not sections.examples:
        cause = "".join(f" ({one})" for one in sections.unread_examples[:1])
        raise _refusal(
            f"needs an example, with a line for its Input: and one for its Output:{cause}"
        )
    return _understand(sections._replace(examples=sections.examples[:_MOST_EXAMPLES]))


def statement_of_input(given: Arguments, output: object) -> Statement:
    """Make a statement whose only example is the user's input, for when none was pasted."""
    return _understand(Sections("", "", [StatedExample(given, output)], [], "", []))


def _understand(sections: Sections) -> Statement:
    lines = with_powers(sections.constraints)
    readable = [line for line in lines[:_MOST_LINES] if len(line) <= LONGEST_LINE]
    names = Names(sections.examples, sections.prose)
    names.learn(sections.prose, readable)
    read = {line: understand(line, names) for line in readable}
    suggested = read_prose(sections.prose, names)
    facts = [fact for facts in read.values() for fact in facts or ()] + suggested.facts
    facts += [Comparison(row.length, "==", Constant(count)) for row, count in names.rows.items()]
    of_answer = [fact for fact in facts if _is_about_answer(fact, names)]
    typer = TypeInferrer([fact for fact in dict.fromkeys(facts) if fact not in of_answer])
    types = {
        name: typer.type_of((name,), [one[name] for one in names.scopes])
        for name in names.arguments
    }
    doubts = [f"“{line}” was not understood" for line in lines if read.get(line) is None]
    in_prose = (sentence for sentence in suggested.unread if sentence not in lines)
    doubts += [f"the statement says “{sentence.strip(' ,.')}”" for sentence in in_prose]
    doubts += [f"nothing says which characters {path[0]} may have" for path in typer.unspelled]
    return Statement(
        sections.title,
        sections.prose,
        sections.explanations,
        sections.examples,
        [
            Constraint(text, read.get(line) is not None, line)
            for text, line in zip(sections.constraints, lines, strict=True)
        ],
        list(_warnings(sections)),
        types,
        [fact for fact in typer.facts if not typer.is_in_a_type(fact)],
        of_answer,
        suggested.suspected,
        list(dict.fromkeys(doubts)) if lines else ["no constraints were given"],
    )


def _warnings(sections: Sections) -> Iterator[str]:
    for cause in sections.unread_examples:
        yield f"{cause}, so it is left out."
    if name := shorten(sections.changed_list):
        yield (
            f"Wayout checks only the number that is returned, and not what {name} holds "
            "afterwards. Check that yourself."
        )


def _is_about_answer(fact: Fact, names: Names) -> bool:
    return ANSWER not in names.arguments and f"name={ANSWER!r}" in repr(fact)


def _has_nodes(examples: list[StatedExample]) -> bool:
    names = examples[0].given if examples else ["root"]
    return any(re.fullmatch(r"(?:root|head|l|list)[\dAB]?|lists|[pq]", name) for name in names)


def _refusal(complaint: str) -> InputError:
    return InputError(f"statement {complaint}", "statement", complaint)
