"""Reads arrays, grids and whole inputs as people paste them. See docs/pasting.md."""

from webapp.paste.picture import has_separators, inside_long_string, listed_rows, separated_rows
from webapp.paste.reader import Reader
from webapp.paste.reading import Reading, write_array, write_grid
from webapp.paste.whole_input import Argument, filled_by, texts_by_field, with_input

__all__ = [
    "Argument",
    "Reader",
    "Reading",
    "filled_by",
    "has_separators",
    "inside_long_string",
    "listed_rows",
    "separated_rows",
    "texts_by_field",
    "with_input",
    "write_array",
    "write_grid",
]
