"""Reads named values from a link, a form, JSON or Python. A value may be text or typed."""

import json
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from webapp.errors import InputError
from webapp.text import parse_integer, quote, shorten

_TRUTHS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
_KINDS = {bool: "true or false", int: "a number", float: "a decimal", dict: "an object"}
_MOST_OPTIONS_LISTED = 12


class ListText(str):
    """A list that has already been written as JSON text."""


class Fields:
    """Reads values by name. A message calls a field by its `label`."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self.values = {name: value for name, value in values.items() if value is not None}

    @property
    def size(self) -> int:
        """The number of characters in all the fields, which estimates the work of reading them."""
        return sum(len(value) for value in self.values.values() if isinstance(value, str))

    def label(self, name: str) -> str:
        return name

    def error(self, name: str, complaint: str) -> InputError:
        return InputError(f"{self.label(name)} {complaint}", name, complaint)

    def given(self, name: str) -> bool:
        """Whether the field is there and not blank."""
        value = self.values.get(name, "")
        return not isinstance(value, str) or bool(value.strip())

    def text(self, name: str, default: str | None = None, also: Collection[type] = ()) -> str:
        """Return the field as text. A value whose type is in `also` is converted to JSON text."""
        value = self.values.get(name, default)
        if value is None:
            raise self.error(name, "is missing")
        kind = list if isinstance(value, tuple | ListText) else type(value)
        if not issubclass(kind, str) and kind not in also:
            raise self.error(name, f"cannot be {_KINDS.get(kind, f'a {kind.__name__}')}")
        if isinstance(value, str):
            return value
        try:
            return json.dumps(value)
        except (ValueError, TypeError, RecursionError):
            raise self.error(name, "holds a value that cannot be read") from None

    def integer(self, name: str, default: int | None = None) -> int:
        text = self.text(name, None if default is None else str(default), also=(int, float))
        number = parse_integer(text)
        if number is None:
            raise self.error(name, f"must be an integer, got {quote(text)}")
        return number

    def bounded(self, name: str, low: int, high: int, default: int | None = None) -> int:
        number = self.integer(name, default)
        if not low <= number <= high:
            raise self.error(name, f"must be between {low} and {high}, got {shorten(number)}")
        return number

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.text(name, str(default), also=(bool, int))
        truth = _TRUTHS.get(text.strip().lower())
        if truth is None:
            raise self.error(name, f"must be True or False, got {quote(text)}")
        return truth

    def choice(self, name: str, options: Collection[str], default: str | None = None) -> str:
        """Return the option that the field names, ignoring case.

        A blank field gives `default`, or the first option if there is no default.
        """
        text = self.text(name, "", also=(int,))
        chosen = text.strip().lower() or default or next(iter(options))
        if chosen not in options:
            raise self.error(name, f"must be one of {_listed(options, chosen)}, got {quote(text)}")
        return chosen


def _listed(options: Collection[str], chosen: str) -> str:
    """Name all the options or, if that would bury the message, those most like the wrong one."""
    if len(options) <= _MOST_OPTIONS_LISTED:
        return ", ".join(options)
    *nearer, last = get_close_matches(shorten(chosen), options, cutoff=0)
    return f"the known names, such as {', '.join(nearer)} or {last}"
