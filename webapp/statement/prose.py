"""Finds what the prose of a statement, or its examples alone, suggest about its inputs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import filterfalse, pairwise
from typing import NamedTuple

from webapp.statement import graphs
from webapp.statement.facts import Comparison, Distinct, Fact, OneOf, Ordered, Spelled
from webapp.statement.names import Names, UnreadError
from webapp.statement.phrases import hold_in_examples, understand
from webapp.statement.phrases.edges import (
    connected_readings,
    edge_lists,
    tree_readings,
    unordered_ends,
)
from webapp.statement.phrases.lists import permutation
from webapp.statement.properties import SYMMETRIC, Property
from webapp.statement.terms import Index, Term, values_of
from webapp.statement.wording import LONGEST_LINE, with_powers

_PROMISE = re.compile(
    r"guaranteed|you (?:may|can) (?:\w+ )?assume|generated (?:such|so|in|by)"
    r"|there (?:is|will be|exists) (?:exactly|always)|\boriginally\b",
    re.IGNORECASE,
)
_STRUCTURE = re.compile(
    r"\b(?:rotated|valid|non-overlapping|disjoint|mountain array|encoded|expression|format(?:ted)?"
    r"|properties|balanced|palindromic|preorder|postorder|inorder)\b",
    re.IGNORECASE,
)
_NO_RESTRICTION = re.compile(r"\bassume\b.{0,80}\b(?:infinite|unlimited|surrounded by)\b")
"""A promise with such words is a rule of the puzzle, which every input can follow."""
_BOTH_SORTED = re.compile(
    r"\b(\w+) and (\w+),? (?:\w+ ){0,2}sorted\b|\bsorted (?:\w+ )?arrays (\w+) and (\w+)"
)
_INTRODUCTION = re.compile(r"\bgiven\b|^there (?:is|are|exists?)\b", re.IGNORECASE)
_REQUEST = re.compile(r"\b(?:return|find|determine|check|write|count|compute|calculate)\b", re.I)


class Trait(NamedTuple):
    """A property that an input may have."""

    says: str
    """A clause that completes the sentence "In all the examples, …"."""
    facts: list[Fact]
    words: str
    """A pattern for the words with which the prose would state it."""
    is_telling: bool = True
    """Whether the examples are too large or too many to have it by chance."""


class Suggestions(NamedTuple):
    facts: list[Fact]
    """The prose states these, and the examples confirm them."""
    suspected: list[Trait]
    """All the examples have these, though nothing says that every input does."""
    unread: list[str]
    """These sentences say something about the input that is not understood."""


def read_prose(prose: str, names: Names) -> Suggestions:
    sentences = with_powers([one.strip() for one in re.split(r"(?<=[.!?])\s+|\n", prose)])
    introductions = [_REQUEST.split(one)[0] for one in sentences if _INTRODUCTION.search(one)]
    found = Suggestions([], [], [one for one in introductions if _STRUCTURE.search(one)])
    found.unread.extend(one for one in introductions if _is_only_partly_sorted(one, names))
    for promise in filterfalse(_NO_RESTRICTION.search, filter(_PROMISE.search, sentences)):
        facts = understand(promise, names) if len(promise) <= LONGEST_LINE else None
        found.facts.extend(facts or ())
        found.unread.extend([promise] * (facts is None))
    described = " ".join(_REQUEST.split(one)[0] for one in sentences)
    for trait in _traits(names):
        if trait.facts and hold_in_examples(trait.facts, names):
            if re.search(trait.words, described, re.IGNORECASE):
                found.facts.extend(trait.facts)
            elif trait.is_telling:
                found.suspected.append(trait)
    return found


def _is_only_partly_sorted(sentence: str, names: Names) -> bool:
    """Whether a list is called sorted although an example's is not, as with padding at its end."""
    named = {name for both in _BOTH_SORTED.findall(sentence) for name in both}
    return any(
        not any(hold_in_examples([Ordered(one, is_falling=way)], names) for way in (False, True))
        for one in names.sequences
        if one.name in named
    )


