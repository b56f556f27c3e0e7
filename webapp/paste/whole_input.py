"""A problem's whole input in one text: named values, or one value a line."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Literal, NamedTuple

from webapp.errors import InputError
from webapp.fields import Fields
from webapp.paste.reading import Reading
from webapp.paste.surroundings import OUTPUT, PLAIN_PUNCTUATION, ignored_values
from webapp.text import BOM, parse_integer, quote

_QUOTED = re.compile(
    r'\s*+(?:"((?:[^"\\\n]|\\.)*+)"'
    r"|'((?:[^'\\\n]|\\.)*+)'"
    r'|\\"(.*?)\\"|“(.*?)”|‘(.*?)’)'
)
_IN_QUOTES = re.compile(r"""(?:^|=) *+(?:"([^"]*+)"|'([^']*+)')[,;]?\s*+$""")
_NUMBER = re.compile(r"[\s\"'`*]*+([^\s,;\"'`*)}]*+(?:,\d++)*+)")
_LABEL = re.compile(r"\s*+(?:Example \d+:\s*+)?(?:```\w*+\s*+|\**+(?:Input|输入)\b[*:]*+\s*+){0,2}")
_ANY_NAME = re.compile(r"\b([A-Za-z_]\w{0,30}+) ?=(?!=)")
_WHOLE_LITERAL = {"array": re.compile(r"\["), "grid": re.compile(r"\[\s*+\[")}
_EXPRESSION = re.compile(r" ?[*/^+] ?\d| \d")


class Argument(NamedTuple):
    name: str
    kind: Literal["number", "text", "array", "grid"]
    aliases: tuple[str, ...] = ()
    """The other names that LeetCode gives this argument."""
    is_literal: bool = True
    """Whether a text argument may contain any character at all, even quote marks."""

    @property
    def is_literal_text(self) -> bool:
        return self.kind == "text" and self.is_literal


Found = tuple[dict[str, str], list[Reading]]


def with_input(fields: Fields, arguments: Sequence[Argument]) -> tuple[Fields, list[Reading]]:
    """Split a whole input into the fields of its arguments.

    The whole input is the field `input`, or else one that was pasted into an argument's field.
    """
    if fields.given("input"):
        values, readings = _input(fields.text("input", also=(int, list)), arguments)
    else:
        values, readings = _in_fields(fields, arguments)
    rest = {name: value for name, value in fields.values.items() if name != "input"}
    return Fields(rest | values), readings


def filled_by(text: str, arguments: Sequence[Argument]) -> list[str]:
    """Return the fields that a paste fills, or [] if it is just text for the field that it is in.

    One named value is enough, unless it is an unquoted text: `s = abc` may be the text itself.
    """
    if _is_one_list(arguments):
        [(name, kind, *_)] = arguments
        return [name] if _WHOLE_LITERAL[kind].search(text) or "=" in text else []
    try:
        values, _ = _whole(text, arguments, "input")
    except InputError:  # The paste holds several inputs. Reading it will report that.
        return [each.name for each in arguments]
    names_a_text = any(each.name in values for each in arguments if each.kind == "text")
    is_whole = len(values) == len(arguments) or not names_a_text or _IN_QUOTES.search(text)
    return list(values) if is_whole else []


def texts_by_field(text: str, arguments: Sequence[Argument]) -> dict[str, str]:
    """Split a whole input without judging its values. Return {} if it cannot be split."""
    try:
        return _input(text, arguments)[0]
    except InputError:
        return {}


def _is_one_list(arguments: Sequence[Argument]) -> bool:
    """Whether the only argument is a list. Its reader then deals with any text around the list."""
    return len(arguments) == 1 and arguments[0].kind in _WHOLE_LITERAL


def _input(text: str, arguments: Sequence[Argument]) -> Found:
    if _is_one_list(arguments):
        return {arguments[0].name: text}, []
    values, readings = _named(text, arguments, "input")
    if values:
        return values, readings
    lines = _lines(text, arguments)
    if len(lines) > len(arguments):
        raise InputError(
            f"{quote(lines[-1])} is one line too many; give one test case, with a line "
            f"for each of {', '.join(argument.name for argument in arguments)}",
            "input",
        )
    return _in_order(lines, arguments), []


def _whole(text: str, arguments: Sequence[Argument], field: str) -> Found:
    """Read a text as a whole input, if it clearly is one.

    Unnamed lines count only if each fits its argument, since they may all belong to one field.
    """
    values, readings = _named(text, arguments, field)
    if values:
        return values, readings
    lines = _lines(text, arguments)
    is_whole = len(lines) == len(arguments) > 1 and all(map(_fits, lines, arguments))
    return _in_order(lines, arguments) if is_whole else {}, []


def _in_fields(fields: Fields, arguments: Sequence[Argument]) -> Found:
    values: dict[str, str] = {}
    readings = _quote_marks(fields, arguments)
    for argument in arguments:
        text = fields.values.get(argument.name)
        if isinstance(text, str) and not argument.is_literal_text and not _is_one_list(arguments):
            found, ignored = _whole(text, arguments, argument.name)
            if argument.name in found:
                values |= found
                readings += ignored
    return values, readings


