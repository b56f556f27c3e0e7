"""Works out how the author meant their code to be called: which function, with which arguments."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice, permutations
from typing import Any, NamedTuple, TypeVar

from webapp.inputs import Arguments
from webapp.solution.guest.functions import Function
from webapp.solution.judge import Judge
from webapp.solution.runner import Crashed, RanOut, Returned, Runner, Untried
from webapp.solution.sandbox.runner import PythonRunner, PythonSource
from webapp.solution.source import refusal
from webapp.solution.tasks.task import Task
from webapp.statement.literals import UNNAMED

_LENGTH_NAME = re.compile(
    r"([mnijlrchwxy]|ind(ex)?|idx|pos|row|col|cur+|start|height|width|(len|n_|num_).*)s?_?\d?"
    r"|.*(len|length|size|count(er)?|index|idx|_n)|number_of_.*",
    re.IGNORECASE,
)
_END_NAMES = (
    re.compile("start|entr|source|src|begin|origin|from", re.IGNORECASE),
    re.compile("goal|exit|end|target|dest|dst|finish", re.IGNORECASE),
)
"""What people call the two ends of a route."""
_ABOUT_METHODS = (
    "; if yours is a method that takes its input from self, "
    "add that function, and have it make your object and call the method"
)
_MOST_FUNCTIONS, _MOST_CALLS_OF_A_FUNCTION, _MOST_ORDERS = 8, 40, 24
_SHARE_OF_ALLOWANCE = 0.1
_MOSTLY = 0.6

AnyRunner = TypeVar("AnyRunner", bound=Runner)


class PassedArgument(NamedTuple):
    text: str
    """The argument in the problem's own names, such as `len(text1)`."""
    value: Callable[[list[Any]], object]
    """Computes the argument from the values of the problem's arguments."""


@dataclass(frozen=True)
class CallPlan:
    task: Task
    function: Function
    arguments: Sequence[PassedArgument]

    def __str__(self) -> str:
        """Write the call. An argument that was pasted without a name gets its parameter's name."""
        pairs = zip(self.arguments, self.parameters, strict=True)
        texts = [own if one.text.startswith(UNNAMED) else one.text for one, own in pairs]
        return f"{self.function.full_name}({', '.join(texts)})"

    @property
    def parameters(self) -> list[str]:
        """The function's name for each argument, or else the problem's."""
        own = self.function.parameters[: len(self.arguments)]
        return own + [one.text for one in self.arguments[len(own) :]]

    def values(self, given: Arguments) -> list[object]:
        values = self.task.arguments(given)
        return [argument.value(values) for argument in self.arguments]


class PreparedCode(NamedTuple):
    """Pasted code that is ready to be judged."""

    source: PythonSource
    call: CallPlan
    runner: PythonRunner
    functions: list[str]
    """The names of all the functions that could have been called."""

    def traced(self) -> PythonRunner:
        runner = self.source.runner(self.call.function, is_traced=True)
        return replace(runner, result_from=self.runner.result_from)


def prepare_program(task: Task, code: str, function: str = "") -> PreparedCode:
    """Work out how to call the code. Raise CodeError if it is not a solution."""
    source = PythonSource.read(code)
    advice = _ABOUT_METHODS if re.search(r"\bself\.\w+[\[.]|\bdef __init__\(", source.text) else ""
    fitting = fitting_functions(task, source.functions, advice)
    meant = [one for one in fitting if one.full_name == function] or likely_functions(task, fitting)
    if re.search(rf"def {meant[0].name}\([^)]*\b(?:Tree|List)Node\b", source.text):
        raise refusal("takes a tree of nodes or a linked list, and those are not supported")
    call, runner = choose_call(task, [(one, source.runner(one)) for one in meant])
    names = list(dict.fromkeys(one.full_name for one in fitting))
    return PreparedCode(source, call, runner, names)


def choose_call(
    task: Task, runners: Sequence[tuple[Function, AnyRunner]]
) -> tuple[CallPlan, AnyRunner]:
    """Choose one of these functions, and work out its arguments and where its result is."""
    call, runner = _best_call(task, runners)
    return call, _with_result(call, runner)


