"""Makes a task from what the user pasted: a statement, a reference solution, and an input."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from webapp import limits
from webapp.errors import InputError
from webapp.fields import Fields
from webapp.inputs import Arguments
from webapp.solution.calling import PreparedCode, prepare_program
from webapp.solution.judge import Judge
from webapp.solution.runner import Crashed, RanOut, Returned, UnsupportedError, Untried
from webapp.solution.source import ADVICE_TO_SAVE, CodeError
from webapp.solution.tasks.compared import ComparedTask, Oracle
from webapp.solution.tasks.stated import StatedTask
from webapp.solution.tasks.task import NO_ANSWER
from webapp.statement.literals import LiteralError, read_values, under_names, written
from webapp.statement.reading import Statement, read_statement, statement_of_input
from webapp.text import shorten

FIELDS = ("statement", "reference", "valid")


class Pasted(NamedTuple):
    task: StatedTask
    reference: PreparedCode | None
    own: Arguments | None
    warnings: list[str]


def is_pasted(fields: Fields) -> bool:
    return not fields.given("problem") and any(one in fields.values for one in (*FIELDS, "input"))


def reading_work(fields: Fields) -> int:
    """A character of a statement can take as long to read as ten cells take to fill."""
    return fields.size + 10 * len(fields.text("statement", ""))


def check_texts(fields: Fields) -> None:
    """Raise InputError for a bad statement or input. This needs no sandbox."""
    read_texts(fields)


def read_texts(fields: Fields) -> tuple[Statement, Arguments | None]:
    if fields.given("statement"):
        statement = read_statement(fields.text("statement"))
        return statement, _read_input(fields, list(statement.types))
    if own := _read_input(fields, None):
        return statement_of_input(own, NO_ANSWER), own
    raise fields.error("input", "is missing: choose a problem, or paste its statement or an input")


def read_pasted(fields: Fields) -> Pasted:
    """Read the pasted texts. An InputError names the field that is at fault."""
    statement, own = read_texts(fields)
    task, warnings = StatedTask.of(statement), list(statement.warnings)
    if not fields.given("reference"):
        return Pasted(task, None, own, warnings)
    with _blaming("reference"):
        reference = prepare_program(task, fields.text("reference"))
        _check_reference(task, reference)
    valid = None
    if fields.given("valid"):
        with _blaming("valid"):
            valid = _prepare_valid(statement, fields.text("valid"))
    compared = ComparedTask.comparing(task, reference, valid)
    return Pasted(compared, reference, own, warnings)


def _read_input(fields: Fields, names: list[str] | None) -> Arguments | None:
    if not fields.given("input"):
        return None
    text = fields.text("input", also=(list, int, float, bool))
    if len(text) > limits.STATEMENT_CHARACTERS:
        most = limits.STATEMENT_CHARACTERS
        raise fields.error("input", f"may have at most {most:,} characters, got {len(text):,}")
    try:
        values = read_values(text)
        return under_names(values, names or list(values))
    except LiteralError as error:
        raise fields.error("input", str(error)) from None


def _check_reference(task: StatedTask, reference: PreparedCode) -> None:
    judge = Judge(task, reference.runner, reference.call.values)
    for number, given in enumerate(task.examples, 1):
        attempt = judge.attempt(given)
        match attempt.outcome:
            case Returned() if attempt.is_right or attempt.doubts:
                continue
            case Returned(_, text):
                did = f"returns {shorten(text)}, and not {shorten(written(attempt.expected))}"
            case Crashed(error, line):
                did = f"crashes{f' at line {line}' if line else ''} with “{error}”"
            case RanOut(of):
                did = f"runs out of {of}"
            case Untried(needs):
                did = f"needs {needs}"
        where = "your input" if attempt.expected is NO_ANSWER else f"example {number}"
        raise InputError(
            f"reference fails on {where}: it {did}; so nothing was judged against it", "reference"
        )


def _prepare_valid(statement: Statement, code: str) -> Oracle:
    """Prepare the user's `valid` function, and check that it accepts the statement's examples."""
    examples = [example._replace(output=True) for example in statement.examples]
    task = StatedTask.of(replace(statement, examples=examples, prose=""))
    program = prepare_program(task, code)
    oracle = Oracle(program.runner, program.call.values)
    for number, given in enumerate(task.examples, 1):
        if (said := oracle.ask(given).value) is NO_ANSWER or not said:
            raise InputError(f"valid must return True for example {number}, and does not", "valid")
    return oracle


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    """Reword errors in code, which refer to the field `code`, so that they refer to `field`."""
    try:
        yield
    except CodeError as error:
        message = error.message.removeprefix("code ").partition(ADVICE_TO_SAVE)[0]
        turned = CodeError(message if error.line else f"{field} {message}", field)
        turned.line = error.line
        raise turned from None
    except UnsupportedError as error:
        turned = CodeError(f"{field} needs {error.lacking}, which the sandbox does not have", field)
        turned.line = error.line
        raise turned from None
