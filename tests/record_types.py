"""Writes the browser's types, in static/js/records/, from those in webapp/web/records/."""

import json
from collections.abc import Mapping, Sequence
from enum import Enum
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from webapp.web import records

FOLDER = Path(__file__).resolve().parent.parent / "static/js/records"
SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def spell(hint):
    """The TypeScript type of what Flask makes of such a value in JSON."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(spell, arguments))
    if origin in (list, Sequence) or (origin is tuple and Ellipsis in arguments):
        return f"Array<{spell(arguments[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(spell, arguments))}]"
    if origin in (dict, Mapping):
        return f"Record<string, {spell(arguments[1])}>"
    return "unknown" if hint is object else SCALARS.get(hint) or spell_class(hint)


def spell_class(hint):
    if is_typeddict(hint) and hint.__module__.startswith(records.__name__):
        return f'import("./{hint.__module__.rpartition(".")[2]}.js").{hint.__name__}'
    if issubclass(hint, Enum):
        return " | ".join(json.dumps(member.value) for member in hint)
    if issubclass(hint, tuple):
        return f"[{', '.join(map(spell, get_type_hints(hint).values()))}]"
    return f"{{ {' '.join(members(hint))} }}"


def members(record):
    optional = getattr(record, "__optional_keys__", ())
    return [
        f"{name}{'?' * (name in optional)}: {spell(hint)};"
        for name, hint in get_type_hints(record).items()
    ]


def declarations(name):
    module = import_module(f"{records.__name__}.{name}")
    text = f"// Made from webapp/web/records/{name}.py by tests/record_types.py.\n"
    for record in vars(module).values():
        if is_typeddict(record) and record.__module__ == module.__name__:
            body = "".join(f"  {member}\n" for member in members(record))
            text += f"\nexport type {record.__name__} = {{\n{body}}};\n"
    return text.replace(f'import("./{name}.js").', "")


def files():
    return {f"{name}.d.ts": declarations(name) for _, name, _ in iter_modules(records.__path__)}


if __name__ == "__main__":
    for path in FOLDER.glob("*.d.ts"):
        path.unlink()
    for name, text in files().items():
        (FOLDER / name).write_text(text, newline="\n")