def _with_result(call: CallPlan, runner: AnyRunner) -> AnyRunner:
    """Return a runner that takes the result from the right place.

    A function that returns nothing is judged by what it does to one of its lists.
    """
    task, example = call.task, call.task.examples[0]
    lists = [place for place, one in enumerate(call.values(example)) if isinstance(one, list)]
    if not lists or not isinstance(task.answer(example), list):
        return runner
    attempt = Judge(task, runner, call.values).attempt(example, share=_SHARE_OF_ALLOWANCE)
    returns_nothing = isinstance(attempt.outcome, Returned) and attempt.outcome.value is None
    runners = [runner.with_result_from(place) for place in lists]
    returns_the_answer = attempt.is_right and not task.ignores_what_is_returned
    if task.works_in_place and (returns_nothing or not returns_the_answer):
        return max(runners, key=lambda one: _score(Judge(task, one, call.values)))
    right = (
        one for one in runners if returns_nothing and _score(Judge(task, one, call.values)) > 0
    )
    return next(right, runner)


def fitting_functions(task: Task, functions: list[Function], advice: str = "") -> list[Function]:
    """Return the functions that can take the problem's input. Raise CodeError if there is none."""
    fitting = [one for one in functions if one.name != "main" and any(_calls(task, one))]
    if not fitting:
        wanted = f"{next(iter(task.functions), 'f')}({', '.join(task.parameters)})"
        raise refusal(f"needs a function {wanted}, on its own or in a class Solution{advice}")
    # Of several attempts in one paste, the last is the likeliest to be meant.
    fitting.reverse()
    return sorted(fitting, key=lambda one: one.owner != "Solution")


def likely_functions(task: Task, fitting: list[Function]) -> list[Function]:
    """Leave out helpers, since a correct helper must not hide a mistake in its caller."""
    returning = [one for one in fitting if not one.only_prints] or fitting
    used = {name for one in returning for name in one.uses}
    named = [one for one in fitting if one.name in task.functions]
    if named and named[0].required <= len(task.parameters):
        return named[:1]
    outermost = [one for one in returning if one.name not in used and one not in named]
    if named:
        outermost = [one for one in outermost if named[0].name in one.uses]
    likely = sorted(named + outermost, key=lambda one: one.required > len(task.parameters))
    return (likely or returning)[:_MOST_FUNCTIONS]


def _best_call(
    task: Task, runners: Sequence[tuple[Function, AnyRunner]]
) -> tuple[CallPlan, AnyRunner]:
    """Return the first call that is right on all the examples, or else the one that does best."""
    calls = [
        (call, runner)
        for function, runner in runners
        for call in islice(_calls(task, function), _MOST_CALLS_OF_A_FUNCTION)
    ]
    if len(calls) == 1:
        return calls[0]
    scores = []
    for call, runner in calls:
        scores.append(_score(Judge(task, runner, call.values)))
        if scores[-1] == 1:
            break
    return calls[scores.index(max(scores))]


def _score(judge: Judge) -> float:
    """Return the share of the examples that it gets right, or 0 if that could be chance.

    Return -1 if the arguments seem to have the wrong types.
    """
    right, examples = 0, judge.task.examples
    for given in examples:
        attempt = judge.attempt(given, share=_SHARE_OF_ALLOWANCE)
        right += attempt.is_right
        outcome = attempt.outcome
        has_wrong_types = isinstance(outcome, Crashed) and outcome.error.startswith("TypeError")
        if not right and (has_wrong_types or isinstance(outcome, Untried)):
            return -1
        if isinstance(outcome, RanOut):
            break
    return right / len(examples) if right >= _MOSTLY * len(examples) else 0


def _calls(task: Task, function: Function) -> Iterator[CallPlan]:
    """Yield the plausible ways to call the function, the plainest first."""
    count = max(function.required, len(task.parameters))
    if count > len(function.parameters) and not function.takes_any_number:
        return
    names = [*function.parameters, *task.parameters][:count]
    ends = _places_of_ends(task)
    may_be_lengths = [
        place
        for place, name in enumerate(names)
        if _LENGTH_NAME.fullmatch(name) and _end_meant(ends, name, None) is None
    ]
    for lengths in _lengths(task, count - len(task.parameters)):
        for places in reversed(list(combinations(may_be_lengths, len(lengths)))):
            if any(map(_is_height_given_a_width, (names[place] for place in places), lengths)):
                continue
            others = [name for place, name in enumerate(names) if place not in places]
            for order in _orders(task, others):
                arguments = [_as_given(task, index) for index in order]
                for place, length in zip(places, lengths, strict=True):
                    arguments.insert(place, length)
                yield CallPlan(task, function, arguments)