def _named(text: str, arguments: Sequence[Argument], field: str) -> Found:
    by_name = {name.lower(): each for each in arguments for name in (each.name, *each.aliases)}
    by_name |= _texts_named_otherwise(text, arguments, by_name)
    # A name may have its size or its type after it, or be a key: a[3] =, m: int =, "m":
    marker = re.compile(
        rf"(?<![a-z0-9_])(?ai:({'|'.join(map(re.escape, by_name))}))"
        r"(?:\[\w{0,9}\]){0,2}(?:: ?[\w<>\[\]]{1,30}(?= ?=))?[\"'`*]{0,3} {0,9}[=:]"
        rf"|{OUTPUT}",
        re.MULTILINE,
    )
    # This copy keeps the length of the text, so that a position in it holds in the text too.
    plain = text.translate(PLAIN_PUNCTUATION).replace("\r", "\n").replace("\xa0", " ")
    found = marker.search(plain) if "=" in plain or ":" in plain else None
    values: dict[str, str] = {}
    beside = [plain[: found.start()]] if found else []
    while found and found[1]:
        argument, start = by_name[found[1].lower()], found.end()
        if argument.name in values:
            raise InputError(f"{found[1]} is given twice; give one test case at a time", field)
        quoted = _QUOTED.match(text, start) if argument.kind == "text" else None
        found = marker.search(plain, quoted.end() if quoted else start)
        end = found.start() if found else len(text)
        if quoted:
            values[argument.name], rest = _unquoted(quoted), plain[quoted.end() : end]
        else:
            values[argument.name], rest = _bare_value(text[start:end], argument)
        beside.append(rest)
    return values, [*ignored_values("\n".join(beside))]


def _texts_named_otherwise(
    text: str, arguments: Sequence[Argument], known: Mapping[str, Argument]
) -> dict[str, Argument]:
    """Match quoted texts that have unknown names to the remaining text arguments, in order.

    The names may come from another problem. Nothing is matched unless the counts are equal.
    """
    names = list(islice(_names_of_quoted_texts(text), len(arguments) + 1))
    named = {known[name] for name in names if name in known}
    unnamed = [each for each in arguments if each.kind == "text" and each not in named]
    others = [name for name in names if name not in known]
    return dict(zip(others, unnamed, strict=True)) if len(others) == len(unnamed) else {}


def _names_of_quoted_texts(text: str) -> Iterator[str]:
    end = 0
    while (name := _ANY_NAME.search(text, end)) and (quoted := _QUOTED.match(text, name.end())):
        yield name[1].lower()
        end = quoted.end()


def _bare_value(text: str, argument: Argument) -> tuple[str, str]:
    """The value that a text begins with, and the rest of it."""
    if argument.kind == "text":
        line, _, rest = text.strip().partition("\n")
        return line.rstrip(" \r,;`"), rest
    if argument.kind == "number":
        text = text.translate(PLAIN_PUNCTUATION)
        number = _NUMBER.match(text)
        assert number
        if _EXPRESSION.match(text, number.end()):
            return text.strip(), ""
        return number[1].removesuffix("."), text[number.end() :]
    return text.strip(' \r\n,;"'), ""


def _lines(text: str, arguments: Sequence[Argument]) -> list[str]:
    """Return the lines of the input, but at most one more than there are arguments."""
    text = re.sub(r"\r\n?", "\n", text.removeprefix(BOM))
    text = re.split(rf"^\**{OUTPUT}", _LABEL.sub("", text, count=1), maxsplit=1, flags=re.M)[0]
    text = text.rstrip().removesuffix("```")
    kinds = {argument.kind for argument in arguments}
    lines = (
        line[0] for line in re.finditer(r"[^\s,x×]+" if kinds == {"number"} else r"\S.*", text)
    )
    return list(
        islice(lines if "text" in kinds else _joining_open_lists(lines), len(arguments) + 1)
    )


def _joining_open_lists(lines: Iterator[str]) -> Iterator[str]:
    """Joins the lines of a list that runs over several."""
    held, depth = [], 0
    for line in lines:
        held.append(line)
        depth += line.count("[") - line.count("]")
        if depth <= 0:
            yield "\n".join(held)
            held, depth = [], 0
    if held:
        yield "\n".join(held)


def _fits(line: str, argument: Argument) -> bool:
    if argument.kind == "number":
        return parse_integer(line) is not None
    return argument.kind == "text" or line.startswith("[")


def _in_order(lines: list[str], arguments: Sequence[Argument]) -> dict[str, str]:
    values = {}
    for line, argument in zip(lines, arguments, strict=False):
        quoted = _QUOTED.fullmatch(line.rstrip(" ,")) if argument.kind == "text" else None
        values[argument.name] = _unquoted(quoted) if quoted else line.rstrip()
    return values


def _unquoted(quoted: re.Match[str]) -> str:
    text = quoted[quoted.lastindex or 0]
    with suppress(ValueError):
        return str(json.loads(f'"{text}"'))
    return text.replace("\\'", "'")


def _quote_marks(fields: Fields, arguments: Sequence[Argument]) -> list[Reading]:
    """Warn about quote marks around a literal text, because they are taken as part of it."""
    texts = {each.name: fields.values.get(each.name) for each in arguments if each.is_literal_text}
    dropped = {
        name: _without_quotes(text, name, arguments)
        for name, text in texts.items()
        if isinstance(text, str) and _IN_QUOTES.search(text)
    }
    params = {name: text for values in dropped.values() for name, text in values.items()}
    warning = "The quote marks in {name} count as letters. Give just what is between them."
    return [
        Reading(warning.format(name=name), "Drop the quotes", params if values else {})
        for name, values in dropped.items()
    ]


def _without_quotes(text: str, name: str, arguments: Sequence[Argument]) -> dict[str, str]:
    """Return the fields with the quotes dropped, or {} if that would lose part of the text."""
    with suppress(InputError):
        if len(whole := _named(text, arguments, name)[0]) == len(arguments):
            return whole
    quoted = _IN_QUOTES.search(text)
    is_all_of_it = quoted and re.fullmatch(r"[\w :]*+", text[: quoted.start()])
    return {name: _unquoted(quoted)} if quoted and is_all_of_it else {}