def _traits(names: Names) -> Iterator[Trait]:
    for name in names.arguments:
        whole = Term(name)
        lists = [scope[name] for scope in names.scopes if isinstance(scope[name], list)]
        is_list = len(lists) == len(names.scopes)
        item_types = {type(item) for items in lists for item in items}
        if isinstance(names.sample(names.leaf(whole)), str):
            binary = Spelled(names.leaf(whole), "01")
            yield Trait(f"{name} is binary", [binary], r"\bbinary\b", is_telling=False)
        if is_list and item_types == {int}:
            yield from _traits_of_numbers(whole, names)
        if is_list and item_types in ({list}, {str}):
            yield from _traits_of_rows(whole, names)
    yield from _traits_of_graphs(names)
    for first, second in pairwise(names.sequences):
        same = Comparison(first.length, "==", second.length)
        words = r"(?:same|equal) (?:length|size)|(?:both|each) of (?:length|size)"
        yield Trait(
            f"{first.name} is as long as {second.name}", [same], words, len(names.scopes) > 1
        )


def _traits_of_numbers(whole: Term, names: Names) -> Iterator[Trait]:
    name, lists = whole.name, [scope[whole.name] for scope in names.scopes]
    rises = sum(len(set(items)) - 1 for items in lists if items)
    words = r"\bsorted\b|in (?:\S+ )?(?:non-?)?(?:increasing|ascending|decreasing|descending) order"
    yield Trait(f"{name} is sorted", [Ordered(whole)], words, rises >= 3)
    yield Trait(f"{name} is falling", [Ordered(whole, is_falling=True)], words, rises >= 4)
    distinct = Distinct(whole, whole.item)
    yield Trait(f"{name} has no repeats", [distinct], r"\b(?:distinct|unique)\b", rises >= 8)
    for first in 0, 1:
        yield Trait(
            f"{name} is a permutation", permutation(whole, first), "permutation", rises >= 5
        )
    yield Trait(f"{name} is binary", [OneOf(whole.item, (0, 1))], r"\bbinary\b", False)


def _traits_of_rows(whole: Term, names: Names) -> Iterator[Trait]:
    name, row = whole.name, Term(whole.name, (Index("i"),))
    rows = [one for scope in names.scopes for one in values_of(row, scope)]
    are_many, is_text = len(rows) >= 5, isinstance(rows[0], str)
    even = Comparison(whole.at(0).length, "==", row.length)
    words = r"same length" if is_text else r"\b(?:grid|matrix|board)\b|\b\w [x*] \w\b"
    yield Trait(
        f"the rows of {name} are equally long", [even], words, len(rows) > len(names.scopes)
    )
    square = Comparison(whole.length, "==", row.length)
    yield Trait(f"{name} is square", [square], r"\b(\w) [x*] \1\b|\bsquare (?:grid|matrix)", False)
    if is_text:
        yield Trait(f"{name} has no repeats", [Distinct(whole, row)], "distinct|unique", False)
        return
    symmetric: list[Fact] = [square, Property(whole, *SYMMETRIC)]
    yield Trait(f"{name} is symmetric", symmetric, "symmetric", are_many)
    yield Trait(
        f"the rows of {name} are sorted", [Ordered(row)], r"rows? (?:\w+ ){0,3}sorted", are_many
    )
    falling = Ordered(row, is_falling=True)
    yield Trait(f"the rows of {name} are falling", [falling], "non-increasing", are_many)
    yield Trait(f"{name} is sorted", [Ordered(whole, 0)], r"\bsorted\b", len(rows) >= 8)
    if all(len(one) == 2 for one in rows):
        forward = Comparison(row.at(0), "<=", row.at(1))
        yield Trait(f"each pair in {name} is in order", [forward], "intervals|ranges", False)
    yield Trait(f"{name} is binary", [OneOf(row.item, (0, 1))], r"\bbinary\b", False)


def _traits_of_graphs(names: Names) -> Iterator[Trait]:
    if not names.speaks_of_graphs:
        return
    trees = [facts for facts in tree_readings("", names) if hold_in_examples(facts, names)]
    for facts in trees[:1]:
        yield Trait("the graph is a tree", facts, r"\btree\b")
    with suppress(UnreadError):
        for facts in connected_readings(names):
            yield Trait(
                "the graph is connected", facts, r"\bconnected,? (?:\w+ ){0,2}graph", not trees
            )
    for name in edge_lists("", names)[:1]:
        edges = Term(name)
        loops = Comparison(edges.item.at(0), "!=", edges.item.at(1))
        yield Trait("no edge joins a node to itself", [loops], r"no (?:self|vertex has an edge)")
        repeats = Distinct(edges, edges.item, unordered_ends)
        yield Trait(
            "no edge comes twice", [repeats], r"at most one (?:edge|road)|no (?:repeated|dupl)"
        )
        is_directed = names.speaks_of_direction
        yield Trait(
            "the graph has no cycle", [graphs.Acyclic(name)], r"acyclic|\bDAG\b", is_directed
        )