def _is_height_given_a_width(name: str, length: PassedArgument) -> bool:
    """Whether a parameter called `height` would be given the length of a row."""
    return name == "height" and "[0]" in length.text


def _as_given(task: Task, index: int) -> PassedArgument:
    return PassedArgument(task.parameters[index], lambda values: values[index])


def _lengths(task: Task, count: int) -> Iterator[Sequence[PassedArgument]]:
    """Yield ways to fill `count` extra parameters: with lengths, last indices, or zeros."""
    sample: list[Any] = task.arguments(task.examples[0])
    sequences = [(index, 0) for index, one in enumerate(sample) if isinstance(one, list | str)]
    sequences += [(index, 1) for index, _ in sequences if _is_grid(sample[index])]
    if count == 0:
        yield ()
    elif count <= len(sequences):
        for less in 0, 1:
            yield from permutations([_length(task, *one, less) for one in sequences], count)
        yield [PassedArgument("0", lambda _: 0)] * count


def _is_grid(value: Sequence[object]) -> bool:
    return any(isinstance(row, list) for row in value)


def _length(task: Task, index: int, depth: int, less: int) -> PassedArgument:
    text = f"len({task.parameters[index]}{'[0]' * depth}){' - 1' * less}"
    return PassedArgument(
        text, lambda values: len(values[index][0] if depth else values[index]) - less
    )


def _orders(task: Task, names: list[str]) -> list[tuple[int, ...]]:
    """Return the orders of the problem's arguments that fit these parameters, the best first."""
    types = [type(value) for value in task.arguments(task.examples[0])]
    ends = _places_of_ends(task)
    meant = [_end_meant(ends, name, _argument_meant(task, name)) for name in names]
    if names == list(task.parameters):
        return [tuple(range(len(names)))]

    def mismatches(order: tuple[int, ...]) -> list[tuple[int, int]]:
        pairs = zip(meant, order, strict=True)
        return [(one, index) for one, index in pairs if one is not None and one != index]

    if sorted(names) == sorted(task.parameters) and len(names) > 2:
        return [tuple(map(task.parameters.index, names))]
    plain, *others = islice(permutations(range(len(names))), _MOST_ORDERS)
    orders = [plain, *(order for order in others if not _changes_no_answer(task, order))]
    if set(ends).isdisjoint(meant):
        # If the ends could be swapped, code that returns its route backward would pass as right.
        orders = [one for one in orders if sorted(ends, key=one.index) == ends]
    # Two arguments of one type are told apart by their names. Trying both orders would let code
    # that mixes them up pass as right.
    named = [one for one in orders if all(types[a] is not types[b] for a, b in mismatches(one))]
    return sorted(named or orders, key=lambda order: len(mismatches(order)))


def _argument_meant(task: Task, name: str) -> int | None:
    """Return the argument that this name matches or abbreviates, as `wt` does `weights`."""
    letters = ".*".join(name.lower()) + ".*"
    found = [
        index
        for index, parameter in enumerate(task.parameters)
        if name == parameter or (len(name) > 1 and re.fullmatch(letters, parameter.lower()))
    ]
    return found[0] if len(found) == 1 else None


def _places_of_ends(task: Task) -> list[int]:
    """Return the indices of a route's start and goal among the arguments, if it has them."""
    values = task.arguments(task.examples[0])
    return [place for place, value in enumerate(values) if type(value) is tuple]


def _end_meant(ends: list[int], name: str, otherwise: int | None) -> int | None:
    named = (end for end, names in zip(ends, _END_NAMES, strict=False) if names.search(name))
    return next(named, otherwise)


def _changes_no_answer(task: Task, order: tuple[int, ...]) -> bool:
    def is_same(given: Arguments) -> bool:
        values = list(given.values())
        moved = {name: values[index] for name, index in zip(given, order, strict=True)}
        fits = all(type(moved[name]) is type(given[name]) for name in given)
        return fits and task.allows(moved) and task.answer(moved) == task.answer(given)

    return all(map(is_same, task.examples))
