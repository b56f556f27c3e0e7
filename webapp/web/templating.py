"""Sets up Jinja, and keeps the parts of a page that many requests have in common."""

import json
from collections.abc import Mapping, MutableMapping
from functools import lru_cache, partial
from typing import Any

from flask import Flask, request
from flask.templating import Environment
from jinja2 import Template
from markupsafe import Markup

_KEPT_PARTS = 64


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own is a ChainMap, which is slow to walk at every render and import.
        return {**self.globals, **(d or {})}


def install(app: Flask, constants: Mapping[str, object]) -> None:
    app.jinja_environment = _Templates
    # The templates are few, and without a bound their cache is a plain dict.
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "cache_size": -1}
    templates = app.jinja_env
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters["only"] = _only
    templates.globals.update(constants, part=partial(_part, templates))
    # No route has a variable in it, so a link needs only the prefix, and not the slow `url_for`.
    app.context_processor(lambda: {"root": request.script_root + "/"})


def _only(values: Mapping[str, object], *names: str) -> dict[str, object]:
    return {name: values[name] for name in names if name in values}


def _part(templates: Environment, name: str, **given: object) -> Markup:
    """Like `include`, but the template sees only the constants and what it is given."""
    return _render_once(templates.get_template(f"parts/{name}.html"), json.dumps(given))


@lru_cache(maxsize=_KEPT_PARTS)
def _render_once(template: Template, given: str) -> Markup:
    return Markup(template.render(json.loads(given)))
