"""Rewords an error with the labels of our forms. Elsewhere it keeps the parameters' names."""

from webapp.errors import InputError

_NAMES = {
    "algorithm": "Generator",
    "count": "The number to print",
    "heuristic": "Estimate",
    "max_dead_ends": "Real dead ends allowed",
    "pattern_color": "The pattern's colour",
    "per_page": "The number per page",
    "perfect": "Mode",
    "start": "Start index",
    "wall_color": "Wall colour",
}


def in_form_words(error: InputError) -> str:
    if not (error.field and error.complaint):
        return error.message
    label = error.label or _NAMES.get(error.field, error.field.capitalize())
    return f"{label} {error.complaint}"
