"""Phrases about a whole list: its items are distinct, or sorted, or include some value."""

import math
import re
from itertools import combinations, product

from webapp.statement.comparisons import read_constant
from webapp.statement.facts import (
    Comparison,
    Counted,
    Distinct,
    Fact,
    Ordered,
)
from webapp.statement.names import ANSWER, Names, UnreadError
from webapp.statement.phrases.book import IS, FactLists, lists_of_rows, phrase, subjects_of
from webapp.statement.terms import Constant, Index, Operation, Term

_NUMBERS = {"one": 1, "two": 2, "three": 3}


@phrase(r"(?:strings (?:in|of) )?(.+?)(?:\.length are equal| (?:have|are of) (?:the )?same length)")
def _same_length(match: re.Match[str], names: Names) -> FactLists:
    first, *others = subjects_of(match[1], names)
    if not others:
        first, others = Term(first.name).at(0), [Term(first.name).item]
    yield [Comparison(first.length, "==", other.length) for other in others]


@phrase(rf"(?:(\w+) (?:in|of) )?(.+?) {IS} (?:all |pairwise )?(?:unique|distinct|different)")
def _distinct(match: re.Match[str], names: Names) -> FactLists:
    noun, subject = match[1], match[2]
    # "The answer is unique" rules out inputs with ties, and says nothing about the answer's items.
    if subject == ANSWER and not noun:
        return
    if columns := re.fullmatch(r"(?:\w+ )?[(\[](\w+(?:, ?\w+)+)[)\]](?: in \w+)?", subject):
        yield from _distinct_rows(subjects_of(columns[1], names))
        return
    if noun in names.known and noun not in names.arguments:
        subject = noun
    try:
        terms = subjects_of(re.sub(r"^\w+s (?!array)(?=\w+$|\w+\[)|^value ", "", subject), names)
    except UnreadError:
        if not re.fullmatch(r"\w+s", subject) or len(lists_of_rows(names)) != 1:
            raise
        terms = [Term(name) for name in lists_of_rows(names)]
    if len(terms) > 1 and not any(isinstance(names.sample(term), list) for term in terms):
        yield [Comparison(a, "!=", b) for a, b in combinations(terms, 2)]
        return
    wants_numbers = bool(noun and re.match("value|element|integer|number", noun, re.IGNORECASE))
    # "All the positions in a and b are unique" may mean that the two lists share none.
    apart: list[Fact] = [Counted(a.item, b.item, 0, 0) for a, b in combinations(terms, 2)]
    for across, of_numbers in product((apart * bool(noun), []), (wants_numbers, False)):
        yield [*across, *(_distinct_within(one, names, bool(noun), of_numbers) for one in terms)]


def _distinct_within(term: Term, names: Names, is_container: bool, wants_numbers: bool) -> Distinct:
    if term.indices and not (is_container and isinstance(names.sample(term), list | str)):
        return Distinct(Term(term.name), term)
    if not isinstance(names.sample(term), list | str):
        raise UnreadError(term.name)
    return Distinct(term, names.leaf(term.item) if wants_numbers else term.item)


def _distinct_rows(columns: list[Term]) -> FactLists:
    positions = [int(one.indices[-1].value({})) for one in columns if one.path and one.indices]
    if len(positions) < len(columns):
        raise UnreadError(columns[0].name)
    rows = Term(columns[0].name)
    yield [Distinct(rows, rows.item, lambda row: repr([row[place] for place in positions]))]


@phrase(
    r"(.+?) (?:consists? of|contains?|has|have) (?:only |all )?(?:unique|distinct|no dupl\w+).*"
)
def _has_distinct(match: re.Match[str], names: Names) -> FactLists:
    if len(match[0].split()) <= len(match[1].split()) + 5:
        terms = subjects_of(match[1], names)
        yield [_distinct_within(term, names, True, True) for term in terms]
        yield [_distinct_within(term, names, True, False) for term in terms]


@phrase(
    rf"(?:\w+ (?:in|of) )?(.+?) (?:both )?(?:{IS}|forms?) (?:an? )?(sorted )?"
    r"(?:by (\w+) )?(?:in )?(?:an? )?(strictly )?(non-?)?"
    r"(increasing|ascending|decreasing|descending)?"
    r" ?(?:order|array|sequence)?"
)
def _sorted(match: re.Match[str], names: Names) -> FactLists:
    if not match[2] and not match[6]:
        return
    is_falling = (match[6] or "").startswith("de") != bool(match[5])
    facts: list[Fact] = []
    for term in subjects_of(match[3] or match[1], names):
        if isinstance(names.sample(term), list) or not term.indices:
            facts.append(Ordered(term, None, is_falling, bool(match[4])))
        elif isinstance(last := term.indices[-1], Constant):
            facts.append(Ordered(Term(term.name), int(last.number), is_falling, bool(match[4])))
        else:
            facts.append(Ordered(term.container, None, is_falling, bool(match[4])))
    yield facts


@phrase(rf"(.+?) {IS} (?:both )?(?:a )?permutations?(?: of (?:.*\d.*|n integers))?")
def _permutation(match: re.Match[str], names: Names) -> FactLists:
    for first in 0, 1:
        yield [fact for term in subjects_of(match[1], names) for fact in permutation(term, first)]


def permutation(term: Term, first: int) -> list[Fact]:
    item = Term(term.name, (*term.indices, Index("i")))
    return [
        Comparison(Constant(first), "<=", item),
        Comparison(item, "<", Operation("+", (term.length, Constant(first)))),
        Distinct(term, item),
    ]


@phrase(
    rf"(?:there {IS}|(\S+) (?:contains?|has)) (at least|exactly|only|at most) (\w+) "
    r"""(?:cell |character )?(?:with \S+ == )?(-?\d+|'.'|".")(?:'?s)?(?: character| cell)?"""
    r"(?: in (?:the )?(\w+))?"
)
def _counted(match: re.Match[str], names: Names) -> FactLists:
    times = _NUMBERS.get(match[3], int(match[3]) if match[3].isdecimal() else None)
    if times is None:
        return
    item = _innermost(names.term(match[1] or match[5] or names.arguments[0]), names)
    value = read_constant(match[4], names)
    least = 0 if match[2] == "at most" else times
    most = math.inf if match[2] == "at least" else times
    yield [Counted(item, value if isinstance(value, str) else Constant(value), least, most)]


@phrase(
    rf"(.+?) (?:{IS} in|(?:{IS}|equals to) an element of|exists? in|"
    r"(?:occurs|appears) (?:at least once )?in) (\w+)"
)
def _member(match: re.Match[str], names: Names) -> FactLists:
    yield [Counted(names.term(match[2]).item, term) for term in subjects_of(match[1], names)]


def _innermost(term: Term, names: Names) -> Term:
    leaf = names.leaf(term)
    sample = names.sample(leaf)
    return leaf.item if isinstance(sample, str) and (len(sample) != 1 or not leaf.indices) else leaf
