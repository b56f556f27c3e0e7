"""Finds the function that solves the problem."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webapp.solution.rewrite.nodes import find_all, names_in, parameters_of, statement
from webapp.solution.rewrite.source import refusal


class Signature(NamedTuple):
    names: Sequence[str]
    """What the function may be called, LeetCode's name first."""
    arguments: Sequence[str]
    extras: Sequence[str] = ()
    """The names of a parameter that a function so called may need beside them."""


class Entry(NamedTuple):
    name: str
    parameters: list[str]
    """Those that are given the problem's arguments."""
    call: str
    """Python that calls it with `{}` as its arguments. As on LeetCode, an instance serves once."""


class _Candidate(NamedTuple):
    function: ast.FunctionDef
    owner: str | None

    @property
    def parameters(self) -> list[str]:
        is_static = any("staticmethod" in names_in(one) for one in self.function.decorator_list)
        return parameters_of(self.function)[1 if self.owner and not is_static else 0 :]

    def takes(self, count: int) -> bool:
        arguments, most = self.function.args, len(self.parameters)
        return most - len(arguments.defaults) <= count and (count <= most or bool(arguments.vararg))

    def given_to(self, signature: Signature) -> list[str] | None:
        """The parameters that a call would fill. None if the function does not fit."""
        count = len(signature.arguments)
        if self.function.name in signature.names and not self.takes(count):
            count += any(name in signature.extras for name in self.parameters)
        return self.parameters[:count] if self.takes(count) else None


def find_entry(tree: ast.Module, signature: Signature) -> Entry:
    """The function with one of its names, else the one that takes its arguments and none calls."""
    names, arguments, _ = signature
    _define_lambdas(tree, names)
    _house_loose_methods(tree)
    # Of two with one name, as in a paste of several attempts, Python keeps the later.
    candidates = list({(one.owner, one.function.name): one for one in _candidates(tree)}.values())
    fitting = [one for one in candidates if one.given_to(signature) is not None]
    named = [one for one in fitting if one.function.name in names]
    uncalled = [one for one in fitting if not _is_used_by_another(one, candidates)]
    wanted = f"{names[0]}({', '.join(arguments)})"
    if not named and len(uncalled) > 1:
        listed = ", ".join(one.function.name for one in uncalled)
        raise refusal(f"has several functions that could be meant ({listed}): name one {wanted}")
    if not named and not uncalled:
        raise refusal(f"needs a function {wanted}, on its own or in a class Solution")
    chosen = max(reversed(named or uncalled), key=lambda one: one.owner == "Solution")
    name = chosen.function.name
    call = f"{chosen.owner}().{name}({{}})" if chosen.owner else f"{name}({{}})"
    return Entry(name, chosen.given_to(signature) or [], call)


def _define_lambdas(tree: ast.Module, names: Sequence[str]) -> None:
    """A solution that is written as `name = lambda …` becomes a `def`."""
    for body in (tree.body, *(node.body for node in find_all(tree, ast.ClassDef))):
        for place, node in enumerate(body):
            match node:
                case ast.Assign([ast.Name(name)], ast.Lambda(parameters, value)) if name in names:
                    function = statement(f"def {name}(): return VALUE", node, VALUE=value)
                    assert isinstance(function, ast.FunctionDef)
                    function.args, body[place] = parameters, function


def _house_loose_methods(tree: ast.Module) -> None:
    """Methods that were copied without their `class` line get one."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    if loose := [function for function in functions if parameters_of(function)[:1] == ["self"]]:
        house = ast.parse("class Solution: pass").body[0]
        assert isinstance(house, ast.ClassDef)
        house.body = list(loose)
        if not any(one.owner == "Solution" for one in _candidates(tree)):
            tree.body[tree.body.index(loose[-1])] = house
            tree.body = [node for node in tree.body if node not in loose]


def _candidates(tree: ast.Module) -> Iterator[_Candidate]:
    classes = {node.name: node.body for node in tree.body if isinstance(node, ast.ClassDef)}
    for owner, body in [(None, tree.body), *classes.items()]:
        for node in body:
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("__"):
                yield _Candidate(node, owner)


def _is_used_by_another(candidate: _Candidate, candidates: list[_Candidate]) -> bool:
    """A driver without parameters, such as `main`, does not count."""
    others = [one.function for one in candidates if one is not candidate and one.parameters]
    used = {node.attr for other in others for node in find_all(other, ast.Attribute)}
    used.update(*map(names_in, others))
    used.update(*(names_in(mark) for one in candidates for mark in one.function.decorator_list))
    return candidate.function.name in used or candidate.owner in used - {"Solution"}
